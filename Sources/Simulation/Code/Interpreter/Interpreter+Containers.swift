import NavigationModel

extension Interpreter {
  /// Whether a container may be given children. One that fills itself with its like has no end.
  func mayFill(_ container: ViewController) -> Bool {
    let around: [String] = sequence(first: container, next: \.parent).map(\.name)
    let likes: Int = around.count { $0 == container.name }
    if likes <= Self.selfNestingLimit, around.count < ScreenIndex.nestingLimit { return true }
    let reason: String = "containers nest too deep, or in a circle"
    giveUp(reason, .structure)
    application.log(.limitReached, screen: container.name, detail: reason)
    return false
  }

  func setTabs(_ screens: Value, of tabs: TabBarController) {
    if mayFill(tabs), let new = destinations(screens) { tabs.viewControllers = new }
  }

  /// The controller that a `UITab` provides.
  func screen(ofTab tab: Value) -> Value {
    guard let provider = tab.instance?.fields["handler"]?.closure else { return tab }
    let screen: Value = call(provider, Arguments(unlabelled: [tab]))
    screen.instance?.controller?.tabTitle = tab.instance?.fields["title"].flatMap(label)
    return screen
  }

  /// `addChild`. The model nests only UIKit's own containers, so an app's container gives way to the
  /// one that it holds, and any other child is left out.
  func embed(_ child: ViewController, in parent: ViewController) {
    guard child !== parent, mayFill(parent) else { return }
    let isRoot: Bool = parent === pendingRoot ?? application.window.rootViewController
    let isUnplaced: Bool =
      parent.parent == nil && parent.presentingViewController == nil
      && factory.scenario.screens[parent.name]?.scene == nil
    if let tabs = parent as? TabBarController {
      tabs.viewControllers.append(child)
    } else if let stack = parent as? NavigationController {
      stack.pushViewController(child, animated: false)
    } else if child.isContainer, isRoot || isUnplaced, let wrapper = instance(of: parent) {
      let style: Aspects = member(for: .statusBarStyle, of: wrapper) == nil ? [] : .statusBar
      giveUp(
        "\(child.name) is shown in place of \(parent.name), which contains it",
        sharedAspects(of: wrapper, besides: .viewDidLoad).union(style))
      child.modalPresentationStyle = parent.modalPresentationStyle
      child.tabTitle = child.tabTitle ?? parent.tabTitle
      wrapper.native = child
      if isRoot { setRoot(child) }
    } else {
      leaveOut(child)
    }
  }

  /// Says that a child is not embedded.
  func leaveOut(_ child: ViewController) {
    let aspects: Aspects = wrap(child).instance.map { sharedAspects(of: $0, besides: nil) } ?? []
    giveUp("the child \(child.name) is not shown here", aspects)
  }

  /// Loads a page that seems only to wrap a container, so that it gives way before it is shown.
  func unwrap(_ page: Instance) {
    guard let controller = page.controller, !controller.isContainer, controller.viewIfLoaded == nil,
      page.fields.values.contains(where: {
        $0.instance?.controller.map {
          $0.isContainer && $0.parent == nil && $0.appearance == .disappeared
        } == true
      }),
      let load = Override.lifecycle[.viewDidLoad],
      member(for: load, of: page)?.routine?.aspects.contains(.structure) == true
    else { return }
    _ = controller.view
  }

  /// What a controller's callbacks could leave changed for other screens.
  private func sharedAspects(of instance: Instance, besides skipped: LifecycleCallback?) -> Aspects
  {
    Override.lifecycle.filter { $0.key != skipped }.values
      .reduce(Aspects()) { $0.union(member(for: $1, of: instance)?.routine?.aspects ?? []) }
      .intersection(.sharedByStack)
  }
}
