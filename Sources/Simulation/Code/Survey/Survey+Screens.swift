import NavigationModel
import Techniques

extension Survey {
  /// Shows a page, and gives its description what its code turns out to do.
  func visit(_ arrival: Stop) {
    let page: ViewController = arrival.controller
    guard visitedNames.insert(describe(page)).inserted, let index = indices[page.name],
      let instance = interpreter.wrap(page).instance
    else { return }
    var stop: Stop = arrival
    place(stop)
    if let previous = stop.below.last { send([.viewWillDisappear], to: previous) }
    _ = trial.takeNavigations()
    appear(page)
    stop.bar = stop.stack.map(BarState.init)
    visited.append(stop)
    screens[index].wish = wish(of: page)
    if screens[index].scene == nil { screens[index].item.title = page.title }
    screens[index].tabTitle = screens[index].tabTitle ?? page.tabTitle
    let spontaneous: [TrialLog.Navigation] = trial.takeNavigations()
    addCodeButtons(of: stop, at: index)
    for segue in screens[index].links.map(\.link) where segue.trigger == nil {
      factory.follow(segue, from: page)
      for navigation in trial.takeNavigations() { enqueue(navigation, from: stop) }
    }
    addActions(of: stop, at: index)
    addOtherControls(of: stop, instance, at: index)
    addSpontaneousLinks(spontaneous, of: stop, at: index)
    // The content of a page that is built in code is not known, so it has nothing to scroll.
    if screens[index].scene == nil, let override = Override.lifecycle[.scrollViewDidScroll],
      let method = interpreter.member(for: override, of: instance)
    {
      interpreter.doubtTiming(of: method.member)
    }
    send(
      [.scrollViewDidScroll, .willMove, .viewWillDisappear, .viewDidDisappear, .didMove], to: page)
    trial.runScheduledBlocks()
  }

  /// Tries the methods of the coordinator that made a screen, as things that the screen may ask for.
  func tryMaker(of stop: Stop) {
    guard let maker = interpreter.wrap(stop.controller).instance?.maker, maker.controller == nil,
      !interpreter.program.delegates.contains(maker.type), let index = indices[stop.controller.name]
    else { return }
    let untried: [Member] = entries(of: maker).filter {
      !trial.coverage.entered.contains($0.position)
    }
    if !untried.isEmpty { place(stop) }
    for entry in untried where !trial.coverage.entered.contains(entry.position) {
      addRows(links(of: entry.trigger, at: stop, isGuessed: true), label: nil, at: index)
    }
  }

  private func begin(_ effort: TrialLog.Effort) {
    trial.begin(effort)
    interpreter.allowance = effort.allowance
  }

  private func place(_ stop: Stop) {
    guard let stack = stop.stack else { return }
    trial.showing.insert(ObjectIdentifier(stack))
    stop.bar?.restore(in: stack)
    let wanted: [ViewController] = stop.below + [stop.controller]
    guard !stack.viewControllers.elementsEqual(wanted, by: ===) else { return }
    stack.setViewControllers(stop.below, animated: false)
    stack.pushViewController(stop.controller, animated: false)
  }

  /// What a screen wants is what its own code leaves of the bar.
  private func wish(of page: ViewController) -> BarWish {
    guard let stack = page.navigationController else { return page.barWish }
    let bar: NavigationBar = stack.navigationBar
    let styling: BarStyling = bar.styling
    let look: BarAppearance? =
      page.navigationItem.appearances.standard ?? styling.appearances.standard
    let color: Color? =
      look.map { $0.isTransparent ? .clear : $0.backgroundColor } ?? styling.backgroundImage
      ?? styling.barTintColor
    return BarWish(
      isHidden: page.barWish.isHidden || stack.isBarOutOfSight,
      color: color)
  }

  private func addCodeButtons(of stop: Stop, at index: Int) {
    let item: NavigationItem = stop.controller.navigationItem
    for button in item.leftBarButtonItems + item.rightBarButtonItems {
      guard let instance = interpreter.wrap(button).instance,
        let trigger = interpreter.trigger(of: instance)
      else { continue }
      interpreter.adoptHandler(of: instance)
      let found: [Link] = links(of: trigger, at: stop, isGuessed: false)
      screens[index].codeButtons += found.prefix(1).map {
        ButtonDescription(button.title, link: $0)
      }
      addRows(Array(found.dropFirst()), label: nil, at: index)
    }
  }

