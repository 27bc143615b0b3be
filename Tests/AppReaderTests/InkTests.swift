import NavigationModel
import Simulation
import Testing

struct InkTests {
  @Test(arguments: [("white", true), ("black", false)], [false, true])
  func rowsReadOnAPageThatCodePaints(paint: (name: String, isLight: Bool), isDark: Bool) throws {
    let app: AppDescription = try app(a: onLoad("view.backgroundColor = .\(paint.name)"))
    let simulation: Simulation = try app.run { $0.isDark = isDark }
    defer { withExtendedLifetime(simulation) {} }
    let page: ViewController = try #require(simulation.activeScreen)
    let texts: [View] = try #require(page.contentScrollView?.subviews.first?.subviews)
    let label: View = try #require(texts.first { $0.name == "B" })
    #expect(label.foregroundColor.resolved(isDark: isDark).isDark == paint.isLight)
  }
}
