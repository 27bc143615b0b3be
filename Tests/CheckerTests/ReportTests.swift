import Checker
import FaultyApps
import Foundation
import Testing

struct ReportTests {
  private let source: String = CertaintyTests.cancelBug().source()
  private let writer: ReportWriter = ReportWriter(
    app: "My App", folder: URL(filePath: "/repo/My App"), workspace: URL(filePath: "/repo"))

  private func errors(_ source: String) throws -> Int {
    try SmallApp.check(["App.swift": source]).findings.count { $0.severity == .error }
  }

  @Test func xcodeGetsAbsolutePathsAndANoteForEachLine() throws {
    let text: String = try writer.text(of: SmallApp.check(["App.swift": source]), as: .xcode)
    #expect(
      text.split(separator: "\n").prefix(6) == [
        "/repo/My App/App.swift:3:5: error: A cancelled swipe on Detail leaves the bar hidden. (state-after-cancel)",
        "/repo/My App/App.swift:3:5: note: Home.viewWillAppear wrote last",
        "/repo/My App/App.swift:8:5: note: Detail.viewDidLoad did not run again",
        "  iOS:    11-14, 15-18, 26 on",
        "  Steps:  push Detail; drag 40%; cancel",
        "  See it: navsim 'My App' --ios 17 --steps 'push Detail; drag 40%; cancel'",
      ])
  }

  @Test func aFileNameStaysTextInEveryFormat() throws {
    let name: String = "a,b:c%\"\n::error::\u{1B}[31m.swift"
    let report: Report = try SmallApp.check([name: source])
    let annotations: [Substring] = try writer.text(of: report, as: .github).split(separator: "\n")
    #expect(annotations.count == report.findings.count)
    #expect(
      annotations[0].hasPrefix(
        "::error file=My App/a%2Cb%3Ac%25\" %3A%3Aerror%3A%3A [31m.swift,line=3,col=5,title=state-after-cancel::A cancelled"
      ))
    #expect(try !writer.text(of: report, as: .xcode).contains("\u{1B}"))

    let json: Any = try JSONSerialization.jsonObject(
      with: Data(writer.text(of: report, as: .json).utf8))
    let first: [String: Any]? = ((json as? [String: Any])?["findings"] as? [[String: Any]])?.first
    #expect((first?["locations"] as? [[String: Any]])?.first?["file"] as? String == name)
    #expect(first?["rule"] as? String == "state-after-cancel")
    #expect(first?["steps"] as? String == "push Detail; drag 40%; cancel")
    #expect(first?["ios"] as? [Int] == [14, 17, 26])
  }

  @Test(arguments: [
    ("= false", "= false // navsim:ignore", 0),
    ("= true", "= true // navsim:ignore state-after-cancel", 0),
    ("= true", "= true // NAVSIM:ignore swipe-dead, state-after-cancel: accepted", 0),
    ("viewDidLoad() {", "viewDidLoad() {\n  // navsim:ignore we know", 0),
    ("= true", "= true // navsim:ignore swipe-dead", 1),
    ("= true", "= true // navsim:ignore state-after-cancle", 1),
    ("viewDidLoad() {", "viewDidLoad() { // navsim:ignore", 1),
  ])
  func aCommentSilencesItsFinding(old: String, new: String, left: Int) throws {
    let edited: String = source.replacing(old, with: new)
    #expect(try errors(edited) == left)
    #expect(try errors("\u{FEFF}" + edited.replacing("\n", with: "\r\n")) == left)
  }

  @Test func aBaselineExcusesOldFindingsWhereverTheirLinesMove() throws {
    let old: Report = try SmallApp.check(["App.swift": source])
    let baseline: Baseline = try Baseline(json: Data(writer.text(of: old, as: .json).utf8))
    #expect(old.fails(strictly: false))

    let moved: Report = baseline.subtracted(
      from: try SmallApp.check(["App.swift": "\n\n" + source]))
    #expect(!moved.fails(strictly: true) && moved.known == old.findings.count)

    let worse: String = CertaintyTests.cancelBug(
      beside: """
        class Third: UIViewController {
          override func viewDidLoad() { navigationItem.leftBarButtonItem = UIBarButtonItem(title: "X") }
        }
        """
    ).source()
    let new: Report = baseline.subtracted(from: try SmallApp.check(["App.swift": worse]))
    #expect(new.findings.map(\.rule) == [.swipeDead])
    #expect(new.fails(strictly: true) && !new.fails(strictly: false))
  }
}
