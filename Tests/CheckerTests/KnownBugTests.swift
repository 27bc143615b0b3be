import Checker
import FaultyApps
import Testing

struct KnownBugTests {
  @Test(arguments: KnownBug.all)
  func isFoundAndItsTwinIsClean(bug: KnownBug) throws {
    let findings: [Finding] = try bug.app.check().findings
    let finding: Finding = try #require(findings.first { $0.rule == bug.rule })
    #expect(finding.severity == bug.severity)
    #expect(finding.script == bug.steps)
    #expect(finding.locations.map(\.line) == bug.lines)
    #expect(finding.ios == bug.ios)
    #expect(finding.fix != nil)
    #expect(try bug.app.check(isFixed: true).findings.map(\.message) == [])
  }
}
