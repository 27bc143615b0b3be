import Cells
import Demos
import Foundation
import Simulation
import TerminalTestSupport
import Testing
import Workbench

/// The real binary in tmux. They wait on other processes, so more at once would only starve them.
@Suite(.serialized) struct SimulatorTests {
  private func expectScreen(
    of tmux: TmuxSession, toBe grid: CellGrid, depth: ColorDepth = .trueColor
  ) throws {
    try? tmux.wait(until: "the frame is whole") {
      try tmux.capture().differences(from: grid, depth: depth).isEmpty
    }
    #expect(try tmux.capture().differences(from: grid, depth: depth) == [])
  }

  @Test(arguments: [
    (GridSize(columns: 80, rows: 24), ColorDepth.trueColor, ["COLORTERM": "truecolor"]),
    (GridSize(columns: 140, rows: 50), .trueColor, ["COLORTERM": "truecolor"]),
    (GridSize(columns: 100, rows: 30), .monochrome, ["NO_COLOR": "1"]),
  ])
  func everyCellIsTheOneThatWasDrawn(
    size: GridSize, depth: ColorDepth, environment: [String: String]
  ) throws {
    let folder: ScratchFolder = try ScratchFolder()
    let tmux: TmuxSession = try Navsim.open(
      ["timeline", "--steps", "push Profile"], size: size, in: folder, environment: environment)
    try tmux.press("Right", "4", "Right")

    let bench: Workbench = try Workbench(
      app: try #require(Demo.named("timeline")).app, options: [SimulationOptions()], size: size)
    bench.send(.step(Step(.push("Profile"))))
    bench.send(.skip)
    for key in [Key.right, .character("4"), .right] { _ = bench.handle(.key(key)) }
    try expectScreen(of: tmux, toBe: bench.grid(Viewing(depth: depth)), depth: depth)
  }

  @Test func aRecordingMadeByKeysReplaysToTheSameCells() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write("mine", to: "navsim-1.cast")
    let tmux: TmuxSession = try Navsim.open(["playground", "--steps", "push Plain"], in: folder)
    try tmux.press("r", "Right", "6", "Enter")
    try tmux.wait(for: "Stack  Home\n")
    try tmux.wait(for: " rest ")
    try tmux.press("Down", "Enter")
    try tmux.wait(for: "Home › Hidden")
    try tmux.wait(for: " rest ")
    try tmux.press("t", "Left", "S-Left", "Left")
    try tmux.wait(for: "frame 6 of")
    let seen: CellGrid = try tmux.capture()
    try tmux.press("q")
    #expect(try tmux.waitForExit() == 0)
    #expect(folder.names == ["navsim-1.cast", "navsim-2.cast", "navsim-2.navsession"])
    #expect(try folder.text(of: "navsim-1.cast") == "mine")

    var replayed: CellGrid = try SessionFilm(
      SessionPlayer(Session(text: folder.text(of: "navsim-2.navsession"))), view: nil
    ).still.grid
    // The header says REC only while recording.
    replayed.cells.replaceSubrange(0..<80, with: seen.cells[0..<80])
    #expect(seen.differences(from: replayed) == [])
    let player: TmuxSession = try TmuxSession(
      ["asciinema", "play", "-s", "20", folder["navsim-2.cast"]], environment: ["HOME": folder.path]
    )
    try player.wait(for: "frame 6 of")
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP])
  func aSignalSavesTheRecordingAndRestoresTheTerminal(signal: Int32) throws {
    let folder: ScratchFolder = try ScratchFolder()
    let tmux: TmuxSession = try Navsim.open(["playground"], in: folder)
    try tmux.press("r")
    try tmux.wait(for: "REC")
    try tmux.send(signal: signal)
    #expect(try tmux.waitForExit() == 128 + Int(signal))
    #expect(try tmux.modes() == .shell)
    #expect(try !Session(text: folder.text(of: "navsim-1.navsession")).isCutOff)
    #expect(folder.names.contains("navsim-1.cast"))
  }

  @Test func aKilledRecordingPlaysUpToTheCut() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let tmux: TmuxSession = try Navsim.open(["playground"], in: folder)
    try tmux.press("r", "Enter")
    try tmux.wait(for: "Home › Plain")
    try tmux.send(signal: SIGKILL)
    let outcome: ChildProcess.Outcome = try Navsim.run(
      "play", folder["navsim-1.navsession"], "-o", folder["last.txt"])
    #expect(outcome.status == 0 && outcome.errors.contains("cut off"))
    #expect(try folder.text(of: "last.txt").contains("Home › Plain"))
  }

  @Test func savingReloadsAndAnErrorKeepsTheLastGoodApp() throws {
    func source(title: String) -> String {
      """
      class A: UIViewController {
        func open() { navigationController?.pushViewController(B(), animated: true) }
      }
      class B: UIViewController {
        override func viewDidLoad() { title = "\(title)" }
      }
      """
    }
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write(source(title: "Before"), to: "App.swift")
    let tmux: TmuxSession = try Navsim.open(["App.swift", "--steps", "push B"], in: folder)
    try tmux.wait(for: "Before")
    try folder.write(source(title: "After"), to: "App.swift")
    try tmux.wait(for: "After")
    try folder.write(source(title: "Broken").replacing("B()", with: "B("), to: "App.swift")
    try tmux.wait(for: "App.swift:2:")
    #expect(try tmux.text().contains("After"))
  }

  @Test func itSurvivesShrinkingToNothing() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let tmux: TmuxSession = try Navsim.open([], in: folder)
    try tmux.resize(to: GridSize(columns: 20, rows: 5))
    try tmux.wait(for: "Too small")
    try tmux.resize(to: GridSize(columns: 120, rows: 40))
    try tmux.wait(for: "Layers, back to front")
  }
}
