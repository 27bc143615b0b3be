import Simulation

/// A stretch of source with its comments and indentation gone, and one letter for each name and plain
/// string. It has the same syntax tree as the source, and so has much other code.
struct Sketch {
  private static let blank: UInt8 = UInt8(ascii: "a")
  private static let backtick: UInt8 = UInt8(ascii: "`")
  /// The words that can decide how code is parsed. Blanking any other that does gives a syntax error.
  private static let keywords: Set<Word> = Set(
    """
    _ Any Self Protocol Type any as async await break case catch class continue default defer didSet \
    do else enum fallthrough false for func get guard if in init inout is let nil repeat rethrows \
    return self set some struct super switch throw throws true try typealias unowned var weak where \
    while willSet
    """.split(separator: " ").map { Word(String($0)) })

  private(set) var bytes: [UInt8] = []
  /// For each byte, the offset in the file of what it stands for; then that of the end.
  private var origins: [Int] = []

  /// Is `nil` for code with an `#if`, whose condition is read from the tree, or with backticks
  /// around anything but a word.
  static func of(_ range: Range<Int>, in file: [UInt8]) -> Sketch? {
    file.withUnsafeBufferPointer { file in
      var skimmer: Skimmer = Skimmer(
        .init(rebasing: file[..<range.upperBound]), from: range.lowerBound)
      var sketch: Sketch = Sketch(capacity: range.count)
      var end: Int = range.lowerBound
      while let token = skimmer.next() {
        let start: Int = token.range.lowerBound
        let gap: Swift.Slice<UnsafeBufferPointer<UInt8>> = file[min(end, start)..<start]
        guard token.word != "#if", gap.first != backtick, gap.last != backtick else { return nil }
        if !gap.isEmpty, !sketch.bytes.isEmpty {
          sketch.add(UInt8(ascii: gap.contains { $0 == 10 || $0 == 13 } ? "\n" : " "), for: end)
        }
        let hidden: Range<Int>? = sketch.hiddenPart(of: token, in: file)
        sketch.copy(start..<(hidden?.lowerBound ?? start), of: file)
        if let hidden { sketch.add(blank, for: hidden.lowerBound) }
        sketch.copy((hidden?.upperBound ?? start)..<token.range.upperBound, of: file)
        end = token.range.upperBound
      }
      sketch.origins.append(end)
      return sketch
    }
  }

  private init(capacity: Int) {
    bytes.reserveCapacity(capacity)
    origins.reserveCapacity(capacity + 1)
  }

  /// Where in the file an offset of the sketch lies.
  func origin(of offset: Int) -> Int { origins[offset] }

  /// A name, or what is between the quotes of a string with no escapes. Other scripts have signs too.
  private func hiddenPart(of token: Skimmer.Token, in file: UnsafeBufferPointer<UInt8>) -> Range<
    Int
  >? {
    if let word = token.word {
      let isName: Bool =
        !token.isSign("#") && !token.isDigit && bytes.last != UInt8(ascii: "@")
        && !Self.keywords.contains(word) && file[token.range].allSatisfy { $0 < 0x80 }
      return isName ? token.range : nil
    }
    let inner: Range<Int> = token.range.dropFirst().dropLast()
    let isPlain: Bool =
      token.isSign("\"") && !inner.isEmpty && file[inner.upperBound] == UInt8(ascii: "\"")
      && !file[inner].contains { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "\"") }
    return isPlain ? inner : nil
  }

  private mutating func copy(_ range: Range<Int>, of file: UnsafeBufferPointer<UInt8>) {
    for offset in range { add(file[offset], for: offset) }
  }

  private mutating func add(_ byte: UInt8, for offset: Int) {
    bytes.append(byte)
    origins.append(offset)
  }
}
