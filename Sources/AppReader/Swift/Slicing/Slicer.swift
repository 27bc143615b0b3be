import NavigationModel
import Simulation

/// What is left of one declaration when all that does not concern navigation is cut away.
struct Slice: Sendable {
  /// A name that the remaining code uses.
  struct Reference: Hashable, Sendable {
    let name: String
    let isCall: Bool
    let isForeign: Bool

    var key: Word { isCall ? Word(name).called : Word(name) }

    func _rawHashValue(seed: Int) -> Int { key._rawHashValue(seed: seed) }
  }

  /// A statement that writes to UIKit.
  struct Site: Sendable {
    let position: SourcePosition
    let write: Effects.Write
  }

  var members: [Member] = []
  var aspects: Aspects = []
  var references: Set<Reference> = []
  var typeNames: Set<String> = []
  var texts: Set<String> = []
  var sites: [Site] = []
  /// The effects of closures that are handed over, by the property or the type that takes them.
  var handedOver: [String: Aspects] = [:]
}

/// Cuts a declaration down, from its last statement to its first: a statement stays if it has an
/// effect, or gives a value to one that stays, or decides whether one is reached.
struct Slicer {
  private var slice: Slice
  private let effects: Effects
  private let index: CodeIndex
  private let file: String

  static func slice(_ members: [Member], context: Effects.Context, index: CodeIndex) -> Slice {
    members.reduce(Slice()) { slice, member in
      var slicer: Slicer = Slicer(
        slice: slice, effects: Effects(for: member, context: context, index: index),
        index: index, file: member.position.file)
      var cut: Member = member
      cut.routine = member.routine.map { slicer.routine($0, wantsValue: true) }
      cut.setter = member.setter.map { slicer.routine($0, wantsValue: false) }
      slicer.slice.typeNames.formUnion([member.owner, member.type ?? ""])
      slicer.slice.aspects.formUnion([cut.routine?.aspects ?? [], cut.setter?.aspects ?? []])
      slicer.slice.members.append(cut)
      return slicer.slice
    }
  }

  private mutating func routine(_ routine: Routine, wantsValue: Bool) -> Routine {
    var cut: Routine = routine
    cut.aspects = effects.of(routine.body).effects
    cut.body = block(routine.body, wantsValue: wantsValue, hasSequel: false)
    for (index, parameter) in routine.parameters.enumerated() {
      let isRead: Bool = effects.needed.contains(name: parameter.name)
      cut.parameters[index].fallback = parameter.fallback.map { isRead ? value($0) : .null }
      if let type = parameter.type, isRead { note(type) }
    }
    return cut
  }

  /// A closure with no effects is presumed to be called, which one that navigates must never be.
  private mutating func closure(_ closure: Routine, wantsValue: Bool) -> Expression {
    var cut: Routine = routine(closure, wantsValue: wantsValue)
    if effects.of(closure.body).contains(.remoteNavigation) { cut.aspects.insert(.navigation) }
    return .closure(cut)
  }

  /// `hasSequel` says whether anything that stays comes after the block.
  private mutating func block(_ statements: [Statement], wantsValue: Bool, hasSequel: Bool)
    -> [Statement]
  {
    var kept: [Statement] = []
    for statement in statements.reversed() {
      let isFollowed: Bool = hasSequel || !kept.isEmpty
      guard
        isFollowed && statement.mayJump || wantsValue && statement.givesValue
          || !effects.of(statement).isEmpty
      else { continue }
      noteSites(in: statement)
      var cut: Statement = statement
      cut.kind = kind(of: statement, wantsValue: wantsValue, hasSequel: isFollowed)
      kept.append(cut)
    }
    return kept.reversed()
  }

  private mutating func kind(of statement: Statement, wantsValue: Bool, hasSequel: Bool)
    -> Statement.Kind
  {
    let mayJump: Bool = statement.mayJump
    func cut(_ arm: Statement.Arm, aspects: Aspects) -> Statement.Arm {
      let body: [Statement] = block(arm.body, wantsValue: wantsValue, hasSequel: hasSequel)
      var cut: Statement.Arm = Statement.Arm(value(arm.condition), body)
      // A jump decides about all that follows, which is what an arm with no aspects stands for.
      cut.aspects = mayJump ? [] : aspects.effects
      return cut
    }
    switch statement.kind {
    case .declare(let name, let type, let initial):
      if let type { note(type) }
      return .declare(name, type: type, value(initial))
    case .assign(let target, let new):
      if let name = target.lastName { handOver(new, to: name) }
      return .assign(value(target), value(new))
    case .evaluate(let expression):
      return .evaluate(effect(expression))
    case .exit(let result):
      return .exit(wantsValue ? value(result) : effect(result))
    case .branch(let arms, let isSwitch):
      let aspects: Aspects = effects.of(statement)
      var rival: Int = arms.last?.condition == .flag(true) ? 0 : likelihood(of: [])
      let reversed: [Statement.Arm] = arms.reversed().map { arm in
        var kept: Statement.Arm = cut(arm, aspects: aspects)
        kept.presumption = likelihood(of: kept.body) >= rival
        rival = max(rival, likelihood(of: kept.body))
        return kept
      }
      return .branch(reversed.reversed(), isSwitch: isSwitch)
    case .require(let arm):
      // The body must still leave, whether or not anything follows.
      var kept: Statement.Arm = cut(arm, aspects: effects.of(statement))
      if kept.body.last?.mayJump != true { kept.body.append(Statement(.exit(.null))) }
      return .require(kept)
    case .repeating(let arm):
      return .repeating(cut(arm, aspects: effects.of(statement)))
    case .loop(let pattern, let sequence, let body):
      let kept: [Statement] = block(body, wantsValue: wantsValue, hasSequel: true)
      return .loop(value(pattern), value(sequence), kept)
    case .deferred(let body):
      return .deferred(block(body, wantsValue: false, hasSequel: false))
    case .leave, .skip:
      return statement.kind
    }
  }

