import Dispatch
import NavigationModel
import Simulation

/// Joins an app's storyboards, code and resources into its description.
struct Assembly {
  private let name: String
  private let resources: Resources
  private let oldestVersion: Int?
  private var storyboards: [Storyboard] = []
  private var outlines: [Outline] = []
  private var faults: [ReadError] = []
  private var unread: [Unread]

  init(folder: AppFolder, contents: [AppFile: FileCache.Content]) {
    name = folder.name
    resources = Resources(folder.files)
    oldestVersion = DeploymentTarget.majorVersion(among: folder.files)
    unread = folder.faults.map(\.unread) + resources.unread
    // Where names clash, the main target's come first.
    let home: String =
      resources.mainStoryboard?.namedIn
      ?? folder.files.filter { $0.path.hasSuffix("AppDelegate.swift") }.min {
        $0.path.count < $1.path.count
      }?.path ?? ""
    let ranked: [(file: AppFile, nearness: Int)] = folder.files.map {
      ($0, $0.path.sharedFolders(with: home))
    }
    for (file, _) in ranked.sorted(by: { $0.nearness > $1.nearness }) {
      switch contents[file] {
      case .storyboard(let storyboard?) where !isTranslation(storyboard):
        storyboards.append(storyboard)
      case .source(let outline) where !outline.isForOtherPlatform: outlines.append(outline)
      case .fault(let fault): faults.append(fault)
      default: break
      }
    }
    for outline in outlines {
      guard let offset = outline.strayBracket else { continue }
      unread.append(
        Unread(
          position: outline.position(at: offset), reason: "syntax error: a bracket has no partner",
          aspects: String(decoding: outline.bytes, as: UTF8.self).containsBytes(of: "avigation")
            ? .any : []))
    }
  }

  func app(lower: ([Selection.Request], CodeIndex, Sieve) -> [Lowerer.Result]) throws(ReadError)
    -> AppDescription
  {
    var linker: SceneLinker = SceneLinker(storyboards)
    let main: Storyboard? = storyboards.first {
      $0.name == resources.mainStoryboard?.name ?? "Main"
    }
    let root: String? = (main ?? (outlines.isEmpty ? storyboards.first : nil)).flatMap {
      linker.initialScreen(of: $0)
    }
    var app: AppDescription = AppDescription(name: name, screens: linker.screens, root: root)
    app.oldestVersion = oldestVersion
    app.unread = unread + faults.map(\.unread) + linker.unread
    if !outlines.isEmpty {
      let index: CodeIndex = CodeIndex(outlines)
      let sieve: Sieve = Sieve(index: index)
      let builder: ProgramBuilder = ProgramBuilder(
        index: index, selection: Selection(index: index) { lower($0, index, sieve) })
      var names: UniqueNames = linker.names
      app.screens += builder.screens(besides: app.screens, names: &names)
      app.program = builder.program(resources: resources)
      app.program?.mainScreen = root
      app.program?.tintColor = main?.tintColor ?? resources.color(named: "AccentColor")
      for index in app.screens.indices {
        app.screens[index].segues = app.screens[index].links.map(\.link).filter {
          $0.identifier != nil
        }
      }
      let (survey, passedOver): ((app: AppDescription, coverage: Survey.Coverage), [Unread]) =
        inParallel({ Survey.run(on: app) }, { builder.passedOver })
      app = survey.app
      app.unread += passedOver + builder.unread(given: survey.coverage)
      // Freeing what was cut away takes a large app a tenth of a second.
      DispatchQueue.global().async { withExtendedLifetime(builder) {} }
    }
    app.unread = Set(app.unread).sorted {
      ($0.position.file, $0.position.line, $0.position.column, $0.reason, $0.aspects.rawValue) < (
        $1.position.file, $1.position.line, $1.position.column, $1.reason, $1.aspects.rawValue
      )
    }
    guard !app.screens.isEmpty else {
      let hint: String = app.unread.first.map { " (\($0.position): \($0.reason))" } ?? ""
      throw faults.first
        ?? ReadError(
          file: name, cause: "no storyboard scene or UIViewController subclass was found" + hint)
    }
    for index in app.screens.indices { finish(&app.screens[index]) }
    return app
  }

  /// Whether it is a storyboard that has been read already, in another language's folder.
  private func isTranslation(_ storyboard: Storyboard) -> Bool {
    func place(_ path: String) -> [Substring] {
      path.split(separator: "/").filter { !$0.hasSuffix(".lproj") }
    }
    return storyboards.contains {
      $0.name == storyboard.name && place($0.path) == place(storyboard.path)
    }
  }

  private func finish(_ screen: inout ScreenDescription) {
    // A segue that only code performs needs no row of its own once that code has one.
    let performed: Set<SourcePosition?> = Set(
      screen.links.filter { $0.link.trigger != nil }.map(\.link.position))
    screen.elements.removeAll {
      $0.text.isEmpty && $0.link?.trigger == nil
        && $0.link.map { performed.contains($0.position) } == true
    }
    if screen.kind == .page, screen.scene == nil, screen.elements.isEmpty,
      let position = screen.position
    {
      screen.elements = [Element(.text, "\(screen.name) builds its views in code, at \(position).")]
    }
    screen.makeLinksReachable()
  }
}
