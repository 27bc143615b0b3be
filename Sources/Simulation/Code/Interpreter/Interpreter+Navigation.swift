import NavigationModel

extension Interpreter {
  /// Does what UIKit does at launch, and returns the root that the window is left with.
  func launch() -> ViewController? {
    isLaunching = true
    defer { isLaunching = false }
    application.window.tintColor = program.tintColor
    pendingRoot = program.mainScreen.map(factory.makeController(named:))
    for type in program.delegates {
      application.perform(as: Origin(screen: type, callback: "init")) {
        hasClaimedWindow = false
        let scope: Scope = Scope(Scope.Call(this: .null, owner: "", file: ""))
        let made: Value = enter(Occasion(kind: .launch)) { construct(type, Arguments(), in: scope) }
        guard let delegate = made.instance else { return }
        if program.mainScreen != nil { delegate.fields["window"] = wrap(application.window) }
        for override in [Override.earlyLaunch, .launch, .connect] {
          let arguments: [Value] =
            override == .connect
            ? [record("UIWindowScene", [:])] : [.unknown("application"), .null]
          application.perform(as: Origin(screen: type, callback: override.names[0])) {
            _ = run(override, of: delegate, arguments, kind: .launch)
          }
        }
      }
    }
    // Another first screen never shows what the launch has built, so nothing should be sent there.
    if !factory.scenario.startsByItself {
      newest = newest.filter { program.delegates.contains($0.value.type) }
    }
    defer { if observer == nil { pendingRoot = nil } }
    return pendingRoot
  }

  /// Makes a call that changes which screen shows, or only reports it in a trial run.
  func navigate(
    _ action: Link.Action, to destination: ViewController?, _ call: @escaping () -> Void
  ) {
    navigationCount += 1
    if let observer { return observer.wouldNavigate(action, to: destination, segue: nil) }
    guard occasion.kind == .launch, !isLaunching || action == .present else { return call() }
    // This is meant for the launch's own first screen, and must not cover another.
    guard factory.scenario.startsByItself else { return }
    // The model's window gets its root only once the launch is over.
    if isLaunching { application.mainLoop.async(after: 0, call) } else { call() }
  }

  func setRoot(_ root: ViewController) {
    if isLaunching || occasion.kind == .launch && observer != nil {
      pendingRoot = root
    } else {
      navigate(.run, to: root) { [application] in application.window.setRootViewController(root) }
    }
  }

  /// The controller that code wants to show; says so if there is no telling which.
  func destination(_ value: Value) -> ViewController? {
    let found: ViewController? = controller(from: value) ?? value.instance.flatMap(makeStub)
    // In a trial that has been stopped, nothing is known any more.
    if found == nil, allowance > 0 {
      giveUp("the screen \(value.spelling) is not known", .navigation)
    }
    return found
  }

  /// Only a controller can be shown, so an object that is shown is one, whatever its class is called.
  private func makeStub(for instance: Instance) -> ViewController? {
    guard instance.native == nil, instance.receiver == nil, instance.type != "Tuple",
      instance.runtimeType.kind == .class || !instance.runtimeType.isOwn
    else { return nil }
    let page: ViewController = factory.makePage(
      factory.scenario.screens[instance.type] ?? ScreenDescription(standingInFor: instance.type))
    bind(instance, to: page)
    return page
  }

  func destinations(_ value: Value) -> [ViewController]? {
    guard let items = value.items else { return destination(value).map { [$0] } }
    let found: [ViewController] = items.compactMap(destination)
    return found.isEmpty && !items.isEmpty ? nil : found
  }

  /// A scene of a storyboard: the one with that identifier, or else the first.
  func instantiate(_ identifier: Value?, from storyboard: Value?) -> Value? {
    guard identifier == nil || identifier?.text != nil else { return nil }
    return factory.scenario.screens.scene(identifier?.text, in: storyboard?.text)
      .map { wrap(factory.makeController($0)) }
  }

  func performSegue(_ identifier: Value, from source: ViewController, sender: Value) {
    let owners: [ViewController] =
      [source] + source.children + [occasion.screen?.controller].compactMap { $0 }
    let segues: [Link] = owners.compactMap { factory.scenario.screens[$0.name] }.flatMap(\.segues)
    // An identifier that is not known is a choice among the screen's segues.
    let segue: Link? = segues.first { segue in
      guard let name = segue.identifier else { return false }
      guard identifier.unknown != nil else { return name == identifier.text }
      return truth(
        of: identifier.compared(to: .text(name)), in: source.name, presuming: false,
        aspects: .navigation)
    }
    guard let segue else {
      if identifier.unknown == nil || segues.isEmpty {
        giveUp("no segue is called \(identifier.spelling)", .navigation)
      }
      return
    }
    navigationCount += 1
    segueSender = sender
    factory.follow(segue, from: source)
  }

  /// `prepare(for:sender:)`.
  func prepare(_ link: Link, from source: ViewController, to destination: ViewController) {
    defer { segueSender = nil }
    guard let instance = wrap(source).instance else { return }
    let segue: Value = record(
      "UIStoryboardSegue",
      [
        "identifier": link.identifier.value, "source": .object(instance),
        "destination": wrap(destination), "destinationViewController": wrap(destination),
      ])
    for override in [Override.prepare, .oldPrepare] {
      run(override, of: instance, [segue, segueSender ?? .unknown("sender")])
    }
  }

  /// Runs the code behind a control. Returns `false` if a guess lost the way to the link's
  /// destination, as on a screen that was opened without its usual set-up.
  @discardableResult
  func run(_ trigger: Trigger, on screen: ViewController, answers: [String: Bool]) -> Bool {
    guard let instance = wrap(screen).instance else { return false }
    let before: (navigations: Int, doubts: Int) = (navigationCount, doubtCount)
    let didRun: Bool = enter(Occasion(kind: .control, screen: instance, answers: answers)) {
      guard let name = trigger.method else {
        return instance.callbacks[trigger].map { call($0, Arguments()) } != nil
      }
      let method: Definition? = members(name, of: trigger.owner).first {
        $0.owner == trigger.owner && $0.position.line == trigger.line
      }
      let candidates: [Instance?] = [
        instance, instance.maker, wrap(screen.navigationController).instance,
        newest[Word(trigger.owner)],
      ]
      let receiver: Instance? = candidates.compactMap { $0 }.first {
        $0.lineage.contains(trigger.owner)
      }
      let unknown: Value = .unknown(Unknown(text: trigger.owner, type: trigger.owner))
      if let method { observer?.willTry(method) }
      return method.map { invoke($0, on: receiver.map(Value.object) ?? unknown) } != nil
    }
    return didRun
      && (navigationCount > before.navigations || doubtCount == before.doubts || hasUserAnswers)
  }
}
