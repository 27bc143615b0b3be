import AppReader
import Checker
import FaultyApps
import Testing

/// Code that cannot be followed makes a finding a warning, and code that can be is followed.
struct FalseAlarmTests {
  /// `Detail` turns the buttons red for good, unless `Home` turns them back.
  private func leak(
    loading: String = "", appearing: String = "", member: String = "",
    base: String = "UIViewController"
  ) -> SmallApp {
    SmallApp(
      """
      class Home: \(base) {
        override func viewDidLoad() {
          navigationController?.navigationBar.tintColor = .blue
          navigationItem.rightBarButtonItem = editButtonItem
          \(loading)
        }
        override func viewWillAppear(_ animated: Bool) {
          super.viewWillAppear(animated)
          \(appearing)
        }
        \(member)
      }
      class Detail: UIViewController {
        override func viewDidLoad() {
          navigationController?.navigationBar.tintColor = .red
        }
      }
      """)
  }

  @Test(
    arguments: [
      ("window?.tintColor = .green", []), ("UIView.appearance().tintColor = .green", []),
      ("UIWindow.appearance().tintColor = .green", []), ("window?.tintColor = .purple", [.error]),
      (
        "UINavigationBar.appearance(for: pad).tintColor = .purple; window?.tintColor = .green",
        [.warning]
      ),
      ("FancyBar.appearance().tintColor = .purple; window?.tintColor = .green", [.warning]),
      ("UINavigationBar.appearance(for: pad).tintColor = .purple", [.error]),
    ] as [(String, [Severity])])
  func aScreenMayPutBackTheTintThatWasInherited(setUp: String, found: [Severity]) throws {
    let source: String = """
      @main class AppDelegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(_ application: UIApplication, didFinishLaunchingWithOptions options: Any?) -> Bool {
          window = UIWindow()
          style()
          window?.rootViewController = UINavigationController(rootViewController: Home())
          return true
        }
        func style() { \(setUp) }
      }
      class FancyBar: UINavigationBar {}
      class Home: UIViewController {
        override func viewDidLoad() { navigationItem.rightBarButtonItem = editButtonItem }
        @IBAction func go() { navigationController?.pushViewController(Detail(), animated: true) }
      }
      class Detail: UIViewController {
        override func viewWillAppear(_ animated: Bool) { navigationController?.navigationBar.tintColor = .red }
        override func viewWillDisappear(_ animated: Bool) { navigationController?.navigationBar.tintColor = .green }
      }
      """
    #expect(try SmallApp.check(["App.swift": source]).findings.map(\.severity) == found)
  }

  @Test(arguments: [("Style", Severity.error), ("Style?", .warning)])
  func anEnumerationsOwnNoneIsNotNil(type: String, severity: Severity) throws {
    let app: SmallApp = leak(
      appearing:
        "if style == .none {} else { navigationController?.navigationBar.tintColor = .blue }",
      member: "enum Style { case none, bold }\nvar style: \(type) = Style.none")
    #expect(try app.check().findings.map(\.severity) == [severity])
  }

  private func expectDoubt(_ report: Report, saying reason: String) {
    #expect(report.findings.map(\.severity) == [.warning])
    #expect(report.findings.first?.message.contains(reason) == true)
    #expect(report.unread.contains { $0.reason.contains(reason) })
  }

  @Test(arguments: [
    "", "print(navigationController)", "becomeFirstResponder()",
    "navigationController?.navigationBar.sizeToFit()", "Stats.track(navigationController?.title)",
  ])
  func aPlainLeakIsAnErrorWithAFix(statement: String) throws {
    let report: Report = try leak(appearing: statement).check()
    #expect(report.findings.map(\.severity) == [.error])
    #expect(report.findings.first?.fix?.summary.contains("both screens") == true)
    #expect(report.unread.isEmpty)
  }

  @Test(arguments: [
    ("navigationController?.navigationBar.paint()", "paint"),
    ("navigationController?.paint()", "paint"),
    ("Theme.paint(on: navigationController!, animated: true)", "paint"), ("paint()", "paint"),
    ("navigationController?.navigationBar[keyPath: \\.tintColor] = .blue", "key path"),
  ])
  func codeThatIsNotFollowedMayRestoreTheBar(statement: String, reason: String) throws {
    expectDoubt(try leak(appearing: statement).check(), saying: reason)
  }

