import Simulation

/// Works out, without running it, what a piece of lowered code could change.
final class Effects {
  /// What the rest of the app contributes.
  struct Context: Hashable, Sendable {
    /// The effects of the app's own functions and computed properties, by their keys.
    var callees: [Word: [Callee]] = [:]
    /// The properties that other code reads, so that assignments to them count.
    var fields: Set<Word> = []
  }

  /// A function or an accessor of the app, as its callers see it.
  struct Callee: Hashable, Sendable {
    var aspects: Aspects
    /// The labels that a call must have, apart from those of closures, which may trail.
    var requiredLabels: [String] = []
    /// The labels that a call may have; `nil` for any.
    private var labels: [String]?
    /// Whether it can be passed on by its bare name. A delegate's method is named after a property.
    fileprivate var isPassable: Bool = false
    fileprivate var isStatic: Bool = false

    init(aspects: Aspects, method: Member? = nil) {
      self.aspects = aspects
      guard let parameters = method?.routine?.parameters else { return }
      labels = parameters.compactMap(\.label)
      isPassable = method?.isDelegateMethod == false
      isStatic = method?.isStatic == true
      // Swift 2 left out a first label that repeats the parameter's name.
      requiredLabels = parameters.enumerated()
        .filter { $1.fallback == nil && $1.type != nil && ($0 > 0 || $1.label != $1.name) }
        .compactMap(\.element.label)
    }

    fileprivate func accepts(_ given: [Argument]) -> Bool {
      requiredLabels.allSatisfy { label in given.contains { $0.label == label } }
        && given.allSatisfy { $0.label.flatMap { labels?.contains($0) } != false }
    }
  }

  /// A use of UIKit's vocabulary, or of an unknown member of a bar, an item or a recogniser.
  struct Write: Sendable {
    let name: String
    let aspects: Aspects
    let isInVocabulary: Bool
  }

  let context: Context
  /// The names that later statements read.
  var needed: Set<Word> = []
  private let index: CodeIndex
  private let owner: Receiver?
  private let isLayoutCallback: Bool
  private var parameters: Set<Word> = []
  /// What sort of UIKit object each local holds, where that shows.
  private var locals: [Word: Receiver?] = [:]

  private var closureParameters: Set<Word> = []
  /// The names, `self` among them, of views that code has made, which the model does not show.
  private var codeViews: Set<Word> = []
  /// The locals that hold an alert or the like.
  private var overlays: Set<Word> = []
  /// The effects of nested functions, and of closures in local variables.
  private var localFunctions: [Word: Aspects] = [:]

  init(for member: Member, context: Context, index: CodeIndex) {
    self.context = context
    self.index = index
    isLayoutCallback = member.name.hasSuffix("LayoutSubviews")
    owner = index.receiver(of: member.owner)
    if owner == .view, index.isViewClass(member.owner) { codeViews = ["self"] }
    for routine in [member.routine, member.setter].compactMap({ $0 }) {
      parameters.formUnion(routine.parameters.map { Word($0.name) })
      noteLocals(in: routine)
    }
  }

  func isLocal(_ name: String) -> Bool { locals[Word(name)] != nil }

  /// A closure's parameter hides a property of its name in that closure alone.
  func couldBeProperty(_ name: String) -> Bool {
    !isLocal(name) || closureParameters.contains(name: name)
  }

  func of(_ statements: [Statement]) -> Aspects { statements.reduce([]) { $0.union(of($1)) } }

  func of(_ statement: Statement) -> Aspects {
    switch statement.kind {
    case .declare(let name, _, let value): of(value).union(needed.contains(name: name) ? .data : [])
    case .assign(let target, let value): [of(target), of(value), ofAssigning(to: target)]
    case .evaluate(let value), .exit(let value): of(value)
    case .branch(let arms, _): arms.reduce([]) { $0.union(of($1.condition)).union(of($1.body)) }
    case .require(let arm), .repeating(let arm): of(arm.condition).union(of(arm.body))
    case .loop(let pattern, let sequence, let body): [of(pattern), of(sequence), of(body)]
    case .deferred(let body): of(body)
    case .leave, .skip: []
    }
  }

  func of(_ expression: Expression) -> Aspects {
    var aspects: Aspects = own(expression)
    switch expression {
    case .closure(let routine):
      aspects.formUnion(of(routine.body))
    case .call(let callee, let arguments) where callee.calledName != nil:
      callee.forEachPart { aspects.formUnion(of($0)) }
      for argument in arguments { aspects.formUnion(of(argument.value)) }
    default:
      expression.forEachPart { aspects.formUnion(of($0)) }
    }
    return aspects
  }

  /// Whether a name that is not called could be a function with effects, handed to someone else.
  /// `Notifications.didLogIn` is not the method of that name that answers it.
  func isPassed(_ expression: Expression, named name: Word) -> Bool {
    guard let callees = context.callees[name.called] else { return false }
    let isOfType: Bool =
      if case .member(let base, _) = expression {
        base.map { $0.isPath && $0.lastName?.isCapitalized == true } ?? true
      } else { false }
    return callees.contains {
      $0.isPassable && !$0.aspects.effects.isEmpty && ($0.isStatic || !isOfType)
    }
  }

