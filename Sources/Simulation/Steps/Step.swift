/// One thing that a user or their code does, and where to stop watching it.
public struct Step: Hashable, Sendable {
  /// What is done. Lengths are in points, and a swipe's progress in widths.
  public enum Action: Hashable, Sendable {
    case tap(String)
    /// A tap on a point of the window.
    case touch(x: Double, y: Double)
    case back
    case push(String)
    case pop
    case popToRoot
    case dismiss
    /// The finger comes down if it is up, at the edge or at `from`, and glides that far.
    case drag(Double, from: Double? = nil)
    /// The same, but the finger is there at once.
    case hold(Double, from: Double? = nil)
    /// The finger lifts, at this many widths a second.
    case release(velocity: Double = 0)
    case cancel
    case tab(String)
    /// Downwards through the content; back up if negative.
    case scroll(Double)
    case rotate
    case resize(Double)
    /// In seconds.
    case wait(Double)
    /// Leaving the app and coming back.
    case reopen

    /// A quick lift, at two widths a second.
    public static var flick: Action { .release(velocity: 2) }
  }

  /// An early end to a step.
  public enum Stop: Hashable, Sendable {
    /// When the transition passes this progress, from 0 to 1.
    case progress(Double)
    /// After this many seconds.
    case time(Double)
  }

  public var action: Action
  /// With none, the step runs until everything is at rest.
  public var stop: Stop?

  public init(_ action: Action, stop: Stop? = nil) {
    self.action = action
    self.stop = stop
  }
}

/// A step as it is typed. Reading that text gives the same step, to four decimals.
extension Step: CustomStringConvertible {
  public var description: String {
    switch stop {
    case nil: actionText
    case .progress(let progress): "\(actionText) at \((progress * 100).brief)%"
    case .time(let seconds): "\(actionText) at \(seconds.brief)s"
    }
  }

  private var actionText: String {
    func swipe(_ progress: Double, _ start: Double?) -> String {
      "\((progress * 100).brief)%" + (start.map { " from \($0.brief)" } ?? "")
    }
    return switch action {
    case .tap(let label): "tap \(Self.quoted(label))"
    case .touch(let x, let y): "touch \(x.brief) \(y.brief)"
    case .back: "back"
    case .push(let screen): "push \(Self.quoted(screen))"
    case .pop: "pop"
    case .popToRoot: "pop-to-root"
    case .dismiss: "dismiss"
    case .drag(let progress, let start): "drag \(swipe(progress, start))"
    case .hold(let progress, let start): "hold \(swipe(progress, start))"
    case .release(let velocity) where velocity.brief == "0": "release"
    case .flick: "flick"
    case .release(let velocity): "release \(velocity.brief)"
    case .cancel: "cancel"
    case .tab(let label): "tab \(Self.quoted(label))"
    case .scroll(let distance): "scroll \(distance.brief)"
    case .rotate: "rotate"
    case .resize(let width): "resize \(width.brief)"
    case .wait(let seconds): "wait \(seconds.brief)s"
    case .reopen: "reopen"
    }
  }

  /// A name, in quotes if it would not read back as itself without them.
  private static func quoted(_ name: String) -> String {
    if (try? StepParser.steps(in: "tap \(name)")) == [Step(.tap(name))] { return name }
    let escaped: String = name.flatMap { $0 == "\"" || $0 == "\\" ? ["\\", $0] : [$0] }
      .map { $0.isNewline ? " " : String($0) }.joined()
    return "\"\(escaped)\""
  }
}
