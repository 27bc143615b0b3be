import Simulation

/// Runs over Swift source as words and signs, past comments and strings. It understands nothing;
/// it only helps to find the little that is worth handing to the parser.
struct Skimmer {
  struct Token {
    /// `nil` for a sign or a string.
    let word: Word?
    /// The first byte.
    let sign: UInt8
    let range: Range<Int>
    let startsLine: Bool

    func isSign(_ character: Unicode.Scalar) -> Bool { sign == UInt8(ascii: character) }

    var isCapitalized: Bool { sign &- UInt8(ascii: "A") < 26 }
    var isDigit: Bool { sign &- UInt8(ascii: "0") < 10 }
    /// Whether it is the `&` of `&name`.
    func isInoutSign(before name: Token) -> Bool {
      isSign("&") && range.upperBound == name.range.lowerBound
    }

    var isOpening: Bool { isSign("{") || isSign("(") || isSign("[") }
    var isClosing: Bool { isSign("}") || isSign(")") || isSign("]") }
  }

  /// The offset of a square bracket that is past the limit of those in a row.
  private(set) var deepBracket: Int?

  /// The square brackets among those that have just been opened one after another.
  private var bracketRun: Int = 0
  private let bytes: UnsafeBufferPointer<UInt8>
  private var offset: Int
  private var isAtLineStart: Bool = true
  private var interpolationDepth: Int = 0

  init(_ bytes: UnsafeBufferPointer<UInt8>, from offset: Int = 0) {
    (self.bytes, self.offset) = (bytes, offset)
  }

  mutating func next() -> Token? {
    skipTrivia()
    guard offset < bytes.count else { return nil }
    let (start, first, startsLine): (Int, UInt8, Bool) = (offset, bytes[offset], isAtLineStart)
    var word: Word?
    var backticks: Int = 0
    if first == UInt8(ascii: "\"") || first == UInt8(ascii: "#") && isAt("\"", hashCount()) {
      skipString()
    } else if first == UInt8(ascii: "#"), isAt("/", hashCount()) {
      skipRegex()
    } else if Self.isWordByte(first) || first == UInt8(ascii: "#") {
      repeat { offset += 1 } while offset < bytes.count && Self.isWordByte(bytes[offset])
      word = Word(UnsafeBufferPointer(rebasing: bytes[start..<offset]))
      if isAt("`"), start > 0, bytes[start - 1] == UInt8(ascii: "`") { backticks = 1 }
    } else {
      // In a regular expression, an escaped slash or quote starts no comment or string.
      offset += first == UInt8(ascii: "\\") && (isAt("/", 1) || isAt("\"", 1)) ? 2 : 1
    }
    if first == UInt8(ascii: "[") {
      bracketRun += 1
      if bracketRun > Limits.bracketRun { deepBracket = start }
    } else if first != UInt8(ascii: "(") {
      bracketRun = 0
    }
    isAtLineStart = false
    let range: Range<Int> = start - backticks..<offset + backticks
    return Token(word: word, sign: first, range: range, startsLine: startsLine)
  }

  /// The token that `next()` would give.
  func peek() -> Token? {
    var copy: Skimmer = self
    return copy.next()
  }

  /// Without backticks.
  func text(of range: Range<Int>) -> String {
    String(decoding: bytes[range].filter { $0 != UInt8(ascii: "`") }, as: UTF8.self)
  }

  /// Visits the words of a string that has interpolations, whether in them or not.
  func forEachWord(in string: Range<Int>, _ visit: (Word) -> Void) {
    guard bytes[string].contains(UInt8(ascii: "\\")) else { return }
    for word in bytes[string].split(whereSeparator: { !Self.isWordByte($0) }) {
      visit(Word(UnsafeBufferPointer(rebasing: word)))
    }
  }

