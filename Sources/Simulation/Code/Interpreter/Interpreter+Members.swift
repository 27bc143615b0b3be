import NavigationModel

extension Interpreter {
  /// The members of that name that a type has, nearest first. With `owner`, those that `super`
  /// reaches from there. Nested types of one name are merged, so the running file's come first.
  func members(_ name: Word, of type: RuntimeType?, after owner: String? = nil) -> [Definition] {
    guard let type else { return [] }
    var all: [Definition] = type.members(name)
    if let owner, !all.isEmpty {
      let nearer: ArraySlice<String> = type.lineage.prefix { $0 != owner }
      all.removeAll { $0.owner == owner || nearer.contains($0.owner) }
    }
    guard all.count > 1,
      let own = all.firstIndex(where: {
        $0.owner == all[0].owner && $0.position.file == position.file
      }), own > 0
    else { return all }
    return Array(all[own...] + all[..<own])
  }

  func members(_ name: String, of type: String) -> [Definition] {
    members(Word(name), of: self.type(named: type))
  }

  /// `base.name`.
  func member(_ name: String, of base: Value, in scope: Scope, after owner: String? = nil) -> Value
  {
    if base.isNull || name == "self" { return base }
    let key: Word = Word(name)
    if owner != nil, let inherited = occasion.inherited, inherited.override.names.contains(name),
      members(key, of: type(of: base), after: owner).isEmpty
    {
      return inherited.run(Arguments())
    }
    let holder: Value = standIn(for: base) ?? base
    let found: [Definition] = members(key, of: type(of: holder), after: owner)
    let term: Term? = Vocabulary.term(key, for: holder, isMethod: false)
    if let property = found.first(where: { $0.kind != .method }), !property.observes(term) {
      return read(property, of: holder)
    }
    if let term, let value = term.read(self, holder) { return value }
    if let value = holder.instance?.fields[key] { return value }
    if let method = found.first, let routine = method.routine {
      observer?.didEnter(method)
      return closure(routine, in: Scope(call(of: method, on: holder)))
    }
    switch holder {
    case .type(let type):
      if name.isCapitalized, linkage[key] != nil { return .type(name) }
      if type == "UIColor", let color = Color(systemName: name) { return .color(color) }
      return .unknown(Unknown(text: "\(type).\(name)", guess: .symbol(Symbol(name: name))))
    case .object(let instance):
      return .unknown(instance === scope.call.this.instance ? name : "\(instance.type).\(name)")
    default:
      let guess: Value? = holder.text.map(Value.text)
      return .unknown(Unknown(text: "\(holder.spelling).\(name)", guess: guess))
    }
  }

  /// `base.name = value`.
  func set(
    _ name: String, of base: Value, to value: Value, in scope: Scope, after owner: String? = nil
  ) {
    guard !base.isNull else { return }
    let holder: Value = standIn(for: base) ?? base
    let key: Word = Word(name)
    let property: Definition? = members(key, of: type(of: holder), after: owner).first {
      $0.kind != .method
    }
    let term: Term? = Vocabulary.term(key, for: holder, isMethod: false)
    // Nothing here calls a view's closures, as a tap on a cell's button would.
    if let closure = value.closure,
      holder.instance?.receiver?.isKind(of: .view) ?? (property == nil)
    {
      if holder.instance?.receiver == nil { doubtTiming(of: closure) }
      offer(closure, label: .null)
    }
    if let property, !property.observes(term) {
      return write(resolve(value, as: property.type), to: property, of: holder)
    }
    if let term {
      apply(term, to: holder) { term.write(self, holder, value) }
      if let property { notify(property, of: holder, old: .unknown("oldValue"), new: value) }
    } else if let instance = holder.instance {
      instance.fields[key] = value
    } else {
      miss(holder)
    }
  }

  /// Carries out a term of the vocabulary, unless a technique has taken it over.
  func apply(_ term: Term, to holder: Value, _ body: () -> Void) {
    let isShared: Bool = !term.aspects.isDisjoint(with: .bar) && holder.instance?.isShared == true
    if holder.instance?.native === proxy, isMakingFirstValue { lastingProxyWrites += 1 }
    observer?.didApply(term, isShared: isShared, at: position)
    guard isShared, isMuted else { return asStatement(body) }
    noteMuted(SharedWrite(position: position, property: term.names[0]))
  }

