import NavigationModel
import Simulation

/// Everything that can be tried from some states. The model cannot be copied, so each trial is a
/// round trip.
struct Expedition {
  /// A state that was come upon, and the trips to make from it.
  struct Discovery {
    let place: Place
    let route: Route
    let trips: [[Move]]
  }

  /// What is the same throughout a search.
  struct Terms {
    let variables: DecidingNames
    /// If there is one, only those links and tabs are followed.
    var scope: Set<Move>?
    /// The most moves from the launch to a state that is explored.
    var depthLimit: Int = 12
    /// The most states that are explored with one screen on top, in one version of iOS.
    var stateLimit: Int = 4
  }

  /// How far a page is scrolled, in points.
  private static let scrollDistance: Double = 200

  private(set) var discoveries: [Discovery] = []
  /// The states in which a swipe would begin on a root, by who allowed that.
  private(set) var openRoots: [(writer: Origin, discovery: Discovery)] = []
  private(set) var sightings: [Search.Sighting] = []
  /// Whether a limit of the model's stopped the app's code.
  private(set) var wasCut: Bool = false

  /// Where the trips left off, for later ones from the same launch to go on from.
  let rover: Rover
  let launch: ObjectIdentifier

  private let terms: Terms
  private var seen: Set<Place> = []
  /// The links from the present start after which there is no swipe to try.
  private var unswipeable: Set<Move> = []

  /// Launches the app, and judges its first screen.
  init(launching route: Route, _ terms: Terms) {
    (self.terms, launch) = (terms, ObjectIdentifier(route.scenario))
    rover = Rover(variables: terms.variables)
    if !note(rover.launch(route), after: nil, on: route) { rover.abandon() }
  }

  /// Makes the trips from each of `starts`, which share a launch.
  init(from starts: [Discovery], rover: Rover?, _ terms: Terms) {
    (self.terms, seen) = (terms, Set(starts.map(\.place)))
    launch = ObjectIdentifier(starts[0].route.scenario)
    self.rover = rover ?? Rover(variables: terms.variables)
    for start in starts {
      unswipeable = []
      for trip in start.trips where !trip.contains(.cancelSwipe) || !unswipeable.contains(trip[0]) {
        if take(
          trip, on: self.rover.arrive(at: start.route, start.place, for: trip.first),
          from: start.route)
        {
          continue
        }
        // What a swipe on the root leaves wrong lies in UIKit's own flags, which nothing puts back.
        if trip.contains(.swipeOnRoot) { self.rover.abandon() } else { self.rover.recover() }
      }
    }
  }

  /// Returns whether the run is fit to go on with.
  private mutating func take(_ trip: [Move], on walk: Walk, from start: Route) -> Bool {
    var route: Route = start
    for move in trip {
      let top: Int? = walk.topScreenID
      // With no swipe to try, there is only the other way back.
      let made: Walk.Outcome? = walk.make(move) ?? (move == .swipeBack ? walk.make(.back) : nil)
      guard let outcome = made else { continue }
      route.moves.append(outcome.move)
      guard note(walk, after: outcome, on: route) else { return false }
      guard case .open = move else { continue }
      if walk.topScreenID == top || walk.reading?.canSwipeBack != true { unswipeable.insert(move) }
      if walk.topScreenID == top { break }
    }
    return true
  }

  /// Returns whether all is well enough to go on.
  private mutating func note(_ walk: Walk, after outcome: Walk.Outcome?, on route: Route) -> Bool {
    let (faults, isBroken): ([Fault], Bool) = Judge(walk: walk).faults(after: outcome)
    wasCut = wasCut || walk.hasMetLimit
    sightings += faults.map { Search.Sighting(fault: $0, route: route) }
    guard outcome?.move != .swipeOnRoot, let place = Place(walk, variables: terms.variables) else {
      return false
    }
    if let reading = walk.reading, reading.isAtRoot, reading.swipe.refusal == nil {
      let discovery: Discovery = Discovery(place: place, route: route, trips: [[.swipeOnRoot]])
      openRoots.append((reading.swipe.delegateWriter, discovery))
    }
    if !isBroken && seen.insert(place).inserted {
      discoveries.append(Discovery(place: place, route: route, trips: trips(from: walk, route)))
    }
    return !isBroken
  }

  /// The round trips first, then the moves that lead away for good.
  private func trips(from walk: Walk, _ route: Route) -> [[Move]] {
    var trips: [[Move]] = []
    var ways: [String: [Link]] = [:]
    for (label, link) in walk.links {
      guard let name = link.destination else { continue }
      // Other code that opens the same screen may set it up otherwise.
      let earlier: [Link] = ways[name] ?? []
      guard
        earlier.isEmpty
          || !link.isGuessed
            && !earlier.contains(where: {
              ($0.trigger, $0.position) == (link.trigger, link.position)
            })
      else { continue }
      ways[name] = earlier + [link]
      let move: Move = .open(name, by: earlier.isEmpty ? nil : label)
      guard terms.scope?.contains(move) != false else { continue }
      trips +=
        link.action == .present || link.action == .run
        ? [[move, .dismiss]] : [[move, .back], [move, .cancelSwipe, .swipeBack]]
    }
    // A cancelled swipe takes a screen away and brings it back, as any one tab would.
    if let chosen = walk.simulation.activeScreen?.tabBarController?.selectedIndex,
      walk.isAtRootOfTab || walk.reading?.canSwipeBack != true
    {
      let others: [Int] = walk.simulation.tabs.indices.filter {
        $0 != chosen && terms.scope?.contains(.tab($0)) != false
      }
      let count: Int = walk.isAtRootOfTab ? others.count : 1
      trips += others.prefix(count).map { [.tab($0), .tab(chosen)] }
    }
    if walk.canScroll {
      trips.append([.scroll(Self.scrollDistance), .scroll(-Self.scrollDistance)])
    }
    if walk.hasLeftRootBehind { trips.append([.popToRoot]) }
    // No trip leads below what the app presents by itself as it launches.
    if route.moves.isEmpty, walk.isPresenting { trips.append([.dismiss]) }
    // After a push, the trip that made it has tried these.
    if case .open? = route.moves.last { return trips }
    return trips + (walk.reading?.isAtRoot == false ? [[.cancelSwipe, .swipeBack], [.back]] : [])
  }
}
