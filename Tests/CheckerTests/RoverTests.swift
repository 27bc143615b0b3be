import AppReader
import FaultyApps
import Foundation
import Simulation
import Testing

@testable import Checker

struct RoverTests {
  private static let delegate: String = """
    @main class AppDelegate: UIResponder, UIApplicationDelegate {
      var window: UIWindow?
      func application(_ application: UIApplication, didFinishLaunchingWithOptions options: Any?) -> Bool {
        let tabs = UITabBarController()
        tabs.viewControllers = [
          UINavigationController(rootViewController: A0()), UINavigationController(rootViewController: B0()),
        ]
        window = UIWindow()
        window?.rootViewController = tabs
        return true
      }
    }
    """

  /// Two tabs of three screens, which leave their marks on a variable, the swipe and the bar.
  private static let source: String = """
    enum Session { static var isOpen = false }
    class Page: UIViewController {
      override func viewWillAppear(_ animated: Bool) {
        navigationController?.navigationBar.prefersLargeTitles = Session.isOpen
      }
    }
    class A0: Page {}
    class A1: Page { override func viewDidAppear(_ animated: Bool) { Session.isOpen = true } }
    class A2: Page {
      override func viewDidLoad() { navigationController?.navigationBar.tintColor = .red }
    }
    class B0: Page {}
    class B1: Page {
      override func viewDidLoad() { navigationController?.interactivePopGestureRecognizer?.delegate = nil }
    }
    class B2: Page {}
    """

  private static let routes: [[Move]] = [
    [], [.open("A1")], [.open("A1"), .open("A2")], [.open("A1"), .back], [.open("A2"), .back],
    [.tab(1)], [.tab(1), .open("B1")], [.tab(1), .open("B2")], [.tab(1), .open("B2"), .open("B1")],
    [.open("A1"), .back, .tab(1)], [.tab(1), .open("B1"), .back],
  ]

  private func scenario() throws -> Scenario {
    let file: URL = .temporaryDirectory.appending(path: "\(UUID()).swift")
    try [Self.source, Self.delegate].joined(separator: "\n").write(
      to: file, atomically: true, encoding: .utf8)
    defer { try? FileManager.default.removeItem(at: file) }
    return try Scenario(app: AppReader(path: file.path).read())
  }

  private func arrive(_ rover: Rover, by moves: [Move], in scenario: Scenario) throws -> Walk {
    let route: Route = Route(scenario: scenario, isStartGuessed: false, moves: moves)
    let variables: DecidingNames = DecidingNames(scenario.app.program)
    let fresh: Walk = Rover(variables: variables).launch(route)
    let place: Place = try #require(Place(fresh, variables: variables))
    let walk: Walk = rover.arrive(at: route, place)
    #expect(Place(walk, variables: variables) == place, "\(moves)")
    #expect(walk.reading?.stack == fresh.reading?.stack, "\(moves)")
    #expect(walk.steps == fresh.steps)
    return walk
  }

  @Test(arguments: 1...8)
  func aRunThatIsTakenBackIsAsANewOneWouldBe(seed: Int) throws {
    let scenario: Scenario = try scenario()
    let rover: Rover = Rover(variables: DecidingNames(scenario.app.program))
    for turn in 1...24 {
      let moves: [Move] = Self.routes[(turn * turn * seed + turn) % 101 % Self.routes.count]
      _ = try arrive(rover, by: moves, in: scenario)
    }
  }

  @Test func aChangedDelegateOrTabNeedsNoNewLaunch() throws {
    let scenario: Scenario = try scenario()
    let rover: Rover = Rover(variables: DecidingNames(scenario.app.program))
    let walks: [Walk] = try [[.tab(1), .open("B1")], [], [.tab(1), .open("B2")]].map {
      try arrive(rover, by: $0, in: scenario)
    }
    #expect(walks[0] === walks[2])
  }

