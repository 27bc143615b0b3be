import NavigationModel
import Simulation

extension Judge {
  /// `clear-bar`.
  func clearBar(_ reading: Reading) -> Fault? {
    guard !reading.isBarHidden, reading.ownColor?.isClear != false,
      let (property, look, symptom) = halfSetLook(of: reading),
      let writer = reading.writer(of: property)
    else { return nil }
    return Fault(
      rule: .clearBar, screen: reading.screen,
      message: "The bar of \(reading.screen) \(symptom).",
      blame: [Fault.Blame(origin: writer, deed: "set only one of the two")], steps: walk.steps,
      aspects: .barLook, remedy: .fillBothSlots(look))
  }

  /// `window-shows`, at rest.
  func bareWindow(_ reading: Reading) -> Fault? {
    guard !reading.isBarHidden, let page = simulation.activeScreen, page.view.frame.y > 0,
      reading.fill.isClear, Camera(simulation).showsWindow(above: page)
    else { return nil }
    let writer: Origin? = reading.styling.isTranslucent ? nil : reading.writer(of: "isTranslucent")
    return Fault(
      rule: .windowShows, screen: reading.screen,
      message: "The black window shows through the bar, since \(reading.screen) starts below it.",
      blame: writer.map { [Fault.Blame(origin: $0, deed: "kept pages from under the bar")] } ?? [],
      steps: walk.steps, aspects: [.background, .barLook, .layout], remedy: .coverWindow)
  }

  /// `status-style-ignored`.
  func ignoredStatusStyle(_ reading: Reading) -> Fault? {
    let statusBar: StatusBar = simulation.application.window.statusBar
    guard let page = simulation.activeScreen, let decider = statusBar.decider,
      page.isDescendant(of: decider), !statusBar.isHidden
    else { return nil }
    let wanted: StatusBarStyle = page.preferredStatusBarStyle
    let usual: StatusBarStyle = simulation.application.isDark ? .lightContent : .darkContent
    let shown: StatusBarStyle = statusBar.style == .default ? usual : statusBar.style
    guard wanted != .default, wanted != shown else { return nil }
    return Fault(
      rule: .statusStyleIgnored, screen: reading.screen,
      message: "\(reading.screen) prefers a \(wanted) status bar, but is never asked: "
        + "the style is chosen by \(statusBar.explanation).",
      blame: [Fault.Blame(origin: statusStyleOverride(of: page), deed: "is never asked")],
      steps: walk.steps, aspects: .statusBar, remedy: .askScreenForStatusStyle)
  }

  /// `bar-snaps`, `content-jump` and `window-shows`, in a transition.
  func blemishes(in passage: Passage) -> [Fault] {
    func steps(until stop: Step.Stop?) -> [Step] {
      walk.steps[..<passage.step] + [Step(walk.steps[passage.step].action, stop: stop)]
    }
    var found: [Fault] = passage.cuts.compactMap { cut in
      let frames: [Step] = steps(until: cut.isAtStart ? .progress(0.1) : nil)
      return jump(in: cut, steps: frames) ?? snap(in: cut, steps: frames)
    }
    if let gap = passage.gap, let reading = walk.reading, found.isEmpty {
      found.append(
        Fault(
          rule: .windowShows, screen: reading.screen,
          message: "The black window shows \(gap.isUnderBar ? "at the top" : "at the bottom") "
            + "on the way to \(reading.screen).", blame: [],
          steps: steps(until: .progress(Camera.middle)), culprit: Origin(screen: "window"),
          aspects: [.background, .layout], remedy: .coverWindow))
    }
    return found
  }

  private func statusStyleOverride(of page: ViewController) -> Origin {
    let (scenario, name): (Scenario, String) = (simulation.scenario, "preferredStatusBarStyle")
    let types: [String: TypeDeclaration] = scenario.app.program?.types ?? [:]
    let owner: TypeDeclaration? = types[scenario.screens[page.name]?.className ?? page.name]
    let member: Member? = owner?.lineage.lazy.compactMap { types[$0]?.members[name]?.first }.first
    return Origin(screen: page.name, callback: name, position: member?.position)
  }

