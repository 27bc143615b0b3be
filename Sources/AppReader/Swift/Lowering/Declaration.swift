import Simulation

/// A declaration with as much of it lowered as has been asked for. A function is lowered statement
/// by statement, since most of what it does has no bearing on navigation.
struct Declaration: Sendable {
  private let outline: Outline
  private let span: Outline.Span
  private let body: Body?
  /// By the number of the body's piece. Without a body, the whole is the first.
  private var pieces: [Int: Lowerer.Result] = [:]

  init(_ span: Outline.Span, of outline: Outline) {
    (self.outline, self.span, body) = (outline, span, Body.of(span, in: outline))
  }

  /// How many times the parser has been called on it.
  var parseCount: Int { pieces.count }

  /// The declaration with the statements that pass a sieve, or with all.
  mutating func lowered(through sieve: Sieve?, in context: Effects.Context, trees: TreeCache)
    -> Lowerer.Result
  {
    let numbers: [Int] =
      body.map { sieve?.pass($0, of: outline, in: context) ?? Array($0.pieces.indices) } ?? [0]
    for number in numbers where pieces[number] == nil {
      let piece: Body.Piece? = body?.pieces[number]
      let range: Range<Int> = piece?.range ?? span.keyword..<span.range.upperBound
      let lowerer: Lowerer = Lowerer(range, in: span, of: outline, trees: trees)
      pieces[number] =
        number == 0 ? lowerer.declaration() : lowerer.statements(isPlain: piece?.isPlain == true)
    }
    let results: [Lowerer.Result] = numbers.compactMap { pieces[$0] }
    var whole: Lowerer.Result = results[0]
    if body != nil, !whole.members.isEmpty {
      whole.members[0].routine?.body = results.flatMap(\.statements)
    }
    whole.faults = results.first { !$0.faults.isEmpty }?.faults ?? []
    return whole
  }
}
