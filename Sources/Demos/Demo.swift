import Simulation
import Techniques

/// A built-in app, with a tour of what it is there to show.
public struct Demo: Sendable {
  /// One stop of a tour: a fresh run of the app, paused where its steps end.
  public struct Stop: Sendable {
    public let caption: String
    public let steps: String
    public var options: SimulationOptions

    init(_ caption: String, _ steps: String, technique: String? = nil, without: String? = nil) {
      self.caption = caption
      self.steps = steps
      options = SimulationOptions(technique: technique, without: without.map { [$0] } ?? [])
    }
  }

  public let app: AppDescription
  /// What it shows, in a line.
  public let summary: String
  /// Steps that play when it is opened with none of the user's.
  public var opening: String = ""
  public let tour: [Stop]

  public var name: String { app.name }

  /// Their names, without the work of describing them. The first opens when no app is named.
  public static let names: [String] =
    ["timeline", "playground"] + builtInTechniques.map(\.name) + ["split-tabs"]

  /// Every demo, in the order that a newcomer should meet them.
  public static var all: [Demo] { names.compactMap(named) }

  /// The demo of that name, in any letter case.
  public static func named(_ name: String) -> Demo? {
    switch name.lowercased() {
    case "timeline": .timeline
    case "playground": .playground
    case "split-tabs": .splitTabs
    case let technique: showing(technique)
    }
  }
}
