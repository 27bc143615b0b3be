import Cells
import Foundation
import Simulation
import SimulationTestSupport
import Testing
import Workbench

struct SessionTests {
  private static let stored: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(
    path: "Sessions")

  private static func randomInput(_ random: inout SeededGenerator) -> InputEvent {
    let arrows: [Key] = [
      .up, .down, .left, .right, .right, .right, .shiftRight, .shiftLeft, .shiftDown, .enter,
      .enter, .enter,
    ]
    let others: [Key] =
      [.backspace, .escape, .escape, .tab, .pageUp, .pageDown]
      + "47f ,.[]LtvlcwxyopmDdn:?u".map(Key.character)
    switch Int.random(in: 0..<20, using: &random) {
    case 0:
      return .resize(
        GridSize(
          columns: Int.random(in: 1...110, using: &random),
          rows: Int.random(in: 1...34, using: &random)))
    case 1...3:
      let kind: MouseEvent.Kind = random.pick([.press, .drag, .drag, .release, .wheelDown])
      return .mouse(
        MouseEvent(
          kind, column: Int.random(in: 0..<70, using: &random),
          row: Int.random(in: 0..<30, using: &random)))
    case 4...9: return .key(random.pick(others))
    default: return .key(random.pick(arrows))
    }
  }

  @Test(arguments: SeededGenerator.seeds.flatMap { seed in (0..<6).map { seed * 6 + $0 } })
  func whateverWasSeenReplaysToTheSameCells(seed: UInt64) throws {
    var random: SeededGenerator = SeededGenerator(seed: seed)
    func act(_ user: User) {
      _ = user.bench.handle(Self.randomInput(&random))
      for _ in 0..<2 { user.wait(random.pick([0.0013, 0.0171, 0.0733, 0.41])) }
    }
    let before: User = try User(techniques: ["fake-bar"])
    for _ in 0..<20 { act(before) }

    var session: Session = Session(continuing: before.bench)
    let user: User = User(at: try SessionPlayer(session).workbench)
    #expect(user.bench.snapshots.map(\.stacks) == before.bench.snapshots.map(\.stacks))
    user.bench.onCommand = { session.commands.append(($0, $1)) }
    var seen: [(time: Double, grid: CellGrid)] = []
    for count in 0..<90 {
      act(user)
      // A frame on the very millisecond of the next command would be drawn after it in a replay.
      user.bench.update(to: ((user.bench.clock * 1000).rounded(.up) + 0.5) / 1000)
      if count % 3 == 0 { seen.append((user.bench.clock, user.bench.grid())) }
    }
    session.duration = user.bench.clock + 1

    let player: SessionPlayer = try SessionPlayer(try Session(text: session.text))
    for (time, grid) in seen + [seen[4]] {
      player.seek(to: time)
      let isSame: Bool = player.workbench.grid() == grid
      try #require(
        isSame,
        "at \(time)\n\(grid.lines.joined(separator: "\n"))\n\(User(at: player.workbench).screen)")
    }
  }

  @Test(arguments: SeededGenerator.seeds.flatMap { seed in (0..<4).map { seed * 4 + $0 } })
  func theStepsSoFarLeadToTheSamePicture(seed: UInt64) throws {
    var random: SeededGenerator = SeededGenerator(seed: seed)
    let user: User = try User(techniques: ["fake-bar"])
    let keys: [Key] = [
      .down, .enter, .enter, .right, .right, .shiftRight, .left, .backspace, .escape,
      .character("o"),
    ]
    for count in 1...60 {
      user.press(random.pick(keys), pause: random.pick([0.03, 0.2, 1]))
      guard count.isMultiple(of: 10) else { continue }
      let script: String = user.bench.stepsSoFar.map(\.description).joined(separator: "; ")
      let seen: Snapshot = try Scenario(app: user.bench.app, options: user.bench.options[0])
        .running(script).snapshot()
      #expect(seen.stacks == user.snapshot.stacks, "\(script)")
      let places: [[Double]] = [seen, user.snapshot].map { $0.pages.map(\.windowFrame.x) }
      #expect(places[0].elementsEqual(places[1]) { abs($0 - $1) < 1 }, "\(script)")
    }
  }

  private func stored(_ name: String = "version-1") throws -> String {
    try String(contentsOf: Self.stored.appending(path: "\(name).navsession"), encoding: .utf8)
  }

  /// These files were written by the release that brought each version, and never change.
  @Test func storedSessionsOpenWhole() throws {
    for (name, stack) in [
      ("version-1", ["Home", "Tinted"]),
      ("version-1-source", ["TrailsViewController", "TrailViewController"]),
    ] {
      let session: Session = try Session(text: try stored(name))
      #expect(!session.isCutOff)
      #expect(session.commands.count == (try stored(name)).split(separator: "\n").count - 5)
      let player: SessionPlayer = try SessionPlayer(session)
      player.seek(to: session.duration)
      #expect(player.workbench.snapshots[0].stacks == [stack])
    }
  }

  @Test func aFileAsPeopleSaveItReadsTheSame() throws {
    let clean: String = try stored()
    let variants: [String] = [
      clean.replacing("\n", with: "\r\n"), "\u{FEFF}" + clean, String(clean.dropLast()),
      clean.replacing("\n", with: "  \n\n"),
      clean.replacing(" activate", with: "\tACTIVATE").replacing("navsession", with: "NAVSESSION"),
    ]
    for variant in variants {
      #expect(try Session(text: variant).text == Session(text: clean).text)
    }
  }

  @Test func aCutOffFilePlaysUpToTheCut() throws {
    let whole: String = try stored()
    let session: Session = try Session(text: whole)
    for dropped in stride(from: 3, to: 200, by: 7) {
      let cut: Session = try Session(text: String(whole.dropLast(dropped)))
      #expect(cut.isCutOff)
      #expect(session.commands.map(\.command).starts(with: cut.commands.map(\.command)))
    }
  }

  @Test(arguments: [
    ("navsession 1", "navsession 2", 1, "update navsim"),
    ("navsession 1", "<xml>", 1, "not a session"),
    ("\"screens\"", "\"scr\"", 2, "lacks 'screens'"), ("size ", "size -", 3, "columns"),
    ("\"iphone-16\"", "\"pixel\"", 4, "no device 'pixel'"),
    ("skip", "jump", 5, "'jump' is not a command"),
    ("0.000 skip", "nan skip", 5, "a time"),
  ])
  func damageIsNamedWithItsLine(old: String, new: String, line: Int, cause: String) throws {
    let text: String = try stored().replacing(old, with: new, maxReplacements: 1)
    let error: SessionError? = #expect(throws: SessionError.self) { try Session(text: text) }
    #expect(error?.line == line)
    #expect(error?.cause.contains(cause) == true, "\(String(describing: error))")
  }

  @Test func theViewerScrubsAndTakesOver() throws {
    let steps: [Step] = try StepParser.steps(in: "push Plain; push Large")
    let user: User = try User()
    let session: Session = try SessionPlayer(
      app: user.bench.app, options: user.bench.options, size: user.bench.size, steps: steps
    ).session
    let viewer: SessionViewer = try SessionViewer(session, size: session.size)
    viewer.update(to: 5)
    #expect(!viewer.isAnimating)
    for key in [Key.shiftLeft, .shiftLeft] + Array(repeating: .right, count: 5) {
      _ = viewer.handle(.key(key))
    }
    guard case .takeOver(let bench) = viewer.handle(.key(.enter)) else {
      Issue.record("Enter did not take over")
      return
    }
    #expect(abs(try #require(bench.snapshots[0].transition).progress - 0.545) < 0.006)
  }

  @Test func aFilmMarksEachTransitionAndSkipsStillness() throws {
    let user: User = try User()
    let steps: [Step] = try StepParser.steps(in: "push Plain; drag 60%; release")
    let session: Session = try SessionPlayer(
      app: user.bench.app, options: user.bench.options, size: GridSize(columns: 40, rows: 14),
      steps: steps
    ).session
    var frames: [SessionFilm.Frame] = []
    try SessionFilm(SessionPlayer(session), view: nil).forEachFrame(rate: 50) { frames.append($0) }
    #expect(frames.compactMap(\.marker) == ["push to Plain", "swipe to Home"])
    #expect(try #require(frames.last).time < session.duration - 0.9)
    #expect(zip(frames, frames.dropFirst()).allSatisfy { abs($1.time - $0.time - 0.02) < 1e-9 })
  }

  @Test(
    arguments: [
      "", "push Plain; drag 40%", "push Hidden at 50%", "push Plain at 20%; pop; wait 2s",
      "push Hidden; drag 60%; release; tap Large; scroll 200",
    ], [ExportView.screen, .layers, .device])
  func aStillOfStepsComesFromTheirFirstRun(script: String, view: ExportView) throws {
    let bench: Workbench = try User(techniques: ["hide-on-appear", "fake-bar"]).bench
    let player: SessionPlayer = try SessionPlayer(
      app: bench.app, options: bench.options, size: bench.size, steps: StepParser.steps(in: script),
      speed: 0.5)
    let firstRun: Workbench = player.workbench
    let still: CellGrid = try SessionFilm(player, view: view).still.grid
    #expect(player.workbench === firstRun)
    let isSame: Bool =
      try still == SessionFilm(SessionPlayer(player.session), view: view).still.grid
    #expect(isSame)
  }
}