  /// Gives the controls of a storyboard scene the links of their actions.
  private func addActions(of stop: Stop, at index: Int) {
    let type: String = screens[index].className ?? ""
    var screen: ScreenDescription = screens[index]
    var others: [Link] = []
    var known: [Trigger: [Link]] = [:]
    screen.updateControls { _, link, action in
      guard link == nil, let method = action.flatMap({ interpreter.members($0, of: type).first })
      else { return }
      if known[method.trigger] == nil {
        known[method.trigger] = links(of: method.trigger, at: stop, isGuessed: false)
        others += known[method.trigger]?.dropFirst() ?? []
      }
      link = known[method.trigger]?.first
    }
    screens[index] = screen
    addRows(others, label: nil, at: index)
  }

  private func addOtherControls(of stop: Stop, _ instance: Instance, at index: Int) {
    var done: Set<Trigger> = Set(screens[index].links.compactMap(\.link.trigger))
    for (trigger, label) in trial.offers[ObjectIdentifier(instance)] ?? []
    where done.insert(trigger).inserted {
      let title: String? =
        label.instance.map(interpreter.title(ofControl:)) ?? interpreter.label(of: label)
      let isSure: Bool = trigger.method != nil || title != nil || label.isButtonWithAction
      addRows(links(of: trigger, at: stop, isGuessed: !isSure), label: title, at: index)
    }
    for entry in entries(of: instance) where done.insert(entry.trigger).inserted {
      // What a base class offers, or another screen has called, need not be one of this screen's.
      let isSelection: Bool =
        entry.routine?.parameters.contains { $0.label?.hasPrefix("didSelect") == true } == true
      guard isSelection || !trial.coverage.entered.contains(entry.position) else { continue }
      // A push in the screen's own class is real, even if what calls it is out of sight.
      let isSure: Bool = isSelection || entry.owner == instance.type
      let found: [Link] = links(of: entry.trigger, at: stop, isGuessed: !isSure)
      addRows(found, label: nil, at: index)
      if !isSelection, !found.isEmpty { interpreter.doubtTiming(of: entry) }
    }
  }

  /// A screen that moves on by itself as it appears, if only with some answers, leads there too.
  private func addSpontaneousLinks(_ seen: [TrialLog.Navigation], of stop: Stop, at index: Int) {
    var navigations: [TrialLog.Navigation] = seen
    let instance: Instance? = interpreter.wrap(stop.controller).instance
    for callback in [LifecycleCallback.viewDidLoad, .viewWillAppear, .viewDidAppear] {
      guard let instance, let override = Override.lifecycle[callback],
        interpreter.member(for: override, of: instance)?.routine?.aspects.contains(.navigation)
          == true
      else { continue }
      begin(.guess)
      defer { begin(.everything) }
      TrialLog.tryAnswers(changing: .navigation) { answers in
        trial.questions = []
        interpreter.enter(Interpreter.Occasion(kind: .callback, answers: answers)) {
          send([callback], to: stop.controller)
        }
        trial.runScheduledBlocks()
        let more: [TrialLog.Navigation] = trial.takeNavigations()
        navigations += more
        return (trial.questions, !more.isEmpty)
      }
    }
    for navigation in navigations {
      guard var link = link(for: navigation, from: stop), link.destination != nil,
        !screens[index].links.contains(where: { $0.link.destination == link.destination })
      else { continue }
      link.isGuessed = true
      addRows([link], label: nil, at: index)
    }
  }

  /// The methods of an object's own classes that only UIKit or another object would call.
  private func entries(of instance: Instance) -> [Member] {
    instance.lineage.compactMap { interpreter.program.types[$0] }.filter { $0.kind == .class }
      .flatMap { $0.members.values.joined().filter(\.isEntry) }
      .sorted {
        ($0.position.file, $0.position.line, $0.name) < (
          $1.position.file, $1.position.line, $1.name
        )
      }
  }

