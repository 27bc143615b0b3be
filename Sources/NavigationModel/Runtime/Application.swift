/// One running app: its clock, window and log. Everything in the model belongs to exactly one, so
/// any number can run side by side. Keep it alive for as long as you use its views and controllers.
public final class Application {
  public let profile: Profile
  /// Whether the system is in its dark appearance.
  public let isDark: Bool
  /// How the device is held. Change it with ``changeDisplay(_:)``.
  public private(set) var display: Display
  public private(set) lazy var mainLoop: MainLoop = MainLoop(application: self)
  public private(set) lazy var window: Window = Window(in: self)
  public private(set) lazy var finger: Finger = Finger(application: self)
  /// `UINavigationBar.appearance()`: how each new bar starts out.
  public var barAppearanceProxy: BarStyling = BarStyling() {
    didSet {
      for change in barAppearanceProxy.changes(from: oldValue) {
        proxyWriters[change.property] = origin
      }
    }
  }
  /// Who is running now. Every write records it.
  public private(set) var origin: Origin = .system
  /// Everything that has happened, oldest first.
  public private(set) var events: [Event] = []
  /// The transition under way. Others wait for its end.
  public internal(set) var transition: Transition?

  /// The animator that takes up writes to views, and the easing laid over it.
  var animationScope: (animator: ViewPropertyAnimator, easing: TimingCurve)?
  var animators: [ViewPropertyAnimator] = []
  package var proxyWriters: [String: Origin] = [:]
  var needsLayout: Bool = false
  var needsStatusBarUpdate: Bool = false
  private var lastIdentifier: Int = 0

  public init(profile: Profile = .iOS17, device: Device = .iPhone16, isDark: Bool = false) {
    self.profile = profile
    self.display = Display(device: device)
    self.isDark = isDark
  }

  // Pending blocks usually hold the objects that hold them.
  deinit {
    for animator in animators { animator.dropBlocks() }
    transition?.dropBlocks()
  }

  /// Whether any view is in motion.
  public var isAnimating: Bool { animators.contains { $0.isRunning } }

  /// Whether a transition is under way that neither the clock nor a finger will end.
  public var isStalled: Bool {
    transition != nil && !isAnimating && finger.recognizer == nil
  }

  /// Runs `body` with its writes credited to `origin`.
  public func perform<Result>(as origin: Origin, _ body: () throws -> Result) rethrows -> Result {
    let outer: Origin = self.origin
    self.origin = origin
    defer { self.origin = outer }
    return try body()
  }

  /// Adds an event to the log.
  public func log(
    _ name: Event.Name, screen: String? = nil, detail: String? = nil, property: String? = nil
  ) {
    events.append(
      Event(
        time: mainLoop.now, name: name, screen: screen, detail: detail, property: property,
        origin: origin))
  }

  /// Rotates the device or changes the window's width, once any transition has ended.
  public func changeDisplay(_ change: @escaping (inout Display) -> Void) {
    finger.cancel()
    mainLoop.retry { [unowned self] in
      // Layout starts a transition that has only been asked for, and that goes first too.
      if transition == nil { _ = layOutWindow() }
      guard transition == nil else { return false }
      change(&display)
      log(.sizeChanged, detail: "\(Int(display.size.width)) x \(Int(display.size.height))")
      window.displayDidChange()
      return true
    }
  }

  /// Leaves the app and comes back, which ends a transition that waits for a finger.
  public func reactivate() {
    finger.cancel()
    if isStalled { transition?.interaction?.finish() }
  }

  /// Whether the window is wide enough for two columns.
  public var hasRegularWidth: Bool {
    display.device.isPad
      ? display.size.width >= profile.regularWidth
      : display.isLandscape && display.device.isRegularInLandscape
  }

  /// The width of a line of body text, in points. Wide scripts take two units a character.
  public func width(of text: String) -> Double {
    let units: Int = text.unicodeScalars.reduce(0) { total, scalar in
      guard scalar.value >= 0x300 else { return total + 1 }
      if scalar.properties.isGraphemeExtend { return total }
      let isWide: Bool =
        (0x2E80...0xD7A3).contains(scalar.value) || (0xFF01...0xFF60).contains(scalar.value)
        || scalar.properties.isIdeographic || scalar.properties.isEmojiPresentation
      return total + (isWide ? 2 : 1)
    }
    return Double(units) * profile.characterWidth
  }

  func logWrite(_ property: String, _ value: String) {
    log(.barWrite, screen: origin.screen, detail: value, property: property)
  }

  /// Runs `work` at the end of the first turn in which no transition is under way.
  func whenIdle(_ work: @escaping () -> Void) {
    mainLoop.retry { [unowned self] in
      guard transition == nil else { return false }
      work()
      return true
    }
  }

  func makeIdentifier() -> Int {
    lastIdentifier += 1
    return lastIdentifier
  }

  /// One pass of deferred layout. Returns whether there was anything to do.
  func layOutWindow() -> Bool {
    guard needsLayout || needsStatusBarUpdate else { return false }
    perform(as: .system) {
      if needsLayout {
        needsLayout = false
        window.layoutIfNeeded()
      }
      if needsStatusBarUpdate {
        needsStatusBarUpdate = false
        window.statusBar.update(for: window.rootViewController)
      }
    }
    return true
  }
}
