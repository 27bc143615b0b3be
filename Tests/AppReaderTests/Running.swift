import AppReader
import Foundation
import NavigationModel
import Simulation

/// An app in one Swift file.
func app(_ source: String) throws -> AppDescription {
  try TemporaryApp(["App.swift": source]).read("App.swift")
}

/// An app whose screen `A` pushes `B`, with more members for each and anything else after them.
func app(a: String = "", b: String = "", _ rest: String = "") throws -> AppDescription {
  try app(
    """
    class B: UIViewController { \(b)
    }
    class A: UIViewController {
      @objc func next() { navigationController?.pushViewController(B(), animated: true) }
      \(a)
    }
    \(rest)
    """)
}

/// An app delegate that makes its window, and then runs `body`.
func launching(_ body: String) -> String {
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

/// An override of `viewDidLoad`.
func onLoad(_ body: String) -> String {
  "override func viewDidLoad() { super.viewDidLoad(); \(body)\n}\n"
}

func example(_ name: String) throws -> AppDescription {
  let folder: URL = URL(filePath: #filePath).deletingLastPathComponent()
    .appending(path: "../../Assets/Examples/" + name)
  return try AppReader(path: folder.path).read()
}

extension AppDescription {
  func run(_ steps: String = "", _ adjust: (inout SimulationOptions) -> Void = { _ in }) throws
    -> Simulation
  {
    var options: SimulationOptions = SimulationOptions()
    adjust(&options)
    let simulation: Simulation = Simulation(try Scenario(app: self, options: options))
    simulation.finishStep()
    for step in try StepParser.steps(in: steps) { try simulation.run(step) }
    return simulation
  }
}

extension Simulation {
  var isBarHidden: Bool? { activeStack?.isNavigationBarHidden }
  var styling: BarStyling? { activeStack?.navigationBar.styling }
  var item: NavigationItem? { activeScreen?.navigationItem }

  func events(_ name: Event.Name) -> [Event] { application.events.filter { $0.name == name } }
}
