import Cells
import Simulation

/// A recording: how a workbench was opened, and every command that it got, with its time.
public struct Session: Sendable {
  /// The version of the file format that this program writes.
  public static let version: Int = 1

  public var app: AppDescription
  public var options: [SimulationOptions]
  public var size: GridSize
  /// Oldest first. Times are in the viewer's seconds; those at 0 set the scene.
  public var commands: [(time: Double, command: Command)] = []
  /// In seconds.
  public var duration: Double = 0
  /// Whether the file ended before the recording did.
  public var isCutOff: Bool = false

  init(app: AppDescription, options: [SimulationOptions], size: GridSize) {
    (self.app, self.options, self.size) = (app, options, size)
  }

  /// The start of a recording that opens on what `workbench` shows now. It keeps the steps that led
  /// there, and nothing else of what went before.
  public init(continuing workbench: Workbench) {
    self.init(app: workbench.app, options: workbench.options, size: workbench.size)
    commands = workbench.restoringCommands.map { (0, $0) }
  }

  /// Puts every device, throughout, in the light or the dark appearance.
  public mutating func setAppearance(isDark: Bool) {
    func changed(_ devices: [SimulationOptions]) -> [SimulationOptions] {
      devices.map { device in
        var copy: SimulationOptions = device
        copy.isDark = isDark
        return copy
      }
    }
    options = changed(options)
    for (index, (_, command)) in commands.enumerated() {
      if case .restart(let devices) = command {
        commands[index].command = .restart(changed(devices))
      }
      if case .rerun(let devices) = command { commands[index].command = .rerun(changed(devices)) }
    }
  }
}
