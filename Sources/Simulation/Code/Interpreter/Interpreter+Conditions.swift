import NavigationModel

extension Interpreter {
  func holds(_ arm: Statement.Arm, in scope: Scope) -> Bool {
    holds(arm.condition, in: scope, presuming: arm.presumption, aspects: arm.aspects)
  }

  /// Decides a condition part by part, so that each unknown in it is a choice of its own.
  func holds(_ condition: Expression, in scope: Scope, presuming: Bool, aspects: Aspects) -> Bool {
    func holds(_ part: Expression, presuming: Bool = presuming) -> Bool {
      step { self.holds(part, in: scope, presuming: presuming, aspects: aspects) } ?? false
    }
    return switch condition {
    case .not(let operand): !holds(operand, presuming: !presuming)
    case .binary("&&", let left, let right): holds(left) && holds(right)
    case .binary("||", let left, let right): holds(left) || holds(right)
    default:
      truth(
        of: test(condition, in: scope), in: scope.call.owner, presuming: presuming, aspects: aspects
      )
    }
  }

  func truth(of value: Value, in className: String, presuming: Bool, aspects: Aspects = []) -> Bool
  {
    if case .flag(let flag) = value { return flag }
    guard !value.isNull else { return false }
    let unknown: Unknown = value.unknown ?? Unknown(text: value.spelling)
    var presumption: Bool = presuming != unknown.isNegated
    if case .flag(let guess)? = unknown.guess { presumption = guess }
    return decide(unknown.text, in: className, presuming: presumption, aspects: aspects)
      != unknown.isNegated
  }

  /// Evaluates a condition as far as it is known, binding its names.
  func test(_ condition: Expression, in scope: Scope) -> Value {
    switch condition {
    case .binding(let name, let expression):
      let value: Value = evaluate(expression, in: scope)
      scope.declare(name, value)
      return value.compared(to: .null).negated
    case .matches(let subject, let pattern):
      return match(evaluate(subject, in: scope), pattern, in: scope)
    default:
      return evaluate(condition, in: scope)
    }
  }

  /// Whether a value fits a pattern, binding the pattern's names.
  func match(_ value: Value, _ pattern: Expression, in scope: Scope) -> Value {
    func matchAll(_ parts: [Argument], _ part: (Int) -> Value) -> Value {
      parts.enumerated().reduce(.flag(true)) { verdict, next in
        verdict.and(match(part(next.offset), next.element.value, in: scope))
      }
    }
    switch pattern {
    case .capture(let name):
      scope.declare(name, value)
      return .flag(true)
    case .cast(let inner, let type):
      return isKind(value, of: type).and(match(cast(value, to: type), inner, in: scope))
    case .tuple(let parts):
      return matchAll(parts) { member(String($0), of: value, in: scope) }
    case .call(.member(_, "some"), let parts):
      return value.compared(to: .null).negated.and(matchAll(parts) { _ in value })
    case .call(.member(_, let name), let parts):
      let verdict: Value = value.compared(to: .symbol(Symbol(name: name)))
      if case .symbol(let symbol) = value {
        return verdict.and(matchAll(parts) { symbol.arguments?[$0] ?? .null })
      }
      return verdict.and(matchAll(parts) { .unknown("\(value.spelling).\(name).\($0)") })
    case .binary("...", _, _), .binary("..<", _, _):
      return evaluate(pattern, in: scope).contains(value)
    default:
      return value.compared(to: evaluate(pattern, in: scope))
    }
  }

  /// `value is type`.
  func isKind(_ value: Value, of type: String) -> Value {
    let cast: Value = cast(value, to: type)
    guard let instance = cast.instance, !instance.lineage.contains(type),
      instance.receiver != .gesture
    else {
      return cast.compared(to: .null).negated
    }
    return .unknown("\(instance.type) is \(type)")
  }

  /// `value as? type`. Where there is no telling, the value goes through.
  func cast(_ value: Value, to type: String) -> Value {
    switch value {
    case .object(let instance) where !instance.lineage.contains(type):
      if instance.native is PanGestureRecognizer, type.hasSuffix("GestureRecognizer") {
        return Vocabulary.swipeClasses.contains(type) ? value : .null
      }
      // Only of controllers and of the app's own types is every ancestor known.
      let target: RuntimeType = self.type(named: type)
      return target.isOwn || target.receiver?.isKind(of: .controller) == true ? .null : value
    case .unknown(let unknown) where unknown.type.map(lineage)?.contains(type) != true:
      return .unknown(
        Unknown(text: "\(unknown.text) as? \(type)", type: type, guess: unknown.guess))
    default:
      return value
    }
  }
}
