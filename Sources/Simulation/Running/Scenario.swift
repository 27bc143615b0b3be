import NavigationModel
import Techniques

/// An app with its options checked and its names indexed. Any number of simulations, on any
/// threads, can share one, which keeps starting a replay cheap.
public final class Scenario: Sendable {
  public let app: AppDescription
  public let options: SimulationOptions
  public let profile: Profile
  public let device: Device
  /// `nil` leaves the bar to the app's own code.
  public let technique: (any Technique)?
  public let omittedSafeguards: Set<Safeguard>
  public let screens: ScreenIndex
  /// The controller that the window starts with.
  public let entry: ScreenDescription

  /// The app's code, if it has any.
  let linkage: Linkage?

  public convenience init(app: AppDescription, options: SimulationOptions = SimulationOptions())
    throws
  {
    try self.init(
      app: app, options: options, screens: ScreenIndex(app.screens),
      linkage: app.program.map(Linkage.init))
  }

  private init(
    app: AppDescription, options: SimulationOptions, screens: ScreenIndex, linkage: Linkage?
  ) throws {
    guard let profile = Profile.standing(for: options.ios) else {
      throw SimulationError.unsupportedVersion(options.ios)
    }
    let technique: (any Technique)? = try (options.technique ?? app.technique).map {
      try Self.find("technique", $0, among: builtInTechniques, by: \.name)
    }
    self.app = app
    self.options = options
    self.profile = profile
    self.technique = technique
    device = try Self.find("device", options.device, among: Device.all, by: \.identifier)
    omittedSafeguards = Set(
      try options.without.map { name in
        let owner: (any Technique)? = builtInTechniques.first {
          $0.safeguards.contains { $0.name == name }
        }
        if let owner, technique?.safeguards.contains(where: { $0.name == name }) != true {
          throw SimulationError.impossible(
            "'\(name)' is a safeguard of \(owner.name); add --technique \(owner.name)")
        }
        return try Self.find(
          "safeguard of \(technique?.name ?? "the app's own code") called", name,
          among: technique?.safeguards ?? [], by: \.name)
      })
    self.screens = screens
    self.linkage = linkage
    entry = try screens.entry(of: app, startingAt: options.root)
  }

  /// The same app with other options, sharing the index; `nil` if it cannot be run with them.
  package func with(_ change: (inout SimulationOptions) -> Void) -> Scenario? {
    var changed: SimulationOptions = options
    change(&changed)
    return try? Scenario(app: app, options: changed, screens: screens, linkage: linkage)
  }

  /// Whether the first screen is the one that the app's code puts in the window, if it puts any.
  var startsByItself: Bool { options.root == nil && app.program?.isRootUnknown != true }

  /// Whether split views move screens between stacks.
  var flattensSplitViews: Bool { options.split.map { $0 == .flat } ?? app.flattensSplitViews }

  private static func find<Choice>(
    _ kind: String, _ name: String, among choices: [Choice], by key: (Choice) -> String
  ) throws -> Choice {
    guard let choice = choices.first(where: { key($0) == name.lowercased() }) else {
      throw SimulationError.unknown(kind: kind, name: name, known: choices.map(key))
    }
    return choice
  }
}
