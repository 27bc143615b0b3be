import NavigationModel

/// The part of an app's Swift that concerns navigation, lowered to plain values.
public struct Program: Hashable, Sendable, Codable {
  /// By name. The type with an empty name holds the global functions and variables.
  package var types: [String: TypeDeclaration] = [:]
  /// The translations of the string literals that occur.
  package var strings: [String: String] = [:]
  /// The literals that name a file of translations, such as `Localizable`.
  package var stringTables: [String]?
  /// The colours of asset catalogs that the code names.
  package var colors: [String: Color] = [:]
  /// The types that UIKit calls at launch, in order: the app's delegate, then the scene's.
  package var delegates: [String] = []
  /// The screen that the main storyboard puts in the window before any code runs.
  package var mainScreen: String?
  /// The window's tint before any code runs.
  package var tintColor: Color?
  /// Whether the launch leaves only empty containers in the window, so that another start is needed.
  package var isRootUnknown: Bool?
  /// The types that have a method with effects, by the method's name.
  package var implementers: [String: [String]] = [:]
  /// The conditions that could not be decided, in the order that they were first met.
  public package(set) var choices: [Choice] = []
  /// The writes to the shared bar and the swipe, which a technique takes over.
  public package(set) var sharedWrites: [SharedWrite] = []

  package init() {}

  /// The same program with `statements` at the end of a method of a class. If the class lacks the
  /// method it gains an override, which first calls `super` unless the statements return a value.
  /// Writes made by the statements are credited to the lines that they carry.
  package func appending(
    _ statements: [Statement], to method: String, parameters: [Routine.Parameter],
    of className: String
  ) -> Program {
    var copy: Program = self
    guard var type = types[className] else { return copy }
    let labels: [String?] = parameters.map(\.label)
    var overloads: [Member] = type.members[method] ?? []
    if let index = overloads.firstIndex(where: {
      $0.routine?.parameters.map(\.label) == labels
        && Vocabulary.override(for: $0, in: Receiver(lineage: type.lineage)) != nil
    }) {
      overloads[index].routine?.body += statements
    } else {
      let arguments: [Argument] = parameters.map { Argument($0.label, .name($0.name)) }
      var body: [Statement] = statements
      let answers: Bool = if case .exit? = statements.last?.kind { true } else { false }
      if !answers {
        let call: Expression = .call(.member(.name("super"), method), arguments)
        body.insert(Statement(.evaluate(call), line: type.position.line), at: 0)
      }
      var member: Member = Member(.method, name: method, owner: className, at: type.position)
      member.routine = Routine(parameters: parameters, body: body, line: type.position.line)
      overloads.append(member)
    }
    type.members[method] = overloads
    copy.types[className] = type
    return copy
  }
}

/// A class, structure, enumeration or protocol with its extensions; or the extensions alone, of a
/// type from outside the app.
package struct TypeDeclaration: Hashable, Sendable, Codable {
  package enum Kind: String, Sendable, Codable {
    case `class`, `struct`, `enum`, `protocol`, `extension`
  }

  package var kind: Kind
  /// Where its members are looked for: itself, its superclasses, then its protocols.
  package var lineage: [String]
  package var position: SourcePosition
  /// Overloads by name.
  package var members: [String: [Member]] = [:]

  package init(kind: Kind, lineage: [String], position: SourcePosition) {
    self.kind = kind
    self.lineage = lineage
    self.position = position
  }
}

/// A method, a property or a case of an enumeration.
package struct Member: Hashable, Sendable, Codable {
  package enum Kind: String, Sendable, Codable {
    /// Initialisers are methods named `init`.
    case method
    /// Its routine gives the first value, when it is first read.
    case stored
    /// Its routine is the getter.
    case computed
    /// Its routine gives the raw value.
    case enumCase
  }

  package var kind: Kind
  package var name: String
  package var owner: String
  package var position: SourcePosition
  package var isStatic: Bool = false
  /// The type of the property or of the result, without `?` or generic arguments.
  package var type: String?
  package var routine: Routine?
  /// A computed property's `set`, or a stored one's `didSet`.
  package var setter: Routine?
  /// Whether code that was left out assigns to it, so that its first value proves nothing.
  package var isVolatile: Bool = false
  /// Whether it is a method that only UIKit or a framework would call: an action or a delegate's.
  package var isEntry: Bool = false
  /// Set if it has the name of something that UIKit calls, but is neither `override` nor `@objc`.
  package var lacksOverride: Bool?
  /// Set on the `none` case of an enumeration that is also used as an optional.
  package var mayBeWrapped: Bool?

  package init(_ kind: Kind, name: String, owner: String, at position: SourcePosition) {
    self.kind = kind
    self.name = name
    self.owner = owner
    self.position = position
  }
}
