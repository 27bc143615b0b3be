import NavigationModel
import Simulation

/// Holds the model's state against every rule.
struct Judge {
  let walk: Walk

  var simulation: Simulation { walk.simulation }

  /// The faults that show after a move, or with none, after the launch.
  ///
  /// - Returns: Also whether the bar is now broken, so that whatever follows would only echo it.
  func faults(after outcome: Walk.Outcome?) -> (faults: [Fault], isBroken: Bool) {
    let lasting: Fault? = outcome.flatMap { unrestoredState(after: $0) ?? rootFreeze(after: $0) }
    var found: [Fault] = lasting.map { [$0] } ?? []
    if lasting == nil {
      found += outcome?.passages.flatMap(blemishes) ?? []
      found += walk.reading.map(faultsAtRest) ?? []
    }
    for index in found.indices { found[index].doubt = found[index].doubt ?? walk.guess }
    return (found, lasting != nil)
  }

  /// Whether the screen is in a navigation controller only because the run put it in one, with
  /// nothing to show that the app does.
  private func isBarSupposed(_ reading: Reading) -> Bool {
    let scenario: Scenario = simulation.scenario
    return reading.isAtRoot && scenario.screens[scenario.entry.name] == nil
      && simulation.activeStack?.name == scenario.entry.name
      && !walk.links.contains { $0.link.action == .show }
  }

  private func faultsAtRest(_ reading: Reading) -> [Fault] {
    let clear: Fault? = clearBar(reading)
    guard !isBarSupposed(reading) else { return clear.map { [$0] } ?? [] }
    return [
      deadSwipe(reading), clear ?? bareWindow(reading), ignoredStatusStyle(reading),
      blockedTap(reading),
    ].compactMap { $0 }
  }
}
