import Demos
import NavigationModel
import Rendering
import Simulation
import Techniques

/// A line of a menu, and what picking it does.
struct MenuEntry {
  let item: Scene.Menu.Item
  let action: ((Workbench) -> Void)?

  init(_ name: String, _ detail: String = "", action: ((Workbench) -> Void)? = nil) {
    item = Scene.Menu.Item(name, detail)
    self.action = action
  }

  init(heading: String) { (item, action) = (Scene.Menu.Item(heading, isHeading: true), nil) }
}

struct Menu {
  let title: String
  let entries: [MenuEntry]

  var isPickable: Bool { entries.contains { $0.action != nil } }

  func scene(at item: Int) -> Scene.Menu {
    Scene.Menu(title: title, items: entries.map(\.item), selection: item, isPickable: isPickable)
  }
}

extension Workbench {
  func menu(_ kind: MenuKind) -> Menu {
    switch kind {
    case .help: Menu(title: "Keys", entries: helpEntries)
    case .demos: Menu(title: "Demos, each with a tour", entries: demoEntries)
    case .screens: Menu(title: "Push a screen", entries: screenEntries)
    case .safeguards:
      Menu(
        title: "Safeguards of \(lastScenario.technique?.name ?? "the app's own code")",
        entries: safeguardEntries)
    case .devices: Menu(title: "Device", entries: deviceEntries)
    case .steps: Menu(title: "The steps so far, for --steps", entries: stepEntries)
    case .findings: Menu(title: "Findings", entries: findings ?? [])
    case .source: Menu(title: "The app's source", entries: sourceEntries)
    case .export: Menu(title: "Export the last recording", entries: exportEntries)
    }
  }

  /// The shortest script that leads to the playhead: a swipe of many key presses reads as one drag.
  package var stepsSoFar: [Step] {
    var steps: [Step] = []
    for step in lanes.steps(until: playhead.time) {
      guard case .hold(let progress, var start) = step.action else {
        steps.append(step)
        continue
      }
      if let last = steps.last, case .drag(_, let first) = last.action, last.stop == nil {
        start = first
        steps.removeLast()
      }
      steps.append(Step(.drag(progress, from: start)))
    }
    return steps
  }

  /// Whole steps to a line, so that the list scrolls and can be copied as it stands.
  private var stepEntries: [MenuEntry] {
    var lines: [String] = []
    for step in stepsSoFar.map(\.description) {
      if let last = lines.last, last.count + step.count < 64 {
        lines[lines.count - 1] += "; " + step
      } else {
        lines.append(step)
      }
    }
    return (lines.isEmpty ? ["None yet"] : lines).map { MenuEntry($0) }
  }

  private var helpEntries: [MenuEntry] {
    // What can be done comes before how to steer.
    ([.always] + KeyTable.Mode.allCases.filter { $0 != .always }).flatMap { mode in
      [MenuEntry(heading: mode.rawValue)]
        + KeyTable.bindings.filter { $0.mode == mode }.map { MenuEntry($0.label, $0.help) }
    } + [MenuEntry(heading: "Mouse")] + KeyTable.mouse.map { MenuEntry($0.label, $0.help) }
  }

  private var demoEntries: [MenuEntry] {
    Demo.all.map { demo in
      MenuEntry(demo.name, demo.summary) { bench in
        bench.open(demo)
        bench.continueTour()
      }
    }
  }

  private var screenEntries: [MenuEntry] {
    app.screens.filter { $0.kind == .page }.map { screen in
      MenuEntry(screen.name, screen.item.title ?? "no title") {
        $0.send(.step(Step(.push(screen.name))))
      }
    }
  }

  private var safeguardEntries: [MenuEntry] {
    let entries: [MenuEntry] = (lastScenario.technique?.safeguards ?? []).map { safeguard in
      let isOff: Bool = lastScenario.omittedSafeguards.contains(safeguard)
      let omitted: [String] = lastScenario.omittedSafeguards.symmetricDifference([safeguard]).map(
        \.name
      ).sorted()
      return MenuEntry(
        "[\(isOff ? " " : "x")] \(safeguard.name)", "Without it, \(safeguard.prevents)"
      ) { bench in
        bench.changeLastDevice { $0.without = omitted }
      }
    }
    let others: [String] = builtInTechniques.filter { !$0.safeguards.isEmpty }.map(\.name)
    return entries.isEmpty
      ? [MenuEntry("It has none. These do: \(others.joined(separator: ", "))")] : entries
  }

  private var deviceEntries: [MenuEntry] {
    func rerun(_ change: @escaping (inout SimulationOptions) -> Void) -> (Workbench) -> Void {
      { $0.changeEveryDevice(change) }
    }
    return Device.all.map { device in
      MenuEntry(
        device.name, "\(device.size.width.brief) x \(device.size.height.brief) pt",
        action: rerun { $0.device = device.identifier })
    } + [
      MenuEntry(
        options[0].isDark ? "Light" : "Dark", "The system's appearance",
        action: rerun { $0.isDark.toggle() })
    ]
  }

  private var exportEntries: [MenuEntry] {
    [
      MenuEntry("GIF", "The device with its panes") { $0.request(.export("gif", as: .screen)) },
      MenuEntry("GIF", "The device alone") { $0.request(.export("gif", as: .device)) },
      MenuEntry("PNG", "A filmstrip of the last transition") {
        $0.request(.export("png", as: .filmstrip))
      },
      MenuEntry("SVG", "The same filmstrip") { $0.request(.export("svg", as: .filmstrip)) },
    ]
  }
}
