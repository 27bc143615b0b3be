import AppReader
import Foundation
import NavigationModel
import Simulation
import Testing

struct StoryboardTests {
  private func read(_ text: String) throws -> AppDescription {
    try TemporaryApp(["Main.storyboard": text]).read("Main.storyboard")
  }

  private func page(_ subviews: String, _ rest: String = "") -> String {
    "<view key='view' id='v'><subviews>\(subviews)</subviews>\(rest)</view>"
  }

  private func button(_ title: String, y: Int, _ content: String = "") -> String {
    """
    <button id='b\(y)' translatesAutoresizingMaskIntoConstraints='NO'>
    <rect key='frame' x='0' y='\(y)' width='40' height='30'/>
    <state key='normal' title='\(title)'/>\(content)</button>
    """
  }

  @Test func namesComeFromClassIdentifierTitleOrID() throws {
    let app: AppDescription = try read(
      storyboard(
        scene("viewController", "a", "customClass='Inbox' storyboardIdentifier='in' title='Mail'"),
        scene("viewController", "b", "storyboardIdentifier='draft' title='New'"),
        scene("tableViewController", "c", "title='设置'"), scene("viewController", "d"),
        scene("viewController", "e", "customClass='Inbox'")))
    #expect(app.screens.map(\.name) == ["Inbox", "draft", "设置", "d", "Inbox#2"])
    #expect(app.screens[0].aliases == ["in", "Mail", "a"])
    #expect(app.root == "Inbox")
  }

  @Test func linksAreLabelledInReadingOrderAndUnique() throws {
    let buttons: String =
      button("Open", y: 500, segue("modal", to: "b"))
      + button(" Open&#10;", y: 300, segue("push", to: "b"))
      + button("", y: 600, segue("show", to: "b", "identifier='next'"))
      + button("", y: 700, segue("showDetail", to: "b"))
    let app: AppDescription = try read(
      storyboard(
        scene("viewController", "a", "", page(buttons)), scene("viewController", "b", "title='B'")))
    #expect(app.screens[0].links.map(\.label) == ["Open", "Open#2", "next", "B"])
    #expect(app.screens[0].links.map(\.link.action) == [.show, .present, .show, .showDetail])
  }

  @Test func seguesOfContainersGesturesToolbarsAndChildrenReachThePage() throws {
    let toolbar: String =
      "<toolbarItems><barButtonItem title='Tool'>\(segue("show", to: "d"))</barButtonItem></toolbarItems>"
    let app: AppDescription = try read(
      storyboard(
        scene(
          "navigationController", "a", "",
          rootSegue(to: "b") + segue("modal", to: "d", "identifier='login'")),
        scene(
          "viewController", "b", "",
          page("<containerView>\(segue("embed", to: "c"))</containerView>") + toolbar)
          + "<tapGestureRecognizer>\(segue("custom", to: "d", "identifier='tap'"))</tapGestureRecognizer>",
        scene("viewController", "c", "", page(button("Child", y: 200, segue("show", to: "d")))),
        scene("viewController", "d")))
    #expect(app["b"]?.links.map(\.label) == ["Tool", "tap", "login", "Child"])
    #expect(app["a"]?.links.isEmpty == true)
  }

  @Test func barButtonsThatDoNotFitBecomeRows() throws {
    let buttons: String = (1...5).map {
      "<barButtonItem title='Item \($0)'>\(segue("show", to: "a"))</barButtonItem>"
    }.joined()
    let item: String =
      "<navigationItem key='navigationItem'><rightBarButtonItems>\(buttons)</rightBarButtonItems></navigationItem>"
    let screen: ScreenDescription = try read(storyboard(scene("viewController", "a", "", item)))
      .screens[0]
    #expect(screen.item.rightButtons.map(\.title) == ["Item 1", "Item 2"])
    #expect(screen.elements.map(\.text) == ["Item 3", "Item 4", "Item 5"])
  }

