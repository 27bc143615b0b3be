import Foundation
import NavigationModel
import Simulation

/// Explores an app's states, nearest first, under several versions of iOS at once.
struct Search {
  /// A fault, and a way to it.
  struct Sighting {
    let fault: Fault
    let route: Route
  }

  /// The most states that one thread takes at a time.
  private static let batchLimit: Int = 24

  /// The most sightings that are kept of one cause.
  private static let sightingLimit: Int = 4

  /// The most launches that are explored together, each of which keeps its runs in memory.
  private static let launchLimit: Int = 48

  /// A level is often one batch for each version, and then none should wait for a core to be free.
  private static let threadCount: Int = max(
    ProcessInfo.processInfo.activeProcessorCount, Profile.all.count)

  private struct Versioned<Value: Hashable & Sendable>: Hashable {
    let version: Int
    let value: Value

    init(_ value: Value, on route: Route) {
      (version, self.value) = (route.scenario.options.ios, value)
    }
  }

  /// A root screen, and the line that lets a swipe begin on it.
  private struct OpenRoot: Hashable {
    let screen: String
    let isGuessed: Bool
    let position: SourcePosition?
  }

  let terms: Expedition.Terms
  /// For each cause the best few, best first, since one may be due only to what an earlier trip left
  /// behind.
  private(set) var sightings: [Fault.Cause: [Sighting]] = [:]
  /// The screens that have been on top.
  private(set) var screens: Set<String> = []
  private(set) var stateCount: Int = 0
  /// Whether a limit left a state unexplored.
  private(set) var wasCut: Bool = false

  private var seen: Set<Versioned<Place>> = []
  private var swipedRoots: Set<Versioned<OpenRoot>> = []
  private var visits: [Versioned<String>: Int] = [:]

  init(_ terms: Expedition.Terms) { self.terms = terms }

  func hasSeen(_ cause: Fault.Cause) -> Bool { sightings[cause] != nil }

  /// Explores from the launch of each scenario, as far as there are states not seen before.
  mutating func explore(from scenarios: [Scenario], asGuess: Bool = false) {
    for first in stride(from: 0, to: scenarios.count, by: Self.launchLimit) {
      exploreTogether(Array(scenarios[first...].prefix(Self.launchLimit)), asGuess: asGuess)
    }
  }

  private mutating func exploreTogether(_ scenarios: [Scenario], asGuess: Bool) {
    var rovers: [ObjectIdentifier: [Rover]] = [:]
    // Freeing a large app's runs takes long enough to be worth sharing out.
    defer { _ = Array(rovers.values.joined()).parallelMap { $0.abandon() } }
    var waiting: [Int: [Expedition.Discovery]] = [:]
    var results: [Expedition] = scenarios.parallelMap { [terms] in
      Expedition(launching: Route(scenario: $0, isStartGuessed: asGuess), terms)
    }
    while true {
      var level: [Expedition.Discovery] = []
      for result in results {
        wasCut = wasCut || result.wasCut
        rovers[result.launch, default: []].append(result.rover)
        for sighting in result.sightings { record(sighting) }
        for found in result.discoveries {
          screens.insert(found.place.screen)
          waiting[found.route.moves.count, default: []].append(found)
        }
        for (writer, found) in result.openRoots {
          let root: OpenRoot = OpenRoot(
            screen: found.place.screen, isGuessed: found.place.isGuessed, position: writer.position)
          if swipedRoots.insert(Versioned(root, on: found.route)).inserted { level.append(found) }
        }
      }
      guard !level.isEmpty || !waiting.isEmpty else { return }
      let nearest: [Expedition.Discovery]? = waiting.keys.min().flatMap {
        waiting.removeValue(forKey: $0)
      }
      level += (nearest ?? []).filter { admit($0) && !$0.trips.isEmpty }
      results = Self.batches(of: level)
        .map { ($0, rovers[ObjectIdentifier($0[0].route.scenario)]?.popLast()) }
        .parallelMap(threads: Self.threadCount) { [terms] in Expedition(from: $0, rover: $1, terms)
        }
    }
  }

  /// Runs of neighbours with one launch. They do not depend on the number of cores, so neither does
  /// the result.
  private static func batches(of level: [Expedition.Discovery]) -> [[Expedition.Discovery]] {
    var batches: [[Expedition.Discovery]] = []
    var open: [ObjectIdentifier: Int] = [:]
    for found in level {
      let launch: ObjectIdentifier = ObjectIdentifier(found.route.scenario)
      if let index = open[launch], batches[index].count < batchLimit {
        batches[index].append(found)
      } else {
        open[launch] = batches.count
        batches.append([found])
      }
    }
    return batches
  }

  private mutating func admit(_ found: Expedition.Discovery) -> Bool {
    guard seen.insert(Versioned(found.place, on: found.route)).inserted else { return false }
    var guessed: Place = found.place
    guessed.isGuessed = true
    seen.insert(Versioned(guessed, on: found.route))
    let screen: Versioned<String> = Versioned(found.place.screen, on: found.route)
    guard found.route.moves.count <= terms.depthLimit, visits[screen, default: 0] < terms.stateLimit
    else {
      wasCut = wasCut || !found.trips.isEmpty
      return false
    }
    visits[screen, default: 0] += 1
    stateCount += 1
    return true
  }

  private mutating func record(_ new: Sighting) {
    var rivals: [Sighting] = sightings[new.fault.cause] ?? []
    let place: Int = rivals.firstIndex { new.rank < $0.rank } ?? rivals.count
    guard !rivals[..<place].contains(where: new.hasSameWay) else { return }
    rivals.removeAll(where: new.hasSameWay)
    rivals.insert(new, at: place)
    sightings[new.fault.cause] = Array(rivals.prefix(Self.sightingLimit))
  }
}

extension Search.Sighting {
  /// Whether both come of the same moves from the same start, under whichever version.
  fileprivate func hasSameWay(as other: Search.Sighting) -> Bool {
    route.moves == other.route.moves
      && route.scenario.options.root == other.route.scenario.options.root
  }

  /// Lower is better: the surest, then the shortest, then the one in the default version of iOS.
  var rank: (Int, Int, Int, Int) {
    (
      fault.doubt == nil ? 0 : 1, fault.severity == .error ? 0 : 1, route.moves.count,
      route.scenario.options.ios == SimulationOptions().ios ? 0 : 1
    )
  }
}