  /// The rest of the line, which is then passed over.
  mutating func restOfLine() -> String {
    let start: Int = offset
    skipLine()
    guard bytes[start..<offset].count(where: { $0 == UInt8(ascii: "[") }) <= Limits.bracketRun
    else {
      deepBracket = start
      return ""
    }
    return text(of: start..<offset)
  }

  /// Whether an assignment operator comes next.
  var isBeforeAssignment: Bool {
    var ahead: Int = 0
    while isAt(" ", ahead) { ahead += 1 }
    if isAt("+", ahead) || isAt("-", ahead) { ahead += 1 }
    return isAt("=", ahead) && !isAt("=", ahead + 1)
  }

  /// Whether the last word could be a function that is called or passed on.
  var isAfterCallable: Bool {
    isBeforeArguments || isAt(")") || isAt(",") || isAt("{") || isAtLineEnd
      || isAt(" ") && isAt("{", 1)
      || (isAt("?") || isAt("!")) && isAt("(", 1)
  }

  var isBeforeArguments: Bool { isAt("(") || isAt("<") }

  private static func isWordByte(_ byte: UInt8) -> Bool {
    (byte | 0x20) &- 97 < 26 || byte &- 48 < 10 || byte == 95 || byte >= 0x80
  }

  func isAt(_ character: Unicode.Scalar, _ ahead: Int = 0) -> Bool {
    offset + ahead < bytes.count && bytes[offset + ahead] == UInt8(ascii: character)
  }

  private var isAtLineEnd: Bool { isAt("\n") || isAt("\r") }

  /// Raw strings with more than a few `#` do not occur.
  private func hashCount(from ahead: Int = 0) -> Int {
    var count: Int = 0
    while count < 8, isAt("#", ahead + count) { count += 1 }
    return count
  }

  private mutating func skipLine() {
    while offset < bytes.count, !isAtLineEnd { offset += 1 }
  }

  private mutating func skipTrivia() {
    while offset < bytes.count {
      if bytes[offset] <= 32 || isAt("`") {
        if isAtLineEnd { isAtLineStart = true }
        offset += 1
      } else if isAt("/"), isAt("/", 1) {
        skipLine()
      } else if isAt("/"), isAt("*", 1) {
        var depth: Int = 0
        repeat {
          let step: Int = isAt("/") && isAt("*", 1) ? 1 : isAt("*") && isAt("/", 1) ? -1 : 0
          depth += step
          offset += step == 0 ? 1 : 2
        } while depth > 0 && offset < bytes.count
      } else {
        return
      }
    }
  }

  private mutating func skipString() {
    let hashes: Int = hashCount()
    offset += hashes
    let quotes: Int = isAt("\"", 1) && isAt("\"", 2) ? 3 : 1
    offset += quotes
    while offset < bytes.count, quotes == 3 || !isAtLineEnd {
      if isAt("\""), quotes == 1 || isAt("\"", 1) && isAt("\"", 2),
        hashCount(from: quotes) >= hashes
      {
        offset += quotes + hashes
        return
      }
      guard isAt("\\"), hashCount(from: 1) >= hashes else {
        offset += 1
        continue
      }
      let isInterpolation: Bool = isAt("(", 1 + hashes)
      offset = min(offset + 2 + hashes, bytes.count)
      if isInterpolation, interpolationDepth < Limits.codeDepth { skipInterpolation() }
    }
  }

  /// One between `#/` and `/#`. A bare one cannot be told from division without parsing.
  private mutating func skipRegex() {
    let hashes: Int = hashCount()
    offset += hashes + 1
    while offset < bytes.count, !isAt("/") || hashCount(from: 1) < hashes { offset += 1 }
    offset = min(offset + 1 + hashes, bytes.count)
  }

  private mutating func skipInterpolation() {
    interpolationDepth += 1
    var depth: Int = 1
    while depth > 0, let token = next() {
      depth += token.isSign("(") ? 1 : token.isSign(")") ? -1 : 0
    }
    interpolationDepth -= 1
  }
}
