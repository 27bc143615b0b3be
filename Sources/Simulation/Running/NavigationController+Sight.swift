import NavigationModel

extension NavigationController {
  /// Whether the bar cannot be seen, in any of the three ways that there are.
  package var isBarOutOfSight: Bool {
    isNavigationBarHidden || navigationBar.isHidden || navigationBar.alpha < 0.01
  }
}
