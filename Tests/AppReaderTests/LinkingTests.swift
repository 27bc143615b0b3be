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

  @Test(arguments: [
    "animated: Bool, completion: () -> Void", "completion: () -> Void", "_ completion: () -> Void",
  ])
  func aHelperWithTheNameOfAPushIsNoOverride(parameters: String) throws {
    let app: AppDescription = try app(
      a: "",
      """
      extension UINavigationController {
        func pushViewController(_ screen: UIViewController, \(parameters)) {
          screen.title = "Helped"
          pushViewController(screen, animated: true)
        }
      }
      """)
    let run: Simulation = try app.run("push B")
    #expect(run.stacks == [["A", "B"]])
    #expect(run.item?.title == nil)
  }

  @Test(arguments: [
    "viewDidLoad(with name: String)", "viewWillAppear()", "didMove(to page: Int)",
    "didMove(_ page: Int)", "viewWillAppear(_ source: String)", "loadView(named name: String)",
  ])
  func aHelperWithTheNameOfACallbackIsNotCalled(signature: String) throws {
    let app: AppDescription = try app(
      b: "func \(signature) { navigationController?.isNavigationBarHidden = true }")
    #expect(try app.run("push B").isBarHidden == false)
  }

  @Test(arguments: [
    "didMove(toParent parent: UIViewController?)",
    "didMove(toParentViewController parent: UIViewController?)",
    "didMoveToParentViewController(container: UIViewController?)", "viewWillAppear(flag: Bool)",
  ])
  func anOverrideIsCalledInEachOfItsSpellings(signature: String) throws {
    let app: AppDescription = try app(
      b: "override func \(signature) { navigationController?.isNavigationBarHidden = true }")
    #expect(try app.run("push B").isBarHidden == true)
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

  @Test(arguments: [
    ("", true, 0), ("whenContainedInInstancesOf: [UINavigationController.self]", true, 0),
    ("whenContainedInInstancesOf: [UIViewController.self]", true, 0),
    ("whenContainedInInstancesOf: [Stack.self]", true, 1), ("for: traits", true, 1),
    ("whenContainedInInstancesOf: [UISplitViewController.self]", true, 1),
    ("whenContainedInInstancesOf: [B.self]", false, 0),
    ("for: traits, whenContainedInInstancesOf: [B.self]", false, 0),
    ("whenContainedInInstancesOf: [UIImagePickerController.self]", false, 0),
  ])
  func aLimitedProxyIsAChoice(limit: String, isStyled: Bool, choices: Int) throws {
    let app: AppDescription = try app(
      a: "",
      "class Stack: UINavigationController {}\n"
        + launching(
          """
          UINavigationBar.appearance(\(limit)).prefersLargeTitles = true
          window?.rootViewController = Stack(rootViewController: A())
          """))
    #expect(try app.run().styling?.prefersLargeTitles == isStyled)
    #expect(app.program?.choices.count == choices)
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

  @Test func aHelperThatTakesARouteCanCallUIKitsPush() throws {
    let app: AppDescription = try app(
      b: "@objc func open() { navigationController?.pushViewController(Route.c, animated: true) }",
      """
      class C: UIViewController {}
      enum Route { case c }
      extension UINavigationController {
        func pushViewController(_ route: Route, animated: Bool) { pushViewController(C(), animated: animated) }
      }
      """)
    #expect(try app.run("push B; tap C").stacks == [["A", "B", "C"]])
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

  @Test func theMainStoryboardsTintIsTheWindows() throws {
    let tint: String = "<color key='tintColor' red='0' green='1' blue='0' alpha='1'/></document>"
    let files: [String: String] = [
      "A.swift": "class A: UIViewController {}",
      "Main.storyboard": storyboard(scene("viewController", "a", "customClass='A'")).replacing(
        "</document>", with: tint),
    ]
    let found: Color? = try TemporaryApp(files).read().run().application.window.tintColor
    #expect(found?.light == RGBA(red: 0, green: 1, blue: 0, alpha: 1))
  }

  @Test func theAccentColourIsTheWindowsTint() throws {
    let files: [String: String] = [
      "A.swift": "class A: UIViewController {}",
      "Assets.xcassets/AccentColor.colorset/Contents.json":
        #"{"colors":[{"color":{"components":{"red":"1.000","green":"0.000","blue":"0.000"}}}]}"#,
    ]
    let tint: Color? = try TemporaryApp(files).read().run().application.window.tintColor
    #expect(tint?.light == RGBA(red: 1, green: 0, blue: 0, alpha: 1))
  }

  @Test(arguments: [
    "override\n  public\n  ", "@available(iOS 13, *)\n  public override ", "@objc ",
  ])
  func aCallbackMayHaveItsModifiersOnOtherLines(modifiers: String) throws {
    let app: AppDescription = try app(b: "\(modifiers)func viewDidLoad() { title = \"Loaded\" }")
    #expect(try app.run("push B").item?.title == "Loaded")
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
