import NavigationModel

/// An object of the app, or one of UIKit's that the app's code holds. Objects may hold one another
/// in circles, which the interpreter breaks at its end.
final class Instance {
  let runtimeType: RuntimeType
  /// The interpreter's turn in which it was made.
  let turn: Int
  /// Its counterpart in the model.
  var native: AnyObject? {
    didSet { controller = native as? ViewController }
  }
  private(set) var controller: ViewController?
  var fields: Variables = [:]
  /// The properties that code has assigned to, as against those that still have their first value.
  var assigned: [Definition] = []
  /// For a controller, the object whose code made it. For an item or a bar button, its holder.
  var maker: Instance?
  /// For a coordinator, the screen that its code made last.
  var lastMade: Instance?
  /// For a screen, the closures that its code has handed to something that would call them back.
  var callbacks: [Trigger: Closure] = [:]

  init(_ runtimeType: RuntimeType, turn: Int) {
    (self.runtimeType, self.turn) = (runtimeType, turn)
  }

  var type: String { runtimeType.name }
  var lineage: [String] { runtimeType.lineage }
  var receiver: Receiver? { runtimeType.receiver }

  func letGo() { (fields, callbacks, maker, lastMade) = ([:], [:], nil, nil) }
}
