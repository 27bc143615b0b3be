import NavigationModel

/// What a control does when it is tapped.
public struct Link: Hashable, Sendable, Codable {
  /// The call that it makes.
  public enum Action: String, Sendable, Codable {
    /// `show(_:sender:)`: a push inside a stack, and a presentation anywhere else.
    case show
    case showDetail
    case present
    case pop
    case popToRoot
    case dismiss
    /// Leaves the screen whichever way it came: a pop, or at the root a dismissal.
    case unwind
    /// Flips the screen's wish for no bar.
    case toggleBar
    /// Whatever else its code does: it writes to the bar, or replaces the window's root.
    case run
  }

  public var action: Action
  /// The name of the screen that it opens.
  public var destination: String?
  /// How a presentation looks; a sheet if `nil`.
  public var presentationStyle: ModalPresentationStyle?
  /// Set if code puts the screen in a new navigation controller before it presents it.
  public var bringsStack: Bool?
  /// The segue's identifier.
  public var identifier: String?
  /// Where it is defined.
  public var position: SourcePosition?
  /// The app's code that it runs. The action and the destination then say what that was seen to do.
  public var trigger: Trigger?
  /// The choices that lead the code there, by their ids, where they differ from what is presumed.
  public var answers: [String: Bool] = [:]
  /// Whether it is a guess that the user can do this: no control was seen to run the code, or an
  /// object on the way was not known.
  public var isGuessed: Bool = false

  public init(_ action: Action, to destination: String? = nil) {
    self.action = action
    self.destination = destination
  }
}
