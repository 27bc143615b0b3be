import NavigationModel
import Simulation

/// The top screen and its bar at rest, and who made them so.
struct Reading {
  /// What would come of a swipe from the edge.
  struct Swipe {
    /// Why it would not begin, as a phrase; `nil` if it would.
    let refusal: String?
    let isEnabled: Bool
    let enabledWriter: Origin
    /// The delegate's name; `nil` if there is none.
    let delegate: String?
    let hasSystemDelegate: Bool
    let delegateWriter: Origin
  }

  /// Tells two screens of one name apart.
  let id: Int
  let screen: String
  /// The names in the stack that a pop would act on, root first.
  let stack: [String]
  let isBarHidden: Bool
  let visibilityWriter: Origin
  let styling: BarStyling
  let stylingWriters: [String: Origin]
  /// The appearance in force.
  let look: BarAppearance
  /// The bar's `backgroundColor`, which lies behind that.
  let ownColor: Color?
  let fill: Paint
  /// The colour of the buttons, which may be inherited.
  let tint: Color
  /// Who last hid or showed the bar's background.
  let backgroundWriter: Origin
  let hasLargeTitle: Bool
  let hasTitle: Bool
  let buttons: [String]
  let hasBackButton: Bool
  let itemAppearances: AppearanceSlots
  let itemWriters: [String: Origin]
  let statusStyle: StatusBarStyle
  let swipe: Swipe

  /// `nil` unless the active screen is in a navigation controller.
  init?(_ simulation: Simulation) {
    guard let top = simulation.activeScreen, let navigation = top.navigationController,
      let active = simulation.activeStack
    else { return nil }
    let (bar, item): (NavigationBar, NavigationItem) = (
      navigation.navigationBar, top.navigationItem
    )
    (id, screen, stack) = (top.view.id, top.name, active.viewControllers.map(\.name))
    isBarHidden = navigation.isBarOutOfSight
    visibilityWriter = navigation.shownOrHiddenBy
    (styling, stylingWriters) = (bar.styling, bar.lookWriters)
    (look, ownColor, fill) = (bar.appearance(for: item), bar.backgroundColor, bar.fill)
    tint = bar.tintColor
    backgroundWriter = bar.backgroundView.writers.hidden
    hasLargeTitle = bar.largeTitleHeight(for: item) > 0
    hasTitle = item.title?.isEmpty == false
    buttons = (item.leftBarButtonItems + item.rightBarButtonItems).map(\.title)
    hasBackButton =
      stack.count > 1 && !item.hidesBackButton
      && (item.leftBarButtonItems.isEmpty || item.leftItemsSupplementBackButton)
    (itemAppearances, itemWriters) = (item.appearances, item.writers)
    statusStyle = simulation.application.window.statusBar.style
    swipe = Swipe(of: active, in: simulation)
  }

  var isAtRoot: Bool { stack.count < 2 }

  var canSwipeBack: Bool { !isAtRoot && swipe.refusal == nil }
}

extension Reading.Swipe {
  fileprivate init(of stack: NavigationController, in simulation: Simulation) {
    let recognizer: PanGestureRecognizer = stack.interactivePopGestureRecognizer
    switch simulation.application.finger.verdict(forPanFrom: simulation.swipeStart()) {
    case .begins: refusal = nil
    case .refused(let reason): refusal = reason
    }
    (isEnabled, enabledWriter) = (recognizer.isEnabled, recognizer.enabledWriter)
    (delegate, delegateWriter) = (recognizer.delegate?.name, recognizer.delegateWriter)
    hasSystemDelegate = recognizer.delegate?.isSystem == true
  }
}

extension NavigationController {
  /// Who decided whether the bar is in sight, in any of the three ways that there are.
  var shownOrHiddenBy: Origin {
    if isNavigationBarHidden { return barVisibilityWriter }
    return navigationBar.alpha < 0.01 ? navigationBar.writers.alpha : navigationBar.writers.hidden
  }
}
