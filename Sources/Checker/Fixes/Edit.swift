import NavigationModel
import Simulation

/// One change to an app's code.
enum Edit {
  /// At the end of a method, which is added if the class lacks it.
  case append([Snippet], Method, className: String)
  /// At the start of a method that the class has.
  case prepend([Snippet], Method, className: String)
  /// After the statement at that position.
  case insert([Snippet], after: SourcePosition)
  case replace(SourcePosition, with: [Snippet])

  /// Something that UIKit calls.
  struct Method {
    let name: String
    let parameters: [Routine.Parameter]
    /// How Swift declares it, up to the brace.
    let declaration: String

    static let didLoad: Method = Method(
      name: "viewDidLoad", parameters: [], declaration: "override func viewDidLoad()")
    static let willAppear: Method = appearance("viewWillAppear")
    static let didAppear: Method = appearance("viewDidAppear")
    static let willDisappear: Method = appearance("viewWillDisappear")
    static let shouldBegin: Method = Method(
      name: "gestureRecognizerShouldBegin", parameters: [Routine.Parameter(name: "recognizer")],
      declaration: "func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool")
    static let statusBarChild: Method = Method(
      name: "childForStatusBarStyle", parameters: [],
      declaration: "open override var childForStatusBarStyle: UIViewController?")

    private static func appearance(_ name: String) -> Method {
      Method(
        name: name, parameters: [Routine.Parameter(name: "animated")],
        declaration: "override func \(name)(_ animated: Bool)")
    }
  }

  /// The change as a comment that says where, and the lines to write.
  func text(in program: Program) -> [String] {
    switch self {
    case .append(let snippets, let method, let className):
      let body: [String] = snippets.map(\.text)
      guard program.types[className]?.members[method.name] == nil else {
        return ["// At the end of \(className).\(method.name):"] + body
      }
      let isCallback: Bool = method.name.hasPrefix("view")
      let call: String = "super.\(method.name)(\(method.parameters.first?.name ?? ""))"
      let adopts: Bool = method.name == Method.shouldBegin.name
      let place: String =
        program.types[className]?.kind == .class ? className : "an extension of \(className)"
      return [
        "// In \(place)\(adopts ? ", which adopts UIGestureRecognizerDelegate" : ""):",
        "\(method.declaration) {",
      ] + ((isCallback ? [call] : []) + body).map { "    " + $0 } + ["}"]
    case .prepend(let snippets, let method, let className):
      return ["// At the start of \(className).\(method.name):"] + snippets.map(\.text)
    case .insert(let snippets, let position):
      return ["// After \(position):"] + snippets.map(\.text)
    case .replace(let position, let snippets):
      guard !snippets.isEmpty else { return ["// Delete the statement at \(position)."] }
      return ["// In place of \(position):"] + snippets.map(\.text)
    }
  }

  func applied(to program: Program) -> Program {
    var copy: Program = program
    switch self {
    case .append(let snippets, let method, let className):
      if copy.types[className] == nil {
        copy.types[className] = TypeDeclaration(
          kind: .extension, lineage: Vocabulary.lineage(of: className),
          position: SourcePosition(file: "", line: 0))
      }
      return copy.appending(
        snippets.map(\.statement), to: method.name, parameters: method.parameters, of: className)
    case .prepend(let snippets, let method, let className):
      copy.types[className]?.members[method.name]?[0].routine?.body
        .insert(contentsOf: snippets.map(\.statement), at: 0)
    case .insert(let snippets, let position):
      copy.rewriteStatement(at: position) { [$0] + snippets.map(\.statement) }
    case .replace(let position, let snippets):
      copy.rewriteStatement(at: position) { _ in snippets.map(\.statement) }
    }
    return copy
  }
}
