import NavigationModel
import Simulation

/// One run of an app, move by move, which remembers how each screen's bar was when last seen.
final class Walk {
  /// What one move came to.
  struct Outcome {
    let move: Move
    /// The bar before the move.
    let departure: Reading?
    /// How the screen that the move came back to was when it was left.
    var memory: Reading?
    var passages: [Passage] = []
  }

  /// How far a swipe goes before it is cancelled, and before it is let go, in widths.
  private static let shortSwipe: Double = 0.4
  private static let longSwipe: Double = 0.7

  let simulation: Simulation
  var steps: [Step] = []
  private(set) var reading: Reading?
  /// The first thing done that the app may never do, as a phrase.
  var guess: String?
  /// How each screen was when last seen, by the identifier of its view.
  var memories: [Int: Reading] = [:]

  /// Whether the model has refused something for one of its own limits.
  private(set) var hasMetLimit: Bool = false

  private var seenEvents: Int = 0

  /// Launches the app.
  init(_ scenario: Scenario, isStartGuessed: Bool = false) {
    simulation = Simulation(scenario)
    if isStartGuessed, let root = scenario.options.root { guess = "no link to \(root) was found" }
    simulation.finishStep()
    takeReading()
  }

  /// The links of the screens that show.
  var links: [(label: String, link: Link)] {
    simulation.visibleScreens.reversed().flatMap {
      simulation.scenario.screens[$0.name]?.links ?? []
    }
  }

  /// Tells the screen on top from any other of its name.
  var topScreenID: Int? { simulation.activeScreen?.view.id }

  /// Whether nothing has been pushed within the chosen tab, though the tabs may have been pushed.
  var isAtRootOfTab: Bool {
    let tab: ViewController? = simulation.activeScreen?.tabBarController?.selectedViewController
    return (tab as? NavigationController)?.viewControllers.count ?? 1 < 2
  }

  var isPresenting: Bool {
    simulation.application.window.frontViewController?.presentingViewController != nil
  }

  var canScroll: Bool {
    (simulation.visibleScreens.last?.contentScrollView?.maximumScrollOffset ?? 0) > 0
  }

  /// Whether the root is more than one pop away, and the shared bar is no longer as it had it.
  var hasLeftRootBehind: Bool {
    guard let reading, reading.stack.count > 2,
      let root = simulation.activeStack?.viewControllers.first?.visibleScreens.last?.viewIfLoaded,
      let old = memories[root.id]
    else { return false }
    return old.isBarHidden != reading.isBarHidden || old.styling != reading.styling
  }

  /// Makes moves without watching them, passing over any that cannot be made.
  func replay(_ moves: some Sequence<Move>) {
    for move in moves {
      for step in plan(move) ?? [] {
        steps.append(step)
        try? simulation.run(step)
      }
      takeReading()
    }
  }

  /// Brings a screen back on top by code, whether or not a user could. Returns whether it is there.
  func uncover(_ screen: ViewController) -> Bool {
    guard simulation.application.transition == nil else { return false }
    if simulation.activeScreen === screen { return true }
    let path: [ViewController] = Array(sequence(first: screen, next: \.parent))
    let window: Window = simulation.application.window
    guard let outermost = path.last,
      outermost === window.rootViewController || outermost.presentingViewController != nil
    else { return false }
    if outermost.presentedViewController != nil { outermost.dismiss(animated: false) }
    for (child, parent) in zip(path, path.dropFirst()) {
      if let stack = parent as? NavigationController, stack.topViewController !== child {
        stack.popToViewController(child, animated: false)
      } else if let tabs = parent as? TabBarController, tabs.selectedViewController !== child {
        tabs.selectedIndex = tabs.viewControllers.firstIndex { $0 === child } ?? 0
      }
    }
    settle()
    return simulation.activeScreen === screen
  }

  /// Lets what has been done to the model from outside run its course.
  func settle() {
    try? simulation.run(Step(.wait(0)))
    takeReading()
  }

  /// Makes a move; `nil` if it cannot be made here.
  func make(_ move: Move) -> Outcome? {
    guard simulation.application.transition == nil, let planned = plan(move) else { return nil }
    var outcome: Outcome = Outcome(move: move, departure: reading)
    for step in planned {
      guard let passage = try? Camera(simulation).film(step, index: steps.count) else { return nil }
      steps.append(step)
      outcome.passages.append(passage)
    }
    outcome.memory = topScreenID.flatMap { memories[$0] }
    takeReading()
    return outcome
  }

