import Simulation

/// Tells from their words alone which statements of a function the slicer could keep, so that the
/// others need no parsing. It must pass all in which `Effects` would find anything, and may pass more.
struct Sieve {
  /// Words that could have an effect wherever they occur.
  private var active: Set<Word> = []
  /// Words that could have one where they are assigned to, whatever they are members of.
  private var distinctive: Set<Word> = ["frame"]
  /// Words that could have one where they are assigned to on an object of UIKit's.
  private var writable: Set<Word> = []
  /// Properties that are known to hold such an object.
  private var links: Set<Word> = []
  /// Words whose calls may prepare a value.
  private static let initializing: [Word] = ["super", "init"]

  init(index: CodeIndex) {
    for term in Vocabulary.terms {
      let words: [Word] = term.names.map { Word($0) }
      let hasEffect: Bool = !term.aspects.isEmpty
      if term.yields?.isPartOfBar == true || hasEffect && term.isMethod { active.formUnion(words) }
      if hasEffect { writable.formUnion(words) }
      if hasEffect, term.isDistinctive { distinctive.formUnion(words) }
      if term.yields != nil { links.formUnion(words) }
    }
    let types: [String] = Receiver.allCases.map(\.rawValue) + index.types.keys + ["UIBarAppearance"]
    active.formUnion(types.filter { index.receiver(of: $0)?.isPartOfBar == true }.map { Word($0) })
  }

  /// The numbers of the pieces that pass, in order, starting with the signature's.
  func pass(_ body: Body, of outline: Outline, in context: Effects.Context) -> [Int] {
    let signature: Body.Piece = body.pieces[0]
    // What a statement with an effect declares may be a bar, or a function with that effect.
    var carriers: Set<Word> = speaksVocabulary(signature, of: outline) ? signature.words : []
    let locals: Set<Word> = body.pieces.reduce(into: signature.words) { $0.formUnion($1.declared) }
    let acts: [Bool] = body.pieces.dropFirst().map { piece in
      guard
        speaksVocabulary(piece, of: outline) || !piece.words.isDisjoint(with: carriers)
          || piece.targets.contains(where: { isWrite($0, in: piece, of: outline, locals: locals) })
          || piece.words.contains(where: context.knowsEffects)
      else {
        return piece.mayJump || Self.initializing.contains(where: piece.words.contains)
          || !piece.called.isDisjoint(with: signature.words)
          || piece.targets.contains { $0.words.contains(where: context.fields.contains) }
      }
      carriers.formUnion(piece.declared)
      return true
    }
    var needed: Set<Word> = []
    let statements: [Int] = body.pieces.indices.dropFirst().reversed().filter { number in
      let piece: Body.Piece = body.pieces[number]
      guard
        acts[number - 1] || !piece.declared.isDisjoint(with: needed)
          || piece.targets.contains(where: {
            $0.variables.contains(where: needed.contains) && isOfAccount($0)
          })
      else { return false }
      needed.formUnion(piece.variables)
      return true
    }
    return [0] + statements.reversed()
  }

  private func speaksVocabulary(_ piece: Body.Piece, of outline: Outline) -> Bool {
    piece.words.contains(where: active.contains) || outline.has(Receiver.barNames, in: piece.range)
  }

  private func isWrite(
    _ target: Body.Target, in piece: Body.Piece, of outline: Outline, locals: Set<Word>
  ) -> Bool {
    guard target.words.contains(where: writable.contains) else {
      return target.words.contains("frame")
    }
    return target.namesType
      || target.words.contains { distinctive.contains($0) || links.contains($0) }
      || target.variables.contains { writable.contains($0) || locals.contains($0) }
      || outline.has(Receiver.stackNames, in: piece.range)
  }

  /// Whether changing it could change a variable in a way that shows in a bar.
  private func isOfAccount(_ target: Body.Target) -> Bool {
    target.isSubscripted || target.isMutated || target.words.last == target.variables.last
      || target.words.last.map(Vocabulary.describesObject) == true
  }
}

extension Effects.Context {
  fileprivate func knowsEffects(of word: Word) -> Bool {
    callees[word] != nil || callees[word.called] != nil || callees[word.assigned] != nil
  }
}
