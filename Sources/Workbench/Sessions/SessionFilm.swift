import Cells
import Rendering
import Simulation

/// A session as frames of one size, for an export.
public struct SessionFilm {
  /// One frame, which shows until the next one's time.
  public struct Frame {
    /// Seconds since the film's start.
    public let time: Double
    public let grid: CellGrid
    /// Names the transition that starts here, if one does.
    public let marker: String?
  }

  /// How far along each picture of a filmstrip is.
  private static let stripProgress: [Float] = [0.2, 0.45, 0.7, 0.9]

  public let size: GridSize
  /// In the film's seconds.
  public let duration: Double

  private let player: SessionPlayer
  private let start: Double
  private let speed: Double
  private var viewing: Viewing
  private var strip: CellGrid?

  /// - Parameters:
  ///   - range: The seconds of the session to take.
  ///   - speed: The session's seconds to one of the film's.
  public init(
    _ player: SessionPlayer, view: ExportView?, viewing: Viewing = Viewing(),
    range: ClosedRange<Double> = 0...Double.infinity, speed: Double = 1
  ) throws {
    self.player = player
    let session: Session = player.session
    let taken: ClosedRange<Double> = range.clamped(to: 0...session.duration)
    (start, duration, self.speed) = (
      taken.lowerBound, (taken.upperBound - taken.lowerBound) / speed, speed
    )
    self.viewing = viewing
    self.viewing.arrangement = view.flatMap { Scene.Arrangement(rawValue: $0.rawValue) }
    // A film has one size, so a terminal that was resized gets its largest.
    var largest: GridSize = session.size
    for case (_, .size(let size)) in session.commands {
      largest = GridSize(
        columns: max(largest.columns, size.columns), rows: max(largest.rows, size.rows))
    }
    if view == .device {
      largest = Self.deviceSize(in: player, within: viewing.size ?? largest)
      self.viewing.size = largest
    } else if view == .filmstrip {
      player.seek(to: taken.upperBound)
      strip = try Self.filmstrip(
        of: player.workbench, rows: (viewing.size ?? largest).rows, depth: viewing.depth)
    }
    size = strip?.size ?? self.viewing.size ?? largest
  }

  /// The last frame.
  public var still: Frame { frame(at: duration, marker: nil) }

  /// Gives `body` a frame every `1 / rate` seconds, but none while the picture stands still.
  public func forEachFrame(rate: Double, _ body: (Frame) throws -> Void) throws {
    var (index, marks): (Double, Int) = (0, 0)
    while index == 0 || index / rate < duration {
      let time: Double = index / rate
      player.seek(to: start + time * speed)
      let bench: Workbench = player.workbench
      let transition: Snapshot.TransitionState? =
        bench.lanes.marks.count > marks ? bench.lanes.lead.snapshot().transition : nil
      marks = bench.lanes.marks.count
      try body(
        frame(
          at: time,
          marker: transition.map { "\($0.isSwipe ? "swipe" : $0.operation.rawValue) to \($0.to)" }))
      let isLabelShowing: Bool =
        viewing.showsKeys
        && bench.lastAct.map { bench.clock - $0.time < Workbench.keyLabelDuration } == true
      let change: Double? = strip != nil ? .infinity : isLabelShowing ? nil : player.nextChange
      index = max(index + 1, change.map { (($0 - start) / speed * rate).rounded(.down) } ?? 0)
    }
  }

  private func frame(at time: Double, marker: String?) -> Frame {
    if let strip { return Frame(time: time, grid: strip, marker: nil) }
    player.seek(to: start + time * speed)
    var grid: CellGrid = player.workbench.grid(viewing)
    if grid.size != size {
      let smaller: CellGrid = grid
      grid = CellGrid(size: size, background: Theme.backdrop)
      grid.paste(smaller, column: 0, row: 0)
    }
    return Frame(time: time, grid: grid, marker: marker)
  }

  /// Just enough for the devices, however they are turned in the course of the session.
  private static func deviceSize(in scout: SessionPlayer, within limit: GridSize) -> GridSize {
    let session: Session = scout.session
    guard session.commands.contains(where: \.command.mayChangeDisplay) else {
      return Picture.size(ofDevices: scout.workbench.snapshots, within: limit)
    }
    var size: GridSize = GridSize(columns: 1, rows: 1)
    var time: Double = 0
    while true {
      scout.seek(to: min(time, session.duration))
      let needed: GridSize = Picture.size(ofDevices: scout.workbench.snapshots, within: limit)
      size = GridSize(columns: max(size.columns, needed.columns), rows: max(size.rows, needed.rows))
      guard time < session.duration else { return size }
      time = max(time + 0.25, scout.nextChange ?? 0)
    }
  }

  private static func filmstrip(of bench: Workbench, rows: Int, depth: ColorDepth) throws
    -> CellGrid
  {
    let playhead: Int = bench.playhead.frame
    // A transition that is under way is shown to its end.
    bench.send(.skip)
    guard let curve = bench.lanes.progress.curve(by: playhead) else {
      throw SimulationError.impossible("a filmstrip needs a transition, and there has been none")
    }
    let frames: ClosedRange<Int> = curve.framesWithRest
    let peak: Float = curve.samples.max() ?? 1
    let between: [Int] = stripProgress.compactMap { share in
      curve.samples.firstIndex { $0 >= share * peak }.map { curve.firstFrame + $0 }
    }
    let chosen: [Int] = Set([frames.lowerBound, frames.upperBound] + between).sorted()
    return Filmstrip.grid(
      of: chosen.map { bench.lanes.histories[0].snapshot(at: History.time(ofFrame: $0)) },
      rows: rows, depth: depth)
  }
}

extension Command {
  fileprivate var mayChangeDisplay: Bool {
    switch self {
    case .restart, .rerun: true
    case .step(let step): if case .resize = step.action { true } else { step.action == .rotate }
    default: false
    }
  }
}
