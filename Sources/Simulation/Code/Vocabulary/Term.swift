import NavigationModel

/// One property or method of UIKit, and what it does in the model.
///
/// A class, since each use of a member looks one up. It is changed only while the vocabulary is made.
package final class Term: @unchecked Sendable {
  /// The interpreter, and the object that the term is used on.
  struct Use<Native> {
    let interpreter: Interpreter
    let holder: Value
    let native: Native
  }

  package let receiver: Receiver
  /// Today's name, then older ones.
  package let names: [String]
  /// What writing or calling it could change.
  package let aspects: Aspects
  package private(set) var isMethod: Bool = false
  /// An argument label that tells it from other methods of its name.
  package private(set) var label: String?
  /// Whether the name alone shows that UIKit's is meant, whatever the receiver.
  package private(set) var isDistinctive: Bool = false
  /// What sort of object reading it gives.
  package private(set) var yields: Receiver?
  /// Whether the model has nothing that it would change.
  package private(set) var isInert: Bool = false
  /// Whether it is known only so that a use of it can be listed as unread.
  package private(set) var isDeclined: Bool = false
  /// Whether, on an unknown receiver, the screen whose code is running is presumed.
  private(set) var takesUnknownReceiver: Bool = false
  /// Each gives `nil` for a value that it cannot work out.
  private(set) var read: @Sendable (Interpreter, Value) -> Value? = { _, _ in nil }
  private(set) var write: @Sendable (Interpreter, Value, Value) -> Void = { _, holder, _ in }
  private(set) var call: @Sendable (Interpreter, Value, Arguments) -> Value? = { _, _, _ in nil }

  /// `names` are separated by spaces.
  private init(_ receiver: Receiver, _ names: String, _ aspects: Aspects) {
    self.receiver = receiver
    self.names = names.split(separator: " ").map(String.init)
    self.aspects = aspects
  }

  /// A property with code of its own.
  static func property<Native>(
    _ receiver: Receiver, _ names: String, _ aspects: Aspects = [], of _: Native.Type,
    get: @escaping @Sendable (Use<Native>) -> Value?,
    set: (@Sendable (Use<Native>, Value) -> Void)? = nil
  ) -> Term {
    let term: Term = Term(receiver, names, aspects)
    let name: Word = Word(term.names[0])
    term.read = { interpreter, holder in use(interpreter, holder).flatMap(get) }
    term.write = { interpreter, holder, value in
      if let set, let use: Use<Native> = use(interpreter, holder) { return set(use, value) }
      holder.instance?.fields[name] = value
    }
    return term
  }

  /// A property that the model has under the same meaning.
  static func stored<Native: AnyObject, Stored: Bridged>(
    _ receiver: Receiver, _ names: String, _ aspects: Aspects,
    _ path: ReferenceWritableKeyPath<Native, Stored> & Sendable
  ) -> Term {
    property(receiver, names, aspects, of: Native.self) { use in
      use.native[keyPath: path].value
    } set: { use, value in
      guard let new = Stored(value, use.interpreter) else {
        return use.interpreter.giveUp("\(value.spelling) is not known", aspects)
      }
      use.native[keyPath: path] = new
    }
  }

  /// A property that leads to another object of the model.
  static func link<Native>(
    _ receiver: Receiver, _ names: String, to yields: Receiver,
    _ path: KeyPath<Native, some ModelReference> & Sendable
  ) -> Term {
    let term: Term = property(receiver, names, of: Native.self) {
      $0.interpreter.wrap($0.native[keyPath: path].object)
    }
    term.yields = yields
    return term
  }

  static func method<Native>(
    _ receiver: Receiver, _ names: String, _ aspects: Aspects = [], label: String? = nil,
    of _: Native.Type, _ body: @escaping @Sendable (Use<Native>, Arguments) -> Value?
  ) -> Term {
    let term: Term = Term(receiver, names, aspects)
    (term.isMethod, term.label) = (true, label)
    term.call = { interpreter, holder, arguments in
      use(interpreter, holder).flatMap { body($0, arguments) }
    }
    return term
  }

  /// A method with no result.
  static func action<Native>(
    _ receiver: Receiver, _ names: String, _ aspects: Aspects = [], label: String? = nil,
    of native: Native.Type, _ body: @escaping @Sendable (Use<Native>, Arguments) -> Void
  ) -> Term {
    method(receiver, names, aspects, label: label, of: native) { use, arguments in
      body(use, arguments)
      return .null
    }
  }

  /// Properties, and methods that start with `set`, that change nothing which the model shows.
  static func inert(_ receiver: Receiver, _ names: String) -> [Term] {
    names.split(separator: " ").map(String.init).map { name in
      let aspects: Aspects = receiver.isPartOfBar ? .barContents : []
      let term: Term =
        name.hasPrefix("set")
        ? action(receiver, name, aspects, of: Value.self) { _, _ in }
        : property(receiver, name, aspects, of: Value.self) { _ in nil }
      term.isInert = true
      return term
    }
  }

  var distinctive: Term { changing { $0.isDistinctive = true } }

  var declined: Term { changing { $0.isDeclined = true } }

  /// A call that navigates: distinctive, and still a link where its receiver is not known.
  var navigating: Term { distinctive.changing { $0.takesUnknownReceiver = true } }

  func yielding(_ receiver: Receiver) -> Term { changing { $0.yields = receiver } }

  private func changing(_ change: (Term) -> Void) -> Term {
    change(self)
    return self
  }

  private static func use<Native>(_ interpreter: Interpreter, _ holder: Value) -> Use<Native>? {
    var native: Native?
    if Native.self == Value.self {
      native = holder as? Native
    } else if let instance = holder.instance {
      native =
        Native.self == Instance.self
        ? instance as? Native : instance.native.flatMap { $0 as? Native }
    } else if holder.unknown != nil, let screen = interpreter.occasion.screen?.controller {
      interpreter.observer?.didGuess()
      native = screen as? Native ?? screen.navigationController.flatMap { $0 as? Native }
    }
    return native.map { Use(interpreter: interpreter, holder: holder, native: $0) }
  }
}

/// An object of the model, or an optional one.
protocol ModelReference: SendableMetatype {
  var object: AnyObject? { get }
}

extension ModelReference where Self: AnyObject {
  var object: AnyObject? { self }
}

extension Optional: ModelReference where Wrapped: AnyObject {
  var object: AnyObject? { map { $0 } }
}

extension View: ModelReference {}
extension PanGestureRecognizer: ModelReference {}
extension BarButtonItem: ModelReference {}
