import NavigationModel

extension Interpreter {
  private static let (selfWord, superWord): (Word, Word) = ("self", "super")

  func evaluate(_ expression: Expression, in scope: Scope) -> Value {
    step { value(of: expression, in: scope) } ?? .unknown("…")
  }

  func evaluate(_ arguments: [Argument], in scope: Scope) -> Arguments {
    Arguments(arguments.map { ($0.label, evaluate($0.value, in: scope)) })
  }

  private func value(of expression: Expression, in scope: Scope) -> Value {
    switch expression {
    case .null, .capture: .null
    case .flag(let flag): .flag(flag)
    case .number(let number): .number(number)
    case .text(let text), .selector(let text): .text(text)
    case .joined(let parts): joined(parts.map { evaluate($0, in: scope) })
    case .name(let name): variable(name, in: scope)
    case .member(nil, let name): .symbol(Symbol(name: name))
    case .member(.name("super"), let name):
      member(name, of: scope.call.this, in: scope, after: scope.call.owner)
    case .member(let base?, let name): member(name, of: base, in: scope)
    case .call(let callee, let arguments): call(callee, arguments, in: scope)
    case .index(let base, let key):
      element(evaluate(key, in: scope), of: evaluate(base, in: scope), in: scope)
    case .list(let items): .list(items.prefix(Self.sizeLimit).map { evaluate($0, in: scope) })
    case .table(let parts): table(parts, in: scope)
    case .tuple(let parts): tuple(evaluate(parts, in: scope))
    case .closure(let routine): closure(routine, in: scope)
    case .not(let operand): evaluate(operand, in: scope).negated
    case .binary(let sign, let left, let right): operation(sign, left, right, in: scope)
    case .ternary(let test, let yes, let no):
      evaluate(holds(test, in: scope, presuming: true, aspects: []) ? yes : no, in: scope)
    case .cast(let value, let type): cast(evaluate(value, in: scope), to: type)
    case .available(let version):
      .flag(Double(application.profile.version) >= version.rounded(.down))
    case .binding, .matches: test(expression, in: scope)
    case .unknown(let text): .unknown(text)
    }
  }

  /// An unknown member of a known object goes by the variable's name, and not by the object's type.
  private func member(_ name: String, of base: Expression, in scope: Scope) -> Value {
    let holder: Value = evaluate(base, in: scope)
    let value: Value = member(name, of: holder, in: scope)
    guard let object = holder.instance, object !== scope.call.this.instance,
      let variable = base.lastName
    else { return value }
    return value.named("\(variable).\(name)")
  }

  private func operation(_ sign: String, _ left: Expression, _ right: Expression, in scope: Scope)
    -> Value
  {
    let first: Value = test(left, in: scope)
    switch (sign, first) {
    case ("&&", .flag(false)), ("||", .flag(true)):
      return first
    case ("&&", _):
      return first.and(test(right, in: scope))
    case ("||", _):
      return first.negated.and(test(right, in: scope).negated).negated
    case ("??", .null):
      return evaluate(right, in: scope)
    case ("??", .unknown(var unknown)):
      let fallback: Value = evaluate(right, in: scope)
      // A cached object that may not exist yet is as good as the one that would be made.
      if fallback.instance != nil { return fallback }
      if unknown.guess == nil, fallback.text?.isEmpty == false { unknown.guess = fallback }
      return .unknown(unknown)
    case ("??", _):
      return first
    default:
      return first.applying(sign, evaluate(right, in: scope))
    }
  }

  /// An unknown index into a short list is a choice among its elements.
  private func element(_ key: Value, of base: Value, in scope: Scope) -> Value {
    guard let items = base.items, let last = items.last, key.unknown != nil else {
      return base.element(at: key)
    }
    return items.dropLast().enumerated().first { index, _ in
      truth(of: key.compared(to: .number(Double(index))), in: scope.call.owner, presuming: false)
    }?.element ?? last
  }

  private func table(_ parts: [Expression], in scope: Scope) -> Value {
    let values: [Value] = parts.prefix(2 * Self.sizeLimit).map { evaluate($0, in: scope) }
    return .table(stride(from: 1, to: values.count, by: 2).map { (values[$0 - 1], values[$0]) })
  }

