import NavigationModel

extension Interpreter {
  func call(_ callee: Expression, _ given: [Argument], in scope: Scope) -> Value {
    if observer != nil { doubtSelectors(in: given, of: scope.call.this) }
    switch callee {
    case .member(nil, let name):
      return .symbol(Symbol(name: name, arguments: evaluate(given, in: scope)))
    case .member(.name("super"), let name):
      return send(
        name, evaluate(given, in: scope), to: scope.call.this, in: scope, after: scope.call.owner)
    case .member(let base?, let name):
      let receiver: Value = evaluate(base, in: scope)
      guard !receiver.isNull else { return .null }
      let arguments: Arguments = evaluate(given, in: scope)
      guard Vocabulary.listMutators.contains(Word(name)), receiver.instance == nil,
        arguments.closures.isEmpty, name != "add" || receiver.items != nil
      else {
        return send(name, arguments, to: receiver, in: scope)
      }
      if receiver.unknown?.guess != nil || receiver.unknown == nil {
        assign(receiver.mutated(by: name, arguments), to: base, in: scope)
      }
      return .unknown("\(receiver.spelling).\(name)()")
    case .name(let name) where scope.value(of: Word(name)) == nil && name != "Self":
      let arguments: Arguments = evaluate(given, in: scope)
      if let holder = holder(of: Word(name), in: scope) {
        return send(name, arguments, to: holder, in: scope)
      }
      if name.isCapitalized || kind(of: name) != nil {
        return construct(name, arguments, in: scope)
      }
      let function: Term? = Vocabulary.function(named: name)
      return function?.call(self, scope.call.this, arguments) ?? unknownResult(of: name, arguments)
    default:
      return call(evaluate(callee, in: scope), evaluate(given, in: scope), in: scope)
    }
  }

  /// Calls a method by name.
  func send(
    _ name: String, _ arguments: Arguments, to base: Value, in scope: Scope,
    after owner: String? = nil
  ) -> Value {
    var receiver: Value = standIn(for: base) ?? base
    if name == "init" { return initialize(receiver, arguments, in: scope, after: owner) }
    if receiver.unknown != nil, let guess = implementer(of: name, arguments, for: receiver) {
      receiver = guess
    }
    let key: Word = Word(name)
    let found: [Definition] = members(key, of: type(of: receiver), after: owner)
    // Swift 2 called as methods what are now properties.
    if found.isEmpty, arguments.all.isEmpty, receiver.instance?.native != nil,
      let value = Vocabulary.term(key, for: receiver, isMethod: false)?.read(self, receiver)
    {
      return value
    }
    let term: Term? = Vocabulary.term(key, for: receiver, isMethod: true, arguments: arguments)
    if let method = overload(among: found, for: arguments, in: scope),
      term == nil || !isForAnotherType(method, than: arguments[0])
    {
      // The model calls the overrides of its own methods itself.
      if owner != nil || term == nil
        || Vocabulary.override(for: method.member, in: receiver.instance?.receiver) == nil
      {
        return invoke(method, on: receiver, arguments)
          .named(
            spelling(of: name, arguments),
            guess: hint(in: arguments) ?? receiver.text.map(Value.text))
      }
    }
    if owner != nil, let inherited = occasion.inherited, inherited.override.names.contains(name) {
      return asStatement { inherited.run(arguments) }
    }
    if let term {
      var result: Value? = .null
      apply(term, to: receiver) { result = term.call(self, receiver, arguments) }
      if let result { return result }
    }
    if found.contains(where: { $0.kind != .method }) || receiver.instance?.fields[key] != nil {
      return call(member(name, of: receiver, in: scope), arguments, in: scope)
    }
    if case .type(let type) = receiver {
      if linkage[key] != nil { return construct(name, arguments, in: scope) }
      if type == "UIColor", let color = Color(systemName: name) { return .color(color) }
    }
    if receiver.instance == nil { miss(receiver) }
    let result: Value = unknownResult(of: "\(receiver.spelling).\(name)", arguments)
    // A library's factory, such as `instantiate()`, makes a screen of the class that it is called on.
    if case .type(let made) = receiver, kind(of: made) == .class,
      type(named: made).receiver == .controller
    {
      return resolve(result, as: made)
    }
    return receiver.text.map { result.named(result.spelling, guess: .text($0)) } ?? result
  }

