import NavigationModel

extension Simulation {
  /// The pace of a dragging finger, in widths a second.
  private static let dragSpeed: Double = 1
  /// How long a scroll takes, in seconds.
  private static let scrollDuration: Double = 0.3

  func perform(_ action: Step.Action) throws {
    switch action {
    case .tap(let label): tap(try control(labelled: label, kind: "control", among: controls))
    case .tab(let label):
      tap(try control(labelled: label, kind: "visible tab", among: tabs))
    case .touch(let x, let y): tap(at: Point(x: x, y: y), meaning: nil)
    case .back: tapBackButton()
    case .push(let name): push(try scenario.screens.find(name))
    case .pop: callStack { $0.popViewController(animated: true) }
    case .popToRoot: callStack { $0.popToRootViewController(animated: true) }
    case .dismiss: asCode { $0.dismiss(animated: true) }
    case .drag(let progress, let start): if touchDown(at: start) { glide(to: progress) }
    case .hold(let progress, let start): if touchDown(at: start) { moveFinger(to: progress) }
    case .release(let velocity): lift { $0.lift(velocity: velocity * swipeWidth) }
    case .cancel: lift { finger in glide(to: 0) { finger.lift() } }
    case .scroll(let distance): scroll(by: distance)
    case .rotate, .resize: try changeDisplay(by: action)
    case .wait(let seconds): waitEnd = time + seconds
    case .reopen: application.reactivate()
    }
  }

  // MARK: Taps

  private func control(
    labelled label: String, kind: String, among all: [(label: String, control: Control)]
  ) throws -> Control {
    let folded: String = label.lowercased()
    guard
      let found = all.first(where: { $0.label == label })
        ?? all.first(where: { $0.label.lowercased() == folded })
    else { throw SimulationError.unknown(kind: kind, name: label, known: all.map(\.label)) }
    return found.control
  }

  private func tapBackButton() {
    guard let button = controls.last(where: \.control.isBackButton)?.control else {
      let reason: String =
        (activeStack?.viewControllers.count ?? 0) < 2
        ? "there is no screen to go back to"
        : activeScreen?.navigationController?.isNavigationBarHidden == true
          ? "the navigation bar is hidden" : "this screen has no back button"
      return application.log(.backRefused, screen: activeScreen?.name, detail: reason)
    }
    tap(button)
  }

  private func tap(_ control: Control) {
    if application.transition == nil, let list = control.superview as? ScrollView {
      list.scrollOffset += revealDistance(of: control)
      advance(to: time)
    }
    tap(at: control.convert(control.bounds, to: application.window).center, meaning: control)
  }

  private func tap(at point: Point, meaning target: Control?) {
    let screen: String? = activeScreen?.name
    if application.transition == nil { application.finger.lift() }
    guard let taker = application.finger.tap(at: point) else {
      let reason: String =
        application.isStalled
        ? "ignored while a transition is stalled"
        : application.transition == nil
          ? "outside the window" : "ignored while a transition is under way"
      return application.log(.tapSwallowed, screen: screen, detail: reason)
    }
    if taker === target || (target == nil && taker is Control) { return }
    guard target != nil || taker.role == .navigationBar else { return }
    let name: String = taker is Control ? "\(taker.name) button" : taker.name
    application.log(.tapSwallowed, screen: screen, detail: "taken by the \(name)")
  }

  // MARK: Calls from code

  private func asCode(on screen: ViewController? = nil, _ call: (ViewController) -> Void) {
    guard let screen = screen ?? activeScreen else {
      return application.log(.stepIgnored, detail: "no screen is showing")
    }
    application.perform(as: Origin(screen: screen.name, callback: "action")) { call(screen) }
  }

  private func callStack(_ call: (NavigationController) -> Void) {
    asCode { screen in
      if let stack = activeStack { return call(stack) }
      application.log(.popRefused, screen: screen.name, detail: "it is in no navigation stack")
    }
  }

  private func push(_ destination: ScreenDescription) {
    for screen in visibleScreens.reversed() {
      guard let link = factory.link(from: screen, to: destination.name) else { continue }
      return asCode(on: screen) { factory.follow(link, from: $0) }
    }
    asCode(on: visibleScreens.last) { factory.follow(Link(.show, to: destination.name), from: $0) }
  }

  // MARK: The finger

  private var swipeWidth: Double { application.finger.recognizer?.view?.frame.width ?? 0 }

  /// Starts a pan unless one is under way, and returns whether there is one now.
  private func touchDown(at x: Double?) -> Bool {
    let finger: Finger = application.finger
    guard finger.recognizer == nil else { return true }
    finger.touchDown(at: swipeStart(x: x))
    finger.move(toX: finger.panOrigin)
    wasSwipeRefused = finger.recognizer == nil
    if wasSwipeRefused { finger.lift() }
    return !wasSwipeRefused
  }

  private func moveFinger(to progress: Double) {
    application.finger.move(toX: application.finger.panOrigin + progress * swipeWidth)
  }

  private func glide(to target: Double, then finish: (() -> Void)? = nil) {
    let start: Double = application.finger.recognizer?.progress ?? 0
    glide(for: 0.1 + abs(target - start) / Self.dragSpeed) { [unowned self] share in
      moveFinger(to: start + (target - start) * share)
      if share == 1 { finish?() }
    }
  }

  private func lift(_ how: (Finger) -> Void) {
    if application.finger.recognizer != nil { return how(application.finger) }
    if !wasSwipeRefused { application.log(.stepIgnored, detail: "no finger is down") }
    wasSwipeRefused = false
  }

  private func scroll(by distance: Double) {
    guard application.transition == nil, let list = visibleScreens.last?.contentScrollView else {
      return application.log(.stepIgnored, detail: "nothing can scroll now")
    }
    let start: Double = list.scrollOffset
    let end: Double = min(max(start + distance, 0), list.maximumScrollOffset)
    guard end != start else {
      return application.log(.stepIgnored, detail: "the page scrolls no further that way")
    }
    glide(for: Self.scrollDuration) { list.scrollOffset = start + (end - start) * $0 }
  }

  /// Reports an eased share, ending on 1, once a frame, until the next step takes the finger away.
  private func glide(for duration: Double, _ move: @escaping (Double) -> Void) {
    let frames: Double = (duration / MainLoop.frameDuration).rounded(.up)
    var frame: Double = 0
    glideEnd = time + frames * MainLoop.frameDuration
    application.mainLoop.everyFrame { [unowned self, step = stepCount] in
      guard stepCount == step else { return false }
      frame += 1
      let share: Double = frame / frames
      move(share * share * (3 - 2 * share))
      return frame < frames
    }
  }

  // MARK: The device

  private func changeDisplay(by action: Step.Action) throws {
    guard case .resize(let width) = action else {
      return application.changeDisplay { $0.isLandscape.toggle() }
    }
    guard application.display.device.isPad else {
      throw SimulationError.impossible("only an iPad shares its screen; add --device ipad")
    }
    application.changeDisplay { $0.multitaskingWidth = width < $0.fullWidth ? width : nil }
  }
}
