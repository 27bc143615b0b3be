import NavigationModel
import Simulation
import Testing

/// Ways in which real apps get from one screen to the next.
struct LinkingTests {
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

  @Test func whatTheLaunchPresentsDoesNotCoverAChosenScreen() throws {
    let app: AppDescription = try app(
      a: "",
      "class Welcome: UIViewController {}\n"
        + launching(
          """
          window?.rootViewController = UINavigationController(rootViewController: A())
          DispatchQueue.main.async { self.window?.rootViewController?.present(Welcome(), animated: true) }
          """))
    #expect(try app.run().activeScreen?.name == "Welcome")
    #expect(try app.run { $0.root = "B" }.activeScreen?.name == "B")
  }

  @Test func theLaunchCanPresentAtOnce() throws {
    let app: AppDescription = try app(
      a: "",
      launching(
        """
        window?.rootViewController = UINavigationController(rootViewController: A())
        window?.makeKeyAndVisible()
        window?.rootViewController?.present(B(), animated: false)
        """))
    #expect(try app.run().activeScreen?.name == "B")
    #expect(try app.run { $0.root = "A" }.activeScreen?.name == "A")
  }

  @Test func aScreenThatMayBePresentedUnaskedKeepsItsStack() throws {
    let app: AppDescription = try app(
      a: """
        override func viewDidAppear(_ animated: Bool) {
          if Auth.isOut { present(UINavigationController(rootViewController: C()), animated: true) }
        }
        """, "class C: UIViewController {}")
    #expect(try app.run("tap C; push B").stacks == [["C", "B"]])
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

  @Test(arguments: [
    "init() { super.init(nibName: nil, bundle: nil); addChild(UINavigationController(rootViewController: C())) }",
    "let stack: UINavigationController\ninit() { stack = UINavigationController(rootViewController: C()) }\noverride func viewDidLoad() { addChild(stack); addChild(UIViewController()) }",
  ])
  func aWrapperGivesWayToTheContainerThatItHolds(members: String) throws {
    let classes: String =
      "class C: UIViewController {}\nclass Wrapper: UIViewController {\n\(members)\n}\n"
    let presenting: AppDescription = try app(
      b: "@objc func open() { present(Wrapper(), animated: true) }", classes)
    #expect(try presenting.run("push B; tap C").stacks == [["C"]])
    #expect(
      try app(classes + launching("window?.rootViewController = Wrapper()")).run().stacks == [["C"]]
    )
  }

  @Test func theMainWindowsSceneDelegateIsTheOneThatRuns() throws {
    let delegates: [String] = [("PlayerSceneDelegate", "B"), ("SceneDelegate", "A")].map {
      """
      class \($0): UIResponder, UIWindowSceneDelegate {
        var window: UIWindow?
        func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: Any) {
          window = UIWindow()
          window?.rootViewController = \($1)()
        }
      }
      """
    }
    #expect(try app(a: "", delegates.joined(separator: "\n")).run().activeScreen?.name == "A")
  }

  @Test func aStaticMemberOfAnEnumerationIsNotTakenForItsLastCase() throws {
    let app: AppDescription = try app(
      b: """
        @objc func open() {
          let mode: Mode = Settings.shared.mode
          switch mode {
          case .list: navigationController?.pushViewController(C(), animated: true)
          case .grid: break
          }
        }
        """,
      """
      class C: UIViewController {}
      enum Mode { case list, grid; static let usual: Mode = .list }
      class Settings { static let shared = Settings(); var mode: Mode = .usual }
      """)
    #expect(destinations(of: "B", in: app) == ["C"])
  }

  @Test func aClassIsInitializedBeforeItsFirstObject() throws {
    let app: AppDescription = try app(
      a: "",
      """
      class Stack: UINavigationController {
        override class func initialize() { UINavigationBar.appearance().barTintColor = .red }
      }

      """ + launching("window?.rootViewController = Stack(rootViewController: A())"))
    #expect(try app.run().styling?.barTintColor == .red)
  }

  @Test func aBarLibraryIsListedAndWhatOnlyLooksLikeAWriteIsNot() throws {
    let app: AppDescription = try app(
      b: onLoad(
        "isReady = true\n(navigationController)?.setNavigationBarHidden(true, animated: false)"),
      """
      import FullscreenPopGesture
      class Force: UIGestureRecognizer { func stop() { state = .failed } }
      """)
    #expect(app.unread.map(\.reason) == ["the library FullscreenPopGesture is not read"])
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
