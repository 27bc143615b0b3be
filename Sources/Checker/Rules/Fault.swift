import NavigationModel
import Simulation

/// What a rule saw in one run.
struct Fault {
  /// What makes two faults one finding.
  struct Cause: Hashable {
    let rule: Rule
    /// The line to blame, or failing that the technique or screen.
    let position: SourcePosition?
    let author: String?
  }

  /// Someone's part in a fault.
  struct Blame {
    let origin: Origin
    /// What they did, as a phrase that follows their name.
    let deed: String
  }

  let rule: Rule
  var severity: Severity = .warning
  let screen: String
  /// The symptom, as a sentence.
  let message: String
  /// Whoever wrote last comes first.
  var blame: [Blame]
  /// Ending on the bad frame.
  let steps: [Step]
  /// Why it may not happen in the real app, as a phrase.
  var doubt: String?
  /// Whose line stands for the cause, where that is not the last writer's.
  var culprit: Origin?
  /// What code would have to change to affect it.
  let aspects: Aspects
  var remedy: Remedy?

  var cause: Cause {
    let origin: Origin? = culprit ?? blame.first?.origin
    let author: String = origin?.technique ?? origin?.screen ?? screen
    return Cause(
      rule: rule, position: origin?.position, author: origin?.position == nil ? author : nil)
  }
}
