import NavigationModel

/// Finds an app's screen graph by trial: it launches the app off screen, gives each screen its
/// callbacks, and runs each piece of code that a control could run, with every answer to its
/// unknowns, to see where it would go.
package final class Survey {
  /// What the trials show about the app's statements.
  package struct Coverage {
    /// The members that ran, by position.
    package var entered: Set<SourcePosition> = []
    /// The classes of which there was an object, with their superclasses.
    package var made: Set<String> = []
    /// The statements that reached the model.
    package var applied: Set<SourcePosition> = []
    /// The statements that went to an unknown object, and what that is called.
    package var missed: [SourcePosition: String] = [:]
    /// The statements that were given up.
    package var unread: [SourcePosition: Unread] = [:]
    /// Code that may do more than the trials show, or at other times.
    package var doubted: Set<Unread> = []
  }

  /// A controller that is waiting for its turn, and how it was reached.
  struct Stop {
    let controller: ViewController
    var stack: NavigationController?
    /// The screens under it.
    var below: [ViewController] = []
    /// The bar as the screen before left it.
    var bar: BarState?
  }

  /// What the screens of a stack share, and so must be put back between trials.
  struct BarState {
    let styling: BarStyling
    let isHidden: Bool
    let isViewHidden: Bool
    let alpha: Double

    init(of stack: NavigationController) {
      (styling, isHidden) = (stack.navigationBar.styling, stack.isNavigationBarHidden)
      (isViewHidden, alpha) = (stack.navigationBar.isHidden, stack.navigationBar.alpha)
    }

    func restore(in stack: NavigationController) {
      (stack.navigationBar.styling, stack.navigationBar.isHidden) = (styling, isViewHidden)
      stack.navigationBar.alpha = alpha
      if stack.isNavigationBarHidden != isHidden { stack.isNavigationBarHidden = isHidden }
    }
  }

  let application: Application = Application()
  let factory: ScreenFactory
  let interpreter: Interpreter
  let trial: TrialLog
  var screens: [ScreenDescription]
  var indices: [String: Int]
  var names: UniqueNames = UniqueNames()
  var queue: ArraySlice<Stop> = []
  var visited: [Stop] = []
  var visitedNames: Set<String> = []
  private var visitedContainers: Set<ObjectIdentifier> = []

  /// Containers that are looked into, so that one which makes itself anew comes to an end.
  private static let containerLimit: Int = 2_000
  /// Launches that are tried in search of the best.
  private static let launchLimit: Int = 8

  /// The app with its links, wishes, first screen and choices filled in.
  package static func run(on app: AppDescription) -> (app: AppDescription, coverage: Coverage) {
    guard let scenario = try? Scenario(app: app),
      let survey = Survey(scenario, answers: bestLaunch(of: scenario))
    else { return (app, Coverage()) }
    var result: AppDescription = app
    if let root = survey.launch() {
      let isEmpty: Bool = survey.firstPage(of: root) == nil
      result.root = isEmpty ? nil : survey.describe(root)
      if isEmpty {
        result.program?.isRootUnknown = true
        let owner: String? = ([root.name] + (app.program?.delegates ?? [])).first {
          app.program?.types[$0]?.kind == .class
        }
        if let place = owner.flatMap({ app.program?.types[$0]?.position }) {
          survey.trial.didDoubt(
            Unread(
              position: place, reason: "\(root.name) is given no screen, so another is shown first")
          )
        }
      }
    }
    survey.explore()
    result.screens = survey.screens
    result.program?.choices = survey.interpreter.choices.map { choice in
      var settled: Choice = choice
      settled.presumption = survey.factory.scenario.options.answers[choice.id] ?? choice.presumption
      return settled
    }
    result.program?.sharedWrites = survey.trial.sharedWrites
    var coverage: Coverage = survey.trial.coverage
    coverage.made = Set(survey.interpreter.newest.values.flatMap(\.lineage))
    return (result, coverage)
  }

  private init?(_ plain: Scenario, answers: [String: Bool]) {
    guard let scenario = plain.with({ $0.answers = answers }) else { return nil }
    factory = ScreenFactory(scenario: scenario, application: application)
    guard let interpreter = factory.interpreter else { return nil }
    self.interpreter = interpreter
    trial = TrialLog()
    interpreter.observer = trial
    screens = scenario.app.screens
    indices = Dictionary(zip(screens.map(\.name), screens.indices)) { first, _ in first }
    for screen in screens { _ = names.claim(screen.name) }
  }

  /// The answers with which the app starts on the most screens: logged in, not on a login screen.
  private static func bestLaunch(of scenario: Scenario) -> [String: Bool] {
    var best: (answers: [String: Bool], size: Int) = ([:], -1)
    var launches: Int = 0
    TrialLog.tryAnswers(changing: .structure) { answers in
      launches += 1
      guard launches <= launchLimit, let survey = Survey(scenario, answers: answers) else {
        return ([], false)
      }
      let size: Int = survey.launch().map { survey.size(of: $0, depth: 0) } ?? 0
      let isBetter: Bool = size > best.size
      if isBetter { best = (answers, size) }
      // A first screen with a stack and tabs is as good as it gets.
      let questions: [TrialLog.Question] = size > 3 ? [] : survey.trial.questions
      // The narrower a question is, the likelier that it picks the root.
      return (
        questions.sorted {
          $0.aspects.rawValue.nonzeroBitCount < $1.aspects.rawValue.nonzeroBitCount
        }, isBetter
      )
    }
    return best.answers
  }

  private func launch() -> ViewController? {
    _ = interpreter.launch()
    trial.runScheduledBlocks()
    // A container of the app's own gives way to its content when it loads.
    for _ in 0..<ScreenIndex.nestingLimit {
      guard let root = interpreter.pendingRoot else { return nil }
      if root.isContainer { break }
      interpreter.isLaunching = true
      _ = root.view
      interpreter.isLaunching = false
      if root === interpreter.pendingRoot { break }
    }
    queue += interpreter.pendingRoot.map { [Stop(controller: $0)] } ?? []
    return interpreter.pendingRoot
  }

  private func size(of controller: ViewController, depth: Int) -> Int {
    guard depth < ScreenIndex.nestingLimit else { return 0 }
    return children(of: controller).reduce(1) { $0 + size(of: $1, depth: depth + 1) }
  }

  func children(of controller: ViewController) -> [ViewController] {
    guard controller.isContainer else { return [] }
    _ = controller.view
    if let split = controller as? SplitViewController {
      return [split.primary] + [split.secondary].compactMap { $0 }
    }
    return (controller as? NavigationController)?.viewControllers ?? controller.children
  }

  /// The page that shows first in a controller; `nil` if its containers are empty.
  func firstPage(of controller: ViewController) -> ViewController? {
    var page: ViewController = controller
    for _ in 0..<ScreenIndex.nestingLimit {
      page =
        (page is NavigationController ? children(of: page).last : children(of: page).first) ?? page
    }
    return page.isContainer ? nil : page
  }

  /// The name of a controller's description, which a container that code has made now gets.
  func describe(_ controller: ViewController, depth: Int = 0) -> String {
    let known: Int? = indices[controller.name]
    guard controller.isContainer, depth < ScreenIndex.nestingLimit else {
      if known == nil { add(ScreenDescription(standingInFor: controller.name)) }
      return controller.name
    }
    if let known, screens[known].scene != nil, !screens[known].childrenAreFallback {
      return controller.name
    }
    let inner: [String] = children(of: controller).map { describe($0, depth: depth + 1) }
    guard let first = inner.first else { return controller.name }
    var kind: ScreenDescription.Kind =
      controller is TabBarController ? .tabs(children: inner) : .navigation(stack: inner)
    if controller is SplitViewController {
      kind = .split(primary: first, secondary: inner.dropFirst().first)
    }
    if let known, screens[known].childrenAreFallback {
      if case .navigation(_, let bar, let isHidden) = screens[known].kind {
        kind = .navigation(stack: inner, bar: bar, isBarHidden: isHidden)
      }
      screens[known].kind = kind
      return controller.name
    }
    var screen: ScreenDescription = ScreenDescription(controller.name, kind: kind)
    screen.className = interpreter.wrap(controller).instance?.type
    screen.position = screen.className.flatMap { interpreter.program.types[$0]?.position }
    return add(screen)
  }

  @discardableResult
  private func add(_ new: ScreenDescription) -> String {
    var screen: ScreenDescription = new
    screen.name = names.claim(new.name)
    indices[screen.name] = screens.count
    screens.append(screen)
    return screen.name
  }

  /// Screens in the order that they are reached; then what coordinators can do that no screen was
  /// seen to ask for; then the screens that nothing leads to.
  private func explore() {
    var next: (maker: Int, screen: Int) = (0, 0)
    while true {
      if let stop = queue.popFirst() {
        if stop.controller.isContainer { open(stop) } else { visit(stop) }
      } else if next.maker < visited.count {
        tryMaker(of: visited[next.maker])
        next.maker += 1
      } else if next.screen < factory.scenario.app.screens.count {
        let screen: ScreenDescription = factory.scenario.app.screens[next.screen]
        next.screen += 1
        guard !visitedNames.contains(screen.name), screen.className != nil else { continue }
        let controller: ViewController = factory.makeController(screen)
        if controller.isContainer { _ = describe(controller) }
        let stack: NavigationController? =
          controller.isContainer
          ? nil : factory.makeStack([], as: ScreenDescription("", kind: .navigation(stack: [])))
        queue.append(Stop(controller: controller, stack: stack))
      } else {
        return
      }
    }
  }

  private func open(_ stop: Stop) {
    guard visitedContainers.count < Self.containerLimit,
      visitedContainers.insert(ObjectIdentifier(stop.controller)).inserted
    else { return }
    visitedNames.insert(stop.controller.name)
    appear(stop.controller)
    let inner: [ViewController] = children(of: stop.controller)
    let stack: NavigationController? = stop.controller as? NavigationController
    queue += inner.indices.map { index in
      Stop(
        controller: inner[index], stack: stack, below: stack == nil ? [] : Array(inner[..<index]),
        bar: stack.map(BarState.init))
    }
    queue += trial.takeNavigations().compactMap(\.destination).map { Stop(controller: $0) }
  }

  /// Sends the callbacks of coming on screen, and asks what UIKit would ask.
  func appear(_ controller: ViewController) {
    guard let instance = interpreter.wrap(controller).instance else { return }
    _ = controller.view
    let callbacks: [LifecycleCallback] = [
      .viewWillAppear, .viewIsAppearing, .viewWillLayoutSubviews, .viewDidLayoutSubviews,
      .viewDidAppear,
    ]
    send(callbacks, to: controller)
    for override in [Override.statusBarStyle, .statusBarChild] {
      guard let answer = interpreter.run(override, of: instance), override == .statusBarStyle,
        StatusBarStyle(answer, interpreter) == nil,
        let member = interpreter.member(for: override, of: instance)
      else { continue }
      trial.didGiveUp(
        Unread(
          position: member.position, reason: "the style \(answer.spelling) is not known",
          aspects: .statusBar, className: member.owner))
    }
    let stack: Value = interpreter.wrap(controller.navigationController)
    if let delegate = stack.instance?.fields["delegate"]?.instance {
      for override in [Override.willShow, .didShow] {
        interpreter.run(override, of: delegate, [stack, .object(instance), .flag(true)])
      }
    }
    if let delegate = interpreter.wrap(
      controller.navigationController?.interactivePopGestureRecognizer.delegate
    ).instance {
      let pan: Value = interpreter.wrap(
        controller.navigationController?.interactivePopGestureRecognizer)
      for override in [Override.shouldReceive, .shouldBegin] {
        interpreter.run(override, of: delegate, [pan])
      }
    }
    trial.runScheduledBlocks()
  }

  func send(_ callbacks: [LifecycleCallback], to controller: ViewController) {
    guard let instance = interpreter.wrap(controller).instance else { return }
    for callback in callbacks {
      guard let override = Override.lifecycle[callback] else { continue }
      let argument: Value =
        switch callback {
        case .scrollViewDidScroll: interpreter.wrap(controller.contentScrollView)
        case .willMove, .didMove: .null
        default: .flag(true)
        }
      interpreter.run(override, of: instance, [argument])
    }
  }
}
