import Arguments
import Cells
import NavigationModel
import Simulation

enum ScreensCommand: Subcommand {
  static let json: Option = Option("json", help: "Print JSON")

  static var command: Arguments.Command {
    Arguments.Command(
      "screens", summary: "List the screens that were read, and what was not",
      positionals: [AppSource.positional()], options: [json] + RunOptions.single.all,
      examples: [
        Example("navsim screens Main.storyboard", "Each screen, and where its controls lead")
      ])
  }

  static func run(_ invocation: Invocation) throws -> ExitStatus {
    let source: AppSource = try AppSource(invocation)
    let scenario: Scenario = try Scenario(
      app: source.app, options: RunOptions.single.devices(of: invocation)[0])
    let listing: Listing = Listing(scenario)
    if invocation.has(json) {
      try Console.write(Console.json(listing))
    } else {
      try Console.write(lines: listing.lines)
    }
    // The listing comes first all the same, since it says what could not be read.
    guard source.app.screens.contains(where: { $0.kind == .page && !$0.isStub }) else {
      throw Failure(
        "\(source.name): no screen could be read; it has only containers, or screens whose files are missing"
      )
    }
    return .success
  }
}

private struct Listing: Encodable {
  struct Screen: Encodable {
    let name: String
    let title: String?
    let links: [Link]
    let file: String?
    let line: Int?

    // A title is always there, if only as null.
    func encode(to encoder: any Encoder) throws {
      var container: KeyedEncodingContainer<Keys> = encoder.container(keyedBy: Keys.self)
      try container.encode(name, forKey: .name)
      try container.encode(title, forKey: .title)
      try container.encode(links, forKey: .links)
      try container.encodeIfPresent(file, forKey: .file)
      try container.encodeIfPresent(line, forKey: .line)
    }

    private enum Keys: CodingKey { case name, title, links, file, line }
  }

  struct Link: Encodable {
    let label: String
    /// The page that shows first, where the link opens a container.
    let to: String
    let kind: String
  }

  struct Note: Encodable {
    let file: String
    let line: Int
    let reason: String

    init(_ position: SourcePosition, _ reason: String) {
      (file, line, self.reason) = (position.file, position.line, reason)
    }
  }

  let root: String
  let screens: [Screen]
  let unread: [Note]
  /// The app's writes that the chosen technique has taken over.
  let muted: [Note]

  init(_ scenario: Scenario) {
    root = scenario.screens.firstPage(of: scenario.entry.children.first ?? scenario.entry.name)
    screens = scenario.app.screens.filter { $0.kind == .page }.map { screen in
      let links: [Link] = screen.links.compactMap { label, link in
        link.destination.map {
          Link(label: label, to: scenario.screens.firstPage(of: $0), kind: link.action.rawValue)
        }
      }
      return Screen(
        name: screen.name, title: screen.item.title, links: links, file: screen.position?.file,
        line: screen.position?.line)
    }
    muted =
      scenario.technique == nil
      ? [] : Simulation(scenario).mutedWrites.map { Note($0.position, $0.property) }
    unread = scenario.app.unread.map { Note($0.position, $0.reason) }
  }

  var lines: [String] {
    let listed: [String] = screens.flatMap { screen in
      let width: Int = screen.links.reduce(0) { max($0, $1.label.columns) }
      let facts: [String?] = [
        screen.name, screen.title.flatMap { $0 == screen.name ? nil : "\"\($0)\"" },
        screen.file.map { "\($0):\(screen.line ?? 1)" }, screen.name == root ? "(first)" : nil,
      ]
      return [facts.compactMap { $0 }.joined(separator: "  ")]
        + screen.links.map { "  \($0.label.padded(to: width))  \($0.kind) \($0.to)" }
    }
    func section(_ heading: String, _ notes: [Note]) -> [String] {
      notes.isEmpty ? [] : ["", heading] + notes.map { "  \($0.file):\($0.line): \($0.reason)" }
    }
    return listed + section("Muted by the technique", muted) + section("Not read", unread) + [
      "", "Screens: \(screens.count). Not read: \(unread.count).",
    ]
  }
}
