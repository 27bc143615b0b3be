import Arguments
import Simulation
import Workbench

enum RecordCommand: Subcommand {
  static var command: Arguments.Command {
    Arguments.Command(
      "record", summary: "Record some steps to files, with no terminal",
      details: ["The format is the extension's. A still shows the last frame."],
      positionals: [AppSource.positional()],
      options: Script.options + FilmOptions.all(isOutputRequired: true) + RunOptions.several.all,
      examples: [
        Example(
          "navsim record timeline --steps 'push Profile; drag 60%; release' -o swipe.gif",
          "A GIF of a swipe"),
        Example(
          "navsim record playground --steps 'push Hidden' --view filmstrip -o push.png",
          "One push in one picture"),
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    try record(
      try AppSource(invocation).app, on: RunOptions.several.devices(of: invocation), invocation)
  }

  static func record(
    _ app: AppDescription, on devices: [SimulationOptions], _ invocation: Invocation
  ) throws -> ExitStatus {
    // The session runs at the speed itself, so that the header shows it.
    try player(of: app, on: devices, invocation).export(speed: 1, as: invocation)
    return .success
  }

  /// The steps as a session, at its last frame.
  static func player(
    of app: AppDescription, on devices: [SimulationOptions], _ invocation: Invocation
  ) throws -> SessionPlayer {
    try Script(invocation).run { steps in
      try SessionPlayer(
        app: app, options: devices,
        size: FilmOptions.size(of: invocation) ?? FilmOptions.defaultSize,
        steps: steps, speed: FilmOptions.speed(of: invocation))
    }
  }
}
