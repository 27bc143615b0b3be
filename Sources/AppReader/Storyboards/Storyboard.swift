import NavigationModel
import Simulation

/// One storyboard file. Its scenes still refer to each other by id.
struct Storyboard: Sendable {
  /// A view controller, or a reference to one in another file.
  struct Scene: Sendable {
    /// Its name is its id, as are the names of its children and of its links' destinations.
    var screen: ScreenDescription
    /// What it could be called, best first.
    var names: [String]
    var reference: SceneAddress?
    /// The ids of the scenes in its container views.
    var embedded: [String] = []
    /// Whether it is a column-style split view, which puts each column in a navigation controller.
    var wrapsColumns: Bool = false
    /// The id of such a split view's middle column.
    var supplementary: String?
  }

  let path: String
  let name: String
  let scenes: [Scene]
  /// Its "Global Tint".
  let tintColor: Color?

  /// Fails for a file that is no storyboard. Is `nil` for one that holds no screens of an iOS app:
  /// a launch screen, or one for a Mac, a watch or a television.
  init?(_ file: AppFile, isOnlyFile: Bool) throws(ReadError) {
    let document: XMLTag = try XMLTag.parse(try file.text(), file: file.path)
    func refusal(_ cause: String) -> ReadError {
      ReadError(file: file.path, line: document.line, cause: cause)
    }
    guard document.name == "document", document.children.contains(where: { $0.name == "scenes" })
    else { throw refusal("not a storyboard: expected a <document> with <scenes>") }
    let runtime: String = document["targetRuntime"] ?? "iOS"
    guard runtime.hasPrefix("iOS") else {
      if isOnlyFile { throw refusal("not an iOS storyboard: it is for \(runtime)") }
      return nil
    }
    guard isOnlyFile || document["launchScreen"] != "YES" else { return nil }
    path = file.path
    name = file.stem
    let palette: Palette = Palette(resources: document.list("resources"))
    tintColor = palette.color(document.property("tintColor"))
    scenes = document.list("scenes").compactMap { scene in
      SceneReader(objects: scene.list("objects"), file: file, palette: palette)?
        .scene(initial: document["initialViewController"])
    }
  }
}
