import Checker
import FaultyApps
import Foundation
import TerminalTestSupport
import Testing

/// What `check` prints, given to `trace`, shows what it was said to show.
struct ReproductionTests {
  @Test(arguments: KnownBug.all) func inAKnownBug(bug: KnownBug) throws {
    try expectReproduction(of: bug.rule, in: ["App.swift": bug.app.source()])
  }

  @Test func fromAnotherRoot() throws {
    try expectReproduction(
      of: .stateAfterCancel, in: ["App.swift": SmallApp.withUnreachedBug.source()])
  }

  @Test func inAStoryboard() throws {
    try expectReproduction(of: .tapBlocked, in: PhotoApp.files(isFixed: false))
    try expectReproduction(of: .swipeDead, in: PhotoApp.storyboardWithLeftItem)
  }

  /// Holds every finding to its trace in every version that it names. One must be of `rule`.
  private func expectReproduction(of rule: Rule, in files: [String: String]) throws {
    let folder: ScratchFolder = try ScratchFolder()
    for (name, text) in files { try folder.write(text, to: name) }
    let json: String = try Navsim.run("check", folder.path, "--format", "json").output
    let report: PrintedReport = try JSONDecoder().decode(PrintedReport.self, from: Data(json.utf8))
    #expect(report.findings.contains { $0.rule == rule })
    for finding in report.findings {
      for version in finding.ios {
        let arguments: [String] =
          ["trace", folder.path, "--json", "--steps", finding.steps, "--ios", "\(version)"]
          + (finding.root.map { ["--root", $0] } ?? [])
        let trace: [TraceLine] = try ChildProcess.output(of: [Navsim.path] + arguments)
          .split(separator: "\n").map {
            try JSONDecoder().decode(TraceLine.self, from: Data($0.utf8))
          }
        try finding.expectSymptom(in: trace, "\(finding.rule) on iOS \(version): \(finding.steps)")
      }
    }
  }
}

private struct PrintedReport: Decodable {
  let findings: [PrintedFinding]
}

/// An event or a frame.
private struct TraceLine: Decodable {
  struct Page: Decodable {
    let name: String
  }

  let name: String?
  let screen: String?
  let reason: String?
  let property: String?
  let detail: String?
  let line: Int?
  let barHidden: Bool?
  let screens: [Page]?
}

private struct PrintedFinding: Decodable {
  struct Location: Decodable {
    let line: Int
  }

  let rule: Rule
  let screen: String
  let steps: String
  let ios: [Int]
  let root: String?
  let locations: [Location]

  func expectSymptom(in trace: [TraceLine], _ comment: Comment) throws {
    let last: TraceLine = try #require(trace.last, comment)
    let pages: [String] = try #require(last.screens, comment).map(\.name)
    let refusal: TraceLine? = trace.last { $0.reason != nil }
    let isBlamedWrite: (TraceLine) -> Bool = {
      $0.name == "barWrite" && $0.line == locations.first?.line
    }
    // Steps that stop or freeze in a transition leave both of its pages on screen.
    let endsMidway: Bool = steps.contains(" at ") || rule == .rootFreeze
    #expect(endsMidway ? pages.contains(screen) : pages == [screen], comment)

    switch rule {
    case .swipeDead:
      #expect(refusal?.name == "swipeRefused" && refusal?.screen == screen, comment)
    case .tapBlocked:
      #expect(refusal?.name == "tapSwallowed" && refusal?.screen == screen, comment)
    case .rootFreeze:
      #expect(trace.contains { $0.name == "swipeBegan" && $0.screen == screen }, comment)
      #expect(refusal?.name == "transitionStalled", comment)
    case .stateAfterCancel, .stateAfterPop:
      let shown: Int = try #require(
        trace.firstIndex { $0.name == "viewDidAppear" && $0.screen == screen }, comment)
      let write: TraceLine = try #require(trace[shown...].last(where: isBlamedWrite), comment)
      let values: [String?] = [trace[..<shown], trace[...]].map { lines in
        lines.last { $0.property == write.property }?.detail
      }
      #expect(refusal == nil && values[0] != values[1], comment)
      #expect(rule == .stateAfterPop || trace.contains { $0.name == "swipeCancelled" }, comment)
    case .barSnaps, .contentJump:
      #expect(refusal == nil && pages.count == (endsMidway ? 2 : 1), comment)
      #expect(trace.contains(where: isBlamedWrite), comment)
    case .clearBar:
      #expect(refusal == nil && last.barHidden == false, comment)
    case .windowShows, .statusStyleIgnored:
      // A trace has no colours, and no places but across.
      #expect(refusal == nil, comment)
    }
  }
}
