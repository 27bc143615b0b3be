import NavigationModel

extension Interpreter {
  /// The plain values that code has stored in variables of those names, in the objects that are at
  /// hand on `screens`: themselves and their containers, the app's delegates, the statics, and what
  /// those hold or were made by. What a screen that has gone has left in its own objects is no state.
  func variables(named names: Set<Word>, of screens: [ViewController]) -> [Word: String] {
    let controllers: [Instance] = screens.flatMap { sequence(first: $0, next: \.parent) }
      .compactMap(instance(of:))
    var digest: [Word: String] = [:]
    func note(_ holder: Instance, as path: Word) {
      for field in holder.assigned where names.contains(field.key) {
        guard let value = holder.fields[field.key], value.isPlain else { continue }
        digest[path.dot(field.key)] = value.spelling
      }
    }
    let delegates: [Instance] = program.delegates.compactMap { newest[Word($0)] }
    for root in controllers + delegates + statics.values {
      func noteHeld(_ held: Instance?) {
        guard let held, held.controller == nil, held.receiver != .view else { return }
        note(held, as: root.runtimeType.key.dot(held.runtimeType.key))
      }
      note(root, as: root.runtimeType.key)
      for value in root.fields.values { noteHeld(value.instance) }
      noteHeld(root.maker)
    }
    return digest
  }
}

extension Value {
  /// Whether its spelling tells it from other values of its type.
  fileprivate var isPlain: Bool {
    switch self {
    case .flag, .number, .text, .color, .symbol: true
    case .null, .list, .table, .object, .type, .closure, .unknown: false
    }
  }
}
