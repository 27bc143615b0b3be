import NavigationModel

/// What an expression comes to.
enum Value {
  case null
  case flag(Bool)
  case number(Double)
  case text(String)
  indirect case color(Color)
  case list([Value])
  /// Keys and values.
  case table([(key: Value, value: Value)])
  /// An object, a structure or a tuple. A structure is copied only from variable to variable.
  case object(Instance)
  case type(String)
  indirect case symbol(Symbol)
  indirect case closure(Closure)
  indirect case unknown(Unknown)

  static func unknown(_ text: String) -> Value { .unknown(Unknown(text: text)) }

  var instance: Instance? { if case .object(let instance) = self { instance } else { nil } }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var items: [Value]? { if case .list(let items) = self { items } else { nil } }
  var closure: Closure? { if case .closure(let closure) = self { closure } else { nil } }
  var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  var isNull: Bool { if case .null = self { true } else { false } }

  /// Whether it is `nil`, in a place that is known to take an optional.
  var isNone: Bool {
    if case .symbol(let symbol) = self {
      symbol.type == nil && symbol.name == "none"
    } else {
      isNull
    }
  }

  /// A whole number of a size that can index a list.
  var integer: Int? { number.flatMap { abs($0) < 1e15 ? Int(exactly: $0) : nil } }

  /// The text, or the best guess at it.
  var text: String? {
    if case .text(let text) = unknown?.guess ?? self { text } else { nil }
  }

  /// The name of an enumeration's case, such as `lightContent` for `.LightContent`.
  var caseName: String? {
    guard case .symbol(let symbol) = unknown?.guess ?? self else { return nil }
    return symbol.name.prefix(1).lowercased() + symbol.name.dropFirst()
  }

  /// How it reads as part of a question or of a string.
  var spelling: String {
    switch self {
    case .null: "nil"
    case .flag(let flag): "\(flag)"
    case .number(let number): integer.map(String.init) ?? "\(number)"
    case .text(let text): "\"\(text)\""
    case .color(let color): color.description
    case .list(let items): "[\(items.count) items]"
    case .table(let pairs): "[\(pairs.count) pairs]"
    case .object(let instance): instance.type
    case .type(let name): name
    case .symbol(let symbol): "." + symbol.name
    case .closure: "{…}"
    case .unknown(let unknown): (unknown.isNegated ? "!" : "") + unknown.text
    }
  }

  /// Whether two values are the same; `nil` if there is no telling.
  func equals(_ other: Value) -> Bool? {
    switch (self, other) {
    case (.unknown, _), (_, .unknown): nil
    case (.null, _): other.isNone
    // A `.none` that no type has settled may be `Optional`'s, or a library's own.
    case (_, .null): isNone ? nil : false
    case (.object, .symbol) where other.isNone: false
    case (.flag(let left), .flag(let right)): left == right
    case (.number(let left), .number(let right)): left == right
    case (.text(let left), .text(let right)), (.type(let left), .type(let right)): left == right
    case (.color(let left), .color(let right)): left.light == right.light
    case (.symbol(let left), .symbol) where left.mayBeWrapped && other.isNone: nil
    case (.symbol(let left), .symbol(let right)): left.name == right.name
    case (.object(let left), .object(let right)):
      left === right ? true : left.native != nil || right.native != nil ? false : nil
    default: nil
    }
  }
}

/// A value that cannot be worked out. Whatever is computed from it is unknown too.
struct Unknown {
  /// What to call it. Unknowns of one name are taken to be equal.
  var text: String
  var type: String?
  /// What it probably is: a property's first value, or the string that was given to a helper.
  var guess: Value?
  var isNegated: Bool = false

  init(text: String, type: String? = nil, guess: Value? = nil) {
    self.text = text.utf8.count > 80 ? "…" + text.suffix(60) : text
    self.type = type
    self.guess = guess
  }
}

/// A case of an enumeration, or an implicit member whose type is not known yet.
struct Symbol {
  var type: String?
  let name: String
  var arguments: Arguments?
  /// Whether it is an enumeration's own `none` that may be in an optional, where `.none` means `nil`.
  var mayBeWrapped: Bool = false
}

/// The evaluated arguments of a call.
struct Arguments {
  var all: [(label: String?, value: Value)]

  init(_ all: [(label: String?, value: Value)] = []) { self.all = all }

  init(unlabelled values: [Value]) { all = values.map { (nil, $0) } }

  subscript(index: Int) -> Value { all.indices.contains(index) ? all[index].value : .null }

  subscript(label: String) -> Value? { all.first { $0.label == label }?.value }

  var closures: [Closure] { all.compactMap(\.value.closure) }

  /// Anything but a plain `false` animates.
  var isAnimated: Bool { (self["animated"] ?? self[0]).equals(.flag(false)) != true }
}
