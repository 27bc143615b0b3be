import Spelling

/// A step that cannot be read or run, and where it stands in its script.
public struct StepError: Error, Hashable, CustomStringConvertible {
  /// Counted from 1.
  public let line: Int
  public let text: String
  public let cause: String

  public init(line: Int, text: String, cause: String) {
    self.line = line
    self.text = text.count > 60 ? text.prefix(59) + "…" : text
    self.cause = cause
  }

  public var description: String { "'\(text)': \(cause)" }
}

/// Reads steps as people type them: in any letter case, with any line ends and quotes.
public enum StepParser {
  /// Each step with an example, and what it does.
  public static let grammar: [(example: String, meaning: String)] = [
    ("tap LABEL", "Touch the centre of that control, scrolling to it first if need be"),
    ("touch 200 80", "Touch that point of the window"),
    ("back", "Touch the back button"),
    ("push SCREEN", "Push from code, by the top screen's own link to it if there is one"),
    ("pop", "Pop from code"),
    ("pop-to-root", "Pop to the root from code"),
    ("dismiss", "Dismiss the presented screen from code"),
    ("drag 40%", "Swipe that far from the edge and hold; add `from 200` to start at that x"),
    ("hold 40%", "The same, with the finger there at once"),
    ("release", "Lift the finger at rest; `release 0.8` lifts it at 0.8 widths a second"),
    ("flick", "Lift it at 2 widths a second"),
    ("cancel", "Slide it back and lift it"),
    ("tab LABEL", "Touch that tab. Twins are Label#2"),
    ("scroll 200", "Scroll down by that many points, or up if negative"),
    ("rotate", "Turn the device"),
    ("resize 507", "Give the app that width, as iPad multitasking does"),
    ("wait 0.5s", "Let time pass"),
    ("reopen", "Leave the app and come back, which ends a stalled transition"),
  ]

  /// The first word of each step.
  public static let verbs: [String] = grammar.map { String($0.example.prefix { $0 != " " }) }

  /// The most steps in one script.
  private static let stepLimit: Int = 100_000
  /// The longest wait, in seconds.
  private static let longestWait: Double = 3_600
  /// The largest length, in points.
  private static let longestDistance: Double = 100_000

  /// Every step of a script.
  public static func steps(in script: String) throws(StepError) -> [Step] {
    try numberedSteps(in: script).map(\.step)
  }

  /// Every step of a script, with its line.
  public static func numberedSteps(in script: String) throws(StepError) -> [(line: Int, step: Step)]
  {
    var scanner: StepScanner = StepScanner(script)
    var steps: [(line: Int, step: Step)] = []
    while let statement = scanner.next() {
      do throws(Problem) {
        guard steps.count < stepLimit else { throw Problem("a script may have \(stepLimit) steps") }
        steps.append((statement.line, try step(from: statement.words)))
      } catch {
        let text: String = statement.words.map(\.text).joined(separator: " ")
        throw StepError(line: statement.line, text: text, cause: error.cause)
      }
    }
    return steps
  }

  private typealias Words = ArraySlice<StepScanner.Word>

  private struct Problem: Error {
    let cause: String
    init(_ cause: String) { self.cause = cause }
  }

  private static func step(from words: [StepScanner.Word]) throws(Problem) -> Step {
    var arguments: Words = words.dropFirst()
    var stop: Step.Stop?
    // A label may hold the word too, as in "Look at this", so it counts only before a number.
    if let at = arguments.lastIndex(where: { !$0.isQuoted && $0.text.lowercased() == "at" }) {
      let amount: String = joined(arguments[(at + 1)...])
      let isAmount: Bool = amount.last == "%" || amount.last == "s"
      if isAmount, Double(amount.prefix { !$0.isLetter && $0 != "%" }) != nil {
        stop = amount.last == "%" ? .progress(try progress(amount)) : .time(try seconds(amount))
        arguments = arguments[..<at]
      }
    }
    return Step(try action(words[0].text.lowercased(), arguments), stop: stop)
  }

