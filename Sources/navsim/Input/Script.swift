import Arguments
import Simulation
import Workbench

/// The steps that the command line gives, each with the place that an error should name.
struct Script {
  private static let inline: Option = Option(
    "steps", value: Value("S"), help: "What to do, such as 'push Plain; drag 40%; cancel'")
  static let file: Option = Option(
    "steps-file", value: Value("FILE", completesFiles: true),
    help: "Read steps from a file, or - for standard input")

  static let options: [Option] = [inline, file]

  private var entries: [(source: String, line: Int, step: Step)] = []

  /// The file's steps come first. With neither option, it is `fallback`.
  init(_ invocation: Invocation, fallback: String = "") throws {
    if let path = invocation.value(of: Self.file) {
      try append(try TextFile.read(path), from: path)
    }
    let isGiven: Bool = invocation.has(Self.file)
    try append(invocation.value(of: Self.inline) ?? (isGiven ? "" : fallback), from: "--steps")
  }

  var steps: [Step] { entries.map(\.step) }

  /// Runs every step, calling `onFrame` as `Simulation.run` does.
  func run(in simulation: Simulation, onFrame: (() -> Void)? = nil) throws {
    if !simulation.isAtRest || entries.isEmpty { simulation.finishStep(onFrame: onFrame) }
    for (index, step) in steps.enumerated() {
      do {
        try simulation.run(step, onFrame: onFrame)
      } catch {
        throw failure(at: index, cause: error)
      }
    }
  }

  /// Hands the steps to `run`. If one of them fails, the error names its place.
  func run<Result>(by run: ([Step]) throws -> Result) throws -> Result {
    do {
      return try run(steps)
    } catch let error as StepFailure {
      throw failure(at: error.index, cause: error.cause)
    }
  }

  private func failure(at index: Int, cause: any Error) -> Failure {
    let (source, line, step): (String, Int, Step) = entries[index]
    return Self.failure(
      StepError(line: line, text: step.description, cause: "\(cause)"), in: source)
  }

  private mutating func append(_ text: String, from source: String) throws {
    do {
      entries += try StepParser.numberedSteps(in: text).map { (source, $0.line, $0.step) }
    } catch {
      throw Self.failure(error, in: source)
    }
  }

  private static func failure(_ error: StepError, in source: String) -> Failure {
    Failure("\(source):\(error.line): \(error)")
  }
}
