import NavigationModel
import Simulation

/// What decides where an app can go from a state. States that agree on it are explored once; the
/// screen below the top one has its turn in the round trip that leads there.
struct Place: Hashable {
  let screen: String
  /// Whether the way there took a guess. It does not stand in for a sure way.
  var isGuessed: Bool

  private let isAtRoot: Bool
  private let tab: Int?
  private let styling: BarStyling?
  /// What bars that are not yet showing will start with.
  private let proxy: BarStyling
  private let isBarHidden: Bool
  private let isSwipeEnabled: Bool
  private let swipeDelegate: String?
  private let swipeRefusal: String?
  private let variables: [Word: String]

  /// `nil` while a transition has not ended.
  init?(_ walk: Walk, variables deciding: DecidingNames) {
    let simulation: Simulation = walk.simulation
    guard simulation.application.transition == nil, let top = simulation.activeScreen else {
      return nil
    }
    let reading: Reading? = walk.reading
    (screen, isGuessed) = (top.name, walk.guess != nil)
    (isAtRoot, tab) = (reading?.isAtRoot != false, top.tabBarController?.selectedIndex)
    (styling, isBarHidden) = (reading?.styling, reading?.isBarHidden != false)
    (isSwipeEnabled, swipeDelegate) = (reading?.swipe.isEnabled == true, reading?.swipe.delegate)
    (swipeRefusal, variables) = (reading?.swipe.refusal, deciding.values(in: simulation, on: top))
    proxy = simulation.application.barAppearanceProxy
  }
}
