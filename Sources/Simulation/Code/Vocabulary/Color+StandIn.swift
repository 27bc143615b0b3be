import NavigationModel

extension Color {
  /// Whether it only stands in for a colour that is known by name.
  package var isStandIn: Bool { name.map { Color(standingInFor: $0) == self } ?? false }
}
