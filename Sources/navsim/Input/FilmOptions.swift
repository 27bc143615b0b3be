import Arguments
import Cells
import Export
import Rendering
import Workbench

/// The options of the commands that write pictures.
enum FilmOptions {
  static let size: Option = Option(
    "size", value: Value("COLUMNSxROWS"), help: "The size in cells, 100x40 by default")
  static let speed: Option = Option(
    "speed", value: Value("X"), help: "Play at this speed, such as 0.25")

  static let view: Option = Option(
    "view", value: Value("V", choices: ExportView.allCases.map(\.rawValue)), help: "What to show")
  private static let rate: Option = Option(
    "fps", value: Value("N"), help: "Frames a second, 50 by default")
  private static let start: Option = Option(
    "from", value: Value("SECONDS"), help: "Leave out what comes before")
  private static let end: Option = Option(
    "to", value: Value("SECONDS"), help: "Leave out what comes after; a still shows this instant")
  private static let overlay: Option = Option(
    "overlay", help: "Name each key and touch over the device")
  private static let scale: Option = Option(
    "scale", value: Value("N", choices: ExportLimits.scale.map(String.init)),
    help: "Pixels of a GIF or PNG, in multiples of 10x20 a cell")

  /// In frames a second.
  static let defaultRate: Double = 50
  static let defaultSize: GridSize = GridSize(columns: 100, rows: 40)

  static func output(isRequired: Bool) -> Option {
    Option(
      "output", short: "o", value: Value("FILE", completesFiles: true), isRequired: isRequired,
      isRepeatable: true, help: "Write a .gif, .cast, .png, .svg, .txt or .navsession")
  }

  static func all(isOutputRequired: Bool) -> [Option] {
    [output(isRequired: isOutputRequired), view, size, speed, rate, start, end, overlay, scale]
  }

  static func size(of invocation: Invocation) throws -> GridSize? {
    guard let text = invocation.value(of: size) else { return nil }
    let numbers: [Int?] = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }.map {
      Int($0)
    }
    let limits: ClosedRange<Int> = Session.sizeLimits
    guard numbers.count == 2, let columns = numbers[0], let rows = numbers[1],
      limits.contains(columns), limits.contains(rows)
    else {
      throw Failure(
        "--size takes columns and rows up to \(limits.upperBound), such as 100x40, not '\(text)'",
        status: .badUsage)
    }
    return GridSize(columns: columns, rows: rows)
  }

  static func speed(of invocation: Invocation) throws -> Double {
    try invocation.number(speed, named: "--speed", in: 0.01...100) ?? 1
  }

  /// Fails if an option that only shapes a file was given, when none is being written.
  static func refuseWithoutOutput(in invocation: Invocation, except allowed: [Option]) throws {
    try invocation.refuse(
      all(isOutputRequired: false).filter { !allowed.contains($0) },
      because: "the options that shape a picture need -o FILE")
  }

  /// The part of a session that was asked for, `speed` of its seconds to one of the film's.
  static func film(of player: SessionPlayer, speed: Double, in invocation: Invocation) throws
    -> SessionFilm
  {
    var viewing: Viewing = Viewing()
    (viewing.size, viewing.showsKeys) = (try size(of: invocation), invocation.has(overlay))
    return try SessionFilm(
      player, view: invocation.value(of: view).flatMap(ExportView.init), viewing: viewing,
      range: range(of: invocation, within: player.session.duration), speed: speed)
  }

  /// The seconds to take of a session that lasts `duration`.
  static func range(of invocation: Invocation, within duration: Double) throws -> ClosedRange<
    Double
  > {
    // A session that was cut off plays on for a moment, which can take it past the longest.
    let latest: Double = max(duration, Session.longestDuration)
    let first: Double = try invocation.number(start, named: "--from", in: 0...duration) ?? 0
    return first...(try invocation.number(end, named: "--to", in: first...latest) ?? .infinity)
  }

  /// In frames a second.
  static func rate(of invocation: Invocation, for paths: [String]) throws -> Double {
    // Browsers play a GIF that is any faster at a tenth of its speed.
    let fastest: Double = paths.contains { ExportFormat(path: $0) == .gif } ? 50 : 120
    return try invocation.number(rate, named: "--fps", in: 1...fastest) ?? defaultRate
  }

  static func scale(of invocation: Invocation) -> Int? {
    invocation.value(of: scale).flatMap { Int($0) }
  }
}
