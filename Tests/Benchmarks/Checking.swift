import Foundation
import TerminalTestSupport

/// `navsim check` against SwiftParser parsing the same app on one thread, and against its size.
func measureChecking(_ app: String?) throws {
  func check(_ path: String) throws {
    guard [0, 2].contains(try ChildProcess.run([navsim, "check", path]).status) else {
      throw BenchmarkError(description: "\(path) could not be checked")
    }
  }
  let times: [Double] = try [100, 1_000].map { count in
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write(generatedDelegate, to: "AppDelegate.swift")
    for index in 0..<count {
      try folder.write(generatedScreen(index, of: count), to: "Screen\(index).swift")
    }
    return try withExtendedLifetime(folder) {
      try (0..<3).map { _ in try seconds { try check(folder.path) } }.median
    }
  }
  report("check: 100 screens, 1,000 screens", "\(times[0].ms), \(times[1].ms)")
  report("  ratio", (times[1] / times[0]).fixed(1), goal: "at most 15")

  guard let app else { return print("Give an app's folder, as in: make bench APP=path/to/App") }
  try compareWithParsing(app, "reading and checking", goal: 3) { try check(app) }
}

private let generatedDelegate: String = """
  @main class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    func application(
      _ application: UIApplication,
      didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
      window = UIWindow()
      window?.rootViewController = UINavigationController(rootViewController: Screen0())
      return true
    }
  }
  """

/// The screens form a tree with four branches at each. One in five hides the bar, and one in fifty
/// forgets to set it again when it comes back.
private func generatedScreen(_ index: Int, of count: Int) -> String {
  let hook: String = index % 50 == 7 ? "viewDidLoad()" : "viewWillAppear(_ animated: Bool)"
  let pushes: [String] = (1...4).map { 4 * index + $0 }.filter { $0 < count }.map {
    "  @IBAction func open\($0)() { navigationController?.pushViewController(Screen\($0)(), animated: true) }"
  }
  return """
    class Screen\(index): UIViewController {
      override func \(hook) {
        title = "Screen \(index)"
        navigationController?.setNavigationBarHidden(\(index % 5 == 1), animated: true)
      }
    \(pushes.joined(separator: "\n"))
    }
    """
}
