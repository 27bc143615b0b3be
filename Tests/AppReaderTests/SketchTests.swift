import AppReader
import Simulation
import Testing

struct SketchTests {
  private func read(_ statement: String, ending: String) throws -> AppDescription {
    let source: String = """
      class A: UIViewController {
        override func viewDidLoad() {
          title = other
      \(statement)
      \(ending)
        }
      }
      """
    return try TemporaryApp(["A.swift": source]).read()
  }

  /// A function with an `#if` among its statements is parsed as it is written.
  @Test(arguments: [
    "title = first", "title = \"a\"", "title = \"\"", "title = \"é // no comment\"",
    #"title = "\u{61}""#, #"title = "\(count) of \(all["x"])""#, ##"title = #"raw"#"##,
    "title = \"\"\"\n    two\n      lines\n    \"\"\"", "title = `default`.`self`",
    "title = /* here */ name // there\n    .first", "title = größe", "title = pair.0 + $state",
    "title = first/*\n*/(second)",
    "title = text.match(#/[^}\"]+/#)",
    "title = try await load()", "async let name = load()\ntitle = name",
    "lazy var name = \"x\"\ntitle = name", "title = names.map { $0.text }",
    "var name: String { get { \"x\" } set { log() } }\ntitle = name",
    "if #available(iOS 15.4, macOS 12, *) { title = nil }",
    "if let (left, right) = pair { title = left }",
    "title = text.replacing(/a\\//, with: \"b\")", "title = Box<Name>(0x1F, 1_000.5e2).text",
    "navigationItem.leftBarButtonItem = UIBarButtonItem(title: \"x\", action: #selector(Self.go(_:)))",
    "switch kind {\ncase let .some(name) where name.isEmpty: title = name\n@unknown default: break\n}",
    "load { [weak self, name = first] (item: Item) async throws -> Void in self?.title = name }",
  ])
  func aSketchIsLoweredAsItsSourceIs(statement: String) throws {
    let (sketched, written): (AppDescription, AppDescription) = (
      try read(statement, ending: "\n"), try read(statement, ending: "#if DEBUG\n#endif")
    )
    #expect(sketched.program == written.program)
    #expect(sketched.unread.isEmpty)
  }
}
