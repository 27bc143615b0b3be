import NavigationModel
import Techniques

/// Makes live controllers from descriptions, and follows the links between them.
final class ScreenFactory {
  /// The most controllers that one container may bring with it.
  private static let controllerLimit: Int = 1_000

  let scenario: Scenario
  unowned let application: Application

  /// Runs the app's own code, if it has any.
  private(set) var interpreter: Interpreter?

  private var remaining: Int = 0

  init(scenario: Scenario, application: Application) {
    self.scenario = scenario
    self.application = application
    interpreter = scenario.linkage.map {
      Interpreter(
        linkage: $0, factory: self, answers: scenario.options.answers,
        isMuted: scenario.technique != nil)
    }
  }

  func launch() {
    let own: ViewController? = interpreter?.launch()
    let root: ViewController? = scenario.startsByItself ? own : nil
    application.window.setRootViewController(root ?? makeController(scenario.entry))
  }

  func makeController(named name: String) -> ViewController {
    makeController(scenario.screens[name] ?? ScreenDescription(name, title: name))
  }

  func makeController(_ description: ScreenDescription) -> ViewController {
    remaining = Self.controllerLimit
    return make(description, inside: [])
  }

  /// A navigation controller with the scenario's technique. With no `description`, it looks like
  /// the app's first.
  func makeStack(_ screens: [ViewController], as description: ScreenDescription? = nil)
    -> NavigationController
  {
    let stack: NavigationController = NavigationController(
      in: application, name: description?.name ?? "navigation controller")
    let model: ScreenDescription? = description ?? scenario.screens.stacks.first
    if case .navigation(_, let bar, let isBarHidden) = model?.kind {
      application.perform(as: Origin(position: model?.position)) {
        stack.navigationBar.styling = bar.rebased(
          from: BarStyling(), onto: application.barAppearanceProxy)
        if isBarHidden && scenario.technique == nil { stack.isNavigationBarHidden = true }
      }
    }
    interpreter?.proxy.serve(stack.navigationBar)
    if let technique = scenario.technique {
      stack.adopt(technique, without: scenario.omittedSafeguards)
    }
    if !screens.isEmpty { stack.setViewControllers(screens, animated: false) }
    return stack
  }

  /// The link by which `screen` opens the screen of that name, if it has one.
  func link(from screen: ViewController, to name: String) -> Link? {
    scenario.screens[screen.name]?.links.map(\.link).first { link in
      link.destination.map { $0 == name || scenario.screens.firstPage(of: $0) == name } ?? false
    }
  }

  func follow(_ link: Link, from source: ViewController) {
    application.perform(as: application.origin.at(link.position)) {
      if let trigger = link.trigger,
        interpreter?.run(trigger, on: source, answers: link.answers) != false
      {
        return
      }
      let destination: ViewController? = link.destination.map(makeController(named:))
      if let destination, link.trigger == nil {
        interpreter?.prepare(link, from: source, to: destination)
      }
      if let observer = interpreter?.observer {
        return observer.wouldNavigate(link.action, to: destination, segue: link)
      }
      let stack: NavigationController? =
        source as? NavigationController ?? source.navigationController
      switch link.action {
      case .show, .showDetail, .present:
        if let destination { open(destination, by: link, from: source) }
      case .run: destination.map(application.window.setRootViewController)
      case .pop: stack?.popViewController(animated: true)
      case .popToRoot: stack?.popToRootViewController(animated: true)
      case .dismiss: source.dismiss(animated: true)
      case .unwind:
        let isPresentedRoot: Bool = stack.map { $0.viewControllers.first === source } ?? true
        if isPresentedRoot && application.window.rootViewController?.presentedViewController != nil
        {
          source.dismiss(animated: true)
        } else {
          stack?.popViewController(animated: true)
        }
      case .toggleBar: source.barWish.isHidden.toggle()
      }
    }
  }

  private func open(_ destination: ViewController, by link: Link, from source: ViewController) {
    if let style = link.presentationStyle { destination.modalPresentationStyle = style }
    switch link.action {
    case .present:
      let shown: ViewController = link.bringsStack == true ? makeStack([destination]) : destination
      shown.modalPresentationStyle = destination.modalPresentationStyle
      source.present(shown, animated: true)
    case .showDetail:
      // UIKit's template keeps a detail in a navigation controller of its own.
      let needsStack: Bool =
        source.splitViewController != nil && !scenario.flattensSplitViews
        && !destination.isContainer
      source.showDetail(needsStack ? makeStack([destination]) : destination)
    default:
      source.show(destination)
    }
  }

