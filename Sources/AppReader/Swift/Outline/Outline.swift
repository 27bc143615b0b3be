import NavigationModel
import Simulation

/// A Swift file's table of contents: its types, and where each member lies and what it mentions.
struct Outline: Sendable {
  /// The head of a type or an extension.
  struct Head: Sendable {
    let name: String
    let kind: TypeDeclaration.Kind
    let supertypes: [String]
    let offset: Int
  }

  /// The text of one member, or of one global.
  struct Span: Sendable {
    enum Kind: Sendable {
      case function, variable, enumCase, other
    }

    var kind: Kind?
    /// `init` for an initialiser.
    var name: String = ""
    /// The type around it; empty for a global.
    let owner: String
    var range: Range<Int>
    /// The offset of `func`, `var` or the like, after any attributes and modifiers.
    var keyword: Int = 0
    /// Whether it is marked `@IBAction` or `@objc`.
    var isAction: Bool = false
    var isOverride: Bool = false
    /// Whether it is static or global.
    var isStatic: Bool = false
    /// Whether it spells out a function type.
    var hasArrow: Bool = false
    /// The names that it uses: as they are if alone or after `self` or `super`, else `foreign`.
    var mentions: Set<Word> = []
    /// What it assigns to or mutates: own names, and others both as `base.name` and as `foreign`.
    var assigned: Set<Word> = []

    func uses(_ word: Word) -> Bool { mentions.contains(word) || mentions.contains(word.foreign) }
  }

  let path: String
  let bytes: [UInt8]
  var heads: [Head] = []
  var spans: [Span] = []
  /// What is never run, such as `deinit` and subscripts, each named after its keyword.
  var otherSpans: [Span] = []
  /// The offset of each module's `import`.
  var imports: [String: Int] = [:]
  /// Every name in the file that starts with a capital.
  var typeNames: Set<Word> = []
  /// The offset of a bracket that has no partner.
  var strayBracket: Int?
  /// The offset of a square bracket that is too deep in others.
  var deepBracket: Int?
  private let lineStarts: [Int]

  private init(path: String, text: String) {
    self.path = path
    let bytes: [UInt8] = Array(String(text.drop { $0 == "\u{FEFF}" }).utf8)
    self.bytes = bytes
    var starts: [Int] = [0]
    for index in bytes.indices where bytes[index] <= 13 {
      let isLoneReturn: Bool = bytes[index] == 13 && bytes[min(index + 1, bytes.count - 1)] != 10
      if bytes[index] == 10 || isLoneReturn { starts.append(index + 1) }
    }
    lineStarts = starts
  }

  static func of(path: String, text: String) -> Outline {
    let blank: Outline = Outline(path: path, text: text)
    return blank.bytes.withUnsafeBufferPointer { OutlineBuilder.fill(blank, from: Skimmer($0)) }
  }

  /// Whether the file is for a Mac or a watch alone.
  var isForOtherPlatform: Bool {
    imports["UIKit"] == nil && ["AppKit", "Cocoa", "WatchKit"].contains { imports[$0] != nil }
  }

  /// Whether any of those texts occurs in a stretch of the file.
  func has(_ texts: [String], in range: Range<Int>) -> Bool {
    texts.contains(where: String(decoding: bytes[range], as: UTF8.self).containsBytes)
  }

  func position(at offset: Int) -> SourcePosition {
    let line: Int = max(lineStarts.firstIndex(whereFromNowOn: { $0 > offset }), 1)
    return SourcePosition(file: path, line: line, column: max(1, offset - lineStarts[line - 1] + 1))
  }
}
