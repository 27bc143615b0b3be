import NavigationModel

extension Interpreter {
  /// The app's code for an override, if the object has any.
  func member(for override: Override, of instance: Instance) -> Definition? {
    for name in override.names {
      let found: [Definition] = members(Word(name), of: instance.runtimeType)
      if let first = found.first(where: { override.isDeclared(by: $0.member) }) { return first }
    }
    return nil
  }

  /// Calls an override as UIKit would. `nil` if the object does not have it.
  @discardableResult
  func run(
    _ override: Override, of instance: Instance, _ arguments: [Value] = [],
    kind: Occasion.Kind = .callback
  ) -> Value? {
    run(override, of: instance, arguments, kind: kind, lastResort: nil)
  }

  /// The same, with what UIKit does if the override calls `super`.
  @discardableResult
  private func run(
    _ override: Override, of instance: Instance, _ arguments: [Value] = [],
    inherited: (Arguments) -> Value
  ) -> Value? {
    withoutActuallyEscaping(inherited) {
      run(override, of: instance, arguments, kind: .callback, lastResort: $0)
    }
  }

  private func run(
    _ override: Override, of instance: Instance, _ arguments: [Value], kind: Occasion.Kind,
    lastResort: ((Arguments) -> Value)?
  ) -> Value? {
    guard let member = member(for: override, of: instance) else { return nil }
    var new: Occasion = Occasion(
      kind: kind, screen: instance.controller == nil ? occasion.screen : instance)
    new.stakes = override.aspects
    new.inherited = lastResort.map { (override, $0) }
    // While an app is surveyed, the answers under trial hold in the callbacks too.
    if observer != nil { new.answers = occasion.answers }
    observer?.willTry(member)
    let labels: [String?] = member.routine?.parameters.map(\.label) ?? []
    return enter(new) {
      invoke(member, on: .object(instance), Arguments(Array(zip(labels, arguments))))
    }
  }

  /// Hooks an object's overrides into its counterpart in the model.
  func installOverrides(of instance: Instance) {
    func has(_ overrides: Override...) -> Bool {
      overrides.contains { member(for: $0, of: instance) != nil }
    }
    if let bar = instance.native as? NavigationBar, has(.pointInside) {
      bar.pointInsideOverrides.add { [unowned self, unowned instance] point, proceed in
        let location: Value = record("CGPoint", ["x": .number(point.x), "y": .number(point.y)])
        let answer: Value? = run(.pointInside, of: instance, [location]) { _ in
          .flag(proceed(point))
        }
        return truth(of: answer ?? .null, in: instance.type, presuming: false, aspects: .hitTesting)
      }
    }
    guard let controller = instance.controller else { return }
    let callbacks: [LifecycleCallback: Override] = Override.lifecycle.filter { has($0.value) }
    if !callbacks.isEmpty || has(.loadView) {
      controller.lifecycleOverrides.add { [unowned self, unowned instance] call, proceed in
        proceed(call)
        if call.callback == .viewDidLoad { run(.loadView, of: instance) }
        if let override = callbacks[call.callback] {
          run(override, of: instance, [argument(of: call)])
        }
      }
    }
    if has(.statusBarStyle) {
      controller.statusBarStyleOverrides.add { [unowned self, unowned instance] _, proceed in
        guard
          let answer = run(.statusBarStyle, of: instance, inherited: { _ in proceed(()).value })
        else { return proceed(()) }
        return StatusBarStyle(answer, self) ?? proceed(())
      }
    }
    if has(.statusBarChild) {
      controller.statusBarChildOverrides.add { [unowned self, unowned instance] _, proceed in
        return run(.statusBarChild, of: instance) { _ in self.wrap(proceed(())) }?.instance?
          .controller
      }
    }
    guard let stack = controller as? NavigationController else { return }
    if has(.push, .pop, .popTo, .popToRoot, .setStack) {
      overrideStackChanges(of: stack, by: instance)
    }
    if has(.hideBar), !isMuted {
      stack.barHidingOverrides.add { [unowned self, unowned instance] call, proceed in
        run(.hideBar, of: instance, [.flag(call.hidden), .flag(call.animated)]) { arguments in
          proceed((Bool(arguments[0], self), arguments.isAnimated))
          return .null
        }
      }
    }
  }

