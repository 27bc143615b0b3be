/// Takes one run from state to state, since launching a large app costs far more than a move.
///
/// It goes back to where two routes part, and on from there. Only if it does not find that state as
/// it left it does it launch again. It is handed from thread to thread, and never shared.
final class Rover: @unchecked Sendable {
  /// How things stood after some of the route's moves.
  private struct Mark {
    let screenID: Int?
    let place: Place?
    let guess: String?
    let tab: String?
  }

  private let variables: DecidingNames
  private var walk: Walk?
  private var moves: [Move] = []
  /// One for the launch, and one for each move.
  private var marks: [Mark] = []

  init(variables: DecidingNames) { self.variables = variables }

  /// A run at the end of `route`, which must start as the earlier routes did.
  func arrive(at route: Route) -> Walk {
    let shared: Int = zip(moves, route.moves).prefix { $0 == $1 }.count
    let current: Walk
    if let walk, retreat(walk, to: shared) {
      current = walk
      (moves, marks) = (Array(moves[..<shared]), Array(marks[...shared]))
    } else {
      current = Walk(route.scenario, isStartGuessed: route.isStartGuessed)
      (walk, moves, marks) = (current, [], [mark(current)])
    }
    for move in route.moves[moves.count...] {
      current.replay([move])
      moves.append(move)
      marks.append(mark(current))
    }
    return current
  }

  /// For a run that has been left unfit to go on with.
  func abandon() { walk = nil }

  private func retreat(_ walk: Walk, to count: Int) -> Bool {
    for index in (count..<moves.count).reversed() {
      guard walk.topScreenID == marks[index + 1].screenID else { return false }
      switch (moves[index], marks[index].tab) {
      case (.open, _): walk.replay([walk.reading?.isAtRoot == false ? .back : .dismiss])
      case (.tab, let label?): walk.replay([.tab(label)])
      default: return false
      }
    }
    walk.guess = marks[count].guess
    let now: Mark = mark(walk)
    return now.place != nil && now.place == marks[count].place
      && now.screenID == marks[count].screenID
  }

  private func mark(_ walk: Walk) -> Mark {
    Mark(
      screenID: walk.topScreenID, place: Place(walk, variables: variables), guess: walk.guess,
      tab: walk.tabs.first(where: \.isSelected)?.label)
  }
}