  private func aspects(of key: Word) -> Aspects {
    context.callees[key]?.reduce([]) { $0.union($1.aspects) } ?? []
  }

  /// The effects of an expression itself, apart from those of its parts.
  func own(_ expression: Expression) -> Aspects {
    switch expression {
    case .name(let name), .member(_, let name):
      let word: Word = Word(name)
      if case .name = expression, locals[word] != nil { return [] }
      return aspects(of: word).union(isPassed(expression, named: word) ? .controls : [])
    case .selector(let name):
      return context.callees[Word(name).called] == nil ? [] : .controls
    case .binding(let name, _), .capture(let name):
      return needed.contains(name: name) ? .data : []
    case .call(let callee, let arguments):
      guard let name = callee.calledName.map({ Word($0) }) else { return [] }
      var aspects: Aspects = write(by: expression)?.aspects ?? []
      for known in context.callees[name.called] ?? [] where known.accepts(arguments) {
        aspects.formUnion(known.aspects)
      }
      switch callee {
      case .name where localFunctions[name] != nil:
        aspects.formUnion(localFunctions[name] ?? [])
      case .name where parameters.contains(name), .member(.name("super"), _),
        .member(_, "init"):
        aspects.insert(.data)
      case .member(let base?, _) where Vocabulary.mutators.contains(name):
        if isNeeded(base) || base.lastName.map(context.fields.contains(name:)) == true {
          aspects.insert(.data)
        }
      case .member(let base?, _) where isNeeded(base):
        // An extension of the app may well configure the object.
        if receiver(of: base)?.isPartOfBar == true { aspects.insert(.data) }
      default:
        break
      }
      return aspects
    default:
      return []
    }
  }

  /// What a call, or an assignment to `expression`, does to UIKit directly.
  func write(by expression: Expression) -> Write? {
    var (target, labels): (Expression, [String?]?) = (expression, nil)
    if case .call(let callee, let arguments) = expression {
      // Most calls are told from UIKit's by their name alone.
      guard let name = callee.lastName,
        name.utf8.starts(with: "set".utf8) || !Vocabulary.terms(named: name).isEmpty
      else { return nil }
      if let shown = arguments.first, isOverlay(shown.value),
        callee.calledName?.hasPrefix("present") == true
      {
        return nil
      }
      (target, labels) = (callee, arguments.map(\.label))
    }
    if case .index(let base, _) = target { target = base }
    let base: Receiver?
    switch target {
    case .member(.name(let object), _) where codeViews.contains(name: object): base = nil
    case .name(let name) where !isLocal(name): base = codeViews.contains("self") ? nil : owner
    case .member(let object?, _): base = receiver(of: object)
    default: return nil
    }
    let name: String = target.lastName ?? ""
    let terms: [Term] = Vocabulary.terms(named: name).filter { term in
      term.isMethod == (labels != nil) && term.label.map { labels?.contains($0) } ?? true != false
    }
    if let term = terms.first(where: { base?.isKind(of: $0.receiver) == true })
      ?? terms.first(where: \.isDistinctive)
    {
      return term.aspects.isEmpty
        ? nil : Write(name: term.names[0], aspects: term.aspects, isInVocabulary: true)
    }
    // A part of a part, such as the bar's layer, is the bar's too.
    if base == nil, labels == nil, case .member(.member(let whole?, let part), _) = target,
      receiver(of: whole) == .bar, !index.isOwnMember(part, of: .bar)
    {
      return Write(name: "\(part).\(name)", aspects: .barLook, isInVocabulary: false)
    }
    guard let base, base.isPartOfBar, labels == nil || name.hasPrefix("set"),
      !index.isOwnMember(name, of: base)
    else { return nil }
    return Write(name: name, aspects: base.aspects, isInVocabulary: false)
  }

  private func ofAssigning(to target: Expression) -> Aspects {
    if let write = write(by: target) { return write.aspects }
    if case .index(let base, _) = target { return ofAssigning(to: base) }
    guard let name = target.lastName else { return [] }
    if case let observed = aspects(of: Word(name).assigned), !observed.isEmpty { return observed }
    if name == "frame", isLayoutCallback { return .hitTesting }
    let isRead: Bool =
      switch target {
      case .name, .member(.name("self"), _): needed.contains(name: name)
      default: isNeeded(target) && Vocabulary.describesObject(Word(name))
      }
    return isRead || context.fields.contains(name: name) ? .data : []
  }

  /// Whether an expression is, or belongs to, a variable that is read later.
  private func isNeeded(_ expression: Expression) -> Bool {
    switch expression {
    case .name(let name), .member(.name("self"), let name):
      name != "self" && needed.contains(name: name)
    case .member(let base?, _), .cast(let base, _): isNeeded(base)
    default: false
    }
  }

  private func isOverlay(_ expression: Expression) -> Bool {
    switch expression {
    case .name(let name): overlays.contains(name: name)
    case .call(.name(let type), _), .call(.member(.name(let type), _), _):
      Vocabulary.overlays.contains(type)
    default: false
    }
  }