  private func make(_ description: ScreenDescription, inside path: [String]) -> ViewController {
    remaining -= 1
    guard remaining > 0, path.count < ScreenIndex.nestingLimit, !path.contains(description.name)
    else {
      application.log(
        .limitReached, screen: description.name, detail: "containers nest too deep, or in a circle")
      return ViewController(in: application, name: "\(description.name) (left out)")
    }
    let waitsForCode: Bool = description.childrenAreFallback && interpreter != nil
    let children: [ViewController] = (waitsForCode ? [] : description.children).map { name in
      make(scenario.screens[name] ?? ScreenDescription(name), inside: path + [description.name])
    }
    let controller: ViewController =
      switch description.kind {
      case .page: makePage(description)
      case .navigation: makeStack(children, as: description)
      case .tabs: TabBarController(in: application, name: description.name, tabs: children)
      case .split(_, _, let startsOnPrimary):
        makeSplit(description.name, columns: children, startsOnPrimary: startsOnPrimary)
      }
    if description.kind != .page { configure(controller, as: description) }
    interpreter?.adopt(controller, as: description)
    if waitsForCode {
      controller.on(.viewDidLoad) { [unowned self] call in
        guard call.controller.children.isEmpty else { return }
        for name in description.children {
          interpreter?.embed(makeController(named: name), in: call.controller)
        }
      }
    }
    return controller
  }

  func makePage(_ description: ScreenDescription) -> ViewController {
    let page: ViewController = ViewController(in: application, name: description.name)
    configure(page, as: description)
    page.buildView = { [unowned self] page, view in
      PageBuilder(page: page, factory: self).build(description, in: view)
    }
    if let detail = description.defaultDetail {
      page[FlatSplit.DefaultDetail.self] = FlatSplit.DefaultDetail { [unowned self] in
        makeController(named: detail)
      }
    }
    return page
  }

  func makeSplit(_ name: String, columns: [ViewController], startsOnPrimary: Bool)
    -> SplitViewController
  {
    let secondary: ViewController? = columns.dropFirst().first
    let split: SplitViewController = SplitViewController(
      in: application, name: name, primary: columns[0], secondary: secondary)
    if scenario.flattensSplitViews {
      FlatSplit.install(on: split) { [unowned self] in makeStack($0) }
    }
    if startsOnPrimary {
      split.collapseOverrides.add { [weak secondary] column, proceed in
        if column !== secondary { proceed(column) }
      }
    }
    return split
  }

  private func configure(_ controller: ViewController, as description: ScreenDescription) {
    application.perform(as: Origin(screen: description.name, position: description.position)) {
      configure(controller.navigationItem, as: description.item, of: controller)
    }
    controller.tabTitle = description.tabTitle
    controller.barWish = description.wish
    controller.hidesBottomBarWhenPushed = description.hidesBottomBarWhenPushed
    controller.extendsUnderTopBar = description.extendsUnderTopBar
    controller.extendedLayoutIncludesOpaqueBars = description.extendedLayoutIncludesOpaqueBars
    controller.statusBarStyle = description.preferredStatusBarStyle
  }

  /// Writes only what the description sets, so that the item's writers mean something.
  func configure(_ item: NavigationItem, as description: ItemDescription, of screen: ViewController)
  {
    func copy<Value: Equatable>(
      _ property: ReferenceWritableKeyPath<NavigationItem, Value>, _ value: Value
    ) {
      if item[keyPath: property] != value { item[keyPath: property] = value }
    }
    func buttons(_ descriptions: [ButtonDescription]) -> [BarButtonItem] {
      descriptions.map { description in
        let button: BarButtonItem = BarButtonItem(
          title: description.title, symbol: description.symbol,
          action: action(for: description.link, from: screen))
        if let outlet = description.outlet { screen.connect(outlet, to: button) }
        return button
      }
    }
    copy(\.title, description.title)
    copy(\.backButtonTitle, description.backButtonTitle)
    copy(\.backButtonDisplayMode, description.backButtonDisplayMode)
    copy(\.hidesBackButton, description.hidesBackButton)
    copy(\.leftItemsSupplementBackButton, description.leftItemsSupplementBackButton)
    copy(\.largeTitleDisplayMode, description.largeTitleDisplayMode)
    copy(\.appearances, description.appearances)
    if !description.leftButtons.isEmpty {
      item.leftBarButtonItems = buttons(description.leftButtons)
    }
    if !description.rightButtons.isEmpty {
      item.rightBarButtonItems = buttons(description.rightButtons)
    }
  }

  /// What a tap on a control with that link does.
  func action(for link: Link?, from screen: ViewController) -> (() -> Void)? {
    link.map { link in
      { [unowned self, weak screen] in
        if let screen { follow(link, from: screen) }
      }
    }
  }
}
