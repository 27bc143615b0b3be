import Cells
import NavigationModel
import Rendering
import Simulation

/// Takes a workbench through a session, to any instant and in any order.
public final class SessionPlayer {
  /// The seconds for which a session made from steps rests on its last frame.
  private static let finalRest: Double = 1

  public let session: Session
  /// As it was at the last instant sought.
  public private(set) var workbench: Workbench

  private var next: Int = 0

  /// Stands at the session's first frame.
  public convenience init(_ session: Session) throws {
    try self.init(session, reports: ReportCache())
  }

  init(_ session: Session, reports: ReportCache) throws {
    self.session = session
    workbench = try Workbench(app: session.app, options: session.options, size: session.size)
    workbench.reports = reports
    seek(to: 0)
  }

  /// Records `steps`, one after another, `speed` simulated seconds to each of the viewer's, and stands
  /// at the last frame. A step that makes no sense throws a ``StepFailure``.
  public init(
    app: AppDescription, options: [SimulationOptions], size: GridSize, steps: [Step],
    speed: Double = 1
  ) throws {
    let bench: Workbench = try Workbench(app: app, options: options, size: size)
    bench.send(.speed(speed))
    try bench.skip(through: steps)
    var recorded: Session = Session(app: app, options: options, size: size)
    recorded.commands = ([.speed(speed)] + steps.map(Command.step)).map { (0, $0) }
    recorded.duration = ((bench.lanes.end / speed + Self.finalRest) * 50).rounded(.up) / 50
    guard recorded.duration <= Session.longestDuration else {
      throw SimulationError.impossible(
        "the steps may last \((Session.longestDuration / 3600).brief) hours in all")
    }
    bench.update(to: recorded.duration)
    (session, workbench, next) = (recorded, bench, recorded.commands.count)
  }

  /// When the picture next changes without moving, in seconds; `nil` while it moves.
  public var nextChange: Double? {
    workbench.isAnimating ? nil : session.commands.dropFirst(next).first?.time ?? .infinity
  }

  /// Goes to `time`, in seconds. Going back starts again from the beginning.
  public func seek(to time: Double) {
    if time < workbench.clock,
      let fresh = try? Workbench(app: session.app, options: session.options, size: session.size)
    {
      fresh.inheritSource(from: workbench)
      (workbench, next) = (fresh, 0)
    }
    while next < session.commands.count && session.commands[next].time <= time {
      workbench.update(to: session.commands[next].time)
      workbench.replay(session.commands[next].command)
      next += 1
    }
    workbench.update(to: time)
    workbench.fillFindings()
  }
}
