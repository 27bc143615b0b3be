import Foundation
import NavigationModel
import Simulation

/// Searches an app for the steps that break its navigation bar.
public struct Checker: Sendable {
  private let scenarios: [Scenario]
  private let folder: URL?

  /// Throws a `SimulationError` if the app cannot be run with those options.
  ///
  /// - Parameters:
  ///   - versions: The versions of iOS to try, in place of the one in `options`; by default, the app's.
  ///   - folder: What the app's paths are relative to, for the comments that silence findings.
  public init(
    app: AppDescription, options: SimulationOptions = SimulationOptions(),
    versions: [Int]? = nil, folder: URL? = nil
  ) throws {
    scenarios = try (versions?.isEmpty == true ? [options.ios] : versions ?? app.versions).map {
      version in
      var chosen: SimulationOptions = options
      chosen.ios = version
      return try Scenario(app: app, options: chosen)
    }
    self.folder = folder
  }

  /// Explores the app on every core.
  public func run() -> Report {
    let app: AppDescription = scenarios[0].app
    var search: Search = Search(Expedition.Terms(variables: DecidingNames(app.program)))
    search.explore(from: scenarios)
    let pages: [ScreenDescription] = app.screens.filter { $0.kind == .page && !$0.isStub }
    if scenarios[0].options.root == nil { exploreUnreached(pages, with: &search) }

    var silencer: Silencer = Silencer(folder: folder)
    let borneOut: [Case] = Array(search.sightings.values).parallelMap { [scenarios] in
      Case.borneOut(by: $0, in: scenarios)
    }.flatMap { $0 }
    let cases: [Case] = Dictionary(grouping: borneOut, by: \.fault.cause).values
      .compactMap {
        $0.min { $0.rank == $1.rank ? $0.finding.order < $1.finding.order : $0.rank < $1.rank }
      }.sorted { $0.finding.order < $1.finding.order }
    let open: [Case] = cases.filter { !silencer.silences($0.finding) }
    return Report(
      findings: Mender(search: search, scenarios: scenarios).findings(of: open), unread: app.unread,
      exploredScreens: pages.count { search.screens.contains($0.name) }, totalScreens: pages.count,
      states: search.stateCount, wasCut: search.wasCut, silenced: cases.count - open.count)
  }

  /// Starts at the pages that no link led to: first those that no other such page opens.
  private func exploreUnreached(_ pages: [ScreenDescription], with search: inout Search) {
    var left: [ScreenDescription] = pages
    while true {
      left.removeAll { search.screens.contains($0.name) }
      let opened: Set<String> = Set(
        left.flatMap { page in page.links.compactMap(\.link.destination).filter { $0 != page.name }
        }
        .map(scenarios[0].screens.firstPage))
      let free: [ScreenDescription] = left.filter { !opened.contains($0.name) }
      let starts: Set<String> = Set((free.isEmpty ? Array(left.prefix(1)) : free).map(\.name))
      guard !starts.isEmpty else { return }
      let names: [String] = left.map(\.name).filter(starts.contains)
      search.explore(
        from: names.parallelMap { [scenarios] name in
          scenarios.compactMap { $0.with { $0.root = name } }
        }.flatMap { $0 },
        asGuess: scenarios[0].app.root != nil)
      left.removeAll { starts.contains($0.name) }
    }
  }
}

extension Finding {
  fileprivate var order: (Int, String, Int, String, String, String) {
    (
      severity == .error ? 0 : 1, locations.first?.file ?? "", locations.first?.line ?? 0,
      rule.rawValue, screen, "\(message) \(steps) \(options.root ?? "") \(options.ios)"
    )
  }
}
