import NavigationModel
import Simulation

/// The names of the variables that could decide what an app does to its bar or its swipe.
///
/// It goes by name alone, so it may hold too many. That costs only states that could have merged.
struct DecidingNames {
  private static let stakes: Aspects = Aspects.bar.subtracting(.barContents).union(.statusBar)

  private var names: Set<Word> = []
  /// For each variable, parameter and function, the names that its value is made from. Under a
  /// function's `called` name are those in its arguments.
  private var sources: [Word: [Word]] = [:]

  init(_ program: Program?) {
    let members: [Member] = program?.types.values.flatMap { $0.members.values.joined() } ?? []
    for member in members {
      for parameter in member.routine?.parameters ?? [] {
        sources[Word(parameter.name), default: []].append(Word(member.name).called)
      }
      for routine in [member.routine, member.setter] {
        scan(routine?.body ?? [], of: Word(member.name))
      }
    }
    var pending: [Word] =
      names
      + Vocabulary.overrides.filter { Self.isAtStake($0.aspects) }.flatMap(\.names).map { Word($0) }
    while let name = pending.popLast() {
      names.insert(name)
      pending += sources.removeValue(forKey: name) ?? []
    }
  }

  /// What the deciding variables hold now, of those that are at hand on `screen`.
  func values(in simulation: Simulation, on screen: ViewController) -> [Word: String] {
    simulation.variables(named: names, of: [screen])
  }

  private static func isAtStake(_ aspects: Aspects) -> Bool { !aspects.isDisjoint(with: stakes) }

  private static func isSharedWrite(_ name: Word) -> Bool {
    Vocabulary.terms(named: name).contains {
      isAtStake($0.aspects) && !$0.isInert
    }
  }

  private mutating func scan(_ body: [Statement], of function: Word) {
    for statement in body {
      switch statement.kind {
      case .declare(let name, _, let value): feed(Word(name), from: value, in: function)
      case .assign(let target, let value):
        feed(Word(target.lastName ?? ""), from: value, in: function)
      case .exit(let value): feed(function, from: value, in: function)
      case .evaluate(let value): _ = mentions(value, in: function)
      case .branch(let arms, _): for arm in arms { scan(arm, of: function) }
      case .require(let arm), .repeating(let arm): scan(arm, of: function)
      case .loop(_, _, let inner), .deferred(let inner): scan(inner, of: function)
      case .leave, .skip: break
      }
    }
  }

  private mutating func scan(_ arm: Statement.Arm, of function: Word) {
    let read: [Word] = mentions(arm.condition, in: function)
    if Self.isAtStake(arm.aspects) { names.formUnion(read) }
    sources[function, default: []] += read
    scan(arm.body, of: function)
  }

  private mutating func feed(_ name: Word, from value: Expression, in function: Word) {
    let read: [Word] = mentions(value, in: function)
    sources[name, default: []] += read
    if Self.isSharedWrite(name) { names.formUnion(read) }
  }

  /// The names in an expression. On the way it notes what its calls and closures pass on.
  private mutating func mentions(_ expression: Expression, in function: Word) -> [Word] {
    var all: [Word] = []
    collect(expression, in: function, into: &all)
    return all
  }

  private mutating func collect(_ expression: Expression, in function: Word, into all: inout [Word])
  {
    let start: Int = all.count
    if let name = expression.lastName { all.append(Word(name)) }
    expression.forEachPart { collect($0, in: function, into: &all) }
    let read: ArraySlice<Word> = all[start...]
    switch expression {
    case .closure(let routine): scan(routine.body, of: function)
    case .binding(let name, _): sources[Word(name), default: []] += read
    case .call(let callee, _):
      let name: Word = Word(callee.lastName ?? "")
      if Self.isSharedWrite(name) { names.formUnion(read) }
      sources[name.called, default: []] += read
    default: break
    }
  }
}
