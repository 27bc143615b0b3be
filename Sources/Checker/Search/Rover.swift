import NavigationModel
import Simulation

/// Takes one run from state to state, since launching a large app costs far more than a move.
///
/// It goes back to where two routes part, or further, and on from there. Only if that does not bring
/// it to the state that it wants does it launch again. It is handed from thread to thread, and never
/// shared.
final class Rover: @unchecked Sendable {
  private let variables: DecidingNames
  private var walk: Walk?
  private var moves: [Move] = []
  /// One for the launch, and one for each move.
  private var marks: [Mark] = []
  /// For each tab that this run has loaded, the app's shared variables and proxy just before.
  private var firstVisits: [ObjectIdentifier: ([Word: String], BarStyling)] = [:]

  init(variables: DecidingNames) { self.variables = variables }

  /// A run at the end of `route`, which must start as the earlier routes did, and led to `place`.
  /// It is fit to make `next` from there.
  func arrive(at route: Route, _ place: Place, for next: Move? = nil) -> Walk {
    if let walk, let count = retreat(walk, toward: route) {
      (moves, marks) = (Array(moves[..<count]), Array(marks[...count]))
      let isFaithful: Bool = advance(walk, along: route) && prepare(walk, for: next)
      // The way on may lead into a tab that an earlier trip has changed.
      if isFaithful, count == route.moves.count || marks.last?.place == place { return walk }
    }
    let fresh: Walk = launch(route)
    _ = prepare(fresh, for: next)
    return fresh
  }

  /// A new run at the end of `route`.
  func launch(_ route: Route) -> Walk {
    let fresh: Walk = Walk(route.scenario, isStartGuessed: route.isStartGuessed)
    (walk, moves, marks) = (fresh, [], [Mark(fresh, variables: variables)])
    firstVisits = [:]
    _ = advance(fresh, along: route)
    return fresh
  }

  /// Undoes a trip that broke the bar, or else gives the run up, lest later trips echo it.
  func recover() {
    if let walk, marks.last?.restore(walk) != true { abandon() }
  }

  /// For a run that has been left unfit to go on with.
  func abandon() { (marks, walk) = ([], nil) }

  /// Returns how many of the route's moves the run now stands after.
  private func retreat(_ walk: Walk, toward route: Route) -> Int? {
    let shared: Int = zip(moves, route.moves).prefix { $0 == $1 }.count
    for count in marks.indices.reversed() {
      // A tab stays as it is left, so it must be put back even on the way to somewhere else.
      let isEntrance: Bool = isEntrance(after: count)
      guard count <= shared || isEntrance else { continue }
      let isBack: Bool = marks[count].restore(walk) || isEntrance && marks[count].rebuild(walk)
      if isBack && count <= shared { return count }
      if !isBack && isEntrance { break }
    }
    return nil
  }

  /// Whether so many moves end at the launch, or on entering a tab.
  private func isEntrance(after count: Int) -> Bool {
    if case .tab? = moves[..<count].last { true } else { count == 0 }
  }

  /// Returns whether the moves came out as they would in a new run, as far as `prepare` can tell.
  private func advance(_ walk: Walk, along route: Route) -> Bool {
    for move in route.moves[moves.count...] {
      guard prepare(walk, for: move) else { return false }
      walk.replay([move])
      moves.append(move)
      marks.append(Mark(walk, variables: variables))
    }
    return true
  }

  /// Notes how things stand before a move loads a tab. Returns `false` if an earlier trip has loaded
  /// it while they stood otherwise, since a view cannot be unloaded.
  private func prepare(_ walk: Walk, for move: Move?) -> Bool {
    guard let move, case .tab(let index) = move, !moves.contains(move),
      let tabs = walk.simulation.activeScreen?.tabBarController,
      let tab = tabs.viewControllers.dropFirst(index).first
    else { return true }
    let values: ([Word: String], BarStyling) = (
      variables.values(in: walk.simulation, on: tabs),
      walk.simulation.application.barAppearanceProxy
    )
    if tab.viewIfLoaded == nil { firstVisits[ObjectIdentifier(tab)] = values }
    return firstVisits[ObjectIdentifier(tab)].map { $0 == values } ?? true
  }
}