  @Test(arguments: ["navigationBar.tintColor = .blue", "isNavigationBarHidden = false"])
  func aSubscriptionMayRunAtAnyTime(write: String) throws {
    let app: SmallApp = leak(loading: "shown.sink { self.navigationController?.\(write) }")
    expectDoubt(try app.check(), saying: "when this closure runs")
  }

  @Test(arguments: ["@objc func look()", "func scrollViewDidScroll(_ list: UIScrollView)"])
  func soMayAMethodThatNoControlCalls(head: String) throws {
    let app: SmallApp = leak(
      member: "\(head) { navigationController?.navigationBar.tintColor = .blue }")
    expectDoubt(try app.check(), saying: "no telling when")
  }

  @Test func aMethodThatHasRunOnceMayBeNotifiedAgain() throws {
    let app: SmallApp = leak(
      loading: "look(); center.addObserver(self, selector: #selector(look), name: .shown)",
      member: "@objc func look() { navigationController?.navigationBar.tintColor = .blue }")
    expectDoubt(try app.check(), saying: "when look runs")
  }

  @Test func aLibrarysClassMayRestoreTheBar() throws {
    expectDoubt(try leak(base: "SkinViewController").check(), saying: "SkinViewController")
    let source: String = leak().source().replacing(
      "UINavigationController(", with: "SkinNavigationController(")
    expectDoubt(try SmallApp.check(["App.swift": source]), saying: "SkinNavigationController")
  }

  @Test(arguments: [
    "[navigationController?.navigationBar].compactMap { $0 }.forEach { $0.tintColor = .blue }",
    "for each in [navigationController!.navigationBar] { each.tintColor = .blue }",
  ])
  func aWriteToEachOfAListIsRun(statement: String) throws {
    #expect(try !leak(appearing: statement).check().findings.contains { $0.rule == .stateAfterPop })
  }

  @Test(arguments: [
    ("func gestureRecognizerShouldBegin", "true", [Severity.error]),
    ("func gestureRecognizerShouldBegin", "Router.canGoBack", [.warning]),
    ("func gestureRecognizerShouldBegin", "!viewControllers.dropFirst().isEmpty", []),
    ("@objc(gestureRecognizerShouldBegin:) func mayPop", "viewControllers.count > 1", [.warning]),
  ])
  func aFreezeIsCertainOnlyIfTheAnswerIs(head: String, answer: String, found: [Severity]) throws {
    let app: SmallApp = SmallApp(
      """
      class Stack: UINavigationController {
        override func viewDidLoad() { interactivePopGestureRecognizer?.delegate = self }
        \(head)(_ pan: UIGestureRecognizer) -> Bool { \(answer) }
      }
      """)
    #expect(try app.check().findings.map(\.severity) == found)
  }

  @Test func aButtonsActionIsARealLink() throws {
    let source: String = leak(
      loading: """
        let button = UIButton()
        button.addAction(
          UIAction { _ in self.navigationController?.pushViewController(Detail(), animated: true) },
          for: .touchUpInside)
        """
    ).source().replacing("extension Home", with: "extension Unused")
    #expect(try SmallApp.check(["App.swift": source]).findings.map(\.severity) == [.error])
  }

  @Test func theScreensOfTabObjectsAreExplored() throws {
    let source: String =
      leak().source().replacing(
        "UINavigationController(rootViewController: Home())", with: "Tabs()")
        + """

        class Tabs: UITabBarController {
          override func viewDidLoad() {
            tabs = [UITab(title: "One") { _ in UINavigationController(rootViewController: Home()) }]
          }
        }
        """
    #expect(try SmallApp.check(["App.swift": source]).findings.map(\.severity) == [.error])
  }

