import NavigationModel
import Simulation
import Testing

/// Which of an app's methods UIKit calls, and which only share a name with one that it does.
struct OverrideTests {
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

  @Test(arguments: [
    "override\n  public\n  ", "@available(iOS 13, *)\n  public override ", "@objc ",
  ])
  func aCallbackMayHaveItsModifiersOnOtherLines(modifiers: String) throws {
    let app: AppDescription = try app(b: "\(modifiers)func viewDidLoad() { title = \"Loaded\" }")
    #expect(try app.run("push B").item?.title == "Loaded")
  }
}
