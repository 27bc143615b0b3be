/// Values by name, in the order that they were first given. There are few, so a list beats hashing.
struct Variables: ExpressibleByDictionaryLiteral {
  private var entries: [(name: Word, value: Value)] = []

  init(dictionaryLiteral pairs: (Word, Value)...) { entries = pairs }

  var isEmpty: Bool { entries.isEmpty }
  var values: some Collection<Value> { entries.lazy.map(\.value) }

  /// Adds a variable that hides any earlier one of its name.
  mutating func declare(_ name: Word, _ value: Value) { entries.append((name, value)) }

  subscript(name: Word) -> Value? {
    get { index(of: name).map { entries[$0].value } }
    set {
      switch (index(of: name), newValue) {
      case (let index?, let value?): entries[index].value = value
      case (let index?, nil): entries.remove(at: index)
      case (nil, let value?): declare(name, value)
      case (nil, nil): break
      }
    }
  }

  private func index(of name: Word) -> Int? {
    entries.indices.last { entries[$0].name == name }
  }
}

/// The variables of one block.
final class Scope {
  /// What is the same throughout one call of a member.
  final class Call {
    let this: Value
    /// The type that declares the member.
    let owner: String
    let file: String
    let member: Definition?
    let arguments: Arguments

    init(
      this: Value, owner: String, file: String, member: Definition? = nil,
      arguments: Arguments = Arguments()
    ) {
      (self.this, self.owner, self.file) = (this, owner, file)
      (self.member, self.arguments) = (member, arguments)
    }
  }

  let parent: Scope?
  let call: Call
  var variables: Variables = [:]

  init(_ call: Call) {
    self.call = call
    parent = nil
  }

  init(in parent: Scope) {
    call = parent.call
    self.parent = parent
  }

  func declare(_ name: String, _ value: Value) { variables.declare(Word(name), value) }

  func value(of name: Word) -> Value? { variables[name] ?? parent?.value(of: name) }

  /// Returns whether there is such a variable.
  func update(_ name: Word, to value: Value) -> Bool {
    guard variables[name] != nil else { return parent?.update(name, to: value) ?? false }
    variables[name] = value
    return true
  }
}

/// A routine with the variables that it sees.
struct Closure {
  let routine: Routine
  let scope: Scope

  /// What calling it could change, by itself or through the closures that its function was given.
  var aspects: Aspects {
    scope.call.arguments.closures.reduce(routine.aspects) { $0.union($1.routine.aspects) }
  }

  var trigger: Trigger { Trigger(owner: scope.call.owner, method: nil, line: routine.line) }
}
