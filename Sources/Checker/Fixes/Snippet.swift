import NavigationModel
import Simulation

/// An expression as Swift for the user and as code for the model, built together so that what is
/// suggested is what was tried.
struct Phrase {
  let text: String
  let expression: Expression

  /// A literal, a chain of members, or an implicit member such as `.red`.
  init(_ text: String) {
    self.text = text
    if let flag = Bool(text) {
      expression = .flag(flag)
    } else if let number = Double(text) {
      expression = .number(number)
    } else if text.first == "." {
      expression = .member(nil, String(text.dropFirst()))
    } else {
      expression = text == "nil" ? .null : Expression(path: text.filter { $0 != "?" })
    }
  }

  /// A receiver in the app's own code; `nil` unless it is a plain chain.
  init?(quoting expression: Expression) {
    func text(of part: Expression) -> String? {
      switch part {
      case .name(let name): name
      case .flag(let flag): "\(flag)"
      case .member(nil, let name): "." + name
      case .member(let base?, let name): text(of: base).map { Self.chained($0, name) }
      case .call(let callee, let arguments) where arguments.isEmpty:
        text(of: callee).map { $0 + "()" }
      default: nil
      }
    }
    guard let quoted = text(of: expression) else { return nil }
    self.init(quoted, expression)
  }

  /// The colour under the name that the app has for it, if that is known.
  init(_ color: Color?, in program: Program) {
    guard let color else {
      self.init("nil")
      return
    }
    if let name = color.name, Color(systemName: name) == color {
      self.init("." + name)
      return
    }
    let parts: [(String, Float)] = [
      ("red", color.light.red), ("green", color.light.green), ("blue", color.light.blue),
      ("alpha", color.light.alpha),
    ]
    let literal: Phrase = Phrase("UIColor").called(
      parts.map { ($0, Phrase(((Double($1) * 1000).rounded() / 1000).brief)) })
    let name: String? = color.name.flatMap {
      color.isStandIn ? $0 : program.colors[$0] == nil ? nil : "UIColor(named: \"\($0)\")"
    }
    self.init(name ?? literal.text, literal.expression)
  }

  init(_ text: String, _ expression: Expression) {
    (self.text, self.expression) = (text, expression)
  }

  subscript(member: String) -> Phrase {
    Phrase(Self.chained(text, member), .member(expression, member))
  }

  func called(_ arguments: [(String?, Phrase)] = []) -> Phrase {
    let list: [String] = arguments.map { ($0.map { $0 + ": " } ?? "") + $1.text }
    return Phrase(
      "\(text)(\(list.joined(separator: ", ")))",
      .call(expression, arguments.map { Argument($0, $1.expression) }))
  }

  private static func chained(_ base: String, _ name: String) -> String {
    let isOptional: Bool = ["navigationController", "interactivePopGestureRecognizer"].contains {
      base == $0 || base.hasSuffix("." + $0)
    }
    return base + (isOptional ? "?." : ".") + name
  }
}

/// A statement, in the same two forms.
struct Snippet {
  let text: String
  let statement: Statement

  /// It stands on no line of the app, so nothing that it causes passes for an old cause.
  private init(_ text: String, _ kind: Statement.Kind) {
    (self.text, statement) = (text, Statement(kind, line: 0))
  }

  static func set(_ target: Phrase, _ value: Phrase) -> Snippet {
    Snippet("\(target.text) = \(value.text)", .assign(target.expression, value.expression))
  }

  static func run(_ call: Phrase) -> Snippet { Snippet(call.text, .evaluate(call.expression)) }

  static func declare(_ name: String, _ value: Phrase) -> Snippet {
    Snippet("let \(name) = \(value.text)", .declare(name, type: nil, value.expression))
  }

  static func answer(_ value: Phrase) -> Snippet {
    Snippet("return \(value.text)", .exit(value.expression))
  }

  static func refuse(unless condition: Phrase) -> Snippet {
    Snippet(
      "guard \(condition.text) else { return false }",
      .require(Statement.Arm(condition.expression, [answer(Phrase("false")).statement])))
  }
}