  /// Which arm to presume: one that carries on, before one that bails out, before one that leaves
  /// the screen.
  private func likelihood(of body: [Statement]) -> Int {
    let aspects: Aspects = effects.of(body).effects
    if aspects.contains(.navigation) { return 0 }
    guard case .exit(let result)? = body.last?.kind, aspects.isEmpty else { return 2 }
    return result == .null || result == .flag(false) || result == .unknown("an error") ? 1 : 2
  }

  /// An expression whose value is needed.
  private mutating func value(_ expression: Expression) -> Expression {
    switch expression {
    case .closure(let closure):
      return self.closure(closure, wantsValue: true)
    case .call(let callee, let arguments):
      return call(callee, arguments, wantsArguments: true)
    case .name(let name), .member(_, let name):
      refer(to: expression, named: name, isCall: false)
    case .selector(let name):
      slice.references.insert(Slice.Reference(name: name, isCall: true, isForeign: true))
    case .cast(_, let type):
      slice.typeNames.insert(type)
    case .text(let text):
      slice.texts.insert(text)
    default:
      break
    }
    return expression.mapParts { value($0) }
  }

  /// An expression that is there only for what it does.
  private mutating func effect(_ expression: Expression) -> Expression {
    if effects.of(expression).isEmpty { return .null }
    switch expression {
    case .closure(let closure):
      return self.closure(closure, wantsValue: false)
    case .call(let callee, let arguments) where effects.own(expression).isEmpty:
      return call(callee, arguments, wantsArguments: false)
    default:
      return value(expression)
    }
  }

  /// Without `wantsArguments` the call merely carries a closure or a selector. The function is
  /// then left unread, and the arguments that say nothing about a control go.
  private mutating func call(_ callee: Expression, _ arguments: [Argument], wantsArguments: Bool)
    -> Expression
  {
    guard let name = callee.calledName else {
      return .call(value(callee), arguments.map { Argument($0.label, value($0.value)) })
    }
    let isType: Bool = name.isCapitalized
    let isKnown: Bool = Vocabulary.terms(named: name).contains(where: \.isMethod)
    let kept: [Argument] = arguments.map { argument in
      if isType { handOver(argument.value, to: argument.label ?? name) }
      if case .closure = argument.value, !isType, !isKnown,
        !effects.of(argument.value).effects.isEmpty,
        effects.own(.call(callee, arguments)).isEmpty
      {
        return Argument(argument.label, effect(argument.value))
      }
      if isType, index.types[name] != nil, isDependency(argument.value) { return argument }
      let isWanted: Bool =
        wantsArguments || isKnown || argument.label == "title" || argument.value == .name("self")
      let cut: Expression = isWanted ? value(argument.value) : effect(argument.value)
      return Argument(argument.label, cut == .null && !isWanted ? .unknown("…") : cut)
    }
    if wantsArguments { refer(to: callee, named: name, isCall: true) }
    // It may be a closure in a variable.
    if !isType { refer(to: callee, named: name, isCall: false) }
    return .call(callee.mapParts { value($0) }, kept)
  }

  /// Whether it is a property that is merely handed on to a new object, as services are. Following
  /// those would read every initialiser of the app.
  private func isDependency(_ argument: Expression) -> Bool {
    guard case .name(let name) = argument, name != "self", !effects.isLocal(name) else {
      return false
    }
    return !["ontroller", "indow", "elegate", "oordinator", "outer", "avigat", "itle"].contains(
      where: name.containsBytes)
  }

  private mutating func refer(to expression: Expression, named name: String, isCall: Bool) {
    let isOwn: Bool =
      switch expression {
      case .name, .member(.name("self"), _), .member(.name("super"), _): true
      default: false
      }
    if isOwn { effects.needed.insert(Word(name)) }
    if name.isCapitalized { slice.typeNames.insert(name) }
    guard expression != .name(name) || effects.couldBeProperty(name) else { return }
    slice.references.insert(Slice.Reference(name: name, isCall: isCall, isForeign: !isOwn))
    if !isCall, effects.isPassed(expression, named: Word(name)) {
      slice.references.insert(Slice.Reference(name: name, isCall: true, isForeign: true))
    }
  }

  /// A value of a declared type may be written as `.name`, which needs that type's cases.
  private mutating func note(_ type: String) {
    slice.typeNames.insert(type)
    guard index.types[type]?.kind == .enum else { return }
    slice.references.insert(Slice.Reference(name: type, isCall: false, isForeign: false))
  }

  private mutating func handOver(_ value: Expression, to name: String) {
    guard case .closure = value else { return }
    slice.handedOver[name, default: []].formUnion(effects.of(value).effects)
  }

  private mutating func noteSites(in statement: Statement) {
    var writes: [Effects.Write] = []
    func visit(_ expression: Expression) {
      if case .call = expression, let write = effects.write(by: expression) { writes.append(write) }
      expression.forEachPart(visit)
    }
    if case .assign(let target, _) = statement.kind, let write = effects.write(by: target) {
      writes.append(write)
    }
    statement.expressions.forEach(visit)
    let position: SourcePosition = SourcePosition(
      file: file, line: statement.line, column: statement.column)
    slice.sites += writes.prefix(1).map { Slice.Site(position: position, write: $0) }
  }
}

extension Statement {
  fileprivate var givesValue: Bool {
    if case .exit(let value) = kind { return value != .null }
    return blocks.contains { $0.contains(where: \.givesValue) }
  }
}