  func tuple(_ parts: Arguments) -> Value {
    let instance: Instance = makeInstance("Tuple")
    for (index, part) in parts.all.enumerated() {
      instance.fields[Word(String(index))] = part.value
      if let label = part.label { instance.fields[Word(label)] = part.value }
    }
    return .object(instance)
  }

  private func joined(_ parts: [Value]) -> Value {
    let text: Value = .text(
      String(parts.map { $0.label ?? $0.spelling }.joined().prefix(Self.sizeLimit)))
    return parts.contains { $0.unknown != nil }
      ? .unknown(Unknown(text: text.spelling, guess: text)) : text
  }

  private func variable(_ name: String, in scope: Scope) -> Value {
    let key: Word = Word(name)
    if let value = scope.value(of: key) { return value }
    if key == Self.selfWord || key == Self.superWord { return scope.call.this }
    if name == "Self" { return .type(typeName(of: scope.call.this) ?? scope.call.owner) }
    if let holder = holder(of: key, in: scope) { return member(name, of: holder, in: scope) }
    let isType: Bool =
      linkage[key] != nil || name.isCapitalized && !name.hasSuffix("AttributeName")
    return isType ? .type(name) : .unknown(name)
  }

  /// Whose member a bare name is: `self`'s, its type's, or the program's.
  func holder(of name: Word, in scope: Scope) -> Value? {
    let this: Value = scope.call.this
    let found: [Definition] = members(name, of: type(of: this) ?? type(named: scope.call.owner))
    if let first = found.first {
      return first.isStatic && this.instance != nil ? .type(first.owner) : this
    }
    if this.instance?.fields[name] != nil { return this }
    if !linkage.globals.members(name).isEmpty { return .type("") }
    guard let sort = this.instance == nil ? .value : this.instance?.receiver else { return nil }
    return Vocabulary.terms(named: name).contains { sort.isKind(of: $0.receiver) } ? this : nil
  }

  func type(of value: Value) -> RuntimeType? {
    value.instance?.runtimeType ?? typeName(of: value).map(type(named:))
  }

  func typeName(of value: Value) -> String? {
    switch value {
    case .object(let instance): instance.type
    case .type(let name): name
    case .symbol(let symbol): symbol.type
    case .unknown(let unknown): unknown.type
    case .text: "String"
    case .color: "UIColor"
    case .list: "Array"
    case .number: value.integer == nil ? "Double" : "Int"
    case .flag: "Bool"
    case .null, .table, .closure: nil
    }
  }

  /// Gives a value the type that its place declares, which settles what `.name` means.
  func resolve(_ value: Value, as type: String?) -> Value {
    guard let type else { return value }
    switch value {
    case .symbol(let symbol) where symbol.type == nil:
      let isOurs: Bool = !members(symbol.name, of: type).isEmpty
      // `Optional`'s own cases. A structure or a library's enumeration may have a `none` too.
      if !isOurs, symbol.name == "some", case (nil, let wrapped)? = symbol.arguments?.all.first {
        return resolve(wrapped, as: type)
      }
      if !isOurs, value.isNone, self.type(named: type).lacksNone { return .null }
      if !isOurs, symbol.name != "init", kind(of: type) == .enum {
        // If the cases were read and it is none of them, it is a static member that was not.
        guard !self.type(named: type).hasCases else {
          return .unknown(Unknown(text: "\(type).\(symbol.name)", type: type))
        }
        return .symbol(Symbol(type: type, name: symbol.name, arguments: symbol.arguments))
      }
      let scope: Scope = Scope(Scope.Call(this: .type(type), owner: type, file: position.file))
      let result: Value =
        symbol.arguments.map { send(symbol.name, $0, to: .type(type), in: scope) }
        ?? member(symbol.name, of: .type(type), in: scope)
      return result.unknown == nil || isOurs ? result : value
    case .unknown(var unknown) where unknown.type == nil:
      unknown.type = type
      return .unknown(unknown)
    default:
      return value
    }
  }
}
