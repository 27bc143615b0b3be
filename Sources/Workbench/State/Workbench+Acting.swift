import NavigationModel
import Simulation

extension Workbench {
  /// How much further than it must a page scrolls to show a chosen control, in points.
  private static let scrollAhead: Double = 176

  /// Takes an act. From a pause it branches, and a typed step then interrupts what was moving.
  func enqueue(_ command: Command) {
    switch command {
    case .choose, .focus:
      // Choosing changes nothing in the app, so it need wait only for a screen to choose on.
      let isPaused: Bool = playhead.transport != .live
      if isPaused || (queue.isEmpty && lanes.lead.application.transition == nil) {
        return act(command)
      }
    case _ where playhead.transport != .live:
      lanes.branch(at: playhead.time)
      (playhead.transport, queue) = (.live, [])
      if case .step = command { return act(command) }
    default:
      break
    }
    queue.append(command)
  }

  /// Lets the simulations run, taking each waiting act as soon as they can.
  func run(toward target: Double) {
    defer { playhead.time = lanes.end }
    while true {
      playhead.time = lanes.end
      switch lanes.advance(toward: target) {
      case .stillRunning:
        return
      case .stopped:
        guard case .step = queue.first else { return playhead.transport = .paused }
      case .atRest:
        break
      }
      playhead.time = lanes.end
      guard let next = queue.popFirst() else { return }
      act(next)
    }
  }

  private func act(_ command: Command) {
    switch command {
    case .step(let step):
      begin(step)
    case .activate where lanes.pan != nil:
      begin(Step(.release()), key: "Enter")
    case .activate:
      guard let target = focus.target(in: lanes.lead.snapshot()) else {
        if !lanes.lead.application.isStalled {
          message = "No control here is known to lead anywhere. p pushes any screen"
        }
        return
      }
      begin(Step(target.isBackButton ? .back : .tap(target.label)), key: "Enter")
    case .goBack:
      begin(Step(wayBack), key: "Backspace")
    case .nudge(let columns):
      // A column is one character of a title wide, at the natural scale.
      let distance: Double = Double(columns) * lanes.lead.application.profile.characterWidth
      let progress: Double =
        (lanes.pan?.progress ?? 0) + distance / lanes.swipeWidth
      begin(Step(.hold(progress.asTypedPercentage)), key: columns > 0 ? "→" : "←")
    case .choose(let offset):
      choose(by: offset)
    case .focus(let label):
      focus.choose(label, in: snapshots)
    default:
      break
    }
  }

  private var wayBack: Step.Action {
    let lead: Simulation = lanes.lead
    if lanes.pan != nil { return .cancel }
    if lead.controls.contains(where: \.control.isBackButton) { return .back }
    let isAtRoot: Bool = (lead.activeStack?.viewControllers.count ?? 0) < 2
    let isPresented: Bool =
      lead.application.window.rootViewController?.presentedViewController != nil
    return !isAtRoot ? .pop : isPresented ? .dismiss : .back
  }

  private func begin(_ step: Step, key: String? = nil) {
    switch step.action {
    case .tap(let label): focus.choose(label, in: snapshots)
    case .scroll: focus.choose(nil, in: snapshots)
    default: break
    }
    do {
      try lanes.begin(step)
      lastAct = ((key.map { $0 + "  " } ?? "") + Step(step.action).description, clock)
      onStep?(nil)
    } catch {
      message = "\(step): \(error)"
      onStep?(error)
    }
  }

  private func choose(by offset: Int) {
    let shown: [Snapshot] = snapshots
    let targets: [Snapshot.Target] = shown[0].targets
    guard let current = focus.target(in: shown[0]), let index = targets.firstIndex(of: current)
    else { return }
    let target: Snapshot.Target = targets[
      ((index + offset) % targets.count + targets.count) % targets.count]
    focus.choose(target.label, in: shown)
    let distance: Double = target.revealDistance
    guard distance != 0, playhead.transport == .live, lanes.isAtRest else { return }
    try? lanes.begin(
      Step(.scroll((distance + (distance > 0 ? 1 : -1) * Self.scrollAhead).rounded())))
  }
}

extension Double {
  /// This share of a width, to a tenth of a percent, exactly as the step parser would read it.
  var asTypedPercentage: Double { (Swift.min(Swift.max(self, 0), 1) * 1000).rounded() / 10 / 100 }
}
