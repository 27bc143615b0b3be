import NavigationModel
import Simulation
import Testing

/// What a bar's look starts from: the appearance proxy, and the window's tint.
struct AppearanceTests {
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
}
