import Cells
import Rendering
import Simulation

/// A session's scenes in any order.
///
/// A player can go back only by starting again. So the reel keeps the frames that the player has just
/// passed, and has another core replay the ones before those while they are stepped through.
final class SessionReel {
  /// The display that the scenes are made for.
  struct Look: Equatable {
    let size: GridSize
    let depth: ColorDepth
    let showsUnicode: Bool
  }

  /// Frames a second.
  static let rate: Double = 50
  /// How many frames one replay makes.
  private static let span: Int = 100

  let player: SessionPlayer

  private var look: Look?
  private var scenes: [Int: Scene] = [:]
  private var prefetch: Prefetch<Scene>?

  init(_ player: SessionPlayer) { self.player = player }

  /// What shows at `time`, in seconds. With `isExact` off, the frame just before will do.
  func scene(at time: Double, isExact: Bool, look: Look) -> Scene {
    if look != self.look { (self.look, scenes, prefetch) = (look, [:], nil) }
    let frame: Int = Int(time * Self.rate + 1e-6)
    let reached: Double = player.workbench.clock
    if time < reached, !isExact || time == Double(frame) / Self.rate,
      let kept = keptScene(of: frame)
    {
      if isExact { prefetch(before: frame, look: look) }
      return kept
    }
    let next: Int = time < reached ? 0 : Int((reached * Self.rate - 1e-6).rounded(.up))
    let frames: Range<Int> = max(next, frame + 1 - Self.span)..<frame + 1
    keep(player.scenes(of: frames, look: look), around: frame)
    return player.scene(at: time, look: look)
  }

  private func keptScene(of frame: Int) -> Scene? {
    if scenes[frame] == nil, let ready = prefetch, ready.frames.contains(frame) {
      keep(ready.result, around: frame)
      prefetch = nil
    }
    return scenes[frame]
  }

  private func prefetch(before frame: Int, look: Look) {
    guard let gap = (max(0, frame - Self.span)..<frame).last(where: { scenes[$0] == nil }),
      prefetch?.frames.contains(gap) != true
    else { return }
    prefetch = Prefetch(max(0, gap + 1 - Self.span)..<gap + 1) {
      [session = player.session, reports = player.workbench.reports] frames in
      (try? SessionPlayer(session, reports: reports))?.scenes(of: frames, look: look) ?? [:]
    }
  }

  private func keep(_ new: [Int: Scene], around frame: Int) {
    if scenes.count > 3 * Self.span {
      scenes = scenes.filter { abs($0.key - frame) <= Self.span }
    }
    scenes.merge(new) { old, _ in old }
  }
}

extension SessionPlayer {
  fileprivate func scenes(of frames: Range<Int>, look: SessionReel.Look) -> [Int: Scene] {
    frames.reduce(into: [:]) { $0[$1] = scene(at: Double($1) / SessionReel.rate, look: look) }
  }

  fileprivate func scene(at time: Double, look: SessionReel.Look) -> Scene {
    seek(to: time)
    var viewing: Viewing = Viewing(depth: look.depth, showsUnicode: look.showsUnicode)
    viewing.hints = SessionViewer.keys
    viewing.size = GridSize(
      columns: min(look.size.columns, workbench.size.columns),
      rows: min(look.size.rows, workbench.size.rows))
    return workbench.scene(viewing)
  }
}
