import Checker

/// A bug that people report, in an app that is cured by its `// fix` lines.
public struct KnownBug: Sendable, CustomStringConvertible {
  public static let all: [KnownBug] = ofTheSwipe + ofState + ofLooks

  public let description: String
  public let rule: Rule
  public let severity: Severity
  public let steps: String
  /// The lines to blame.
  public let lines: [Int]
  public let ios: [Int]
  public let app: SmallApp

  init(
    _ name: String, _ rule: Rule, _ severity: Severity, steps: String, lines: [Int],
    ios: [Int] = [14, 17, 26], _ code: String
  ) {
    (description, self.rule, self.severity, self.steps) = (name, rule, severity, steps)
    (self.lines, self.ios, app) = (lines, ios, SmallApp(code))
  }
}
