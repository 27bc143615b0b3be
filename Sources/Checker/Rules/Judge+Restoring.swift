import NavigationModel
import Simulation

extension Judge {
  /// The callbacks in which a screen that comes back sets things as it wants them now.
  private static let arrivalCallbacks: Set<String> = [
    "viewWillAppear", "viewIsAppearing", "viewDidAppear", "viewWillLayoutSubviews",
    "viewDidLayoutSubviews", "willShow", "didShow",
  ]

  /// `state-after-cancel` and `state-after-pop`, and `swipe-dead` for a swipe that was alive.
  func unrestoredState(after outcome: Walk.Outcome) -> Fault? {
    guard let old = outcome.memory, let now = walk.reading else { return nil }
    let isCancel: Bool = outcome.move == .cancelSwipe
    guard isCancel || outcome.departure?.id != now.id else { return nil }
    let differences: [Difference] = now.differences(from: old).filter { difference in
      let writer: Origin = difference.writer
      let isOwnChoice: Bool =
        writer.screen == now.screen && Self.arrivalCallbacks.contains(writer.callback ?? "")
      // A screen's buttons are its own, and what a tap makes of them is meant to stay.
      if difference.trait == .items, writer.callback == "action" { return false }
      // What nobody wrote only follows from something else, or from UIKit's own rules.
      return !isOwnChoice && writer != .system
    }
    guard let first = differences.first else { return nil }
    let cause: String =
      isCancel
      ? "A cancelled swipe on \(now.screen) leaves"
      : "Coming back to \(now.screen) from \(outcome.departure?.screen ?? "another screen") leaves"
    var fault: Fault = Fault(
      rule: first.trait == .swipe ? .swipeDead : isCancel ? .stateAfterCancel : .stateAfterPop,
      severity: first.isBlemish ? .warning : .error, screen: now.screen,
      message: "\(cause) \(differences.map(\.symptom).joined(separator: ", and ")).",
      blame: [Fault.Blame(origin: first.writer, deed: "wrote last")],
      steps: walk.steps + (first.trait == .swipe ? [Self.attemptedSwipe] : []),
      doubt: first.colors.first(where: \.isStandIn).map {
        $0.phrase == $0.description
          ? "the colour \($0) is not known" : "it compares a colour that is not known"
      },
      aspects: first.trait.aspects, remedy: .restore(old, differences.map(\.trait)))
    // A value that the launch left as UIKit made it has no statement to run again.
    let delegates: [String] = simulation.scenario.app.program?.delegates ?? []
    if let missed = first.earlierWriter, missed != .system, missed != first.writer,
      missed.position != nil || !delegates.contains(missed.screen ?? "")
    {
      fault.blame.append(Fault.Blame(origin: missed, deed: "did not run again"))
      // What was set up for the whole stack is no one screen's to set again.
      let author: ScreenDescription? = missed.screen.flatMap { simulation.scenario.screens[$0] }
      if author?.kind == .page { fault.culprit = missed }
    }
    return fault
  }
}

extension Difference {
  /// Whether few would notice it.
  fileprivate var isBlemish: Bool {
    guard colors.count == 2, trait != .background else { return trait == .hairline }
    let (old, new): (RGBA, RGBA) = (colors[0].light, colors[1].light)
    return abs(old.red - new.red) + abs(old.green - new.green) + abs(old.blue - new.blue) < 0.2
  }
}