  private func jump(in cut: Passage.Cut, steps: [Step]) -> Fault? {
    guard cut.hasJump else { return nil }
    let screen: String = cut.after.page.name
    let blame: Fault.Blame? =
      cut.visibilityChange
      ?? cut.writer(among: ["isTranslucent", "prefersLargeTitles"]).map {
        Fault.Blame(origin: $0, deed: "changed the room that the bar takes")
      }
    return Fault(
      rule: .contentJump, screen: screen,
      message: "\(screen) jumps \(cut.jump > 0 ? "down" : "up") by \(Int(abs(cut.jump).rounded())) "
        + "points as the transition \(cut.isAtStart ? "starts" : "ends").",
      blame: blame.map { [$0] } ?? [], steps: steps, aspects: [.barVisibility, .layout],
      remedy: cut.visibilityChange == nil
        ? .extendUnderBar : .animateVisibility(isHidden: cut.after.isBarHidden))
  }

  private func snap(in cut: Passage.Cut, steps: [Step]) -> Fault? {
    guard cut.after.barPaint.differs(from: cut.before.barPaint) else { return nil }
    let recoloring: Fault.Blame? = cut.writer(among: Reading.backgroundProperties).map {
      Fault.Blame(origin: $0, deed: "restyled the shared bar")
    }
    guard let blame = cut.visibilityChange ?? recoloring else { return nil }
    let screen: String = cut.after.page.name
    let change: String =
      cut.visibilityChange == nil
      ? "turns \(cut.after.look.name)" : cut.after.isBarHidden ? "vanishes" : "appears"
    let looks: [(screen: String, look: BarAppearance)] =
      (cut.isAtStart ? [(screen, cut.before.look)] : []) + [
        (walk.reading?.screen ?? screen, cut.after.look)
      ]
    let writes: [SourcePosition] = ["standardAppearance", "scrollEdgeAppearance"].compactMap {
      cut.writer(among: [$0])?.position
    }
    let moment: String =
      cut.isAtStart
      ? "over both pages, as \(screen) starts to leave" : "only when \(screen) has arrived"
    return Fault(
      rule: .barSnaps, screen: screen, message: "The bar \(change) all at once, \(moment).",
      blame: [blame], steps: steps, aspects: [.barLook, .barVisibility],
      remedy: cut.visibilityChange == nil
        ? .ownLooks(looks, writes: writes) : .animateVisibility(isHidden: cut.after.isBarHidden))
  }

  /// The property that styles the bar for only one of scrolled and unscrolled, and what comes of it.
  private func halfSetLook(of reading: Reading) -> (
    property: String, look: BarAppearance, symptom: String
  )? {
    let (own, styling): (AppearanceSlots, BarStyling) = (reading.itemAppearances, reading.styling)
    let standard: BarAppearance? = own.standard ?? styling.appearances.standard
    let hasLegacyColor: Bool = styling.backgroundImage != nil || styling.barTintColor != nil
    let legacy: Color? = hasLegacyColor ? styling.legacyAppearance.backgroundColor : nil
    if let edge = own.scrollEdge ?? styling.appearances.scrollEdge {
      guard standard == nil, legacy == nil, reading.look == edge,
        edge.backgroundColor?.isClear == false
      else {
        return nil
      }
      return (
        own.scrollEdge == nil ? "scrollEdgeAppearance" : "appearances", edge,
        "is \(edge.name) only until the page scrolls, since it has no standardAppearance"
      )
    }
    guard reading.look.isTransparent else { return nil }
    let wanted: Color? = standard.map(\.backgroundColor) ?? legacy
    guard let wanted, !wanted.isClear else { return nil }
    let property: String =
      standard == nil
      ? (wanted == styling.barTintColor ? "barTintColor" : "backgroundImage")
      : (own.standard == nil ? "standardAppearance" : "appearances")
    return (
      property, standard ?? styling.legacyAppearance,
      "is clear, not \(wanted.phrase), until the page scrolls, since it has no scrollEdgeAppearance"
    )
  }
}

extension Passage.Cut {
  fileprivate var visibilityChange: Fault.Blame? {
    guard before.isBarHidden != after.isBarHidden else { return nil }
    return Fault.Blame(
      origin: after.visibilityWriter,
      deed: "\(after.isBarHidden ? "hid" : "showed") the bar with no animation")
  }
}