  private func receiver(of expression: Expression) -> Receiver? {
    switch expression {
    case .name("self"), .name("super"):
      return owner
    case .name(let name) where locals[Word(name)].flatMap({ $0 }) != nil:
      return locals[Word(name)].flatMap { $0 }
    case .name(let name), .member(_, let name):
      if name.isCapitalized { return index.receiver(of: name) }
      let terms: [Term] = Vocabulary.terms(named: name)
      guard let term = terms.first(where: { $0.yields != nil }) else {
        return Receiver(guessedFrom: name)
      }
      guard case .member(let base?, _) = expression, !term.isDistinctive else { return term.yields }
      let holder: Receiver? = receiver(of: base)
      return terms.first { holder?.isKind(of: $0.receiver) == true }?.yields
    case .call(.member(.name("UIView"), "appearance"), let arguments) where arguments.isEmpty:
      return .window
    case .call(.member(let type?, let name), _)
    where name.hasPrefix("appearance") || name == "init":
      return receiver(of: type)
    case .call(.name(let type), _):
      return index.receiver(of: type)
    case .call(.member(let list?, let name), _) where ["compactMap", "filter"].contains(name):
      return receiver(of: list)
    case .list(let items):
      // A list goes by its elements.
      return items.first.flatMap(receiver)
    case .cast(let value, let type):
      return index.receiver(of: type) ?? receiver(of: value)
    case .binary("??", let value, _), .index(let value, _):
      return receiver(of: value)
    default:
      return nil
    }
  }

  private func noteLocals(in routine: Routine) {
    for parameter in routine.parameters {
      locals[Word(parameter.name)] = .some(parameter.type.flatMap(index.receiver))
    }
    noteLocals(in: routine.body)
  }

  private func noteLocals(in statements: [Statement]) {
    for statement in statements {
      if case .declare(let name, let type, let value) = statement.kind {
        let isFirst: Bool = !isLocal(name)
        locals[Word(name)] = .some(type.flatMap(index.receiver) ?? receiver(of: value))
        // A name may be declared in several blocks, and must hold the same in each.
        let isView: Bool =
          if case .call(.name, _) = value { receiver(of: value) == .view } else { false }
        if isFirst && isOverlay(value) { overlays.insert(Word(name)) }
        if isFirst && isView { codeViews.insert(Word(name)) }
        if !isOverlay(value) { overlays.remove(Word(name)) }
        if !isView { codeViews.remove(Word(name)) }
      }
      if case .loop(.capture(let name), let list, _) = statement.kind, let sort = receiver(of: list)
      {
        locals[Word(name)] = sort
      }
      for expression in statement.expressions { noteLocals(in: expression) }
      if case .declare(let name, _, .closure(let routine)) = statement.kind {
        localFunctions[Word(name)] = of(routine.body)
      }
      for block in statement.blocks { noteLocals(in: block) }
    }
  }

  private func noteLocals(in expression: Expression) {
    if case .closure(let routine) = expression {
      closureParameters.formUnion(routine.parameters.map { Word($0.name) })
      noteLocals(in: routine)
    }
    // `if let x` names the same thing as before, and may shadow a property for one block only.
    if case .binding(let name, let value) = expression, value.lastName != name {
      locals[Word(name)] = .some(receiver(of: value))
      overlays.remove(Word(name))
      codeViews.remove(Word(name))
    }
    expression.forEachPart { noteLocals(in: $0) }
    if case .call(.member(let list?, let name), let arguments) = expression,
      ["forEach", "map"].contains(name), case .closure(let body)? = arguments.first?.value,
      let sort = receiver(of: list), sort.isPartOfBar
    {
      locals[Word(body.parameters.first?.name ?? "$0")] = sort
    }
  }
}

extension Aspects {
  /// Not an effect on UIKit: the code only prepares a value that other code needs.
  static let data: Aspects = Aspects(rawValue: 1 << 30)
  /// The code calls something that navigates, but is too far from the screens for its own callers
  /// to be looked for.
  static let remoteNavigation: Aspects = Aspects(rawValue: 1 << 29)

  /// Without the marks that only the slicer uses.
  var effects: Aspects { subtracting([.data, .remoteNavigation]) }
}

extension Receiver {
  /// The endings of names that give a bar away.
  static let barNames: [String] = ["navBar", "NavBar", "NavigationBar", "naviBar"]

  /// The same for a navigation controller.
  static let stackNames: [String] = ["navController", "NavigationController", "nav", "Nav"]

  private static let lastLetters: [UInt8] = (barNames + stackNames).compactMap(\.utf8.last)

  /// What a property such as `navBar` or `mainNavigationController` probably holds.
  fileprivate init?(guessedFrom name: String) {
    // This is asked of every name, and few end in one of these letters.
    guard name.utf8.last.map(Self.lastLetters.contains) == true else { return nil }
    if Self.barNames.contains(where: name.hasSuffix) {
      self = .bar
    } else if Self.stackNames.contains(where: name.hasSuffix) {
      self = .navigation
    } else {
      return nil
    }
  }
}
