/// An app in one Swift file. Lines that end in `// bug` are only in the broken one, and lines that
/// end in `// fix` only in its twin.
///
/// It has the screens `Home`, `Detail` and `Third`, each of which pushes the next; `code` extends
/// them, and may bring a `Stack` of its own.
public struct SmallApp: Sendable {
  /// Its bug is between two screens that no link reaches.
  public static let withUnreachedBug: SmallApp = SmallApp(
    """
    class Lost: UIViewController {
      override func viewWillAppear(_ animated: Bool) { navigationController?.isNavigationBarHidden = true }
      @IBAction func go() { navigationController?.pushViewController(Found(), animated: true) }
    }
    class Found: UIViewController {
      override func viewDidLoad() { navigationController?.isNavigationBarHidden = false }
    }
    """)

  let code: String

  public init(_ code: String) { self.code = code }

  /// The file's text, in which `code` starts at line 1.
  public func source(isFixed: Bool = false) -> String {
    let lines: [String] = code.split(separator: "\n", omittingEmptySubsequences: false).map {
      $0.hasSuffix(isFixed ? "// bug" : "// fix") ? "" : String($0)
    }
    let stack: String = code.contains("class Stack") ? "Stack" : "UINavigationController"
    let launch: String = code.contains("func launch") ? "launch()" : ""
    let screens: [String] = [("Home", "Detail"), ("Detail", "Third"), ("Third", nil)].map {
      name, next in
      (code.contains("class \(name)") ? "" : "class \(name): UIViewController {}\n")
        + (next.map {
          """
          extension \(name) {
            @IBAction func open() {
              navigationController?.pushViewController(\($0)(), animated: true)
            }
          }
          """
        } ?? "")
    }
    let delegate: String = """
      @main class AppDelegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(
          _ application: UIApplication,
          didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
        ) -> Bool {
          window = UIWindow()
          \(launch)
          window?.rootViewController = \(stack)(rootViewController: Home())
          return true
        }
      }
      """
    return (lines + screens + [delegate]).joined(separator: "\n")
  }
}
