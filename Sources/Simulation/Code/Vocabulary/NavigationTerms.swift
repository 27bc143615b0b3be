import NavigationModel

extension Vocabulary {
  static let navigationTerms: [Term] =
    [
      Term.action(.navigation, "pushViewController", .navigation, of: NavigationController.self) {
        use, arguments in
        guard let screen = use.interpreter.destination(arguments[0]) else { return }
        use.change(.push(screen), arguments)
      }.navigating,
      Term.method(
        .navigation, "popViewController popViewControllerAnimated", .navigation,
        of: NavigationController.self
      ) { use, arguments in
        let top: Value = use.interpreter.wrap(use.native.topViewController)
        use.change(.pop, arguments)
        return top
      }.navigating,
      Term.action(
        .navigation, "popToRootViewController popToRootViewControllerAnimated", .navigation,
        of: NavigationController.self
      ) {
        $0.change(.popToRoot, $1)
      }.navigating,
      Term.action(.navigation, "popToViewController", .navigation, of: NavigationController.self) {
        use, arguments in
        guard let target = arguments[0].instance?.controller else {
          return use.interpreter.giveUp("the screen to go back to is not known", .navigation)
        }
        use.change(.popTo(target), arguments)
      }.navigating,
      Term.action(.navigation, "setViewControllers", .structure, of: NavigationController.self) {
        $0.setStack($1[0], $1)
      }.distinctive,
      Term.property(.navigation, "viewControllers", .structure, of: NavigationController.self) {
        use in
        .list(use.native.viewControllers.map(use.interpreter.wrap))
      } set: { use, screens in
        use.setStack(screens, Arguments(unlabelled: [.flag(false)]))
      }.distinctive,
      .link(
        .navigation, "topViewController", to: .controller, \NavigationController.topViewController),
      .link(
        .navigation, "visibleViewController", to: .controller,
        \NavigationController.visibleController),
      Term.link(.navigation, "navigationBar", to: .bar, \NavigationController.navigationBar)
        .distinctive,
      Term.link(
        .navigation, "interactivePopGestureRecognizer", to: .gesture,
        \NavigationController.interactivePopGestureRecognizer
      ).distinctive,
      Term.link(
        .navigation, "interactiveContentPopGestureRecognizer", to: .gesture,
        \NavigationController.interactiveContentPopGestureRecognizer
      ).distinctive,
      Term.action(
        .navigation, "setNavigationBarHidden", .barVisibility, of: NavigationController.self
      ) { use, arguments in
        use.native.setNavigationBarHidden(
          Bool(arguments[0], use.interpreter), animated: arguments.isAnimated)
      }.distinctive,
      .stored(
        .navigation, "isNavigationBarHidden navigationBarHidden", .barVisibility,
        \NavigationController.isNavigationBarHidden
      ).distinctive,
      .property(.navigation, "delegate", .gesture, of: NavigationController.self) { use in
        use.holder.instance?.fields["delegate"] ?? .null
      } set: { use, delegate in
        use.holder.instance?.fields["delegate"] = delegate
        use.interpreter.setDelegate(delegate, of: use.native)
      },
    ]
    + ["hidesBarsOnSwipe", "hidesBarsOnTap", "hidesBarsWhenKeyboardAppears"].map { name in
      Term.property(.navigation, name, .barVisibility, of: Value.self) { _ in
        nil
      } set: { use, value in
        guard value.equals(.flag(false)) != true else { return }
        use.interpreter.giveUp("\(name) is not simulated", .barVisibility)
      }.distinctive.declined
    } + Term.inert(.navigation, "setToolbarHidden isToolbarHidden toolbarHidden")

  static let gestureTerms: [Term] =
    [
      .stored(.gesture, "isEnabled enabled", .gesture, \PanGestureRecognizer.isEnabled),
      .property(.gesture, "delegate", .gesture, of: PanGestureRecognizer.self) { use in
        use.interpreter.wrap(use.native.delegate)
      } set: { use, delegate in
        use.interpreter.setDelegate(delegate, of: use.native)
      },
    ] + Term.inert(.gesture, "delaysTouchesBegan delaysTouchesEnded cancelsTouchesInView")

  static let transitionTerms: [Term] = [
    .method(
      .transition, "animate animateAlongsideTransition animateAlongsideTransitionInView",
      of: Transition.self
    ) { use, arguments in
      let blocks: [Value] = arguments.all.filter { $0.label != "in" }.map(\.value)
      use.native.animate(
        alongside: use.block(blocks.first), completion: use.block(blocks.dropFirst().first))
      return .flag(true)
    },
    .action(
      .transition,
      "notifyWhenInteractionChanges notifyWhenInteractionEnds notifyWhenInteractionEndsUsingBlock",
      of: Transition.self
    ) { use, arguments in
      if let block = use.block(arguments[0]) { use.native.notifyWhenInteractionChanges(block) }
    },
    .property(.transition, "isCancelled", of: Transition.self) { .flag($0.native.isCancelled) },
    .property(.transition, "isInteractive", of: Transition.self) { .flag($0.native.isInteractive) },
    .property(.transition, "initiallyInteractive", of: Transition.self) {
      .flag($0.native.initiallyInteractive)
    },
    .property(.transition, "isAnimated", of: Transition.self) { .flag($0.native.isAnimated) },
    .property(.transition, "percentComplete", of: Transition.self) {
      .number($0.native.percentComplete)
    },
    .method(.transition, "viewController viewControllerForKey", of: Transition.self) {
      use, arguments in
      use.interpreter.wrap(
        arguments[0].spelling.lowercased().contains("from") ? use.native.from : use.native.to)
    },
  ]
}

extension NavigationController {
  fileprivate var visibleController: ViewController? {
    presentedViewController ?? topViewController
  }
}

extension Term.Use<NavigationController> {
  fileprivate func change(_ kind: StackChange.Kind, _ arguments: Arguments) {
    guard interpreter.mayFill(native) else { return }
    let change: StackChange = StackChange(kind, animated: arguments.isAnimated)
    guard interpreter.observer?.isShowing(native) != false else { return native.perform(change) }
    let top: ViewController? = change.applied(to: native.viewControllers).last
    let isNew: Bool = !native.viewControllers.contains { $0 === top }
    let action: Link.Action = if case .popToRoot = kind { .popToRoot } else { isNew ? .show : .pop }
    interpreter.navigate(action, to: isNew ? top : nil) { native.perform(change) }
  }

  fileprivate func setStack(_ screens: Value, _ arguments: Arguments) {
    guard let controllers = interpreter.destinations(screens) else { return }
    change(.set(controllers), arguments)
  }
}

extension Term.Use<Transition> {
  /// A closure of the app as a block of the coordinator.
  fileprivate func block(_ value: Value?) -> ((Transition) -> Void)? {
    guard let closure = value?.closure else { return nil }
    let block: () -> Void = interpreter.deferring { [weak native] interpreter in
      _ = interpreter.call(closure, Arguments(unlabelled: [interpreter.wrap(native)]))
    }
    return { _ in block() }
  }
}
