import Cells
import Foundation
import NavigationModel
import Rendering
import Simulation

/// The interactive simulator as a state machine: commands and a clock in, a grid out.
///
/// It never reads the wall clock or touches a terminal, so tests and exports drive the very same code.
public final class Workbench {
  /// The most devices side by side.
  private static let laneLimit: Int = 4

  public private(set) var app: AppDescription
  public private(set) var size: GridSize
  /// The viewer's seconds since it was opened.
  public private(set) var clock: Double = 0
  /// What the app's paths are relative to, for the comments that silence findings.
  public var sourceFolder: URL?
  /// Called with each command as it is applied, and its time on ``clock``.
  public var onCommand: ((_ time: Double, _ command: Command) -> Void)?

  var lanes: Lanes
  var playhead: Playhead = Playhead()
  /// Acts that wait for the animation to end, next first.
  var queue: ArraySlice<Command> = []
  var focus: Focus = Focus()
  var input: InputMemory = InputMemory()
  /// The findings menu, which takes a search to fill.
  var findings: [MenuEntry]?
  var reports: ReportCache = ReportCache()
  /// Called as each step begins, with its error if it made sense on no device.
  var onStep: (((any Error)?) -> Void)?
  /// The last thing done, and when on ``clock``.
  var lastAct: (label: String, time: Double)?

  private(set) var arrangement: Scene.Arrangement = .screen
  private(set) var selectedLayer: Int?
  private(set) var probe: Point?
  private(set) var menu: (kind: MenuKind, item: Int)?
  private(set) var prompt: String?
  private(set) var caption: (stop: Int, count: Int, text: String)?
  var message: String?

  /// Launches `app` on one device for each set of options.
  public init(app: AppDescription, options: [SimulationOptions], size: GridSize) throws {
    self.app = app
    self.size = size
    lanes = try Self.launch(app, options)
  }

  /// Each device's options.
  public var options: [SimulationOptions] { lanes.histories.map(\.live.scenario.options) }

  /// Whether the picture changes with time alone.
  public var isAnimating: Bool {
    playhead.transport == .live ? !lanes.isAtRest || !queue.isEmpty : playhead.transport != .paused
  }

  /// What each device shows at the playhead.
  public var snapshots: [Snapshot] { lanes.histories.map { $0.snapshot(at: playhead.time) } }

  /// Lets the viewer's clock run on to `time`, in seconds. It never runs back.
  public func update(to time: Double) {
    clock = max(clock, time)
    let target: Double = playhead.target(at: clock)
    switch playhead.transport {
    case .paused:
      break
    case .looping:
      playhead.show(past: target)
    case .replaying where target < lanes.end:
      playhead.show(past: target)
    case .replaying, .live:
      playhead.transport = .live
      run(toward: target)
    }
  }

  /// Applies `command` now.
  public func send(_ command: Command) {
    replay(command)
    fillFindings()
  }

  /// Applies `command` now, but makes no search for a menu that may close before anyone sees it.
  func replay(_ command: Command) {
    // Recordings keep milliseconds, so that is when it happens here too.
    update(to: (clock * 1000 - 1e-6).rounded(.up) / 1000)
    onCommand?(clock, command)
    if case .size = command {} else { message = nil }
    apply(command)
    playhead.anchor(at: clock)
    update(to: clock)
  }

  /// Takes a new reading of the user's app, and repeats the steps so far in it. If it throws, nothing
  /// has changed.
  public func reload(_ newApp: AppDescription) throws {
    // A demo's technique and steps mean nothing to the app that comes back.
    let devices: [SimulationOptions] = isDemo ? [plainOptions] : options
    let relaunch: Command = isDemo ? .restart(devices) : .rerun(devices)
    for device in devices { _ = try Scenario(app: newApp, options: device) }
    // A comment that silences a finding changes the report, and not the app.
    reports = ReportCache()
    replay(.load(newApp))
    send(relaunch)
    if message == nil { send(.say("Reloaded")) }
  }

  /// Takes over what `other` knows of the app's source: where it is, and what was found in it.
  public func inheritSource(from other: Workbench) {
    (sourceFolder, reports) = (other.sourceFolder, other.reports)
  }

