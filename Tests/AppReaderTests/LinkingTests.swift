import NavigationModel
import Simulation
import Testing

/// Ways in which real apps get from one screen to the next.
struct LinkingTests {
  private func launching(_ body: String) -> String {
    """
    @main class AppDelegate: UIResponder, UIApplicationDelegate {
      var window: UIWindow?
      func application(_ application: UIApplication, didFinishLaunchingWithOptions options: Any?) -> Bool {
        window = UIWindow()
        \(body)
        return true
      }
    }
    """
  }

  private func destinations(of name: String, in app: AppDescription) -> [String] {
    app.screens.first { $0.name == name }?.links.compactMap(\.link.destination) ?? []
  }

  @Test(arguments: [("C.loadFromNib()", "C"), ("PhotoViewer(url: url)", "PhotoViewer")])
  func whatALibraryMakesCanBePushed(made: String, name: String) throws {
    let app: AppDescription = try app(
      b: "@objc func open() { navigationController?.pushViewController(\(made), animated: true) }",
      "class C: UIViewController {}")
    #expect(try app.run("push B; tap \(name)").stacks == [["A", "B", name]])
  }

  @Test func anAlertIsNoLinkAndNothingUnread() throws {
    let app: AppDescription = try app(
      """
      class A: UIViewController {}
      class Errors {
        func tell(_ screen: UIViewController) {
          let alert = UIAlertController(title: "No", message: nil, preferredStyle: .alert)
          screen.present(alert, animated: true)
        }
      }
      """)
    #expect(app.unread == [])
  }

  @Test func aNameMayHoldAnAlertInOneBlockAndAScreenInAnother() throws {
    let app: AppDescription = try app(
      b: """
        @objc func open() {
          if isLocked {
            let next = UIAlertController()
            present(next, animated: true)
          } else {
            let next = C()
            present(next, animated: true)
          }
        }
        """, "class C: UIViewController {}")
    #expect(destinations(of: "B", in: app) == ["C"])
  }

  @Test func aViewModelsSubscriptionWaitsForItsTap() throws {
    let app: AppDescription = try app(
      """
      class Search: UIViewController {}
      class Home: UIViewController {
        var model: Model?
        override func viewDidLoad() { title = model?.bind(taps) }
      }
      class Model {
        var flow: Flow?
        let color = UIColor.red
        func bind(_ taps: Signal) -> String {
          taps.subscribe { self.relay?.pass() }
          return NSLocalizedString("Home", comment: "")
        }
        let relay: Relay? = Relay()
      }
      class Relay { func pass() { Flow.shared.search() } }
      class Flow {
        static let shared = Flow()
        let stack = UINavigationController()
        func start() {
          let home = Home()
          home.model = Model()
          stack.pushViewController(home, animated: false)
        }
        func search() { stack.pushViewController(Search(), animated: true) }
      }
      """ + "\n" + launching("Flow.shared.start(); window?.rootViewController = Flow.shared.stack"))
    #expect(try app.run("wait 1s").stacks == [["Home"]])
    #expect(destinations(of: "Home", in: app) == ["Search"])
  }

  @Test func aLaunchThatLeavesTheWindowEmptyGivesWayToAScreen() throws {
    let app: AppDescription = try app(
      a: "", launching("window?.rootViewController = UITabBarController()"))
    #expect(try app.run().stacks == [["A"]])
    #expect(app.unread.contains { $0.reason.contains("another is shown first") })
  }

  @Test func tabsWithOneTitleAreToldApart() throws {
    let app: AppDescription = try app(
      a: "",
      launching(
        """
        let tabs = UITabBarController()
        var screens = [UIViewController]()
        for screen in [A(), B()] { screen.title = "Same"; screens.append(screen) }
        tabs.viewControllers = screens
        window?.rootViewController = tabs
        """))
    #expect(try app.run("tab Same#2").activeScreen?.name == "B")
  }

  @Test func aGeneratedStringTableGivesItsTranslation() throws {
    let files: [String: String] = [
      "A.swift": """
      class A: UIViewController { override func viewDidLoad() { title = L10n.home } }
      enum L10n { static var home: String { L10n.tr("Localizable", "home_title") } }
      """, "en.lproj/Localizable.strings": #""home_title" = "Welcome";"#,
    ]
    #expect(try TemporaryApp(files).read().run().item?.title == "Welcome")
  }
}
