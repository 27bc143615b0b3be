import NavigationModel
import Simulation

/// Looks for a reason why the real app might not do what a run of the model did.
struct Doubts {
  /// How many undecided conditions are tried the other way.
  private static let choiceLimit: Int = 24
  /// How often the conditions that come up are taken the other way in turn.
  private static let roundLimit: Int = 4

  private let fault: Fault
  private let route: Route
  private let simulation: Simulation
  /// The classes of every controller that took part, with their superclasses.
  private let cast: Set<String>

  /// `walk` is the run of `route` that ended in `fault`.
  init(about fault: Fault, on route: Route, in walk: Walk) {
    (self.fault, self.route, simulation) = (fault, route, walk.simulation)
    let scenario: Scenario = route.scenario
    let containers: [String] = simulation.visibleScreens
      .flatMap { sequence(first: $0, next: \.parent) }.map(\.name)
    let names: Set<String> = Set(simulation.application.events.compactMap(\.screen) + containers)
    cast = Set(
      names.flatMap { name -> [String] in
        let type: String = scenario.screens[name]?.className ?? name
        return scenario.app.program?.types[type]?.lineage ?? [type]
      })
  }

  /// The weightiest, as a phrase; `nil` if there is none.
  var first: String? {
    fault.doubt ?? unreadWrite ?? (fault.severity == .error ? decidingChoice : nil)
  }

  private var unreadWrite: String? {
    let unread: Unread? = route.scenario.app.unread.first {
      !$0.aspects.isDisjoint(with: fault.aspects) && couldRun(in: $0.className)
    }
    return unread.map { "\($0.position) could change this, and was not read (\($0.reason))" }
  }

  /// A link's own answers beat these, so a condition that only guards a push never counts.
  private var decidingChoice: String? {
    let relevant: [Choice] = choices(in: simulation)
    let own: [Choice] = relevant.filter { cast.contains($0.className) }
    let nearestFirst: [Choice] = own + relevant.filter { !cast.contains($0.className) }
    let deciding: Choice? =
      nearestFirst.prefix(Self.choiceLimit).first { trial(flipping: [$0]).isCured }
      ?? firstThatDecidesJointly(own)
    return deciding.map { "it depends on '\($0.condition)' at \($0.position)" }
  }

  /// Takes conditions the other way together, with those that then come up, as the second of
  /// `a || b` does.
  private func firstThatDecidesJointly(_ choices: [Choice]) -> Choice? {
    let blamed: Set<String> = Set(fault.blame.compactMap(\.origin.position?.file))
    let near: [Choice] = choices.filter { blamed.contains($0.position.file) }
    let starts: [[Choice]] =
      near.prefix(Self.choiceLimit).map { [$0] } + (near.count > 1 ? [near] : [])
    return starts.first { start in
      var (flipped, known): ([Choice], Set<Choice>) = (start, Set(choices))
      for _ in 0..<Self.roundLimit {
        let (isCured, asked): (Bool, [Choice]) = trial(flipping: flipped)
        let fresh: [Choice] = asked.filter { known.insert($0).inserted }
        if isCured || fresh.isEmpty { return isCured }
        flipped += fresh
      }
      return false
    }?.first
  }

  /// Runs the route with other answers: whether the fault goes, and what is asked on the way.
  private func trial(flipping flipped: [Choice]) -> (isCured: Bool, asked: [Choice]) {
    guard
      let other = route.scenario.with({ options in
        for choice in flipped { options.answers[choice.id] = !choice.presumption }
      })
    else { return (false, []) }
    guard let (walk, faults) = route.run(in: other) else {
      return (fault.rule == .rootFreeze && refusesSwipe(in: other), [])
    }
    // With another answer the app may start elsewhere, which says nothing about this screen.
    let isCured: Bool =
      walk.reading?.screen == fault.screen && !faults.contains { $0.rule == fault.rule }
    return (isCured, choices(in: walk.simulation))
  }

  /// The conditions that a run has guessed at, and that could bear on the fault.
  private func choices(in run: Simulation) -> [Choice] {
    run.choices(bearingOn: fault.aspects).filter {
      couldRun(in: $0.className) && route.scenario.options.answers[$0.id] == nil
    }
  }

  /// Whether the route comes to the same screen there, and no swipe can begin on it.
  private func refusesSwipe(in other: Scenario) -> Bool {
    let walk: Walk = Walk(other)
    walk.replay(route.moves.dropLast())
    return walk.reading?.screen == fault.screen && walk.reading?.swipe.refusal != nil
  }

  /// The code of a controller runs only if it takes part; any other type's may run at any time.
  private func couldRun(in className: String?) -> Bool {
    guard let className else { return true }
    let type: TypeDeclaration? = route.scenario.app.program?.types[className]
    let isController: Bool =
      type.map { $0.kind == .class && $0.lineage.contains("UIViewController") }
      ?? Vocabulary.lineage(of: className).contains("UINavigationController")
    return !isController || cast.contains(className)
  }
}
