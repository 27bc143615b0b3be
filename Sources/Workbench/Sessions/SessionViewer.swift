import Cells
import Rendering

/// `navsim play` as a state machine: a session under the viewer's own pause, speed and scrubbing.
public final class SessionViewer {
  /// What the viewer asked for.
  public enum Exit {
    case quit
    /// Carry on by hand from this frame.
    case takeOver(Workbench)
  }

  static let keys: [(key: String, action: String)] = [
    ("Space", "pause/play"), ("←/→", "step"), ("Enter", "take over"), ("0-9", "jump"),
    ("[ ]", "speed"), ("Shift ←/→", "1 s"), ("q", "quit"),
  ]

  let reel: SessionReel

  private var size: GridSize
  private var playhead: Playhead = Playhead()
  private var clock: Double = 0

  public init(_ session: Session, size: GridSize, speed: Double = 1) throws {
    reel = SessionReel(try SessionPlayer(session))
    self.size = size
    playhead.speed = speed
  }

  /// Whether it is playing.
  public var isAnimating: Bool { playhead.transport == .live }

  /// Lets the viewer's clock run on to `time`, in seconds.
  public func update(to time: Double) {
    clock = time
    guard isAnimating else { return }
    show(playhead.target(at: clock))
    if playhead.time >= session.duration { playhead.transport = .paused }
  }

  /// Takes one piece of input.
  public func handle(_ event: InputEvent) -> Exit? {
    if case .resize(let newSize) = event { size = newSize }
    guard case .key(let key) = event else { return nil }
    switch key {
    case .character("q"): return .quit
    case .enter:
      reel.player.seek(to: playhead.time)
      return .takeOver(reel.player.workbench)
    case .character(" "):
      if playhead.time >= session.duration { show(0) }
      playhead.transport = isAnimating ? .paused : .live
    case .left, .right, .shiftLeft, .shiftRight, .character(","), .character("."):
      playhead.transport = .paused
      let frames: Double = Double(key.sign) * (key.isShifted ? SessionReel.rate : 1)
      show(((playhead.time * SessionReel.rate).rounded() + frames) / SessionReel.rate)
    case .character("["), .character("]"):
      playhead.speed = Playhead.speed(after: playhead.speed, by: key.sign)
    case .character(let character) where character.isASCII && character.isNumber:
      show(session.duration * key.digit / 10)
    default: break
    }
    playhead.anchor(at: clock)
    return nil
  }

  /// The recorded frame, with the viewer's own place and keys around it.
  public func grid(_ display: Viewing) -> CellGrid {
    let isOver: Bool = playhead.time >= session.duration
    let state: String =
      isOver ? (session.isCutOff ? "cut off at" : "end") : isAnimating ? "▶" : "paused"
    let pace: String = playhead.speed == 1 ? "" : " at \(playhead.speed)×"
    // At full speed whole frames will do, and those that were stepped back through are at hand.
    var scene: Scene = reel.scene(
      at: playhead.time, isExact: !isAnimating || playhead.speed < 1,
      look: SessionReel.Look(size: size, depth: display.depth, showsUnicode: display.showsUnicode))
    scene.banner = "\(state) \(playhead.time.fixed(1))/\(session.duration.fixed(1))s\(pace)"
    var grid: CellGrid = CellGrid(size: size, background: Theme.backdrop)
    grid.paste(Picture(scene).grid, column: 0, row: 0)
    return grid
  }

  private var session: Session { reel.player.session }

  private func show(_ time: Double) { playhead.time = min(max(time, 0), session.duration) }
}
