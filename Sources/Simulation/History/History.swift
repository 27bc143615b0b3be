import NavigationModel

/// A simulation that can be wound back.
///
/// Hooks have side effects, so the model is never copied. The past is the list of timed actions:
/// looking back replays them in a second simulation, and keeps a few seconds of its frames.
public final class History {
  /// How many frames before the one asked for a rewind keeps, so that stepping on back is free.
  private static let rewindFrames: Int = 120
  /// A replay of fewer actions than this is over within a frame or two, and needs no prefetching.
  private static let quickReplay: Int = 200

  /// The simulation at the newest instant.
  public private(set) var live: Simulation

  private var actions: [TimedAction] = []
  private var cursor: Replay?
  /// Questions may run the app's code, so they get a replay of their own.
  private var witness: Replay?
  private var cache: [Int: Snapshot] = [:]
  private var prefetch: Prefetch<Snapshot>?

  public init(_ scenario: Scenario) { live = Simulation(scenario) }

  /// The newest instant, in seconds since launch.
  public var end: Double { live.time }

  /// The number of the frame nearest to `time`, in seconds since launch.
  public static func frame(at time: Double) -> Int {
    Int((time / MainLoop.frameDuration).rounded())
  }

  /// When a frame is, in seconds since launch.
  public static func time(ofFrame frame: Int) -> Double { Double(frame) * MainLoop.frameDuration }

  /// Starts a step at the newest instant.
  public func begin(_ step: Step) throws {
    // Two actions at one instant would hide the state between them from every frame.
    if live.isAtRest { settle() }
    try live.begin(step)
    actions.append(TimedAction(time: live.time, action: step.action))
  }

  /// Moves on to the first whole frame that shows everything that has been done.
  public func settle() {
    let last: Double = actions.last.map { $0.time + 1e-6 } ?? 0
    let frames: Double = (max(end, last) / MainLoop.frameDuration - 1e-6).rounded(.up)
    live.advance(to: Self.time(ofFrame: Int(frames)))
  }

  /// What could be seen at `time`, in seconds since launch, before any action taken at that instant.
  public func snapshot(at time: Double) -> Snapshot {
    guard time < end else { return live.snapshot() }
    let frame: Int = Self.frame(at: time)
    let isWholeFrame: Bool = Self.time(ofFrame: frame) == time
    if isWholeFrame, let cached = cachedSnapshot(of: frame) { return cached }
    var replay: Replay = cursor.reaching(time, in: live.scenario)
    defer { cursor = replay }
    if isWholeFrame {
      let isRewinding: Bool = replay.simulation !== cursor?.simulation
      let frames: Range<Int> = max(0, frame - (isRewinding ? Self.rewindFrames : 0))..<frame + 1
      keep(replay.snapshots(of: frames, through: actions), around: frame)
    }
    replay.advance(to: time, through: actions)
    return (isWholeFrame ? cache[frame] : nil) ?? replay.simulation.snapshot()
  }

  /// The model as it was at `time`, in seconds since launch, to ask questions of.
  public func simulation(at time: Double) -> Simulation {
    var replay: Replay = witness.reaching(time, in: live.scenario)
    replay.advance(to: time, through: actions, includingNow: time >= end)
    witness = replay
    return replay.simulation
  }

  /// Forgets everything after `time`, in seconds since launch, which becomes the newest instant.
  public func branch(at time: Double) {
    guard time < end else { return }
    var replay: Replay = cursor.reaching(time, in: live.scenario)
    replay.advance(to: time, through: actions)
    (live, cursor, witness, prefetch) = (replay.simulation, nil, nil, nil)
    actions.removeLast(actions.count - replay.performed)
    cache = cache.filter { Self.time(ofFrame: $0.key) < time }
  }

  /// Also starts on the frames before the cached ones, once `frame` comes near them.
  private func cachedSnapshot(of frame: Int) -> Snapshot? {
    if let ready = prefetch, ready.frames.contains(frame) {
      keep(ready.result, around: frame)
      prefetch = nil
    }
    guard let cached = cache[frame] else { return nil }
    let ahead: Int = frame - Self.rewindFrames * 3 / 4
    if actions.count >= Self.quickReplay, ahead >= 0, cache[ahead] == nil, cache[frame + 1] != nil,
      cache[frame - 1] != nil, prefetch?.frames.contains(ahead) != true
    {
      let first: Int = (ahead..<frame).last { cache[$0] == nil } ?? ahead
      prefetch = Prefetch(max(0, first - Self.rewindFrames)..<first + 1) {
        [scenario = live.scenario, actions] frames in
        var replay: Replay = Replay(scenario)
        return replay.snapshots(of: frames, through: actions)
      }
    }
    return cached
  }

  private func keep(_ snapshots: [Int: Snapshot], around frame: Int) {
    if cache.count > 2 * Self.rewindFrames + 10 {
      cache = cache.filter { abs($0.key - frame) <= Self.rewindFrames }
    }
    cache.merge(snapshots) { old, _ in old }
  }
}
