import Arguments
import Cells
import Simulation
import Terminal
import Workbench

enum SimulateCommand: Subcommand {
  static var command: Arguments.Command {
    Arguments.Command(
      summary: "Push, pop and scrub iOS navigation transitions in a terminal",
      details: ["navsim is a model of UIKit, not UIKit. In the simulator, ? lists the keys."],
      positionals: [AppSource.positional(isRequired: false)],
      options: RunOptions.single.all + Script.options,
      examples: [
        Example("navsim", "Open a demo, and hold the right arrow to swipe back"),
        Example("navsim path/to/App", "Run your own app's storyboards and Swift"),
        Example(
          "navsim playground --steps 'push Hidden at 50%'", "Start paused, half way through a push"),
        Example("navsim check path/to/App", "Find the steps that break its navigation bar"),
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    try simulate(
      try AppSource(invocation), on: RunOptions.single.devices(of: invocation), invocation)
  }

  static func simulate(
    _ source: AppSource, on devices: [SimulationOptions], _ invocation: Invocation
  ) throws -> ExitStatus {
    // A demo's opening leads from its own first screen.
    let opening: String = devices[0].root == nil ? source.opening : ""
    let script: Script = try Script(invocation, fallback: opening)
    let workbench: Workbench = try Workbench(
      app: source.app, options: devices, size: FilmOptions.defaultSize)
    workbench.sourceFolder = source.folder
    if Script.options.contains(where: invocation.has) {
      try script.run(by: workbench.skip(through:))
    } else {
      for step in script.steps { workbench.send(.step(step)) }
    }
    return SimulatorLoop(workbench, in: try openTerminal(), reader: source.reader).run()
  }

  static func openTerminal() throws -> Terminal {
    guard Terminal.isAvailable else {
      throw Failure(
        """
        the simulator needs a terminal. These work without one:
          navsim list, screens, trace, frame, record, check, compare --table, play -o FILE
        For example: navsim frame playground --steps 'push Hidden at 50%'
        """)
    }
    return try Terminal()
  }
}
