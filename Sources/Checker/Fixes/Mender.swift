import Simulation

/// Tries fixes in the model, and keeps the first that works.
struct Mender {
  /// How many findings, from the first on, are given a fix.
  private static let findingLimit: Int = 20
  /// How many of the screens that each screen on the way opens are explored after a fix.
  private static let neighbourLimit: Int = 4

  /// The search of the app as it is.
  let search: Search
  let scenarios: [Scenario]

  func findings(of cases: [Case]) -> [Finding] {
    Array(cases.prefix(Self.findingLimit)).parallelMap { item in
      var finding: Finding = item.finding
      finding.fix = Patch.candidates(for: item).first { cures(item, with: $0) }?.fix
      return finding
    } + cases.dropFirst(Self.findingLimit).map(\.finding)
  }

  /// Whether the finding goes, and a search of the screens around it brings up no new cause.
  private func cures(_ item: Case, with patch: Patch) -> Bool {
    let cause: Fault.Cause = item.fault.cause
    guard let patched = try? Scenario(app: patch.app, options: patch.options),
      item.route.fault(causedBy: cause, in: patched) == nil
    else { return false }
    let terms: Expedition.Terms = Expedition.Terms(
      variables: search.terms.variables, scope: surroundings(of: item),
      depthLimit: item.route.moves.count + 1, stateLimit: 1)
    // Most changes that fail do so in the finding's own version, so that goes first, and alone.
    let others: [Scenario] = scenarios.map(\.options.ios).filter { $0 != patched.options.ios }
      .compactMap { version in patched.with { $0.ios = version } }
    return [[patched], others].allSatisfy { launches in
      var again: Search = Search(terms)
      again.explore(from: launches)
      return !again.hasSeen(cause) && again.sightings.keys.allSatisfy(search.hasSeen)
    }
  }

  private func surroundings(of item: Case) -> Set<Move> {
    let opened: [String] = item.route.moves.compactMap {
      if case .open(let name, _) = $0 { name } else { nil }
    }
    let screens: ScreenIndex = item.route.scenario.screens
    let neighbours: [String] = (opened.suffix(1) + [item.fault.screen]).flatMap { name in
      (screens[screens.firstPage(of: name)]?.links ?? []).compactMap(\.link.destination)
        .prefix(Self.neighbourLimit)
    }
    return Set(item.route.moves + neighbours.map { .open($0) })
  }
}