  /// Commands that bring a new workbench for ``app`` and ``options`` to this one's state.
  var restoringCommands: [Command] {
    var commands: [Command] = lanes.steps(until: lanes.end).map(Command.step) + [.skip]
    if let label = focus.target(in: lanes.lead.snapshot())?.label { commands.append(.focus(label)) }
    commands += [.speed(playhead.speed), .arrange(arrangement), .probe(probe)]
    if let selectedLayer { commands.append(.select(selectedLayer)) }
    if let caption { commands.append(.caption(caption.stop, of: caption.count, caption.text)) }
    guard playhead.transport != .live else { return commands + [.live] + queue }
    commands.append(playhead.time < lanes.end ? .seek(playhead.frame) : .pause)
    if case .looping(let frames) = playhead.transport { commands.append(.loop(frames)) }
    return commands + (playhead.transport == .replaying ? [.play] : [])
  }

  private static func launch(_ app: AppDescription, _ options: [SimulationOptions]) throws -> Lanes
  {
    guard (1...laneLimit).contains(options.count) else {
      throw SimulationError.impossible("from 1 to \(laneLimit) devices fit side by side")
    }
    return Lanes(try options.map { try Scenario(app: app, options: $0) })
  }

  private func apply(_ command: Command) {
    switch command {
    case .load(let newApp):
      (app, findings, caption) = (newApp, nil, nil)
    case .restart(let options): relaunch(options, repeatingSteps: false)
    case .rerun(let options): relaunch(options, repeatingSteps: true)
    case .step, .activate, .goBack, .nudge, .choose, .focus: enqueue(command)
    case .skip: run(toward: lanes.end + Session.longestDuration)
    case .pause: playhead.transport = .paused
    case .play: playhead.transport = playhead.time < lanes.end ? .replaying : .live
    case .live: (playhead.transport, playhead.time) = (.live, lanes.end)
    case .seek(let frame): seek(to: frame)
    case .loop(let frames):
      let known: ClosedRange<Int> = frames.clamped(to: 0...max(0, History.frame(at: lanes.end)))
      (playhead.transport, playhead.time) = (
        .looping(known), History.time(ofFrame: known.lowerBound)
      )
    case .speed(let speed): playhead.speed = speed
    case .size(let newSize): size = newSize
    case .arrange(let newArrangement): arrangement = newArrangement
    case .select(let id): selectedLayer = id
    case .probe(let point): probe = point
    case .menu(let kind, let item): menu = kind.map { ($0, item) }
    case .prompt(let text): prompt = text
    case .say(let text): message = text
    case .caption(let stop, let count, let text): caption = (stop, count, text)
    }
  }

  private func seek(to frame: Int) {
    let time: Double = History.time(ofFrame: max(frame, 0))
    if time > lanes.end { run(toward: time) }
    (playhead.transport, playhead.time) = (.paused, min(time, lanes.end))
    lastAct = ("←/→ scrub", clock)
  }

  private func relaunch(_ options: [SimulationOptions], repeatingSteps: Bool) {
    let (old, wasLive): (Lanes, Bool) = (lanes, playhead.transport == .live)
    let steps: [Step] = repeatingSteps ? old.steps(until: old.end) : []
    do {
      lanes = try Self.launch(app, options)
    } catch {
      return message = "\(error)"
    }
    (selectedLayer, findings, playhead.transport) = (nil, nil, .live)
    if !repeatingSteps { (queue, focus, caption) = ([], Focus(), nil) }
    for step in steps {
      if lanes.script.isEmpty { _ = lanes.advance(toward: .infinity) }
      do {
        try lanes.begin(step, keepingFailure: true)
      } catch {
        message = message ?? "Passed over '\(step)': \(error)"
      }
      _ = lanes.advance(toward: .infinity)
    }
    // The same moment of the same step, although the steps before may have taken other times.
    var time: Double = lanes.end
    if repeatingSteps && !wasLive {
      playhead.transport = .paused
      if playhead.time < old.end,
        let index = old.script.lastIndex(where: { $0.time < playhead.time })
      {
        let next: Double = lanes.script.dropFirst(index + 1).first?.time ?? lanes.end
        time = min(lanes.script[index].time + playhead.time - old.script[index].time, next)
      }
    }
    playhead.time = time
  }
}
