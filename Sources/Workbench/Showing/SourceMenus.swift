import Checker
import NavigationModel
import Simulation

extension Workbench {
  /// Fills the findings menu, if it is open and has not been filled. Picking one goes to its bad frame.
  func fillFindings() {
    guard menu?.kind == .findings, findings == nil else { return }
    let report: Report? = try? reports.report(on: app, options: options[0], folder: sourceFolder)
    findings = report.map { $0.findings.map(Self.entry) + [MenuEntry(heading: $0.summary)] } ?? []
  }

  /// Undecided branches, which picking flips; then what a technique muted, and what was not read.
  var sourceEntries: [MenuEntry] {
    let choices: [MenuEntry] = lanes.lead.choices.map { choice in
      let answer: Bool = options[0].answers[choice.id] ?? choice.presumption
      return MenuEntry(choice.position.description, "\(choice.condition): \(answer)") { bench in
        let place: Int = bench.lanes.lead.choices.firstIndex(of: choice) ?? 0
        bench.changeEveryDevice { $0.answers[choice.id] = !answer }
        bench.send(.menu(.source, item: place + 1))
      }
    }
    let sections: KeyValuePairs<String, [MenuEntry]> = [
      "Branches that cannot be decided; Enter flips one": choices,
      "Writes that the technique has muted": lanes.lead.mutedWrites.map {
        MenuEntry($0.position.description, $0.property)
      },
      "Not read": app.unread.map { MenuEntry($0.position.description, $0.reason) },
    ]
    let entries: [MenuEntry] = sections.flatMap { $1.isEmpty ? [] : [MenuEntry(heading: $0)] + $1 }
    return entries.isEmpty ? [MenuEntry("Nothing was left unread")] : entries
  }

  private static func entry(for finding: Finding) -> MenuEntry {
    let blame: String = finding.locations.map(\.description).joined(separator: ", ")
    let text: String = finding.message + (blame.isEmpty ? "" : " (\(blame))")
    return MenuEntry("\(finding.severity.rawValue): \(finding.rule.rawValue)", text) { bench in
      bench.send(.restart([finding.options]))
      for step in finding.steps { bench.send(.step(step)) }
      bench.send(.skip)
      bench.send(.pause)
      bench.send(.say(text))
    }
  }
}
