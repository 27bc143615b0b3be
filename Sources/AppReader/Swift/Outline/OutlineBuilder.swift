import Simulation

/// Cuts a file into declarations by its brackets and the words that its lines start with.
struct OutlineBuilder {
  private var outline: Outline
  private var skimmer: Skimmer
  private var owners: [Outline.Head] = []
  private var span: Outline.Span?
  /// The open brackets inside the current span, by offset.
  private var brackets: [Int] = []
  /// For each open `#if`: whether this clause is compiled, and whether an earlier one was.
  private var clauses: [(isActive: Bool, wasTaken: Bool)] = []
  private var isInTuple: Bool = false
  /// The names in that tuple.
  private var group: [Word] = []
  private var previous: Skimmer.Token?
  /// The word before the last dot, as in `view` of `view?.alpha`, and whether that was its own.
  private var chain: (word: Word, isOwn: Bool)?

  private static let types: [Word: TypeDeclaration.Kind] = [
    "class": .class, "actor": .class, "struct": .struct, "enum": .enum, "protocol": .protocol,
    "extension": .extension,
  ]
  private static let members: [Word: Outline.Span.Kind] = [
    "func": .function, "init": .function, "var": .variable, "let": .variable, "case": .enumCase,
    "deinit": .other, "subscript": .other, "typealias": .other, "import": .other,
    "associatedtype": .other, "operator": .other, "#Preview": .other,
  ]
  private static let modifiers: Set<Word> = [
    "public", "private", "fileprivate", "internal", "open", "package", "static", "final",
    "override", "required", "convenience", "lazy", "weak", "unowned", "mutating", "dynamic",
    "nonisolated", "indirect", "prefix", "postfix", "infix",
  ]
  private static let directives: Set<Word> = ["#if", "#elseif", "#else", "#endif"]
  private static let (ownSelf, ownSuper): (Word, Word) = ("self", "super")

  static func fill(_ outline: Outline, from skimmer: Skimmer) -> Outline {
    var builder: OutlineBuilder = OutlineBuilder(outline: outline, skimmer: skimmer)
    while let token = builder.skimmer.next() {
      builder.take(token)
      builder.previous = token
    }
    builder.outline.strayBracket =
      builder.outline.strayBracket ?? builder.brackets.first ?? builder.owners.last?.offset
    builder.outline.deepBracket = builder.skimmer.deepBracket
    builder.closeSpan()
    return builder.outline
  }

  private init(outline: Outline, skimmer: Skimmer) {
    self.outline = outline
    self.skimmer = skimmer
  }

  private var isCompiled: Bool { clauses.last?.isActive ?? true }

  private mutating func take(_ token: Skimmer.Token) {
    if brackets.isEmpty, takeOutsideBrackets(token) { return }
    if let word = token.word {
      note(word, of: token)
    } else if token.isOpening {
      brackets.append(token.range.lowerBound)
      // Only a bracket that starts a statement can start a tuple that is assigned to.
      isInTuple = token.isSign("(") && (token.startsLine || previous?.isSign(";") == true)
      group.removeAll(keepingCapacity: true)
    } else if token.isClosing {
      if brackets.popLast() == nil { outline.strayBracket = token.range.lowerBound }
      if token.isSign(")"), skimmer.isBeforeAssignment { span?.assigned.formUnion(group) }
      chain = nil
    } else if token.isSign(">"), previous?.isSign("-") == true {
      span?.hasArrow = true
    }
    extendSpan(to: token)
  }

  private mutating func extendSpan(to token: Skimmer.Token) {
    guard let range = span?.range, token.range.upperBound > range.upperBound else { return }
    span?.range = range.lowerBound..<token.range.upperBound
  }

  /// Returns whether the token was dealt with.
  private mutating func takeOutsideBrackets(_ token: Skimmer.Token) -> Bool {
    if token.isSign("}") {
      closeSpan()
      if owners.popLast() == nil { outline.strayBracket = token.range.lowerBound }
      return true
    }
    if let word = token.word, Self.directives.contains(word) {
      takeDirective(word)
      return true
    }
    if span == nil || span?.kind != nil, startsDeclaration(token) {
      closeSpan()
      span = Outline.Span(owner: owners.last?.name ?? "", range: token.range)
    }
    guard span != nil, span?.kind == nil, let word = token.word else { return false }
    if word == "IBAction" || word == "objc" { span?.isAction = true }
    if word == "override" { span?.isOverride = true }
    if word == "static" || word == "class" || owners.isEmpty { span?.isStatic = true }
    let following: Skimmer.Token? = skimmer.peek()
    let name: String = following.map { skimmer.text(of: $0.range) } ?? ""
    if let kind = Self.members[word] {
      span?.kind = kind
      span?.keyword = token.range.lowerBound
      span?.name = word == "init" || kind == .other ? skimmer.text(of: token.range) : name
      if word == "import", isCompiled { outline.imports[name] = token.range.lowerBound }
      // The name is no mention of itself.
      if word != "init", following?.word != nil, let name = skimmer.next() { extendSpan(to: name) }
    } else if let kind = Self.types[word], let next = following?.word, Self.members[next] == nil,
      !Self.modifiers.contains(next)
    {
      openType(kind, at: token.range.lowerBound)
      return true
    }
    return false
  }

