import NavigationModel
import Techniques

/// An app as plain values: what a demo is, and what storyboards and source are read into.
public struct AppDescription: Hashable, Sendable, Codable {
  public var name: String
  /// Pages and containers. Their names are unique.
  public var screens: [ScreenDescription]
  /// The window's root controller; `nil` if the app names none.
  public var root: String?
  /// The technique that runs unless another is chosen; `nil` leaves the app to its own code.
  public var technique: String?
  /// Whether split views move screens between stacks unless told to nest them.
  public var flattensSplitViews: Bool = false
  /// The major version of iOS that its project gives as the deployment target, if any does.
  public var oldestVersion: Int?
  /// The app's own code; `nil` for a demo or a bare storyboard.
  public var program: Program?
  /// What was found and could not be understood.
  public var unread: [Unread] = []

  public init(
    name: String, screens: [ScreenDescription], root: String? = nil, technique: String? = nil
  ) {
    self.name = name
    self.screens = screens
    self.root = root
    self.technique = technique
  }
}

extension AppDescription {
  /// One version of iOS for each profile that it can run under, oldest first.
  public var versions: [Int] {
    let oldest: Int = oldestVersion.flatMap(Profile.standing)?.version ?? 0
    return Profile.all.map(\.version).filter { $0 >= oldest }
  }

  /// The techniques that it can run under; `nil`, first, is its own code, where it has no technique.
  public var techniqueChoices: [String?] {
    (technique == nil ? [nil] : []) + builtInTechniques.map(\.name)
  }
}

/// A piece of an app that the simulation does not run.
public struct Unread: Hashable, Sendable, Codable {
  public var position: SourcePosition
  public var reason: String
  /// What it could change if it ran.
  public var aspects: Aspects
  /// The type whose code it is; `nil` if it could run on any screen.
  public var className: String?

  public init(
    position: SourcePosition, reason: String, aspects: Aspects = [], className: String? = nil
  ) {
    self.aspects = aspects
    self.className = className
    self.position = position
    self.reason = reason
  }
}
