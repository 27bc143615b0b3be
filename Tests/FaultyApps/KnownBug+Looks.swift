extension KnownBug {
  static let ofLooks: [KnownBug] = [
    KnownBug(
      "a colour that changes over both pages", .barSnaps, .warning, steps: "push Detail at 10%",
      lines: [5],
      """
      class Base: UIViewController {
        func paint(_ color: UIColor) {
          let look = UINavigationBarAppearance()
          look.backgroundColor = color
          navigationController?.navigationBar.scrollEdgeAppearance = look // bug
          navigationController?.navigationBar.standardAppearance = look // bug
          navigationItem.scrollEdgeAppearance = look // fix
          navigationItem.standardAppearance = look // fix
        }
      }
      class Home: Base {
        override func viewWillAppear(_ animated: Bool) { paint(.red) }
      }
      class Detail: Base {
        override func viewWillAppear(_ animated: Bool) { paint(.green) }
      }
      """),
    KnownBug(
      "barTintColor from iOS 15 on", .clearBar, .warning, steps: "", lines: [2], ios: [17, 26],
      """
      func launch() {
        UINavigationBar.appearance().barTintColor = .orange
        let look = UINavigationBarAppearance() // fix
        look.backgroundColor = .orange // fix
        UINavigationBar.appearance().standardAppearance = look // fix
        UINavigationBar.appearance().scrollEdgeAppearance = look // fix
      }
      """),
    KnownBug(
      "a look for the scroll edge alone", .clearBar, .warning, steps: "", lines: [5],
      ios: [17, 26],
      """
      class Home: UIViewController {
        override func viewDidLoad() {
          let look = UINavigationBarAppearance()
          look.backgroundColor = .orange
          navigationItem.scrollEdgeAppearance = look
          navigationItem.standardAppearance = look // fix
        }
      }
      """),
    KnownBug(
      "translucency moves the page", .contentJump, .warning, steps: "push Detail", lines: [4],
      """
      class Detail: UIViewController {
        override func viewDidAppear(_ animated: Bool) {
          extendedLayoutIncludesOpaqueBars = true // fix
          navigationController?.navigationBar.isTranslucent = false
        }
        override func viewWillDisappear(_ animated: Bool) {
          navigationController?.navigationBar.isTranslucent = true
        }
      }
      func launch() {
        let look = UINavigationBarAppearance()
        look.configureWithOpaqueBackground()
        UINavigationBar.appearance().standardAppearance = look
        UINavigationBar.appearance().scrollEdgeAppearance = look
      }
      """),
    KnownBug(
      "a bar hidden with no animation", .contentJump, .warning, steps: "push Detail at 10%",
      lines: [7],
      """
      class Home: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.setNavigationBarHidden(true, animated: animated)
        }
        override func viewWillDisappear(_ animated: Bool) {
          navigationController?.setNavigationBarHidden(false, animated: animated) // fix
          navigationController?.setNavigationBarHidden(false, animated: false) // bug
        }
      }
      """),
    KnownBug(
      "a page that starts below a clear bar", .windowShows, .warning, steps: "push Detail",
      lines: [1], ios: [17, 26],
      """
      class Detail: UIViewController {
        override func viewDidLoad() { edgesForExtendedLayout = [] }
      }
      extension AppDelegate {
        func launch() {
          window?.backgroundColor = .white // fix
        }
      }
      """),
    KnownBug(
      "a screen that is never asked", .statusStyleIgnored, .warning, steps: "", lines: [2],
      """
      class Home: UIViewController {
        override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
      }
      class Stack: UINavigationController {
        override var childForStatusBarStyle: UIViewController? { topViewController } // fix
      }
      """),
    KnownBug(
      "barStyle wins", .statusStyleIgnored, .warning, steps: "push Detail", lines: [2],
      """
      class Detail: UIViewController {
        override var preferredStatusBarStyle: UIStatusBarStyle { .darkContent }
      }
      class Stack: UINavigationController {
        override func viewDidLoad() { navigationBar.barStyle = .black }
        override var preferredStatusBarStyle: UIStatusBarStyle { // fix
          children.last?.preferredStatusBarStyle ?? .default // fix
        } // fix
      }
      """),
  ]
}
