import NavigationModel

/// An app's screens by name, and what follows from how they lead to one another.
public struct ScreenIndex: Sendable {
  /// The deepest that containers may be nested.
  static let nestingLimit: Int = 16

  private let screens: [ScreenDescription]
  private let positions: [String: Int]
  private let classPositions: [String?: Int]
  private let scenePositions: [String?: [Int]]
  /// The positions of the navigation controllers.
  private let stackPositions: [Int]

  public init(_ screens: [ScreenDescription]) {
    self.screens = screens
    positions = Dictionary(zip(screens.map(\.name), screens.indices)) { first, _ in first }
    classPositions = Dictionary(zip(screens.map(\.className), screens.indices)) { first, _ in first
    }
    scenePositions = Dictionary(grouping: screens.indices) { screens[$0].scene?.identifier }
    stackPositions = screens.indices.filter { screens[$0].isStack }
  }

  /// The app's navigation controllers.
  var stacks: some Collection<ScreenDescription> { stackPositions.lazy.map { screens[$0] } }

  /// The scene with that identifier, in that storyboard if it has one. With none, its first scene.
  func scene(_ identifier: String?, in storyboard: String?) -> ScreenDescription? {
    guard let identifier else {
      return screens.first { $0.scene?.isInitial == true && $0.scene?.storyboard == storyboard }
    }
    let named: [Int] = scenePositions[identifier] ?? []
    return (named.first { screens[$0].scene?.storyboard == storyboard } ?? named.first)
      .map { screens[$0] }
  }

  /// The first screen of that class.
  func screen(ofClass name: String) -> ScreenDescription? {
    classPositions[name].map { screens[$0] }
  }

  /// The screen with exactly that name.
  public subscript(name: String) -> ScreenDescription? { positions[name].map { screens[$0] } }

  /// The screen that a person means: by name or alias, and failing that in any letter case.
  public func find(_ name: String) throws -> ScreenDescription {
    let folded: String = name.lowercased()
    let found: ScreenDescription? =
      self[name] ?? screens.first { $0.aliases.contains(name) }
      ?? screens.first { screen in
        ([screen.name, screen.item.title] + screen.aliases).contains { $0?.lowercased() == folded }
      }
    guard let found else {
      let pages: [ScreenDescription] = screens.filter { $0.kind == .page }
      throw SimulationError.unknown(kind: "screen", name: name, known: pages.map(\.name))
    }
    return found
  }

  /// The page that shows first when the screen of that name is opened.
  public func firstPage(of name: String) -> String {
    var current: String = name
    for _ in 0..<Self.nestingLimit {
      guard let child = self[current]?.children.first else { break }
      current = child
    }
    return current
  }

  /// The window's first controller.
  func entry(of app: AppDescription, startingAt chosen: String?) throws -> ScreenDescription {
    if let chosen { return stack(around: try find(chosen)) }
    if let root = app.root.flatMap({ self[$0] }) { return root }
    let reached: Set<String> = Set(
      screens.flatMap { screen in
        (screen.children + screen.links.compactMap(\.link.destination)).filter { $0 != screen.name }
      })
    let free: [ScreenDescription] = screens.filter {
      !reached.contains($0.name) && !$0.isStub && ($0.kind == .page || !$0.children.isEmpty)
    }
    let best: ScreenDescription? =
      free.first { $0.kind != .page } ?? free.max { $0.links.count < $1.links.count }
    guard let first = best ?? screens.first else { throw SimulationError.noScreens(app: app.name) }
    return stack(around: first)
  }

  /// A page in the navigation controller that it would be pushed on, or else in a new one.
  private func stack(around page: ScreenDescription) -> ScreenDescription {
    guard page.kind == .page else { return page }
    var stack: ScreenDescription = ScreenDescription(
      "navigation controller", kind: .navigation(stack: [page.name]))
    let own: ScreenDescription? = stacks.first { $0.children.first == page.name }
    if let host = own ?? stacks.first(where: { pushes($0, page.name) }),
      case .navigation(_, let bar, let isBarHidden) = host.kind
    {
      stack = host
      stack.kind = .navigation(stack: [page.name], bar: bar, isBarHidden: isBarHidden)
    }
    return stack
  }

  private func pushes(_ stack: ScreenDescription, _ target: String) -> Bool {
    var seen: Set<String> = Set(stack.children)
    var pending: [String] = stack.children
    while let page = pending.popLast().map({ self[$0] }) {
      guard let page, page.kind == .page else { continue }
      for (_, link) in page.links where link.action == .show {
        if let next = link.destination, seen.insert(next).inserted { pending.append(next) }
      }
    }
    return seen.contains(target)
  }
}

extension ScreenDescription {
  /// Whether it is a navigation controller.
  public var isStack: Bool {
    if case .navigation = kind { true } else { false }
  }
}