  private func startsDeclaration(_ token: Skimmer.Token) -> Bool {
    guard
      token.startsLine || span == nil || previous?.isSign(";") != false
        || previous?.isSign("}") == true
    else { return false }
    guard let word = token.word else { return token.isSign("@") }
    return Self.members[word] != nil || Self.types[word] != nil || Self.modifiers.contains(word)
  }

  private mutating func takeDirective(_ word: Word) {
    if span?.kind != nil { closeSpan() }
    let rest: String = skimmer.restOfLine()
    let wasTaken: Bool = word == "#if" ? !isCompiled : clauses.popLast()?.wasTaken ?? false
    guard word != "#endif" else { return }
    let isActive: Bool = !wasTaken && (word == "#else" || BuildCondition.holds(rest))
    clauses.append((isActive, wasTaken || isActive))
  }

  /// Reads `Name<T>: Base<T>, Other where … {`. A nested type goes by its own name alone.
  private mutating func openType(_ kind: TypeDeclaration.Kind, at offset: Int) {
    var names: [String] = [""]
    var angles: Int = 0
    var constraint: [String]?
    while let token = skimmer.next(), !token.isSign("{") {
      angles += token.isSign("<") ? 1 : token.isSign(">") ? -1 : 0
      if let word = token.word { outline.typeNames.insert(word) }
      guard angles == 0 else { continue }
      if token.word == "where" {
        constraint = []
      } else if token.word != nil, constraint != nil {
        constraint?.append(skimmer.text(of: token.range))
      } else if token.word != nil {
        names[names.count - 1] = skimmer.text(of: token.range)
      } else if constraint == nil, token.isSign(":") || token.isSign(",") || token.isSign("&") {
        names.append("")
      }
    }
    // `extension P where Self: UIViewController` says what sort of type its members run in.
    let bound: [String] = constraint?.first == "Self" ? Array((constraint ?? []).dropFirst()) : []
    let head: Outline.Head = Outline.Head(
      name: names[0], kind: kind,
      supertypes: names.dropFirst() + bound.prefix(1).filter { $0.hasPrefix("UI") }, offset: offset)
    owners.append(head)
    if isCompiled { outline.heads.append(head) }
    span = nil
  }

  private mutating func note(_ word: Word, of token: Skimmer.Token) {
    let isType: Bool = token.isCapitalized
    if isType { outline.typeNames.insert(word) }
    let followsDot: Bool = previous?.isSign(".") == true
    let base: (word: Word, isOwn: Bool)? = followsDot ? chain : nil
    let isOwn: Bool = !followsDot || base?.word == Self.ownSelf || base?.word == Self.ownSuper
    span?.mentions.insert(isOwn ? word : word.foreign)
    if isInTuple { group.append(isOwn ? word : word.foreign) }
    if let base, word == "init" { span?.mentions.insert(base.word.called) }
    if isType ? skimmer.isBeforeArguments : skimmer.isAfterCallable {
      span?.mentions.insert(isOwn ? word.called : word.called.foreign)
    }
    if skimmer.isBeforeAssignment, previous?.word != "let", previous?.word != "var" {
      noteAssignment(to: word, isOwn: isOwn)
      if let base { span?.assigned.insert(base.word.dot(word)) }
    } else if previous?.isInoutSign(before: token) == true {
      noteAssignment(to: word, isOwn: true)
    } else if let base, Vocabulary.mutators.contains(word) {
      noteAssignment(to: base.word, isOwn: base.isOwn)
    }
    chain = (word, isOwn)
  }

  private mutating func noteAssignment(to word: Word, isOwn: Bool) {
    span?.assigned.insert(isOwn ? word : word.foreign)
  }

  private mutating func closeSpan() {
    if let span, span.kind != nil, isCompiled, owners.last?.kind != .protocol {
      if span.kind == .other { outline.otherSpans.append(span) } else { outline.spans.append(span) }
    }
    span = nil
  }
}
