import Arguments
import Checker
import Export
import Foundation
import NavigationModel
import Simulation

enum CheckCommand: Subcommand {
  private static let format: Option = Option(
    "format", value: Value("F", choices: ReportWriter.Format.allCases.map(\.rawValue)),
    help: "How to print the findings, xcode by default")
  private static let strict: Option = Option("strict", help: "Fail on warnings too")
  private static let baseline: Option = Option(
    "baseline", value: Value("FILE", completesFiles: true),
    help: "Leave out the findings that this earlier report has")
  private static let writeBaseline: Option = Option(
    "write-baseline", value: Value("FILE", completesFiles: true),
    help: "Save today's findings as a baseline, and succeed")
  private static let ios: Option = Option(
    "ios", value: Value("N", suggestions: Profile.all.map { "\($0.version)" }), isRepeatable: true,
    help: "Try only this version of iOS, not 14, 17 and 26 from the deployment target on")

  static var command: Arguments.Command {
    Arguments.Command(
      "check", summary: "Find the steps that break the navigation bar, and the lines to blame",
      details: [
        "The exit status is 2 if there is an error. To silence a finding, write "
          + "'// navsim:ignore RULE' on a line that it blames, or above it.",
        "Rules: \(Rule.allCases.map(\.rawValue).joined(separator: ", ")).",
      ],
      positionals: [AppSource.positional()],
      options: [format, strict, baseline, writeBaseline]
        + RunOptions.single.all.map { $0 == RunOptions.single.ios ? ios : $0 },
      examples: [
        Example("navsim check path/to/App", "Every finding, with its steps and a fix"),
        Example(
          "navsim check . --format github --baseline navsim.json", "In CI, fail only on new errors"),
        Example(
          "navsim check playground --technique standalone-bar --without depth-check",
          "Find the freeze that a safeguard prevents"),
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    let devices: [SimulationOptions] = try RunOptions.single.devices(of: invocation)
    let known: Baseline? = try invocation.value(of: baseline).map(readBaseline)
    let source: AppSource = try AppSource(invocation)
    let report: Report = try Checker(
      app: source.app, options: devices[0],
      versions: invocation.has(ios) ? Set(devices.map(\.ios)).sorted() : nil,
      folder: source.folder
    ).run()
    guard report.exploredScreens > 0 else {
      throw Failure("\(source.name): no screen could be read; 'navsim screens' shows why")
    }
    let workspace: String = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"] ?? "."
    let writer: ReportWriter = ReportWriter(
      app: source.name, folder: source.folder, workspace: URL(filePath: workspace))
    if let path = invocation.value(of: writeBaseline) {
      try save(writer.text(of: report, as: .json), to: path)
      Console.report("\(report.summary)\nSaved as the baseline \(path).")
      return .success
    }
    let new: Report = known?.subtracted(from: report) ?? report
    let chosen: ReportWriter.Format? = invocation.value(of: format).flatMap(
      ReportWriter.Format.init)
    try Console.write(writer.text(of: new, as: chosen ?? .xcode))
    Console.report(new.summary)
    return new.fails(strictly: invocation.has(strict)) ? .findings : .success
  }

  private static func readBaseline(_ path: String) throws -> Baseline {
    let text: String = try TextFile.read(path)
    guard let baseline = try? Baseline(json: Data(text.utf8)) else {
      throw Failure("\(path): it is not a baseline, which --write-baseline makes")
    }
    return baseline
  }

  /// Only an earlier baseline is replaced.
  private static func save(_ json: String, to path: String) throws {
    if FileManager.default.fileExists(atPath: path) { _ = try readBaseline(path) }
    try Exporter.write(Data(json.utf8), to: path)
  }
}
