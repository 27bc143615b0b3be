import Checker
import FaultyApps
import Testing

struct TapBlockedTests {
  @Test func anInvisibleBarTakesTheTouch() throws {
    let findings: [Finding] = try SmallApp.check(PhotoApp.files(isFixed: false)).findings
    #expect(findings.map(\.rule) == [.tapBlocked])
    #expect(findings.first?.script == "push Photo; tap Close")
    #expect(findings.first?.severity == .error && findings.first?.locations.map(\.line) == [6])
    #expect(try SmallApp.check(PhotoApp.files(isFixed: true)).findings.isEmpty)
  }

  @Test func aStoryboardAloneIsChecked() throws {
    let findings: [Finding] = try SmallApp.check(PhotoApp.storyboardWithLeftItem).findings
    #expect(findings.map(\.rule) == [.swipeDead])
    #expect(findings.first?.locations.map(\.description) == ["Main.storyboard:15"])
  }
}
