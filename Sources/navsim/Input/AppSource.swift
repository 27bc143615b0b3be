import AppReader
import Arguments
import Demos
import Foundation
import Simulation
import Spelling

/// The app that the command line names.
struct AppSource {
  /// As it was typed.
  let name: String
  let app: AppDescription
  /// What read it, unless it is a demo.
  let reader: AppReader?
  /// Steps for when the user gives none.
  let opening: String

  static func positional(isRequired: Bool = true) -> Positional {
    Positional(
      Value("APP", suggestions: Demo.names, completesFiles: true), isRequired: isRequired,
      help: "A demo's name, a .storyboard, a .swift file, or an app's folder")
  }

  init(_ invocation: Invocation) throws {
    name = invocation.positionals.first ?? Demo.names[0]
    // A demo wins over a folder of its name, which `./name` still reaches.
    if let demo = Demo.named(name) {
      (app, reader, opening) = (demo.app, nil, demo.opening)
      return
    }
    guard FileManager.default.fileExists(atPath: name) else { throw Self.failure(finding: name) }
    let progress: ProgressLine = ProgressLine("Reading")
    defer { progress.clear() }
    let reader: AppReader = AppReader(path: name)
    app = try reader.read { done, total in progress.update(Double(done) / Double(max(total, 1))) }
    (self.reader, opening) = (reader, "")
    // Freeing all that a large app was read into would only delay the exit.
    _ = Unmanaged.passRetained(reader)
  }

  /// What the app's paths are relative to; `nil` for a demo.
  var folder: URL? {
    guard reader != nil else { return nil }
    var isFolder: ObjCBool = false
    _ = FileManager.default.fileExists(atPath: name, isDirectory: &isFolder)
    return isFolder.boolValue
      ? URL(filePath: name) : URL(filePath: name).deletingLastPathComponent()
  }

  private static func failure(finding name: String) -> Failure {
    let problem: String = "there is no demo, file or folder '\(name)'"
    let commands: [String] = Navsim.program.commandNames
    guard let match = name.closestMatch(among: Demo.names + commands) else {
      return Failure("\(problem); 'navsim list' shows the demos")
    }
    return Failure(
      "\(problem); did you mean '\(match)'?",
      status: commands.contains(match) ? .badUsage : .failure)
  }
}