  /// Asks a new controller the questions that the model keeps as plain properties.
  func finishMaking(_ instance: Instance) {
    guard let controller = instance.controller else { return }
    if let hides = run(.hidesBottomBar, of: instance, inherited: { _ in .flag(false) }) {
      controller.hidesBottomBarWhenPushed = truth(
        of: hides, in: instance.type, presuming: false, aspects: .layout)
    }
    if let hides = run(.statusBarHidden, of: instance, inherited: { _ in .flag(false) }) {
      controller.prefersStatusBarHidden = truth(
        of: hides, in: instance.type, presuming: false, aspects: .statusBar)
    }
  }

  func setDelegate(_ value: Value, of stack: NavigationController) {
    var delegate: NavigationDelegate = NavigationDelegate()
    if value.unknown != nil { giveUp("the delegate \(value.spelling) is not known", .bar) }
    if let instance = value.instance {
      func forward(_ override: Override) -> (ViewController, Bool) -> Void {
        { [unowned self, unowned instance, weak stack] screen, animated in
          guard !isReleased(instance) else { return }
          enter(Occasion(kind: .callback, screen: wrap(screen).instance)) {
            _ = run(override, of: instance, [wrap(stack), wrap(screen), .flag(animated)])
          }
        }
      }
      (delegate.willShow, delegate.didShow) = (forward(.willShow), forward(.didShow))
      if member(for: .animator, of: instance) != nil { delegate.animator = { _ in nil } }
    }
    stack.setOwnDelegate(delegate)
  }

  func setDelegate(_ value: Value, of recognizer: PanGestureRecognizer) {
    guard let instance = value.instance, !(instance.native is GestureDelegate) else {
      guard value.unknown == nil else {
        return giveUp("the delegate \(value.spelling) is not known", .gesture)
      }
      recognizer.delegate = value.instance?.native as? GestureDelegate
      return
    }
    let delegate: GestureDelegate = GestureDelegate(name: instance.type) {
      [unowned self, unowned instance] pan in
      guard !isReleased(instance) else { return nil }
      let refuser: Override? = [Override.shouldReceive, .shouldBegin].first { override in
        guard let answer = run(override, of: instance, [wrap(pan)]) else { return false }
        return !truth(of: answer, in: instance.type, presuming: true, aspects: .gesture)
      }
      return refuser.flatMap { member(for: $0, of: instance) }.map {
        "\($0.name) of \($0.position) says no"
      }
    }
    alias(delegate, to: instance)
    recognizer.delegate = delegate
  }

  /// UIKit holds delegates weakly, so one that was a screen is gone once the screen has left.
  private func isReleased(_ instance: Instance) -> Bool {
    guard let screen = instance.controller, !screen.isContainer else { return false }
    return screen.viewIfLoaded != nil && screen.parent == nil && screen.appearance == .disappeared
  }

  private func argument(of call: LifecycleCall) -> Value {
    switch call.callback {
    case .willMove, .didMove: wrap(call.parent)
    case .scrollViewDidScroll: wrap(call.controller.contentScrollView)
    default: .flag(call.animated)
    }
  }

  private func overrideStackChanges(of stack: NavigationController, by instance: Instance) {
    stack.stackOverrides.add { [unowned self, unowned instance, weak stack] change, proceed in
      let (override, subject): (Override, [Value]) =
        switch change.kind {
        case .push(let screen): (.push, [wrap(screen)])
        case .pop: (.pop, [])
        case .popTo(let screen): (.popTo, [wrap(screen)])
        case .popToRoot: (.popToRoot, [])
        case .set(let screens): (.setStack, [.list(screens.map(wrap))])
        }
      let answer: Value? = run(override, of: instance, subject + [.flag(change.animated)]) {
        arguments in
        var passed: StackChange = StackChange(change.kind, animated: arguments.isAnimated)
        if case .push = change.kind, let screen = arguments[0].instance?.controller {
          passed.kind = .push(screen)
        }
        let top: Value = self.wrap(stack?.topViewController)
        proceed(passed)
        return top
      }
      if answer == nil { proceed(change) }
    }
  }
}
