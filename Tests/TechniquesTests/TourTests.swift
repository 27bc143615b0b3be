import Demos
import NavigationModel
import Simulation
import SimulationTestSupport
import Testing

struct TourTests {
  @Test(arguments: Demo.names)
  func eachStopShowsSomethingNew(name: String) throws {
    let demo: Demo = try #require(Demo.named(name.uppercased()))
    #expect(demo.name == name)
    #expect(try Scenario(app: demo.app).running(demo.opening).refusals == [])
    var seen: Set<[String]> = []
    for stop in demo.tour {
      let simulation: Simulation = try Scenario(app: demo.app, options: stop.options)
        .running(stop.steps)
      #expect(seen.insert(picture(of: simulation)).inserted, "\(stop.caption)")
      let isCutShort: Bool = try StepParser.steps(in: stop.steps).last?.stop != nil
      #expect(!isCutShort || simulation.application.transition != nil, "\(stop.caption)")

      // A stop that shows a problem is one that the demo's own technique, whole, does not have.
      var cured: SimulationOptions = stop.options
      (cured.technique, cured.without) = (nil, [])
      if cured.split == .nested { cured.split = .flat }
      guard cured != stop.options else { continue }
      let cure: Simulation = try Scenario(app: demo.app, options: cured).running(stop.steps)
      let differs: Bool = picture(of: cure) != picture(of: simulation)
      #expect(differs, "\(stop.caption)")
    }
  }

  private func picture(of simulation: Simulation) -> [String] {
    simulation.refusals
      + simulation.snapshot().layers.filter { $0.opacity > 0 }.map {
        "\($0.name) \($0.windowFrame) \($0.backgroundColor?.description ?? "")"
      }
  }
}
