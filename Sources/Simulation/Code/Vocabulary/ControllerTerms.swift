import NavigationModel
import Techniques

extension Vocabulary {
  static let controllerTerms: [Term] =
    [
      .stored(.controller, "title", .barContents, \ViewController.title),
      Term.property(.controller, "navigationItem", of: ViewController.self) { use in
        let item: Value = use.interpreter.wrap(use.native.navigationItem)
        item.instance?.maker = use.holder.instance
        return item
      }.distinctive.yielding(.item),
      Term.link(
        .controller, "navigationController", to: .navigation, \ViewController.navigationController
      ).distinctive,
      Term.link(.controller, "tabBarController", to: .tabs, \ViewController.tabBarController)
        .distinctive,
      .link(.controller, "splitViewController", to: .split, \ViewController.splitViewController),
      .link(.controller, "parent parentViewController", to: .controller, \ViewController.parent),
      .link(
        .controller, "presentedViewController", to: .controller,
        \ViewController.presentedViewController),
      .link(.controller, "presentingViewController", to: .controller, \ViewController.presenter),
      .link(
        .controller, "transitionCoordinator", to: .transition, \ViewController.transitionCoordinator
      ),
      .link(.controller, "view", to: .view, \ViewController.view),
      .property(.controller, "children childViewControllers", of: ViewController.self) { use in
        let children: [ViewController] =
          (use.native as? NavigationController)?.viewControllers ?? use.native.children
        return use.native.isContainer ? .list(children.map(use.interpreter.wrap)) : nil
      },
      .property(.controller, "isViewLoaded", of: ViewController.self) {
        .flag($0.native.viewIfLoaded != nil)
      },
      .property(
        .controller, "isMovingToParent isMovingToParentViewController", of: ViewController.self
      ) {
        .flag($0.native.isMovingToParent)
      },
      .property(
        .controller, "isMovingFromParent isMovingFromParentViewController", of: ViewController.self
      ) {
        .flag($0.native.isMovingFromParent)
      },
      .property(.controller, "editButtonItem", of: Instance.self) { use in
        use.interpreter.record(Receiver.barButton.rawValue, ["title": .text("Edit")])
      },
      .property(.controller, "tabBarItem", .background, of: ViewController.self) { _ in
        nil
      } set: { use, item in
        let fields: Variables = item.instance?.fields ?? [:]
        use.native.tabTitle =
          fields["title"].flatMap(use.interpreter.label) ?? fields["tabBarSystemItem"]?.caseName?
          .capitalizedFirst
          ?? use.native.tabTitle
      },
      .stored(
        .controller, "hidesBottomBarWhenPushed", .layout, \ViewController.hidesBottomBarWhenPushed
      ).distinctive,
      .stored(
        .controller, "hidesNavigationBarWhenPushed", .barVisibility,
        \ViewController.barWish.isHidden
      ).distinctive,
      .stored(
        .controller, "modalPresentationStyle", .layout, \ViewController.modalPresentationStyle
      ).distinctive,
      .stored(
        .controller, "extendedLayoutIncludesOpaqueBars", .layout,
        \ViewController.extendedLayoutIncludesOpaqueBars
      ).distinctive,
      Term.property(.controller, "edgesForExtendedLayout", .layout, of: ViewController.self) { _ in
        nil
      } set: { use, edges in
        use.native.extendsUnderTopBar = (edges.items ?? [edges]).contains {
          ["top", "all"].contains($0.caseName)
        }
      }.distinctive,
      .property(.controller, "preferredStatusBarStyle", of: ViewController.self) {
        $0.native.preferredStatusBarStyle.value
      },
      Term.action(
        .controller, "setNeedsStatusBarAppearanceUpdate", .statusBar, of: ViewController.self
      ) { use, _ in
        use.native.setNeedsStatusBarAppearanceUpdate()
      }.distinctive,
      open("show showViewController", label: "sender", .show),
      open("showDetailViewController", label: "sender", .showDetail),
      open("present presentViewController", label: "animated", .present),
      Term.action(.controller, "dismiss", .navigation, label: "animated", of: ViewController.self) {
        $0.dismiss($1)
      }.navigating,
      Term.action(
        .controller, "dismissViewControllerAnimated", .navigation, of: ViewController.self
      ) { $0.dismiss($1) }.navigating,
      Term.action(
        .controller, "performSegue performSegueWithIdentifier", .navigation, of: ViewController.self
      ) { use, arguments in
        use.interpreter.performSegue(
          arguments[0], from: use.native, sender: arguments["sender"] ?? .null)
      }.navigating,
      Term.action(
        .controller, "addChild addChildViewController", .structure, of: ViewController.self
      ) { use, arguments in
        guard let child = use.interpreter.controller(from: arguments[0]), child !== use.native
        else { return }
        // A wrapper that has given way must not pass its other children on as tabs or pushes.
        let hasGivenWay: Bool =
          use.holder.instance?.receiver == .controller && use.native.isContainer
        if hasGivenWay {
          use.interpreter.leaveOut(child)
        } else {
          use.interpreter.embed(child, in: use.native)
        }
      }.distinctive,
    ]
    + Term.inert(.controller, "automaticallyAdjustsScrollViewInsets")

