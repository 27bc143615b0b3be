import AppReader
import Foundation
import NavigationModel
import Simulation
import Synchronization
import Testing

struct ReadingTests {
  private func screen(_ name: String, title: String) -> String {
    "class \(name): UIViewController {\n" + onLoad("title = \(title)") + "}\n"
  }

  @Test func onlyWhatMattersIsParsedAndAReloadParsesOneFile() throws {
    let files: TemporaryApp = try TemporaryApp([
      "A.swift": screen("A", title: "\"one\""), "B.swift": screen("B", title: "\"two\""),
      "Model.swift": "struct Model { let token = \"secret\" }",
      "AppTests/C.swift": screen("C", title: "nil"),
    ])
    let reader: AppReader = AppReader(path: files.folder.path)
    let reports: Mutex<[Int]> = Mutex([])
    let app: AppDescription = try reader.read { done, _ in reports.withLock { $0.append(done) } }
    #expect(app.screens.map(\.name) == ["A", "B"] && reader.parsedFileCount == 2)
    #expect(reports.withLock { $0 == $0.sorted() && $0.last == 3 })
    #expect(!reader.hasChanges)

    try files.write("class A: UIViewController {\n  func f( {\n}", to: "A.swift")
    #expect(reader.hasChanges)
    for _ in 0..<2 {
      let error: ReadError? = #expect(throws: ReadError.self) { try reader.read() }
      #expect(error?.description.hasPrefix("A.swift:2: syntax error") == true)
    }
    #expect(!reader.hasChanges)

    try files.write(screen("A", title: "\"three\""), to: "A.swift")
    #expect(try reader.read() == files.read())
    #expect(reader.parsedFileCount == 1)
  }

  @Test func aBrokenFileIsOnlyListedOnAFirstRead() throws {
    let app: AppDescription = try TemporaryApp([
      "A.swift": screen("A", title: "nil"), "Broken.swift": "\nclass Broken {",
      "Bad.storyboard": "<",
    ]).read()
    #expect(app.unread.map(\.position.description) == ["Bad.storyboard:1", "Broken.swift:2"])
  }

  @Test func titlesColoursAndTheFirstScreenComeFromResources() throws {
    let body: String =
      #"title = NSLocalizedString("home", comment: ""); navigationController?.navigationBar.tintColor = UIColor(named: "Brand")"#
    let app: AppDescription = try TemporaryApp([
      "A.swift": "class A: UIViewController {\n\(onLoad(body))}",
      "de.lproj/Localizable.strings": #""home" = "Start";"#,
      "en.lproj/Localizable.strings": "/* note */\n\"home\" = \"Home\";",
      "Colors.xcassets/Brand.colorset/Contents.json":
        #"{"colors":[{"color":{"components":{"red":"0x33","green":"102","blue":"1.000","alpha":"1.000"}}}]}"#,
      "Info.plist":
        "<plist><dict><key>UIMainStoryboardFile</key><string>Start</string></dict></plist>",
      "Main.storyboard": storyboard(scene("viewController", "a")),
      "Start.storyboard": storyboard(
        scene("navigationController", "a", "", rootSegue(to: "b")),
        scene("viewController", "b", "customClass='A'")),
    ]).read()
    let run: Simulation = try app.run()
    #expect(run.item?.title == "Home" && run.styling?.tintColor?.light.packed == 0x3366FF)
  }

