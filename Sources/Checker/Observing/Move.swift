/// Something that a user does between two rests.
enum Move: Hashable {
  /// Follows the top screen's first link to the screen of that name, or the one with that label.
  case open(String, by: String? = nil)
  /// Leaves the screen by the back button, by a control of its own, or else by code.
  case back
  case swipeBack
  case cancelSwipe
  case popToRoot
  case dismiss
  /// A swipe where there is nothing to go back to, and then a push if the screen has one.
  case swipeOnRoot
  /// By number, since a tab's label may change once it has been shown.
  case tab(Int)
  /// In points.
  case scroll(Double)
}
