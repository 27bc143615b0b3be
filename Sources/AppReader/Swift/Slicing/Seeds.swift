import Simulation

/// Tells from its words alone whether a declaration could speak UIKit's vocabulary.
struct Seeds {
  /// Words that give a declaration away wherever they occur, each with a label that must occur too.
  private var mentions: [Word: [Word?]] = [:]
  /// Assignments that do, such as `view.backgroundColor`.
  private var assignments: Set<Word> = []
  /// For each sort of object, the words that its own methods use with no receiver.
  private var ownWords: [Receiver: Set<Word>] = [:]
  private var overrides: [String: [Override]] = [:]

  init() {
    for term in Vocabulary.terms {
      for word in term.names.map({ Word($0) }) {
        if term.yields?.isPartOfBar == true { note(word) }
        guard !term.aspects.isEmpty else { continue }
        if term.isDistinctive, term.isMethod {
          note(word, label: term.label.map { Word($0) })
        }
        if term.isDistinctive { assignments.formUnion([word, word.foreign]) }
        for receiver in Receiver.allCases where receiver.isKind(of: term.receiver) {
          ownWords[receiver, default: []].insert(word)
        }
        for path in Vocabulary.terms where path.yields?.isKind(of: term.receiver) == true {
          assignments.formUnion(path.names.map { Word($0).dot(word) })
        }
      }
    }
    for receiver in Receiver.allCases where receiver.isPartOfBar { note(Word(receiver.rawValue)) }
    note("appearance", label: "tintColor")
    for override in Vocabulary.overrides {
      for name in override.names { overrides[name, default: []].append(override) }
    }
  }

  func contains(_ span: Outline.Span, of owner: Receiver?) -> Bool {
    if span.assigned.contains(where: assignments.contains) { return true }
    if let own = owner.flatMap({ ownWords[$0] }),
      !span.assigned.isDisjoint(with: own) || owner?.isPartOfBar == true
    {
      return true
    }
    let isAnswer: Bool? = overrides[span.name]?.contains { override in
      !override.aspects.isEmpty && override.applies(to: owner)
        && override.label.map { span.uses(Word($0)) } != false
    }
    return isAnswer == true
      || span.mentions.contains { mentions[$0]?.contains { $0.map(span.uses) != false } == true }
  }

  private mutating func note(_ word: Word, label: Word? = nil) {
    for form in [word, word.foreign] { mentions[form, default: []].append(label) }
  }
}
