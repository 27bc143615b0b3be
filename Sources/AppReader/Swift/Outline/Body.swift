import Simulation

/// A function cut into its signature and its statements, each with the words that it uses. Where
/// it is not plain that a statement ends, two stay together.
struct Body: Sendable {
  /// The signature, or one statement of the outermost block.
  struct Piece: Sendable {
    var range: Range<Int>
    var words: Set<Word> = []
    /// The words that could be variables of the function's or of its object's.
    var variables: Set<Word> = []
    var called: Set<Word> = []
    var declared: Set<Word> = []
    /// What it assigns to or mutates.
    var targets: [Target] = []
    /// Whether it could leave the function.
    var mayJump: Bool { steers && hasJump }
    /// Whether nothing shows it to be more than one expression.
    var isPlain: Bool { !steers && declared.isEmpty }

    fileprivate var steers: Bool = false
    fileprivate var hasJump: Bool = false
  }

  /// The words before an `=` or a mutating call.
  struct Target: Sendable {
    var words: [Word] = []
    /// Those that could be variables, as `label` is in `self.label.text`.
    var variables: [Word] = []
    var namesType: Bool = false
    var isSubscripted: Bool = false
    var isMutated: Bool = false
  }

  private(set) var pieces: [Piece]
  /// The innermost statement so far, which an `=` would make a target.
  private var target: Target = Target()
  /// The last word before a dot.
  private var base: Word?
  private var previous: Skimmer.Token?
  /// The last word, while no more than `?` or `!` has followed it.
  private var callee: Word?

  private static let jumps: Set<Word> = ["return", "throw", "guard", "break", "continue"]
  private static let steering: Set<Word> = jumps.union([
    "if", "switch", "for", "while", "repeat", "do",
  ])
  private static let binders: Set<Word> = ["let", "var", "func", "for"]
  /// Words that go on with the line before.
  private static let joiners: Set<Word> = ["else", "catch", "while", "where", "in", "as", "is"]
  /// Words after which a statement may go on.
  private static let keywords: Set<Word> = steering.union(binders).union(joiners).union([
    "try", "await", "case",
  ])

  /// Is `nil` unless the span is a function of several statements, none of them under an `#if`.
  static func of(_ span: Outline.Span, in outline: Outline) -> Body? {
    guard span.kind == .function, span.range.count <= Limits.declarationSize else { return nil }
    return outline.bytes.withUnsafeBufferPointer { bytes in
      let text: UnsafeBufferPointer<UInt8> = .init(rebasing: bytes[..<span.range.upperBound])
      var skimmer: Skimmer = Skimmer(text, from: span.keyword)
      var body: Body = Body(pieces: [Piece(range: span.keyword..<span.keyword)])
      var depth: Int = 0
      while let token = skimmer.next() {
        if token.isClosing { depth -= 1 }
        if depth == 0, token.isSign("}") {
          return body.pieces.count > 2 && skimmer.next() == nil ? body : nil
        }
        if depth == 0, token.isSign("{") {
          body.pieces.append(Piece(range: token.range.upperBound..<token.range.upperBound))
          (body.previous, body.target) = (nil, Target())
        } else if depth == 1, token.word == "#if" {
          return nil
        } else {
          body.take(token, before: skimmer, isOutermost: depth == 1 && body.pieces.count > 1)
        }
        if token.isOpening { depth += 1 }
      }
      return nil
    }
  }

  private init(pieces: [Piece]) { self.pieces = pieces }

  private var last: Int { pieces.count - 1 }

  private mutating func take(_ token: Skimmer.Token, before skimmer: Skimmer, isOutermost: Bool) {
    if startsStatement(token, before: skimmer) {
      target = Target()
      if isOutermost { pieces.append(Piece(range: token.range)) }
    }
    pieces[last].range = pieces[last].range.lowerBound..<token.range.upperBound
    if let word = token.word {
      note(word, of: token, isOutermost: isOutermost)
    } else if token.isSign("(") || token.isSign("{"), let callee {
      pieces[last].called.insert(callee)
    } else if token.isSign("="), !skimmer.isAt("="), previous?.isComparing(with: token) != true {
      endTarget()
    } else if token.isSign("\"") || token.isSign("#") {
      skimmer.forEachWord(in: token.range) {
        pieces[last].words.insert($0)
        pieces[last].variables.insert($0)
      }
    }
    if token.isSign(".") { base = callee }
    if token.isSign("[") { target.isSubscripted = true }
    if token.isSign("{") { target = Target() }
    if !token.isSign("?"), !token.isSign("!") { callee = token.word }
    previous = token
  }

  private mutating func note(_ word: Word, of token: Skimmer.Token, isOutermost: Bool) {
    if Self.jumps.contains(word) { pieces[last].hasJump = true }
    if isOutermost, Self.steering.contains(word) { pieces[last].steers = true }
    pieces[last].words.insert(word)
    guard !Self.keywords.contains(word) || previous?.isSign(".") == true, word != "self" else {
      return
    }
    if previous?.word.map(Self.binders.contains) == true { pieces[last].declared.insert(word) }
    if Vocabulary.mutators.contains(word) {
      target.isMutated = true
      endTarget()
    }
    if previous?.isInoutSign(before: token) == true {
      pieces[last].targets.append(Target(words: [word], variables: [word]))
    }
    target.words.append(word)
    if token.isCapitalized { target.namesType = true }
    // The dots of a range are no member's.
    if previous?.isSign(".") != true || base == nil || base == "self" || base == "super" {
      target.variables.append(word)
      pieces[last].variables.insert(word)
    }
  }

  private mutating func endTarget() {
    pieces[last].targets.append(target)
    target = Target()
  }

  private func startsStatement(_ token: Skimmer.Token, before skimmer: Skimmer) -> Bool {
    guard token.startsLine, let previous, let word = token.word, !Self.joiners.contains(word),
      !skimmer.isAt(":")
    else { return false }
    return previous.word.map { !Self.keywords.contains($0) }
      ?? (previous.isClosing || previous.isSign("\""))
  }
}

extension Skimmer.Token {
  /// Whether it makes a comparison of the `=` that follows.
  fileprivate func isComparing(with sign: Skimmer.Token) -> Bool {
    range.upperBound == sign.range.lowerBound
      && (isSign("=") || isSign("!") || isSign("<") || isSign(">"))
  }
}
