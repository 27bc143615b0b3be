import NavigationModel

extension Simulation {
  /// The screens that the user can reach, leading first: one, or a split view's two.
  public var visibleScreens: [ViewController] {
    application.window.frontViewController?.visibleScreens ?? []
  }

  /// The screen that going back would leave: the trailing one that has a screen below it.
  public var activeScreen: ViewController? {
    let screens: [ViewController] = visibleScreens
    return screens.last { Self.poppableStack(of: $0) != nil } ?? screens.last
  }

  /// The stack that a pop acts on.
  public var activeStack: NavigationController? {
    activeScreen.flatMap { Self.poppableStack(of: $0) ?? $0.navigationController }
  }

  /// The names in each visible navigation stack, leading stack first, root first.
  public var stacks: [[String]] {
    application.window.frontViewController.map(Self.stacks) ?? []
  }

  /// Every control in front of the user that does something, top to bottom within each column.
  /// Labels are unique; of twins, the trailing column's goes by the bare label.
  public var controls: [(label: String, control: Control)] {
    var columns: [[Control]] = [[]]
    func collect(_ view: View) {
      guard !view.isHidden, view.alpha >= 0.01 else { return }
      if let control = view as? Control, control.action != nil {
        columns[columns.count - 1].append(control)
      }
      if view.controller?.parent is SplitViewController { columns.append([]) }
      // A bar lies in front of the pages, but above them on the screen.
      for subview in view.subviews where subview.role == .navigationBar { collect(subview) }
      for subview in view.subviews where subview.role != .navigationBar { collect(subview) }
    }
    if let front = application.window.frontViewController?.viewIfLoaded { collect(front) }
    var names: UniqueNames = UniqueNames()
    let labelled: [[(label: String, control: Control)]] = columns.reversed().map { column in
      // A page's stand-in for the back button is the one meant, not the invisible real one.
      let back: Control? = column.last(where: \.isBackButton)
      return column.filter { !$0.isBackButton || $0 === back }.map { (names.claim($0.name), $0) }
    }
    return Array(labelled.reversed().joined())
  }

  /// The tabs that can be tapped, leading first, and the innermost bar's first. Twins are `Label#2`.
  public var tabs: [(label: String, control: Control)] {
    guard let innermost = visibleScreens.lazy.compactMap(\.tabBarController).last else { return [] }
    var names: UniqueNames = UniqueNames()
    return sequence(first: innermost, next: \.tabBarController).map(\.tabBar).filter {
      !$0.isHidden
    }
    .flatMap(\.subviews).compactMap { $0 as? Control }.map { (names.claim($0.name), $0) }
  }

  /// Where a finger comes down for a swipe: at the active stack's edge, or at `x` of the window.
  public func swipeStart(x: Double? = nil) -> Point {
    let window: Window = application.window
    let view: View = activeStack?.viewIfLoaded ?? window
    return Point(x: x ?? view.convert(view.bounds, to: window).x + 2, y: window.frame.height * 0.55)
  }

  /// How far `control`'s page must scroll to bring it clear of the bars, in points.
  func revealDistance(of control: Control) -> Double {
    (control.superview as? ScrollView)?.distance(toReveal: control.frame) ?? 0
  }

  private static func poppableStack(of screen: ViewController) -> NavigationController? {
    guard let stack = screen.navigationController else { return nil }
    return stack.viewControllers.count > 1 ? stack : poppableStack(of: stack)
  }

  /// Stacks that are nested, or wrapped one to a screen, read as one.
  private static func stacks(in controller: ViewController) -> [[String]] {
    guard let stack = controller as? NavigationController else {
      return controller.visibleChildren.flatMap(stacks)
    }
    return [
      stack.viewControllers.flatMap { entry in
        let inner: [String] = entry.isContainer ? Array(stacks(in: entry).joined()) : []
        return inner.isEmpty ? [entry.visibleScreens.last?.name ?? entry.name] : inner
      }
    ]
  }
}