  /// The method that a call means. Of those that differ only in their types, it is one whose types
  /// the arguments are known to have, or else not the caller itself.
  private func overload(among found: [Definition], for arguments: Arguments, in scope: Scope)
    -> Definition?
  {
    guard let first = found.first(where: { $0.accepts(arguments) }) else { return nil }
    guard found.count > 1, found[1].owner == first.owner else { return first }
    let rivals: [Definition] = found.filter {
      $0.owner == first.owner && $0 !== scope.call.member && $0.accepts(arguments)
    }
    let fitting: Definition? = rivals.first { rival in
      zip(rival.routine?.parameters ?? [], arguments.all).contains { parameter, argument in
        rivals.count > 1
          && parameter.type.flatMap { type(of: argument.value)?.lineage.contains($0) } == true
          && !rivals.allSatisfy { $0.routine?.parameters.contains(parameter) == true }
      }
    }
    return fitting ?? rivals.first ?? first
  }

  /// Whether a method's first parameter is of a type that a controller, as `first` is, cannot be.
  private func isForAnotherType(_ method: Definition, than first: Value) -> Bool {
    guard first.instance?.controller != nil, let type = method.routine?.parameters.first?.type
    else { return false }
    return type == "String" || [.enum, .struct].contains(kind(of: type))
  }

  /// Runs a method, a getter or a property's initialiser.
  func invoke(_ member: Definition, on receiver: Value, _ arguments: Arguments = Arguments())
    -> Value
  {
    guard let routine = member.routine, observer?.skips(member, arguments) != true else {
      return .null
    }
    // A recursion that guesses keep going would never end, and has done all that it does by now.
    guard running.count(where: { $0.member === member && $0.doubts < doubtCount }) < 2 else {
      return .unknown("…")
    }
    running.append((member, doubtCount))
    defer { running.removeLast() }
    observer?.didEnter(member)
    let call: Scope.Call = call(of: member, on: receiver, arguments)
    return step {
      let result: Value = run(routine, arguments, in: Scope(call))
      return resolve(result, as: member.type == "Self" ? typeName(of: receiver) : member.type)
    } ?? .unknown("…")
  }

  func call(of member: Definition, on receiver: Value, _ arguments: Arguments = Arguments())
    -> Scope.Call
  {
    Scope.Call(
      this: receiver, owner: member.owner, file: member.position.file, member: member,
      arguments: arguments)
  }

  func call(_ closure: Closure, _ arguments: Arguments) -> Value {
    run(closure.routine, arguments, in: Scope(in: closure.scope))
  }

  /// Parameters that get no argument take their defaults, or else are unknown.
  func run(_ routine: Routine, _ arguments: Arguments, in scope: Scope) -> Value {
    let parameters: [Routine.Parameter] = routine.parameters
    let fits: Bool = routine.accepts(arguments)
    var next: Int = 0
    for (index, parameter) in parameters.enumerated() {
      let isGiven: Bool =
        fits
        ? routine.parameter(index, takes: next, of: arguments) : next < arguments.all.count
      let value: Value =
        isGiven
        ? arguments[next]
        : parameter.fallback.map { evaluate($0, in: scope) } ?? .unknown(parameter.name)
      if isGiven { next += 1 }
      scope.declare(parameter.name, resolve(value, as: parameter.type))
    }
    if parameters.isEmpty {
      for (index, argument) in arguments.all.enumerated() {
        scope.declare("$\(index)", argument.value)
      }
    }
    let outer: (SourcePosition, Aspects, Int) = (position, occasion.stakes, occasion.helperDepth)
    defer { (position, occasion.stakes, occasion.helperDepth) = outer }
    position.file = scope.call.file
    if routine.aspects.isEmpty {
      occasion.helperDepth += 1
      guard occasion.helperDepth <= Self.helperDepthLimit else { return .unknown("…") }
    } else {
      (occasion.stakes, occasion.helperDepth) = (routine.aspects, 0)
    }
    guard case .exit(let result) = run(routine.body, in: scope) else { return .null }
    return result
  }