  static let containerTerms: [Term] = [
    .property(.tabs, "viewControllers", .structure, of: TabBarController.self) { use in
      .list(use.native.viewControllers.map(use.interpreter.wrap))
    } set: { use, tabs in
      use.interpreter.setTabs(tabs, of: use.native)
    },
    .action(.tabs, "setViewControllers", .structure, of: TabBarController.self) { use, arguments in
      use.interpreter.setTabs(arguments[0], of: use.native)
    },
    .property(.tabs, "tabs", .structure, of: TabBarController.self) { _ in
      nil
    } set: { use, tabs in
      use.setTabs(tabs)
    },
    .action(.tabs, "setTabs", .structure, of: TabBarController.self) { $0.setTabs($1[0]) },
    .property(.tabs, "selectedIndex", .structure, of: TabBarController.self) { use in
      .number(Double(use.native.selectedIndex))
    } set: { use, index in
      if let index = index.integer { use.native.selectedIndex = index }
    },
    .link(
      .tabs, "selectedViewController", to: .controller, \TabBarController.selectedViewController),
    Term.link(.tabs, "tabBar", to: .view, \TabBarController.tabBar),
    .property(.split, "viewControllers", .structure, of: Instance.self) { use in
      (use.native.native as? SplitViewController).map { split in
        .list(
          [split.primary, split.isCollapsed ? nil : split.secondary].compactMap { $0 }.map(
            use.interpreter.wrap))
      }
    },
    Term.action(.split, "setViewController", .structure, label: "for", of: Instance.self) {
      use, arguments in
      use.native.fields[Word(arguments[1].caseName ?? "")] = arguments[0]
    }.distinctive,
    .property(.split, "isCollapsed collapsed", of: SplitViewController.self) {
      .flag($0.native.isCollapsed)
    },
    .link(
      .split, "displayModeButtonItem", to: .barButton, \SplitViewController.displayModeButtonItem),
    .method(.storyboard, "instantiateInitialViewController", of: Instance.self) { use, _ in
      use.interpreter.instantiate(nil, from: use.native.fields["name"])
    },
    .method(
      .storyboard, "instantiateViewController instantiateViewControllerWithIdentifier",
      of: Instance.self
    ) { use, arguments in
      use.interpreter.instantiate(arguments[0], from: use.native.fields["name"])
    },
  ]

  private static func open(_ names: String, label: String, _ action: Link.Action) -> Term {
    Term.action(.controller, names, .navigation, label: label, of: ViewController.self) {
      use, arguments in
      let lineage: [String] =
        use.interpreter.typeName(of: arguments[0]).map(use.interpreter.lineage) ?? []
      guard arguments.all.first?.label == nil,
        !lineage.contains(where: overlays.contains),
        let screen = use.interpreter.destination(arguments[0])
      else { return }
      let isPush: Bool =
        use.native.navigationController != nil || use.native is NavigationController
      use.interpreter.navigate(action == .show && !isPush ? .present : action, to: screen) {
        switch action {
        case .show: use.native.show(screen)
        case .showDetail: use.native.showDetail(screen)
        default:
          use.native.present(
            screen, animated: arguments.isAnimated, completion: use.completion(arguments))
        }
      }
    }.navigating
  }
}

extension ViewController {
  /// As in UIKit, a child answers with its container's presenter.
  fileprivate var presenter: ViewController? { presentingViewController ?? parent?.presenter }
}

extension Term.Use<TabBarController> {
  /// Takes a list of `UITab`s.
  fileprivate func setTabs(_ tabs: Value) {
    let screens: Value? = tabs.items.map { .list($0.map(interpreter.screen(ofTab:))) }
    interpreter.setTabs(screens ?? tabs, of: native)
  }
}

extension Term.Use<ViewController> {
  fileprivate func dismiss(_ arguments: Arguments) {
    interpreter.navigate(.dismiss, to: nil) {
      native.dismiss(animated: arguments.isAnimated, completion: completion(arguments))
    }
    if let closure = arguments.closures.first, interpreter.observer != nil {
      interpreter.schedule(closure)
    }
  }

  fileprivate func completion(_ arguments: Arguments) -> (() -> Void)? {
    arguments.closures.first.map { closure in
      interpreter.deferring { _ = $0.call(closure, Arguments()) }
    }
  }
}
