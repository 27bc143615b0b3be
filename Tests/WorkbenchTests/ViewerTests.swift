import Cells
import Simulation
import Testing

@testable import Workbench

struct ViewerTests {
  private let size: GridSize = GridSize(columns: 80, rows: 20)

  /// About six seconds, with a branch, a relaunch and the findings among them.
  private func recording() throws -> Session {
    let user: User = try User("stock", size: size)
    var session: Session = Session(continuing: user.bench)
    user.bench.onCommand = { session.commands.append(($0, $1)) }
    user.press(
      .enter, .right, .shiftRight, .enter, .left, .shiftLeft, .backspace, .character("!"), .escape,
      .character("v"), .down, .enter, pause: 0.513)
    session.duration = 6.3
    return session
  }

  @Test func steppingBackShowsWhatSteppingOnShowedWithoutStartingAgain() throws {
    let viewer: SessionViewer = try SessionViewer(recording(), size: size)
    func grid(after key: Key, times: Int) -> CellGrid {
      for _ in 0..<times { _ = viewer.handle(.key(key)) }
      return viewer.grid(Viewing())
    }
    let seen: [CellGrid] = (0..<45).map { _ in grid(after: .right, times: 7) }
    let atEnd: Workbench = viewer.reel.player.workbench
    let differing: [Int] = seen.indices.dropLast().reversed().filter {
      grid(after: .left, times: 7) != seen[$0]
    }
    #expect(differing == [])
    #expect(viewer.reel.player.workbench === atEnd)
  }

  @Test func aResizeWhileSteppedBackIsObeyed() throws {
    let session: Session = try recording()
    let small: GridSize = GridSize(columns: 60, rows: 16)
    let viewers: [SessionViewer] = try [size, small].map { try SessionViewer(session, size: $0) }
    for viewer in viewers {
      for event in [InputEvent.key(.shiftRight), .key(.left), .resize(small)] {
        _ = viewer.handle(event)
        _ = viewer.grid(Viewing())
      }
    }
    #expect(viewers[0].grid(Viewing()).lines == viewers[1].grid(Viewing()).lines)
  }
}
