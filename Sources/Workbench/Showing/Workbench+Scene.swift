import Cells
import NavigationModel
import Rendering
import Simulation

/// How a frame is shown. None of it is part of the workbench's state, or of a recording.
public struct Viewing: Sendable {
  public var depth: ColorDepth
  /// Without, keys are named in words, as ASCII's nearest to an arrow is another key.
  public var showsUnicode: Bool
  /// The workbench's own size and arrangement if `nil`.
  public var size: GridSize?
  public var arrangement: Scene.Arrangement?
  /// Text for the header, such as that a recording is being made.
  public var banner: String?
  /// Whether each act is named over the device for a moment.
  public var showsKeys: Bool = false
  /// The hints of whoever is replaying the workbench.
  var hints: [(key: String, action: String)]?

  public init(depth: ColorDepth = .trueColor, showsUnicode: Bool = true) {
    (self.depth, self.showsUnicode) = (depth, showsUnicode)
  }
}

extension Workbench {
  /// The viewer's seconds for which an act is named over the device.
  static let keyLabelDuration: Double = 0.9

  /// The frame as it is now.
  public func grid(_ viewing: Viewing = Viewing()) -> CellGrid { picture(viewing).grid }

  func picture(_ viewing: Viewing = Viewing()) -> Picture { Picture(scene(viewing)) }

  func scene(_ viewing: Viewing) -> Scene {
    let shown: [Snapshot] = snapshots
    let layout: Scene.Arrangement = viewing.arrangement ?? arrangement
    var scene: Scene = Scene(
      size: viewing.size ?? size, depth: viewing.depth,
      // The answers to "why" need the room of the other devices.
      lanes: shown.indices.prefix(probe == nil ? shown.count : 1).map {
        lane($0, showing: shown[$0], in: layout, viewing)
      })
    scene.arrangement = layout
    guard layout != .device else { return scene }
    scene.titles = titles
    scene.badge = viewing.hints != nil && badge == .live ? .replay : badge
    (scene.speed, scene.banner) = (playhead.speed, viewing.banner)
    scene.takeEvents(from: lanes.lead.application.events)
    (scene.timeline.duration, scene.timeline.playhead) = (lanes.end, playhead.time)
    scene.timeline.marks = lanes.marks
    if let curve = lanes.progress.curve(by: playhead.frame) {
      scene.curve.progress = curve.samples
      scene.curve.frame = min(playhead.frame, curve.lastFrame) - curve.firstFrame
    }
    scene.notes =
      (caption.map { [("Tour, \($0.stop) of \($0.count)", $0.text)] } ?? [])
      + (probe.map(answers) ?? [])
    scene.status = status(of: shown)
    scene.hints = viewing.hints ?? hints
    scene.menu = menu.map { menu($0.kind).scene(at: $0.item) }
    if !viewing.showsUnicode { scene.spellOutArrows() }
    return scene
  }

  private func lane(
    _ index: Int, showing snapshot: Snapshot, in layout: Scene.Arrangement, _ viewing: Viewing
  ) -> Scene.Lane {
    var marks: Scene.Marks = Scene.Marks()
    marks.keptInView = focus.identifiers(inLane: index)
    if layout != .device, snapshot.pan == nil, let chosen = focus.target(in: snapshot) {
      marks.chosenControl = chosen.id
      marks.keptInView.insert(chosen.id)
    }
    if layout == .layers || layout == .tree { marks.selectedLayer = selection(in: snapshot)?.id }
    marks.probe = index == 0 ? probe : nil
    if viewing.showsKeys, let lastAct, clock - lastAct.time < Self.keyLabelDuration {
      marks.keyLabel = lastAct.label
    }
    guard lanes.histories.count > 1 else { return Scene.Lane(snapshot, title: "", marks: marks) }
    return Scene.Lane(
      snapshot,
      title: lanes.histories[index].live.scenario.title(
        among: lanes.histories.map(\.live.scenario)),
      note: refusal(inLane: index, at: snapshot), marks: marks)
  }

  private var titles: [String] {
    let scenarios: [Scenario] = lanes.histories.map(\.live.scenario)
    let shared: [String] = scenarios[0].titles.filter { title in
      scenarios.allSatisfy { $0.titles.contains(title) }
    }
    return [app.name] + shared
  }

  private var badge: Scene.Badge {
    switch playhead.transport {
    case .live: lanes.pan == nil ? .live : .drag
    case .paused: .paused
    case .replaying: .replay
    case .looping: .loop
    }
  }

  /// Why nothing happened, if that is the last thing that a lane has to say.
  private func refusal(inLane index: Int, at snapshot: Snapshot) -> String? {
    let events: [Event] = lanes.histories[index].live.application.events
    return events.prefix(snapshot.eventCount).last(where: \.isNotable)?.explanation
  }

  private func status(of shown: [Snapshot]) -> Scene.Status {
    if let prompt {
      return .prompt(prompt, completions: Completion(of: prompt, in: self).candidates)
    }
    if let message { return .plain(message) }
    if let lane = shown.firstIndex(where: { $0.transition?.isStalled == true }),
      let stall = lanes.histories[lane].live.application.events.last(where: {
        $0.name == .transitionStalled
      })
    {
      return .warning(stall.explanation ?? "")
    }
    if shown.count == 1, let reason = refusal(inLane: 0, at: shown[0]) { return .warning(reason) }
    if let snapshot = shown.first(where: { $0.pan != nil }), let pan = snapshot.pan {
      guard snapshot.transition != nil else {
        return .warning("The swipe began, but there is nothing to pop")
      }
      return .plain(
        "Lifting now \(pan.progress > pan.threshold ? "finishes" : "cancels") the swipe")
    }
    if let transition = shown[0].transition {
      let verb: String =
        transition.isCancelled
        ? "Cancelled: back to \(transition.from)" : "From \(transition.from) to \(transition.to)"
      return .plain(verb)
    }
    guard lanes.script.count <= 1, caption == nil, modes.first == .rest else { return .plain("") }
    if isDemo {
      return .plain(
        (shown[0].stacks.last?.count ?? 0) < 2
          ? "A model of UIKit. Press Enter to push, or n for a tour"
          : "Hold → to swipe back, ← to rewind the push, or n for a tour")
    }
    return .plain(
      app.unread.isEmpty
        ? ""
        : "\(app.unread.count) \(app.unread.count == 1 ? "thing was" : "things were") not read: u lists them"
    )
  }

  private var hints: [(key: String, action: String)] {
    if prompt != nil { return [("Enter", "run"), ("Tab", "complete"), ("Esc", "close")] }
    if let menu {
      return
        (self.menu(menu.kind).isPickable
        ? [("↑/↓", "choose"), ("Enter", "pick")] : [("↑/↓", "scroll")]) + [("Esc", "close")]
    }
    // The modes that come first take a key, and with it its place in the line.
    var taken: Set<String> = []
    var hints: [(key: String, action: String)] = caption == nil ? [] : [("n", "next")]
    if lanes.histories.contains(where: { $0.live.application.isStalled }) {
      hints.append(("Esc", "unfreeze"))
    }
    if probe != nil { taken = ["↑/↓", "←/→", "←", "→"] }
    if arrangement != .screen { hints.append(("l", "close")) }
    for mode in modes {
      for binding in KeyTable.hinted[mode, default: []] {
        guard let hint = binding.hint, binding.label != hints.first?.key,
          taken.insert(binding.label).inserted
        else { continue }
        hints.append(
          (binding.label, hint == "pause" && playhead.transport == .paused ? "play" : hint))
      }
    }
    return hints + [("?", "help")]
  }
}
