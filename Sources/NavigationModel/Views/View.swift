/// A rectangle in the window's tree, like `UIView`.
open class View {
  /// Who last wrote each part of a view.
  public struct Writers: Hashable, Sendable {
    /// Who put it in its superview.
    public var superview: Origin
    public var frame: Origin
    public var alpha: Origin
    public var hidden: Origin
    public var color: Origin
  }

  /// A property that can be observed.
  public enum Property: Sendable {
    case frame, isHidden, alpha, backgroundColor
  }

  public unowned let application: Application
  /// Unique in the application, and the same in every replay.
  public let id: Int
  /// What a person would call it.
  public var name: String
  /// The UIKit class that it stands for.
  public var className: String
  public var role: Role
  public var content: Content = .none
  /// The colour of its text or line.
  public var foregroundColor: Color = .label
  public var clipsToBounds: Bool = false
  public var hasRoundCorners: Bool = false
  public var isUserInteractionEnabled: Bool = true
  /// Whether its frame follows the superview's bounds, as with a flexible autoresizing mask.
  public var fillsSuperview: Bool = false
  /// The point of its own coordinates that lies at its top left; not zero when it is scrolled.
  public internal(set) var boundsOrigin: Point = .zero
  /// Back to front.
  public internal(set) var subviews: [View] = []
  public internal(set) weak var superview: View?
  /// The controller whose root view it is.
  public internal(set) weak var controller: ViewController?
  public internal(set) var gestureRecognizers: [PanGestureRecognizer] = []
  public internal(set) var writers: Writers

  var animations: [PropertyAnimation] = []
  var needsLayout: Bool = true
  var layoutHooks: HookChain<Void, Void>?
  var pointInsideHooks: HookChain<Point, Bool>?
  private var observers: [(property: Property, block: Deferred<View>)] = []

  public init(
    in application: Application, name: String = "view", className: String = "UIView",
    role: Role = .other
  ) {
    self.application = application
    self.id = application.makeIdentifier()
    self.name = name
    self.className = className
    self.role = role
    let origin: Origin = application.origin
    writers = Writers(
      superview: origin, frame: origin, alpha: origin, hidden: origin, color: origin)
  }

  /// Its place in the superview, in points, before ``translation``.
  public final var frame: Rect = .zero {
    didSet {
      guard frame != oldValue else { return }
      animateIfAsked(.frame(from: oldValue, to: frame))
      writers.frame = application.origin
      if frame.size != oldValue.size { setNeedsLayout() }
      notifyObservers(of: .frame)
    }
  }

  /// A transform that only moves it, in points. Layout leaves it alone.
  public final var translation: Point = .zero {
    didSet {
      guard translation != oldValue else { return }
      animateIfAsked(.translation(from: oldValue, to: translation))
      writers.frame = application.origin
    }
  }

  /// From 0 to 1.
  public final var alpha: Double = 1 {
    didSet {
      guard alpha != oldValue else { return }
      animateIfAsked(.alpha(from: oldValue, to: alpha))
      writers.alpha = application.origin
      notifyObservers(of: .alpha)
    }
  }

  public final var isHidden: Bool = false {
    didSet {
      guard isHidden != oldValue else { return }
      writers.hidden = application.origin
      notifyObservers(of: .isHidden)
    }
  }

  public final var backgroundColor: Color? {
    didSet {
      guard backgroundColor != oldValue else { return }
      animateIfAsked(.backgroundColor(from: oldValue, to: backgroundColor))
      writers.color = application.origin
      notifyObservers(of: .backgroundColor)
    }
  }

  /// The part of its own coordinates that it shows, in points.
  public final var bounds: Rect {
    Rect(x: boundsOrigin.x, y: boundsOrigin.y, width: frame.width, height: frame.height)
  }

  /// Places the subviews. Subclasses override it; ``layoutOverrides`` does the same from outside.
  open func layoutSubviews() {}

  /// Calls `block` after each change to `property`, like key-value observing. It may write back.
  public final func observe(_ property: Property, _ block: @escaping (View) -> Void) {
    observers.append((property, Deferred(application, block)))
  }

  private func notifyObservers(of property: Property) {
    for observer in observers where observer.property == property {
      observer.block.run(in: application, self)
    }
  }
}
