import NavigationModel
import Simulation

/// A sighting that a fresh run has borne out, written up as a finding.
struct Case {
  let fault: Fault
  let route: Route
  /// The names of the navigation controller that the route ends in, and of its root.
  let stack: (name: String, root: String)?
  let finding: Finding

  /// Runs the sightings of one cause in turn until one shows it. Those before may show another.
  static func borneOut(by sightings: [Search.Sighting], in scenarios: [Scenario]) -> [Case] {
    var cases: [Case] = []
    for sighting in sightings where cases.last?.fault.cause != sighting.fault.cause {
      if let item = Case(sighting, in: scenarios) { cases.append(item) }
    }
    return cases
  }

  /// `nil` if the route, run by itself, does not show the fault.
  private init?(_ sighting: Search.Sighting, in scenarios: [Scenario]) {
    // The search tries a swipe twice on one trip, and the first may have nothing to do with it.
    var short: Route = sighting.route
    short.moves = short.moves.dropLast().filter { $0 != .cancelSwipe } + short.moves.suffix(1)
    var found: (route: Route, fault: Fault, walk: Walk)?
    for route in [short, sighting.route] where found == nil {
      guard let (walk, faults) = route.run() else { continue }
      // Earlier trips of the search may have left another last writer than the route itself does.
      found =
        (faults.first { $0.cause == sighting.fault.cause }
        ?? faults.first { $0.rule == sighting.fault.rule }).map { (route, $0, walk) }
    }
    guard let (route, fault, walk) = found else { return nil }
    (self.route, self.fault) = (route, fault)
    let active: NavigationController? = walk.simulation.activeStack
    stack = active.flatMap { stack in stack.viewControllers.first.map { (stack.name, $0.name) } }
    let versions: [Int] = scenarios.map(\.options.ios).filter { version in
      guard version != route.scenario.options.ios else { return true }
      return route.scenario.with { $0.ios = version }
        .flatMap { route.fault(causedBy: fault.cause, in: $0) }?.steps == fault.steps
    }
    let doubt: String? = Doubts(about: fault, on: route, in: walk).first
    finding = Finding(
      rule: fault.rule, severity: doubt == nil ? fault.severity : .warning, screen: fault.screen,
      message: fault.message + (doubt.map { " Not certain: \($0)." } ?? ""), steps: fault.steps,
      ios: versions, options: route.scenario.options, notes: fault.notes(in: route.scenario))
  }

  var rank: (Int, Int, Int, Int) { Search.Sighting(fault: fault, route: route).rank }
}

extension Fault {
  /// With no line to blame, the screen's own definition stands in.
  fileprivate func notes(in scenario: Scenario) -> [Finding.Note] {
    let notes: [Finding.Note] = blame.map { blame in
      Finding.Note(position: blame.origin.position, text: "\(blame.origin.at(nil)) \(blame.deed)")
    }
    guard notes.allSatisfy({ $0.position == nil }),
      let position = scenario.screens[screen]?.position
    else { return notes }
    return notes + [Finding.Note(position: position, text: "\(screen) is defined here")]
  }
}
