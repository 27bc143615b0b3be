import NavigationModel

/// Watches the interpreter while an app is surveyed.
protocol RunObserver: AnyObject {
  /// UIKit or the user is about to call a member.
  func willTry(_ member: Definition)
  /// Whether to leave out a call that could show nothing new.
  func skips(_ member: Definition, _ arguments: Arguments) -> Bool
  func didEnter(_ member: Definition)
  func didApply(_ term: Term, isShared: Bool, at position: SourcePosition)
  /// An assignment or a call went to an object that is not known.
  func didMiss(at position: SourcePosition, receiver: String)
  func didGiveUp(_ unread: Unread)
  /// Code that the run does not stand for was met: it may do more, or at other times.
  func didDoubt(_ unread: Unread)
  func didDecide(_ id: String, _ answer: Bool, aspects: Aspects)
  /// The code went on by a guess at which object is meant.
  func didGuess()
  func didSchedule(_ block: @escaping () -> Void)
  /// A control was wired to code.
  func didOffer(_ trigger: Trigger, label: Value, on screen: Instance)
  /// Whether a stack is in use, and not still being put together.
  func isShowing(_ stack: NavigationController) -> Bool
  /// Is told in place of the model.
  func wouldNavigate(_ action: Link.Action, to destination: ViewController?, segue: Link?)
}
