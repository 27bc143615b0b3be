import AppReader
import Simulation
import Testing

struct SieveTests {
  private static let statements: [String] = [
    "let name = \"Home\"", "title = name", "title = \"Hi \\(name)\"", "var items = [first]",
    "items.append(second)", "items[0] = second", "navigationItem.rightBarButtonItems = items",
    "let look = UINavigationBarAppearance()", "look.unheardOf = 1",
    "navigationItem.standardAppearance = look", "navBar.unheardOf = 1", "count += 1",
    "self.count = 2", "if count > 1 {\ntitle = nil\n}\nelse {\nlog()\n}", "log()",
    "guard\nisReady else { return }", "if isEmpty { return }", "router.switch(to: 1)", "done()",
    "let go = { self.show(B(), sender: nil) }", "go()", "let (a, b) = (\"a\", \"b\")", "title = b",
    "load {\nlog()\n}\nfailure: {\nself.title = nil\n}", "view\n.backgroundColor = .red",
    "let label = UILabel()", "label.text = name", "label.numberOfLines = 0",
    "navigationItem.titleView = label",
    "header.backgroundColor = .red", "mainNav.delegate = self", "other.count = 3",
    "for index in 0...count { title = nil }",
  ]

  private func read(_ body: [String], ending: String) throws -> AppDescription {
    let source: String = """
      class B: UIViewController {}
      class A: UIViewController {
        var count = 0
        override func viewDidLoad() { setUp { self.title = "done" } }
        func `switch`(to page: Int) { show(B(), sender: nil) }
        func setUp(done: () -> Void) {
      \(body.joined(separator: "\n"))
      \(ending)
        }
      }
      """
    return try TemporaryApp(["A.swift": source]).read()
  }

  /// A function with an `#if` among its statements is parsed whole.
  @Test(arguments: 1...40)
  func leavingStatementsUnparsedChangesNothing(seed: Int) throws {
    let count: Int = Self.statements.count
    let body: [String] = Self.statements.indices
      .filter { (($0 + count) * ($0 + seed) * seed + $0) % 101 < 60 }.map { Self.statements[$0] }
    let whole: AppDescription = try read(body, ending: "#if DEBUG\n#endif")
    #expect(try read(body, ending: "\n").program == whole.program)
  }

  @Test func onlyStatementsThatCouldMatterAreParsed() throws {
    let app: AppDescription = try read(["log(1 2)", "title = name(1 2)"], ending: "")
    #expect(app.unread.filter { $0.reason.hasPrefix("syntax error") }.map(\.position.line) == [8])
  }
}
