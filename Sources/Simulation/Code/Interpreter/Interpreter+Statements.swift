import NavigationModel

extension Interpreter {
  /// How a statement ends.
  enum Flow {
    case next, leave, skip
    case exit(Value)
  }

  func run(_ statements: [Statement], in scope: Scope) -> Flow {
    var flow: Flow = .next
    var deferred: [[Statement]] = []
    for statement in statements {
      if case .deferred(let body) = statement.kind { deferred.append(body) }
      (position.line, position.column) = (statement.line, statement.column)
      flow = step { run(statement, in: scope) } ?? .exit(.unknown("…"))
      guard case .next = flow else { break }
    }
    for body in deferred.reversed() { _ = run(body, in: Scope(in: scope)) }
    return flow
  }

  private func run(_ statement: Statement, in scope: Scope) -> Flow {
    switch statement.kind {
    case .declare(let name, let type, let value):
      scope.declare(name, copy(resolve(evaluate(value, in: scope), as: type), from: value))
    case .assign(let target, let value):
      assign(copy(evaluate(value, in: scope), from: value), to: target, in: scope)
    case .evaluate(let expression):
      _ = evaluate(expression, in: scope)
    case .branch(let arms, let isSwitch):
      var inner: Scope = Scope(in: scope)
      for arm in arms {
        if !inner.variables.isEmpty { inner = Scope(in: scope) }
        guard holds(arm, in: inner) else { continue }
        let flow: Flow = run(arm.body, in: inner)
        if case .leave = flow, isSwitch { return .next }
        return flow
      }
    case .require(let arm):
      if !holds(arm, in: scope) { return run(arm.body, in: Scope(in: scope)) }
    case .loop(let pattern, let sequence, let body):
      let values: Value = evaluate(sequence, in: scope)
      var items: ArraySlice<Value> = (values.items ?? [element(of: values)])[...]
      return repeating(body, in: scope) { inner in
        while let item = items.popFirst() {
          if match(item, pattern, in: inner).equals(.flag(false)) != true { return true }
        }
        return false
      }
    case .repeating(let arm):
      // A guess would hold for ever, so a loop that hangs on one runs once at most.
      var isOver: Bool = false
      return repeating(arm.body, in: scope) { inner in
        guard !isOver else { return false }
        let verdict: Value = test(arm.condition, in: inner)
        isOver = verdict.unknown != nil
        return truth(of: verdict, in: scope.call.owner, presuming: false, aspects: arm.aspects)
      }
    case .exit(let value):
      return .exit(evaluate(value, in: scope))
    case .leave:
      return .leave
    case .skip:
      return .skip
    case .deferred:
      break
    }
    return .next
  }

  private func repeating(_ body: [Statement], in scope: Scope, while goesOn: (Scope) -> Bool)
    -> Flow
  {
    for _ in 0..<Self.sizeLimit {
      let inner: Scope = Scope(in: scope)
      guard step({ goesOn(inner) }) == true else { break }
      switch run(body, in: inner) {
      case .leave: return .next
      case .exit(let value): return .exit(value)
      case .next, .skip: continue
      }
    }
    return .next
  }

  /// A structure that is taken from one variable into another is copied.
  private func copy(_ value: Value, from source: Expression) -> Value {
    guard let original = value.instance, original.runtimeType.kind == .struct else { return value }
    if case .call = source { return value }
    let copy: Instance = makeInstance(original.type)
    (copy.fields, copy.assigned, copy.maker) = (original.fields, original.assigned, original.maker)
    return .object(copy)
  }

  /// One element of a sequence that is not known.
  func element(of sequence: Value) -> Value { .unknown(sequence.spelling + "[…]") }

  func assign(_ value: Value, to target: Expression, in scope: Scope) {
    switch target {
    case .name(let name):
      guard !scope.update(Word(name), to: value) else { return }
      let holder: Value = holder(of: Word(name), in: scope) ?? scope.call.this
      set(name, of: holder, to: value, in: scope)
    case .member(.name("super"), let name):
      set(name, of: scope.call.this, to: value, in: scope, after: scope.call.owner)
    case .member(let base?, let name):
      let holder: Value = evaluate(base, in: scope)
      set(name, of: holder, to: value, in: scope)
      // UIKit hands out copies of its structures, so a changed one must be written back.
      if let type = holder.instance?.type, Vocabulary.structures.contains(type) {
        assign(holder, to: base, in: scope)
      }
    case .index(let base, let key):
      let changed: Value = evaluate(base, in: scope).replacing(evaluate(key, in: scope), by: value)
      assign(changed, to: base, in: scope)
    default:
      break
    }
  }
}