  @Test func barsAndItemsKeepTheirSettings() throws {
    let bar: String = """
      <navigationBar key='navigationBar' largeTitles='YES' translucent='NO'>
      <color key='barTintColor' red='1' green='0' blue='0' alpha='1'/>
      <color key='tintColor' systemColor='systemGreenColor'/></navigationBar>
      """
    let content: String = """
      <extendedEdge key='edgesForExtendedLayout'/>
      <simulatedNavigationBarMetrics key='simulatedTopBarMetrics' translucent='YES'/>
      <navigationItem key='navigationItem' largeTitleDisplayMode='never'><nil key='title'/>
      <barButtonItem key='backBarButtonItem' title=' '/></navigationItem>
      """
    let app: AppDescription = try read(
      storyboard(
        scene("navigationController", "a", "navigationBarHidden='YES'", bar + rootSegue(to: "b")),
        scene("viewController", "b", "hidesBottomBarWhenPushed='YES'", content)))
    var expected: BarStyling = BarStyling()
    (expected.prefersLargeTitles, expected.isTranslucent) = (true, false)
    (expected.barTintColor, expected.tintColor) = (Color(0xFF0000), .systemGreen)
    #expect(app["a"]?.kind == .navigation(stack: ["b"], bar: expected, isBarHidden: true))
    let page: ScreenDescription = try #require(app["b"])
    #expect(page.item.title == nil && page.item.backButtonTitle == "")
    #expect(page.item.largeTitleDisplayMode == .never)
    #expect(page.hidesBottomBarWhenPushed && !page.extendsUnderTopBar)
  }

  @Test func aControlAtTheTopIsPlacedByItsConstraints() throws {
    let constraints: String = """
      <viewLayoutGuide key='safeArea' id='safe'/><constraints>
      <constraint firstItem='b70' firstAttribute='top' secondItem='v' secondAttribute='top' constant='60'/>
      <constraint firstItem='safe' firstAttribute='trailing' secondItem='b70' secondAttribute='trailing' constant='8'/>
      </constraints>
      """
    let view: String = page(button("Close", y: 70) + button("Loose", y: 90), constraints)
    let elements: [Element] = try read(storyboard(scene("viewController", "a", "", view)))
      .screens[0].elements
    #expect(
      elements[0].placement?.frame(in: Size(width: 400, height: 800), safeArea: EdgeInsets())
        == Rect(x: 352, y: 60, width: 40, height: 30))
    #expect(elements[1].placement == nil)
  }

  @Test func referencesResolveAcrossFilesOrBecomeStubs() throws {
    let tabs: String = ["b", "c"].map {
      segue("relationship", to: $0, "relationship='viewControllers'")
    }.joined()
    let app: AppDescription = try TemporaryApp([
      "App/Main.storyboard": storyboard(
        scene("tabBarController", "a", "title='Tabs'", tabs),
        scene("viewControllerPlaceholder", "b", "storyboardName='Feed'"),
        scene("viewControllerPlaceholder", "c", "storyboardName='Gone'")),
      "App/Feed.storyboard": storyboard(scene("navigationController", "a", "title='Stack'")),
      "Pods/Other.storyboard": "not read",
    ]).read()
    #expect(app.root == "Tabs")
    #expect(app["Tabs"]?.children == ["Stack", "Gone"])
    #expect(app["Stack"]?.children == ["Stack root"])
    #expect(
      app.unread.map(\.position.file).sorted() == ["App/Feed.storyboard", "App/Main.storyboard"])
    #expect(app["Gone"]?.elements.first?.text.contains("Gone.storyboard was not found") == true)
  }

  @Test func aContainerThatHoldsItselfBecomesAPage() throws {
    let app: AppDescription = try read(
      storyboard(scene("navigationController", "a", "", rootSegue(to: "a"))))
    #expect(app["a"]?.kind == .page)
    #expect(app.unread.count == 1)
  }

  @Test(arguments: [
    ("", "1: the file is empty"),
    ("hello", "1: not a storyboard: it is not XML"),
    ("\n<html/>", "2: not a storyboard: expected"),
    ("<document>\n<scenes>\n<scene id=", "3: the file is cut short inside <scenes>"),
    ("<document>\n<scenes>\n", "2: the file is cut short inside <scenes>"),
    ("<document>\r<scenes>\r", "2: the file is cut short inside <scenes>"),
    ("<document>\n<a></b>\n</document>\n", "2: malformed XML"),
    ("\n<!DOCTYPE d [<!ENTITY e 'x'>]><document/>", "2: not a storyboard: it has a DOCTYPE"),
    (String(repeating: "<a>", count: 5000), "1: elements nest deeper"),
    ("<document targetRuntime='watchKit'><scenes/></document>", "1: not an iOS storyboard"),
  ])
  func badFilesAreRefusedWithLineAndCause(text: String, message: String) throws {
    let fault: String? = try TemporaryApp(["Bad.storyboard": text]).fault("Bad.storyboard")
    #expect(fault?.hasPrefix("Bad.storyboard:" + message) == true, "\(fault ?? "no fault")")
  }

  @Test(arguments: ["\r\n", "\r"])
  func lineEndsAndAByteOrderMarkChangeNothing(lineEnd: String) throws {
    let text: String = storyboard(scene("viewController", "a", "title='Café'"))
    #expect(try read("\u{FEFF}" + text.replacing("\n", with: lineEnd)) == read(text))
  }
}
