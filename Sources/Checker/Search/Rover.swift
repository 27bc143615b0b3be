import NavigationModel
import Simulation

/// Takes one run from state to state, since launching a large app costs far more than a move.
///
/// It goes back to where two routes part, or further, and on from there. Only if it finds no such
/// state as it left it does it launch again. It is handed from thread to thread, and never shared.
final class Rover: @unchecked Sendable {
  /// How things stood after some of the route's moves.
  private struct Mark {
    let screen: ViewController?
    let place: Place?
    let guess: String?
    let steps: [Step]
    let memories: [Int: Reading]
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
    if let walk, let count = (0...shared).last(where: { retreat(walk, to: marks[$0]) }) {
      current = walk
      (moves, marks) = (Array(moves[..<count]), Array(marks[...count]))
    } else {
      current = Walk(route.scenario, isStartGuessed: route.isStartGuessed)
      (moves, marks) = ([], [mark(current)])
      walk = current
    }
    for move in route.moves[moves.count...] {
      current.replay([move])
      moves.append(move)
      marks.append(mark(current))
    }
    return current
  }

  /// For a run that has been left unfit to go on with.
  func abandon() { (marks, walk) = ([], nil) }

  /// Returns whether things now stand as they did.
  private func retreat(_ walk: Walk, to old: Mark) -> Bool {
    guard let screen = old.screen, old.place != nil, walk.uncover(screen) else { return false }
    (walk.guess, walk.steps, walk.memories) = (old.guess, old.steps, old.memories)
    return Place(walk, variables: variables) == old.place
  }

  private func mark(_ walk: Walk) -> Mark {
    Mark(
      screen: walk.simulation.activeScreen, place: Place(walk, variables: variables),
      guess: walk.guess, steps: walk.steps, memories: walk.memories)
  }
}
