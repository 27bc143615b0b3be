import Arguments
import Foundation

/// One command of the program: its line in the table, and what it does.
protocol Subcommand {
  static var command: Arguments.Command { get }

  /// Returns the exit status.
  static func run(_ invocation: Invocation) throws -> ExitStatus
}

enum ExitStatus: Int32 {
  case success = 0
  /// Bad input, or a failure.
  case failure = 1
  case findings = 2
  case badUsage = 64
}

enum Navsim {
  static let version: String = "0.3.0"

  private static var subcommands: [any Subcommand.Type] {
    [
      ListCommand.self, NewCommand.self, ScreensCommand.self, TraceCommand.self, FrameCommand.self,
      CompareCommand.self, RecordCommand.self, PlayCommand.self, CheckCommand.self,
    ]
  }

  static var program: Arguments.Program {
    Arguments.Program(
      name: "navsim", version: version, main: SimulateCommand.command,
      commands: subcommands.map { $0.command })
  }

  static func main() {
    do {
      exit(try run(Array(CommandLine.arguments.dropFirst())).rawValue)
    } catch {
      Console.report("navsim: \(error)")
      let isUsage: Bool = error is UsageError || (error as? Failure)?.status == .badUsage
      exit((isUsage ? ExitStatus.badUsage : .failure).rawValue)
    }
  }

  private static func run(_ arguments: [String]) throws -> ExitStatus {
    switch try program.parse(arguments) {
    case .show(let text):
      try Console.write(text)
      return .success
    case .run(let invocation):
      let chosen: (any Subcommand.Type)? = subcommands.first {
        $0.command.name == invocation.command.name
      }
      return try (chosen ?? SimulateCommand.self).run(invocation)
    }
  }
}

/// Something that ends the program, in words for the user.
struct Failure: Error, CustomStringConvertible {
  let description: String
  let status: ExitStatus

  init(_ description: String, status: ExitStatus = .failure) {
    self.description = description
    self.status = status
  }
}
