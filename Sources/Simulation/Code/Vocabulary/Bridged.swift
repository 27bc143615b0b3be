import NavigationModel

/// A type of the model that the interpreter's values convert to and from.
protocol Bridged: SendableMetatype {
  /// `nil` if there is no telling what the value would be.
  init?(_ value: Value, _ interpreter: Interpreter)
  var value: Value { get }
}

extension Bool: Bridged {
  /// An unknown flag is a choice.
  init(_ value: Value, _ interpreter: Interpreter) {
    let className: String = interpreter.occasion.screen?.type ?? ""
    self = interpreter.truth(of: value, in: className, presuming: value.unknown?.isNegated == true)
  }

  var value: Value { .flag(self) }
}

extension Double: Bridged {
  init?(_ value: Value, _: Interpreter) {
    guard let number = value.number, abs(number) < 1e6 else { return nil }
    self = number
  }

  var value: Value { .number(self) }
}

extension String: Bridged {
  init?(_ value: Value, _ interpreter: Interpreter) {
    self = interpreter.label(of: value) ?? value.spelling
  }

  var value: Value { .text(self) }
}

extension Color: Bridged {
  /// An unknown colour keeps its name, and gets a stand-in.
  init(_ value: Value, _ interpreter: Interpreter) {
    let resolved: Value = interpreter.resolve(value, as: "UIColor")
    if case .color(let color) = resolved.unknown?.guess ?? resolved {
      self = color
    } else if let text = resolved.text, let light = RGBA(text.hasPrefix("#") ? text : "#" + text) {
      self.init(light: light)
    } else {
      self.init(standingInFor: resolved.spelling.oneLine ?? "colour")
    }
  }

  var value: Value { .color(self) }
}

extension Optional: Bridged where Wrapped: Bridged {
  init?(_ value: Value, _ interpreter: Interpreter) {
    guard !value.isNone else {
      self = .none
      return
    }
    guard let wrapped = Wrapped(value, interpreter) else { return nil }
    self = .some(wrapped)
  }

  var value: Value { map(\.value) ?? .null }
}

/// An enumeration of UIKit's, whose cases the model spells the same way.
protocol BridgedCase: Bridged, RawRepresentable where RawValue == String {
  /// UIKit's cases that the model lacks, and what stands for each.
  static var equivalents: [String: Self] { get }
}

extension BridgedCase {
  static var equivalents: [String: Self] { [:] }

  init?(_ value: Value, _: Interpreter) {
    guard let name = value.caseName, let known = Self(rawValue: name) ?? Self.equivalents[name]
    else { return nil }
    self = known
  }

  var value: Value { .symbol(Symbol(name: rawValue)) }
}

extension StatusBarStyle: BridgedCase {}
extension BackButtonDisplayMode: BridgedCase {}

extension LargeTitleDisplayMode: BridgedCase {
  static var equivalents: [String: Self] { ["inline": .always] }
}

extension BarStyling.BarStyle: BridgedCase {
  static var equivalents: [String: Self] { ["blackTranslucent": .black, "blackOpaque": .black] }
}

extension ModalPresentationStyle: BridgedCase {
  static var equivalents: [String: Self] {
    [
      "formSheet": .pageSheet, "popover": .pageSheet, "automatic": .pageSheet,
      "currentContext": .fullScreen, "overCurrentContext": .overFullScreen,
      "custom": .overFullScreen,
    ]
  }
}

extension Value {
  /// The value as text to show. An unknown shows its guess, or else its name in angle marks.
  var label: String? {
    if let text { return text }
    guard let unknown else { return nil }
    let path: Substring = unknown.text.prefix { $0 != "(" && $0 != " " && $0 != "[" }
    let names: [Substring] = path.split(separator: ".").filter { !["text", "value"].contains($0) }
    return "‹\(names.last ?? "text")›"
  }
}

extension Interpreter {
  /// A title as the user would see it. A helper that could not be run was probably a translator.
  func label(of value: Value) -> String? {
    let resolved: Value = resolve(value, as: "String")
    let label: String? = resolved.label.map {
      resolved.unknown == nil ? $0 : program.strings[$0] ?? $0
    }
    return label.map { $0.oneLine ?? "" }
  }

  /// An image as one colour: clear if it is empty.
  func averageColor(ofImage image: Value) -> Color? {
    guard !image.isNone else { return nil }
    if let fields = image.instance?.fields {
      guard let name = fields["named"] ?? fields["systemName"] ?? fields["color"] else {
        return fields.isEmpty ? .clear : Color(standingInFor: "image")
      }
      return name.instance == nil ? averageColor(ofImage: name) : Color(standingInFor: "image")
    }
    let name: String = (image.text ?? image.spelling).lowercased()
    let isEmpty: Bool = ["transparent", "clear", "empty"].contains(where: name.containsBytes)
    return isEmpty ? .clear : Color(image, self)
  }

  /// The foreground colour of text attributes.
  func textColor(in attributes: Value) -> Color? {
    if attributes.unknown != nil { return Color(standingInFor: attributes.spelling) }
    guard case .table(let pairs) = attributes else { return nil }
    return pairs.last { $0.key.spelling.lowercased().containsBytes(of: "foregroundcolor") }
      .map { Color($0.value, self) }
  }
}