  /// One link for each place that a piece of code can lead to; or, if it only writes to the bar, one
  /// that just runs it.
  private func links(of trigger: Trigger, at stop: Stop, isGuessed: Bool) -> [Link] {
    var found: [Link] = []
    var plain: Link?
    begin(isGuessed ? .guess : .control)
    defer { begin(.everything) }
    TrialLog.tryAnswers(changing: Aspects.bar.union([.navigation, .structure])) { answers in
      guard interpreter.allowance > 0 else { return ([], false) }
      (trial.questions, trial.didGuessObject, trial.didWriteToBar) = ([], false, false)
      let count: Int = found.count
      interpreter.run(trigger, on: stop.controller, answers: answers)
      trial.runScheduledBlocks()
      let navigations: [TrialLog.Navigation] = trial.takeNavigations()
      // Looking into a destination loads it, which is no trial.
      let left: Int = interpreter.allowance
      (interpreter.allowance, trial.effort) = (.max, .everything)
      defer { (interpreter.allowance, trial.effort) = (left, isGuessed ? .guess : .control) }
      let questions: [TrialLog.Question] = trial.questions
      let outcome: TrialLog.Navigation? =
        navigations.last { $0.destination != nil } ?? navigations.first
      var link: Link = outcome.flatMap { self.link(for: $0, from: stop) } ?? Link(.run)
      (link.trigger, link.answers, link.isGuessed) = (
        trigger, answers, isGuessed || trial.didGuessObject
      )
      if outcome == nil {
        if trial.didWriteToBar { plain = plain ?? link }
      } else if !found.contains(where: {
        ($0.action, $0.destination) == (link.action, link.destination)
      }) {
        found.append(link)
      }
      if let stack = stop.stack { stop.bar?.restore(in: stack) }
      // Once a control is known to do something, only its other destinations are of interest.
      let isSettled: Bool = plain != nil || !found.isEmpty
      return (
        questions.filter { !isSettled || $0.aspects.contains(.navigation) },
        found.count > count
      )
    }
    return found.isEmpty ? plain.map { [$0] } ?? [] : found
  }

  private func link(for navigation: TrialLog.Navigation, from stop: Stop) -> Link? {
    var link: Link = navigation.segue ?? Link(navigation.action)
    link.position = link.position ?? navigation.position
    guard let destination = navigation.destination else { return link }
    enqueue(navigation, from: stop)
    guard navigation.segue == nil else { return link }
    // A container that code has made has no name worth showing; its first page has.
    guard let page = firstPage(of: destination) else { return nil }
    link.destination = describe(page)
    if destination is NavigationController { link.bringsStack = true }
    link.presentationStyle = destination.modalPresentationStyle
    return link
  }

  private func enqueue(_ navigation: TrialLog.Navigation, from stop: Stop) {
    guard let destination = navigation.destination else { return }
    var next: Stop = Stop(controller: destination)
    if navigation.action == .show || navigation.action == .showDetail, !destination.isContainer {
      next.stack =
        stop.stack ?? factory.makeStack([], as: ScreenDescription("", kind: .navigation(stack: [])))
      (next.below, next.bar) = (
        stop.stack == nil ? [] : stop.below.suffix(2) + [stop.controller], stop.bar
      )
    }
    queue.append(next)
  }

  /// The first link takes the control's own label; the others are called after where they lead.
  private func addRows(_ links: [Link], label: String?, at index: Int) {
    for (number, link) in links.enumerated() {
      let isKnown: Bool = screens[index].links.contains {
        ($0.link.action, $0.link.destination) == (link.action, link.destination)
      }
      if link.isGuessed, isKnown, link.action != .run { continue }
      let isSelection: Bool = ["tableView", "collectionView", nil].contains(link.trigger?.method)
      let fallback: String? =
        isSelection ? link.trigger.map { "\($0.owner) line \($0.line)" } : link.trigger?.method
      let text: String? = (number == 0 ? label : nil) ?? link.destination ?? fallback
      screens[index].elements.append(Element(.row, text ?? "", link: link))
    }
  }
}