  private static func action(_ verb: String, _ arguments: Words) throws(Problem) -> Step.Action {
    func name(_ kind: String) throws(Problem) -> String {
      guard !arguments.isEmpty else { throw Problem("\(verb) needs the name of a \(kind)") }
      return arguments.map(\.text).joined(separator: " ")
    }
    func bare(_ action: Step.Action) throws(Problem) -> Step.Action {
      guard arguments.isEmpty else { throw Problem("\(verb) takes only a stop, such as 'at 40%'") }
      return action
    }
    switch verb {
    case "tap": return .tap(try name("control"))
    case "push": return .push(try name("screen"))
    case "tab": return .tab(try name("tab"))
    case "back": return try bare(.back)
    case "pop": return try bare(.pop)
    case "pop-to-root": return try bare(.popToRoot)
    case "dismiss": return try bare(.dismiss)
    case "flick": return try bare(.flick)
    case "cancel": return try bare(.cancel)
    case "rotate": return try bare(.rotate)
    case "reopen": return try bare(.reopen)
    case "scroll": return .scroll(try length(joined(arguments), from: -longestDistance))
    case "resize": return .resize(try length(joined(arguments), from: 320))
    case "wait": return .wait(try seconds(joined(arguments)))
    case "release":
      guard !arguments.isEmpty else { return .release() }
      return .release(
        velocity: try number(joined(arguments), "", in: -20...20, "widths a second, such as 0.8"))
    case "touch":
      return .touch(
        x: try length(joined(arguments.prefix(1)), from: 0),
        y: try length(joined(arguments.dropFirst()), from: 0))
    case "drag", "hold":
      let from: Int? = arguments.firstIndex { $0.text.lowercased() == "from" }
      let distance: Double = try progress(joined(arguments[..<(from ?? arguments.endIndex)]))
      var start: Double?
      if let from { start = try length(joined(arguments[(from + 1)...]), from: 0) }
      return verb == "drag" ? .drag(distance, from: start) : .hold(distance, from: start)
    default:
      throw Problem(SimulationError.unknown(kind: "step", name: verb, known: verbs).description)
    }
  }

  /// A number and its unit may be typed apart, as in `40 %`.
  private static func joined(_ words: Words) -> String {
    let isSplitUnit: Bool = words.count == 2 && words.last?.text.first?.isNumber == false
    return words.map(\.text).joined(separator: isSplitUnit ? "" : " ").lowercased()
  }

  private static func progress(_ text: String) throws(Problem) -> Double {
    let expected: String = "a percentage, such as 40%"
    // A bare 0.4 could be 40% or 0.4%.
    guard text.last == "%" else { throw Problem("expected \(expected)") }
    return try number(text, "%", in: 0...100, expected) / 100
  }

  private static func seconds(_ text: String) throws(Problem) -> Double {
    guard text.hasSuffix("ms") else {
      return try number(text, "s", in: 0...longestWait, "seconds, such as 0.5s")
    }
    return try number(text, "ms", in: 0...longestWait * 1000, "milliseconds, such as 500ms") / 1000
  }

  private static func length(_ text: String, from least: Double) throws(Problem) -> Double {
    try number(text, "pt", in: least...longestDistance, "points, such as \(max(least, 200).brief)")
  }

  private static func number(
    _ text: String, _ unit: String, in range: ClosedRange<Double>, _ expected: String
  ) throws(Problem) -> Double {
    let digits: Substring = text.dropLast(text.hasSuffix(unit) ? unit.count : 0)
    guard let value = Double(digits) else { throw Problem("expected \(expected)") }
    guard range.contains(value) else {
      throw Problem("it must be from \(range.lowerBound.brief) to \(range.upperBound.brief)\(unit)")
    }
    return value
  }
}
