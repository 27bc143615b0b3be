import NavigationModel
import Simulation

/// Runs steps, and watches the pushes and pops that they make.
struct Camera {
  /// How long before an event its last frame is taken, in seconds.
  private static let instant: Double = 1e-6
  /// The progress at which a transition is searched for gaps.
  static let middle: Double = 0.5

  private let simulation: Simulation

  init(_ simulation: Simulation) { self.simulation = simulation }

  private var application: Application { simulation.application }

  /// Runs `step`, which is number `index`, to its end.
  func film(_ step: Step, index: Int) throws -> Passage {
    var passage: Passage = Passage(step: index)
    let wasAtRest: Bool = application.transition == nil
    let before: Passage.Glimpse? = wasAtRest ? simulation.activeScreen.flatMap(glimpse) : nil
    try simulation.begin(Step(step.action, stop: .progress(Self.middle)))
    let transition: Transition? = application.transition
    let isWatched: Bool = transition?.operation == .push || transition?.operation == .pop
    if isWatched, let before, let first = glimpse(of: before.page) {
      passage.cuts.append(Passage.Cut(before: before, after: first, isAtStart: true))
    }
    simulation.continueStep()
    guard isWatched, let transition else {
      simulation.continueStep()
      return passage
    }
    if wasAtRest && application.transition === transition { passage.gap = gap(in: transition) }
    var last: Passage.Glimpse?
    while application.transition === transition, !simulation.isAtRest,
      let next = application.mainLoop.nextDeadline
    {
      if transition.animator?.isRunning == true {
        simulation.advance(to: next - Self.instant)
        last = transition.survivor.visibleScreens.last.flatMap(glimpse)
      }
      simulation.advance(to: next)
    }
    // What is animated after the end does not jump.
    if application.transition == nil, !application.isAnimating, let last,
      let after = simulation.activeScreen.flatMap(glimpse)
    {
      passage.cuts.append(Passage.Cut(before: last, after: after, isAtStart: false))
    }
    simulation.continueStep()
    return passage
  }

  /// Whether the bare window shows behind the bar of `page` at rest.
  func showsWindow(above page: ViewController) -> Bool { barPoint(of: page).map(isBare) ?? false }

  private func glimpse(of page: ViewController) -> Passage.Glimpse? {
    guard let stack = page.navigationController, let point = barPoint(of: page) else { return nil }
    let bar: NavigationBar = stack.navigationBar
    return Passage.Glimpse(
      barPaint: Paint(in: application.window, at: point),
      look: bar.appearance(for: page.navigationItem), page: page,
      pageTop: page.view.presentation.frame.y,
      contentTop: page.view.presentation.frame.y + page.view.safeAreaInsets.top,
      isBarHidden: stack.isBarOutOfSight,
      visibilityWriter: stack.shownOrHiddenBy, stylingWriters: bar.lookWriters)
  }

  /// The middle of the row of buttons over `page` at rest, in the window.
  private func barPoint(of page: ViewController) -> Point? {
    guard let stack = page.navigationController else { return nil }
    var row: Rect = stack.barFrame(for: page)
    row.height = application.standardBarFrame.height
    return stack.view.convert(row, to: application.window).center
  }

  private func gap(in transition: Transition) -> Passage.Gap? {
    // A page that starts below a see-through bar leaves the window bare at rest too.
    guard let bar = barPoint(of: transition.to), !startsBare(transition.from),
      !startsBare(transition.to)
    else { return nil }
    let container: View = transition.containerView
    let area: Rect = container.convert(container.bounds, to: application.window)
    for y in [bar.y, area.maxY - application.tabBarHeight] {
      for share in [0.05, 0.95] where isBare(at: Point(x: area.x + area.width * share, y: y)) {
        return Passage.Gap(isUnderBar: y == bar.y)
      }
    }
    return nil
  }

  private func startsBare(_ page: ViewController) -> Bool {
    let look: BarAppearance? = page.navigationController?.navigationBar
      .appearance(for: page.navigationItem)
    return page.view.frame.y > 0 && look?.backgroundColor?.light.alpha != 1
  }

  private func isBare(at point: Point) -> Bool {
    let paint: Paint = Paint(in: application.window, at: point)
    return !paint.hasPage && paint.opacity < 0.95
  }
}