  private func takeReading() {
    let events: [Event] = simulation.application.events
    hasMetLimit = hasMetLimit || events.dropFirst(seenEvents).contains { $0.name == .limitReached }
    seenEvents = events.count
    reading = simulation.application.transition == nil ? Reading(simulation) : nil
    if let reading { memories[reading.id] = reading }
  }

  private func plan(_ move: Move) -> [Step]? {
    actions(for: move)?.map { Step($0) }
  }

  private func actions(for move: Move) -> [Step.Action]? {
    switch move {
    case .open(let name, let label):
      if label == nil, links.first(where: { $0.link.destination == name })?.link.isGuessed == true {
        guess = guess ?? "the link to \(name) is a guess"
      }
      if simulation.scenario.screens[name]?.isStub == true {
        guess = guess ?? "the code of \(name) was not found"
      }
      return [label.map(Step.Action.tap) ?? .push(name)]
    case .back:
      guard let reading, !reading.isAtRoot else { return nil }
      if reading.hasBackButton && !reading.isBarHidden { return [.back] }
      if let tap = tap(making: [.pop, .unwind]) { return [tap] }
      // A screen that has only taken its back button away is not meant to be left.
      if !reading.isBarHidden && reading.buttons.isEmpty { return nil }
      // One that leads nowhere must be popped somehow; one that leads on may be there to stay.
      if links.contains(where: { $0.link.destination != nil }) {
        guess = guess ?? "no control was found that pops \(reading.screen)"
      }
      return [.pop]
    case .swipeBack:
      return reading?.canSwipeBack == true ? [.drag(Self.longSwipe), .release()] : nil
    case .cancelSwipe:
      return reading?.canSwipeBack == true ? [.drag(Self.shortSwipe), .cancel] : nil
    case .popToRoot:
      guard let reading, reading.stack.count > 2 else { return nil }
      if let tap = tap(making: [.popToRoot]) { return [tap] }
      // The back button's menu and a tap on the chosen tab both go straight to the root.
      let isOffered: Bool =
        reading.hasBackButton && !reading.isBarHidden || !simulation.tabs.isEmpty
      return isOffered ? [.popToRoot] : nil
    case .dismiss:
      guard isPresenting else { return nil }
      if let tap = tap(making: [.dismiss, .unwind]) { return [tap] }
      // What the launch presents may be a login, which is left only by logging in.
      if steps.isEmpty, let name = simulation.activeScreen?.name {
        guess = guess ?? "no control was found that dismisses \(name)"
      }
      return [.dismiss]
    case .swipeOnRoot:
      guard let reading, reading.isAtRoot, reading.swipe.refusal == nil else { return nil }
      let next: String? = links.first { $0.link.action == .show }?.link.destination
      return [.drag(Self.shortSwipe), .release()] + (next.map { [.push($0)] } ?? [])
    case .tab(let index):
      return simulation.tabs.dropFirst(index).first.map { [.tab($0.label)] }
    case .scroll(let distance):
      return [.scroll(distance)]
    }
  }

  /// A tap on a control of the screen's own that makes one of those calls, and that a touch reaches.
  private func tap(making calls: [Link.Action]) -> Step.Action? {
    let labels: [String] = links.filter { calls.contains($0.link.action) }.map(\.label)
    guard !labels.isEmpty || !calls.contains(.popToRoot) else { return nil }
    let found: String? = simulation.controls.first { label, control in
      (labels.contains(label) || control.isBackButton && calls.contains(.pop))
        && control.coveringBar == nil
    }?.label
    return found.map(Step.Action.tap)
  }
}

extension Control {
  /// The navigation bar that takes the touches meant for it, if one does.
  var coveringBar: NavigationBar? {
    // A tap first scrolls a control clear of the bars.
    guard !(superview is ScrollView) else { return nil }
    let path: [View] = application.window.hitTestPath(
      convert(bounds, to: application.window).center)
    guard !path.contains(where: { $0 === self }) else { return nil }
    return path.lazy.compactMap { $0 as? NavigationBar }.first
  }
}