  /// An object to carry on with, for a value of which only the type is known.
  func standIn(for value: Value) -> Value? {
    if case .symbol(let symbol) = value, symbol.type == nil {
      // Only a colour is commonly chained on an implicit member.
      if case .color(let color) = resolve(value, as: "UIColor") { return .color(color) }
    }
    guard case .unknown(let unknown) = value, let name = unknown.type else { return nil }
    let type: RuntimeType = type(named: name)
    switch type.receiver {
    case .window: return wrap(application.window)
    case .storyboard: return record(name, [:])
    case .navigation where newest[Word(name)] == nil:
      observer?.didGuess()
      return occasion.screen?.controller?.navigationController.map(wrap)
    default:
      guard type.kind == .class, let known = newest[Word(name)] else { return nil }
      observer?.didGuess()
      return .object(known)
    }
  }

  /// Where a property of `holder` is kept; `nil` if the holder is not known.
  private func storage(of property: Definition, in holder: Value) -> Instance? {
    guard property.isStatic else { return holder.instance }
    let owner: Word = Word(property.owner)
    if statics[owner] == nil { statics[owner] = makeInstance("static " + property.owner) }
    return statics[owner]
  }

  private func read(_ property: Definition, of holder: Value) -> Value {
    if property.kind == .enumCase {
      let mayBeWrapped: Bool = property.mayBeWrapped == true
      return .symbol(Symbol(type: property.owner, name: property.name, mayBeWrapped: mayBeWrapped))
    }
    let name: String = property.spelling
    let storage: Instance? = storage(of: property, in: holder)
    if property.kind == .stored, let value = storage?.fields[property.key] {
      return resolve(value, as: property.type)
    }
    if let outlet = storage?.controller?.outlet(property.name) { return wrap(outlet) }
    let unset: Value = .unknown(
      Unknown(
        text: holder.unknown == nil ? name : "\(holder.spelling).\(name)", type: property.type))
    guard property.routine != nil else { return unset }
    guard property.kind == .stored else { return invoke(property, on: holder).named(name) }
    // An initialiser that reads its own property must not start over.
    storage?.fields[property.key] = unset
    var value: Value = invoke(property, on: holder).named(name)
    if property.isVolatile || storage == nil, value.instance == nil {
      let guess: Value? = value.items == nil && !value.isNull ? value : nil
      value = .unknown(
        Unknown(text: name, type: property.type, guess: value.unknown?.guess ?? guess))
    }
    storage?.fields[property.key] = value
    return value
  }

  private func write(_ value: Value, to property: Definition, of holder: Value) {
    // A window of a special class that a delegate keeps under another name is an overlay after all.
    if let overlay = value.instance, overlay.native is Window,
      overlay.type != Receiver.window.rawValue,
      property.name != "window", program.delegates.contains(property.owner)
    {
      (overlay.native, hasClaimedWindow) = (nil, false)
      _ = makeInstance(Receiver.window.rawValue, native: application.window)
    }
    var old: Value = .null
    if property.kind == .stored, let storage = storage(of: property, in: holder) {
      if property.setter != nil { old = read(property, of: holder) }
      store(value, in: property, of: storage)
    }
    notify(property, of: holder, old: old, new: value)
  }

  /// Runs `set` or `didSet`. An observer that assigns to its own property is not called again.
  private func notify(_ property: Definition, of holder: Value, old: Value, new: Value) {
    guard let setter = property.setter, !runningSetters.contains(where: { $0 === property }) else {
      return
    }
    runningSetters.append(property)
    defer { runningSetters.removeLast() }
    observer?.didEnter(property)
    let scope: Scope = Scope(call(of: property, on: holder))
    scope.variables = ["oldValue": old, "newValue": new]
    _ = run(setter, Arguments(), in: scope)
  }
}

extension Definition {
  /// Whether it is only an observer on a property that UIKit stores.
  fileprivate func observes(_ term: Term?) -> Bool {
    term?.receiver == .controller && member.kind == .stored && member.routine == nil
      && member.setter != nil
  }
}

extension Value {
  /// An unknown result goes by the name that the caller used, which says more than its innards.
  func named(_ name: @autoclosure () -> String, guess: @autoclosure () -> Value? = nil) -> Value {
    guard let unknown else { return self }
    var known: Value? = unknown.guess
    if case .flag? = known, unknown.isNegated { known = known?.negated }
    return .unknown(Unknown(text: name(), type: unknown.type, guess: guess() ?? known))
  }
}

extension Instance {
  /// Whether every screen of a stack shares it.
  fileprivate var isShared: Bool {
    switch receiver {
    case .navigation, .gesture: native != nil
    case .bar: (native as? NavigationBar)?.navigationController != nil
    case .appearance: maker?.isShared == true
    default: false
    }
  }
}