  @Test func whatIsNotRunIsListedWithWhatItCouldChange() throws {
    let app: AppDescription = try TemporaryApp([
      "A.swift": """
      class A: UIViewController {
        override func viewDidLoad() {
          navigationController?.navigationBar.layer.shadowOpacity = 1
          Router.current.stack.setNavigationBarHidden(true, animated: true)
          navigationItem.standardAppearance = Library.look
          navigationItem.renameDelegate = self; navigationController?.navigationBar.theme.tintColor = .red
        }
      }
      func unused(_ item: UINavigationItem) { item.hidesBackButton = true }
      """,
      "Old.m": "[self.navigationController.navigationBar setHidden:YES];",
      "Page.swift": "import SwiftUI\nstruct Page: View { var body: some View { Text(\"\") } }",
      "Swap.swift":
        "extension UIViewController { static func swap() { method_exchangeImplementations(a, b) } }",
    ]).read()
    #expect(
      app.unread.map(\.position.description) == [
        "A.swift:3", "A.swift:4", "A.swift:5", "A.swift:6", "A.swift:6", "A.swift:9", "Old.m:1",
        "Page.swift:2",
        "Swap.swift:1",
      ])
    #expect(app.unread[1].aspects == .barVisibility && app.unread[1].className == "A")
    #expect(app.unread[5].aspects == .backButton && app.unread[5].className == nil)
  }

  @Test func aDescriptionTravelsWithoutTheRestOfTheSource() throws {
    let app: AppDescription = try app(
      b: onLoad(#"let key = "secret"; Api.load(key: "secret") { self.title = "loaded" }"#))
    let data: Data = try JSONEncoder().encode(app)
    #expect(!String(decoding: data, as: UTF8.self).contains("secret"))
    #expect(
      try JSONDecoder().decode(AppDescription.self, from: data).run("push B").item?.title
        == "loaded")
  }

  @Test func aSimulationIsFreed() throws {
    weak var application: Application?
    weak var screen: ViewController?
    do {
      let run: Simulation = try example("Bank").run("tap Credit card; tap Pay; drag 40%")
      (application, screen) = (run.application, run.activeScreen)
    }
    #expect(application == nil && screen == nil)
  }

  @Test func aFolderThatOnlyEndsInTestsIsRead() throws {
    let files: [String: String] = [
      "Contests/A.swift": "class A: UIViewController {}",
      "tests/B.swift": "class B: UIViewController {}",
    ]
    #expect(try TemporaryApp(files).read().screens.map(\.name) == ["A"])
  }

  @Test(arguments: [
    ("let a = 1\nfoo(a", "App.swift:2: syntax error: expected ')'"),
    ("\nlet a =", "App.swift:2: syntax error: expected an expression"),
    // The fuzzer found that this one trapped.
    ("w \u{11}= ", "App.swift:1: syntax error: "),
  ])
  func aSyntaxErrorNamesItsLineAndCause(source: String, message: String) {
    let error: ReadError? = #expect(throws: ReadError.self) { try app(source) }
    #expect(error?.description.hasPrefix(message) == true, "\(error?.description ?? "")")
  }

  @Test func variablesTellRunsApart() throws {
    let app: AppDescription = try app(
      a:
        "var seen = false\noverride func viewWillAppear(_ animated: Bool) { if seen { title = \"again\" } }\noverride func viewDidDisappear(_ animated: Bool) { seen = true }"
    )
    let digests: [[Word: String]] = try ["", "push B; pop", "push B; pop; push B; pop"].map {
      let run: Simulation = try app.run($0)
      return run.variables(named: ["seen"], of: run.visibleScreens)
    }
    #expect(digests[0] != digests[1] && digests[1] == digests[2])
  }

  @Test(arguments: [
    "class A: UIViewController { override func viewDidLoad() { f() }\nfunc f() { title = \"x\"; f(); f() } }",
    "class A: UIViewController { override func viewDidLoad() { while true { while true { title = \"x\" } } } }",
    "class A: UIViewController {}\nclass B: C {}\nclass C: B {}",
    "class A: UIViewController { override func viewDidLoad() { title = "
      + String(repeating: "(", count: 5000) + "1" + String(repeating: ")", count: 5000) + " } }",
    "class A: UIViewController { override func viewDidLoad() { title = a"
      + String(repeating: ".b", count: 5000) + " } }",
    "class A: UIViewController { init() { title = \"x\"; navigationController?.pushViewController(A(), animated: true); show(A(), sender: nil) } }",
  ])
  func endlessCodeEndsWithAMessage(source: String) throws {
    let app: AppDescription = try TemporaryApp(["A.swift": source]).read()
    #expect(!app.unread.isEmpty)
    #expect(try app.run().stacks.first?.first == "A")
  }

  @Test func aLoopOfLinksEnds() throws {
    let files: TemporaryApp = try TemporaryApp(["App/A.swift": screen("A", title: "nil")])
    try FileManager.default.createSymbolicLink(
      atPath: files.folder.path + "/App/loop", withDestinationPath: "..")
    #expect(try files.read().unread.map(\.position.file) == ["App/loop"])
  }

  @Test(arguments: ["\r\n", "\r"])
  func lineEndsChangeNothing(end: String) throws {
    let windows: String = "\u{FEFF}" + AppReader.starterFile.replacing("\n", with: end)
    #expect(try app(windows) == app(AppReader.starterFile))
  }

  /// Cuts pieces out of a good file. Whatever is left must read and run, or be refused.
  @Test(arguments: 1...20)
  func damagedSourceNeverTraps(seed: Int) throws {
    var text: [Character] = Array(AppReader.starterFile)
    var state: Int = seed
    for _ in 0..<4 {
      state = (state * 48_271) % 2_147_483_647
      let start: Int = state % (text.count - 20)
      text.removeSubrange(start..<start + state / 7 % 20)
    }
    let files: TemporaryApp = try TemporaryApp(["App.swift": String(text)])
    guard let app = try? files.read() else {
      return #expect(files.fault()?.contains("was found") == true)
    }
    #expect(try app.run().visibleScreens.count == 1)
  }
}