  /// Deals with a closure that is given to code which is not run, such as a button or a network
  /// library. One that only fills in titles and colours is presumed to be called soon. Any other
  /// is a control of the screen, or a choice if it is a control that got here.
  func offer(_ closure: Closure, label: Value) {
    let aspects: Aspects = closure.aspects
    let isMild: Bool = aspects.isSubset(of: [
      .barContents, .barLook, .background, .controls,
    ])
    // What a coordinator subscribes to before it shows its new screen is that screen's to set off.
    let made: Instance? = closure.scope.call.this.instance?.lastMade
    let isBeingSetUp: Bool =
      made?.controller.map { $0.parent == nil && $0.viewIfLoaded == nil } == true
    let owner: Instance? = isBeingSetUp ? made : occasion.kind == .callback ? occasion.screen : nil
    if !isMild, let screen = owner {
      screen.callbacks[closure.trigger] = closure
      observer?.didOffer(closure.trigger, label: label, on: screen)
      return
    }
    let isCalled: Bool =
      aspects.isEmpty
      || decide(
        "the closure of line \(closure.routine.line) is called", in: closure.scope.call.owner,
        presuming: isMild, aspects: aspects)
    // Handlers that set each other off would multiply with each round.
    if isCalled && occasion.generation < Self.offerRounds { schedule(closure) }
  }

  /// The result of a function that is not run.
  func unknownResult(of name: String, _ arguments: Arguments) -> Value {
    for closure in arguments.closures {
      if arguments["title"] == nil { doubtTiming(of: closure) }
      offer(closure, label: arguments["title"] ?? .null)
    }
    return .unknown(Unknown(text: spelling(of: name, arguments), guess: hint(in: arguments)))
  }

  /// The first string or colour, other than a table's name: what a helper that cannot be run was
  /// probably told to make.
  func hint(in arguments: Arguments) -> Value? {
    let found: Value? = arguments.all.first { _, value in
      if case .color = value { return true }
      return value.text.map { linkage.program.stringTables?.contains($0) != true } == true
    }?.value
    return found.map { $0.unknown?.guess ?? $0 }
  }

  private func call(_ callee: Value, _ arguments: Arguments, in scope: Scope) -> Value {
    switch callee {
    case .null: return .null
    case .closure(let closure): return call(closure, arguments)
    case .type(let type): return construct(type, arguments, in: scope)
    case .symbol(var symbol):
      symbol.arguments = arguments
      return .symbol(symbol)
    default:
      miss(callee)
      return unknownResult(of: callee.spelling, arguments)
    }
  }

  private func spelling(of name: String, _ arguments: Arguments) -> String {
    var text: String = ""
    text.reserveCapacity(arguments.all.isEmpty ? 0 : 80)
    text += name
    text += "("
    for index in arguments.all.indices.prefix(3) {
      if index > 0 { text += ", " }
      text += arguments[index].spelling
    }
    text += ")"
    return text
  }

  /// The object that a call on an unknown receiver probably goes to, as with an unset delegate:
  /// one whose type has such a method with effects, and fits the receiver's protocol if it has one.
  private func implementer(of name: String, _ arguments: Arguments, for receiver: Value) -> Value? {
    let declared: String? = receiver.unknown?.type
    guard declared.map({ kind(of: $0) == .protocol }) ?? (occasion.kind != .callback)
    else { return nil }
    let types: [String] = (program.implementers[name] ?? []).filter { type in
      declared.map(lineage(of: type).contains) != false
        && members(name, of: type).contains { $0.accepts(arguments) }
    }
    guard declared != nil || types.count == 1 && Vocabulary.terms(named: name).isEmpty,
      let type = types.first(where: { newest[Word($0)] != nil }) ?? types.first
    else { return nil }
    observer?.didGuess()
    return newest[Word(type)].map(Value.object)
      ?? .unknown(Unknown(text: receiver.spelling, type: type))
  }
}

extension Routine {
  /// Whether the arguments fit, by Swift's rules for labels, defaults and trailing closures.
  func accepts(_ arguments: Arguments) -> Bool {
    var next: Int = 0
    for index in parameters.indices {
      if parameter(index, takes: next, of: arguments) {
        next += 1
      } else if parameters[index].fallback == nil {
        return false
      }
    }
    return next == arguments.all.count
  }

  /// Whether a parameter takes the first argument that the earlier ones have left, number `next`.
  fileprivate func parameter(_ index: Int, takes next: Int, of arguments: Arguments) -> Bool {
    guard next < arguments.all.count else { return false }
    if let label = arguments.all[next].label { return label == parameters[index].label }
    guard let label = parameters[index].label else { return true }
    let isRequired: Bool = parameters[index].fallback == nil
    if case .closure = arguments[next],
      isRequired || parameters.count - index <= arguments.all.count - next
    {
      return true
    }
    // Swift 2 left out the first label.
    return index == 0 && isRequired && label == parameters[index].name
  }
}

extension Definition {
  func accepts(_ arguments: Arguments) -> Bool {
    member.kind == .method && member.routine?.accepts(arguments) == true
  }
}