  @Test(arguments: [
    """
    class Home: UIViewController {
      override func viewDidAppear(_ animated: Bool) {
        present(UINavigationController(rootViewController: Home()), animated: true)
      }
    }
    """,
    """
    class Home: UITabBarController {
      override func viewDidLoad() { viewControllers = [Home(), Home()] }
    }
    """,
  ])
  func aScreenThatMakesItselfForEverIsCutShort(code: String) throws {
    let report: Report = try SmallApp(code).check()
    #expect(report.wasCut || report.unread.contains { $0.reason.contains("nest too deep") })
  }

  /// No one answer keeps the buttons: `button == nil` only leads on to the second question.
  @Test func conditionsThatDecideItOnlyTogetherMakeAWarning() throws {
    let app: SmallApp = SmallApp(
      """
      class Detail: UIViewController {
        override func viewDidLoad() { navigationItem.rightBarButtonItem = editButtonItem }
        override func viewWillDisappear(_ animated: Bool) {
          if Store.hasButton || Store.isCasting { navigationItem.rightBarButtonItem = nil }
        }
      }
      """)
    let findings: [Finding] = try app.check().findings
    #expect(!findings.isEmpty && findings.allSatisfy { $0.message.contains("it depends on") })
  }

  /// `Detail` makes titles large for good, unless `rest` sees to that.
  @Test(arguments: [
    "override func viewWillDisappear(_ animated: Bool) { navigationController?.navigationBar.removeLargeTitles() }",
    "override func viewWillDisappear(_ animated: Bool) { BarKit.restore(for: self) }",
    "deinit { stack?.navigationBar.prefersLargeTitles = false }",
    "override func viewWillDisappear(_ animated: Bool) { do { throw Stop() } catch { navigationController?.navigationBar.prefersLargeTitles = false } }",
    "var old = true\noverride func viewWillDisappear(_ animated: Bool) {\nStore.load(&old)\nnavigationController?.navigationBar.prefersLargeTitles = old\n}",
    "override func viewDidLoad() { if Flags.isOld { title = \"Old\" } }\noverride func viewWillDisappear(_ animated: Bool) { if !Flags.isOld { navigationController?.navigationBar.prefersLargeTitles = false } }",
  ])
  func whatMayPutTheBarBackLeavesNoError(rest: String) throws {
    func errors(_ rest: String) throws -> Int {
      try SmallApp(
        """
        class Detail: UIViewController {
          override func viewWillAppear(_ animated: Bool) {
            navigationController?.navigationBar.prefersLargeTitles = true
          }
          \(rest)
        }
        """
      ).check().findings.count { $0.severity == .error }
    }
    #expect(try errors("") == 1 && errors(rest) == 0)
  }

  @Test func buttonsThatATapChangesAreMeantToStay() throws {
    let source: String = SmallApp("").source().replacing(
      "navigationController?.pushViewController(Detail()",
      with:
        "navigationItem.rightBarButtonItem = editButtonItem; navigationController?.pushViewController(Detail()"
    )
    #expect(try SmallApp.check(["App.swift": source]).findings.isEmpty)
  }

  @Test func onlyStatementsAreBlamed() throws {
    let app: SmallApp = SmallApp(
      """
      class Detail: UIViewController {
        override func viewDidLoad() { navigationController?.isNavigationBarHidden = true }
      }
      """)
    let finding: Finding? = try app.check().findings.first { $0.rule == .stateAfterPop }
    #expect(finding?.notes.map(\.position?.line) == [2])
  }

  @Test(arguments: [("Home", []), ("Detail", ["Third"])])
  func onlyTheRootSwitchesTheSwipeOffForOthers(author: String, victims: [String]) throws {
    let app: SmallApp = SmallApp(
      """
      class \(author): UIViewController {
        override func viewDidLoad() {
          navigationController?.interactivePopGestureRecognizer?.isEnabled = false
        }
      }
      """)
    #expect(try app.check().findings.map(\.screen) == victims)
  }

  @Test func theStarterIsCleanUntilItsCommentIsFollowed() throws {
    #expect(try SmallApp.check(["App.swift": AppReader.starterFile]).findings.isEmpty)
    let frozen: String = AppReader.starterFile.replacing(") > 1", with: ") > 0")
    #expect(try SmallApp.check(["App.swift": frozen]).findings.map(\.rule) == [.rootFreeze])
  }
}
