import Arguments
import Cells
import Terminal
import Workbench

enum PlayCommand: Subcommand {
  private static let dark: Option = Option("dark", help: "Show it in the dark appearance")
  private static let light: Option = Option("light", help: "Show it in the light appearance")

  static var command: Arguments.Command {
    Arguments.Command(
      "play", summary: "Replay and scrub a recorded session, or export it",
      positionals: [Positional(Value("FILE", completesFiles: true), help: "A .navsession")],
      options: FilmOptions.all(isOutputRequired: false) + [dark, light],
      examples: [
        Example("navsim play navsim-1.navsession", "Watch it; Enter takes over from any frame"),
        Example(
          "navsim play navsim-1.navsession --view device -o demo.gif", "The device alone, as a GIF"),
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    let isExporting: Bool = invocation.has(FilmOptions.output(isRequired: false))
    if !isExporting {
      try FilmOptions.refuseWithoutOutput(in: invocation, except: [FilmOptions.speed])
    }
    if invocation.has(dark) { try invocation.refuse([light], because: "choose --dark or --light") }
    let path: String = invocation.positionals[0]
    var session: Session
    do {
      session = try Session(text: try TextFile.read(path))
    } catch let error as SessionError {
      throw Failure("\(path):\(error.line): \(error.cause)")
    }
    if session.isCutOff { Console.report("navsim: \(path) is cut off; it plays up to the cut") }
    if invocation.has(dark) || invocation.has(light) {
      session.setAppearance(isDark: invocation.has(dark))
    }
    let speed: Double = try FilmOptions.speed(of: invocation)
    guard !isExporting else {
      try SessionPlayer(session).export(speed: speed, as: invocation)
      return .success
    }

    let terminal: Terminal = try SimulateCommand.openTerminal()
    let viewer: SessionViewer = try SessionViewer(session, size: terminal.size, speed: speed)
    let clock: FrameClock = FrameClock()
    while terminal.ending == nil {
      viewer.update(to: clock.now)
      terminal.present(viewer.grid(Viewing(on: terminal.capabilities)))
      for event in terminal.wait(timeout: viewer.isAnimating ? clock.untilNextFrame : nil).events {
        viewer.update(to: clock.now)
        switch viewer.handle(event) {
        case .takeOver(let workbench):
          workbench.send(.say("You have the controls"))
          return SimulatorLoop(workbench, in: terminal, reader: nil).run()
        case .quit:
          terminal.close()
          return .success
        case nil:
          break
        }
      }
    }
    terminal.ending?.endProcess()
    return .success
  }
}