  /// The second tab is first seen on a trip that is then undone, and is not set up again.
  @Test(arguments: [
    "override func viewDidLoad() { Router.stack = navigationController }",
    """
    lazy var isReady: Bool = { Router.stack = navigationController; return true }()
    override func viewWillAppear(_ animated: Bool) { if isReady { title = "B" } }
    """,
  ])
  func whatRunsOnlyOnceIsNotUndone(setUp: String) throws {
    let screens: String = """
      enum Router { static var stack: UINavigationController? = nil }
      class A0: UIViewController {}
      class B0: UIViewController {
        \(setUp)
        @IBAction func go() { navigationController?.pushViewController(B1(), animated: true) }
      }
      class B1: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          Router.stack?.setNavigationBarHidden(true, animated: animated)
        }
      }
      """
    let report: Report = try SmallApp.check(["Delegate.swift": Self.delegate, "App.swift": screens])
    #expect(report.findings.contains { $0.rule == .stateAfterPop && $0.screen == "B0" })
  }

  @Test func whatAConstantWritesToTheProxyIsNotUndone() throws {
    let screens: String = """
      enum Theme { static let once: Bool = { UINavigationBar.appearance().tintColor = .red; return true }() }
      class A0: UIViewController {
        @IBAction func one() { navigationController?.pushViewController(A1(), animated: true) }
        @IBAction func two() { navigationController?.pushViewController(A2(), animated: true) }
      }
      class A1: UIViewController { override func viewDidLoad() { if Theme.once { title = "One" } } }
      class A2: UIViewController {
        override func viewDidLoad() { if Theme.once { title = "Two" } }
        @IBAction func go() { present(UINavigationController(rootViewController: C0()), animated: true) }
      }
      class B0: UIViewController {}
      class C0: UIViewController {
        override func viewDidLoad() { navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Edit") }
        @IBAction func go() { navigationController?.pushViewController(C1(), animated: true) }
      }
      class C1: UIViewController {
        override func viewDidLoad() { navigationController?.navigationBar.tintColor = nil }
      }
      """
    let report: Report = try SmallApp.check(["Delegate.swift": Self.delegate, "App.swift": screens])
    let leak: Finding = try #require(report.findings.first { $0.rule == .stateAfterPop })
    #expect(leak.steps.first == Step(.push("A2")))
  }

  @Test(arguments: [
    ("@IBAction func close() { dismiss(animated: true) }", Severity.error), ("", .warning),
  ])
  func theSearchGoesOnBelowWhatTheLaunchPresents(control: String, severity: Severity) throws {
    let screens: String = """
      class Welcome: UIViewController { \(control) }
      class A0: UIViewController {
        override func viewDidLoad() { DispatchQueue.main.async { self.present(Welcome(), animated: true) } }
        @IBAction func go() { navigationController?.pushViewController(A1(), animated: true) }
      }
      class A1: UIViewController {
        override func viewDidLoad() { navigationController?.isNavigationBarHidden = true }
      }
      class B0: UIViewController {}
      """
    let report: Report = try SmallApp.check(["Delegate.swift": Self.delegate, "App.swift": screens])
    #expect(report.exploredScreens == 4)
    #expect(report.findings.contains { $0.rule == .stateAfterPop && $0.severity == severity })
  }

  @Test(arguments: [
    (
      "Session.isOpen = true",
      "if Session.isOpen { navigationController?.interactivePopGestureRecognizer?.delegate = nil }",
      Rule.rootFreeze
    ),
    ("UINavigationBar.appearance().tintColor = .red", "", .stateAfterPop),
  ])
  func aTabIsLoadedAsItsRouteWouldLoadIt(write: String, load: String, rule: Rule) throws {
    let screens: String = """
      enum Session { static var isOpen = false }
      class A0: UIViewController {
        @IBAction func go() { navigationController?.pushViewController(A1(), animated: true) }
      }
      class A1: UIViewController { override func viewDidLoad() { \(write) } }
      class B0: UIViewController {
        override func viewDidLoad() { navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Edit"); \(load) }
        @IBAction func go() { navigationController?.pushViewController(B1(), animated: true) }
      }
      class B1: UIViewController {
        override func viewDidLoad() { navigationController?.navigationBar.tintColor = .red }
      }
      """
    let report: Report = try SmallApp.check(["Delegate.swift": Self.delegate, "App.swift": screens])
    #expect(report.findings.contains { $0.rule == rule && $0.screen == "B0" })
  }
}
