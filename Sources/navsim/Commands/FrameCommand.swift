import Arguments
import Cells
import Rendering
import Simulation
import Terminal
import Workbench

enum FrameCommand: Subcommand {
  static var command: Arguments.Command {
    Arguments.Command(
      "frame", summary: "Print the last frame of some steps", positionals: [AppSource.positional()],
      options: Script.options + [FilmOptions.view, FilmOptions.size] + RunOptions.several.all,
      examples: [
        Example("navsim frame playground --steps 'push Hidden at 50%'", "Half way through a push"),
        Example(
          "navsim frame fake-bar --steps 'push Profile; drag 50%' --view layers",
          "The layers of a swipe"),
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    try print(
      try AppSource(invocation).app, on: RunOptions.several.devices(of: invocation), invocation)
  }

  static func print(
    _ app: AppDescription, on devices: [SimulationOptions], _ invocation: Invocation
  ) throws -> ExitStatus {
    let display: DisplayCapabilities = .standardOutput
    let film: SessionFilm = try SessionFilm(
      try RecordCommand.player(of: app, on: devices, invocation),
      view: invocation.value(of: FilmOptions.view).flatMap(ExportView.init),
      viewing: Viewing(on: display))
    try Console.write(display.text(of: film.still.grid))
    return .success
  }
}
