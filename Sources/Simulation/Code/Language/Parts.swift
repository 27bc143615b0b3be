extension Statement {
  /// The expressions that it holds itself, outside any block.
  package var expressions: [Expression] {
    switch kind {
    case .declare(_, _, let value), .evaluate(let value), .exit(let value): [value]
    case .assign(let first, let second), .loop(let first, let second, _): [first, second]
    case .branch(let arms, _): arms.map(\.condition)
    case .require(let arm), .repeating(let arm): [arm.condition]
    case .deferred, .leave, .skip: []
    }
  }

  package var blocks: [[Statement]] {
    switch kind {
    case .branch(let arms, _): arms.map(\.body)
    case .require(let arm), .repeating(let arm): [arm.body]
    case .loop(_, _, let body), .deferred(let body): [body]
    case .declare, .assign, .evaluate, .exit, .leave, .skip: []
    }
  }

  /// Whether control could leave by it, and not reach the next statement.
  package var mayJump: Bool {
    switch kind {
    case .exit, .leave, .skip, .require: true
    case .branch(let arms, isSwitch: true): arms.contains { $0.body.contains(where: \.mayExit) }
    case .branch(let arms, _): arms.contains { $0.body.contains(where: \.mayJump) }
    default: mayExit
    }
  }

  /// Whether it could leave its routine.
  package var mayExit: Bool {
    if case .exit = kind { return true }
    return blocks.contains { $0.contains(where: \.mayExit) }
  }
}

extension Expression {
  package func forEachPart(_ visit: (Expression) -> Void) {
    switch self {
    case .null, .flag, .number, .text, .name, .closure, .selector, .available, .capture, .unknown,
      .member(nil, _):
      break
    case .member(let part?, _), .not(let part), .cast(let part, _), .binding(_, let part):
      visit(part)
    case .joined(let parts), .list(let parts), .table(let parts): parts.forEach(visit)
    case .call(let callee, let arguments):
      visit(callee)
      for argument in arguments { visit(argument.value) }
    case .tuple(let arguments): for argument in arguments { visit(argument.value) }
    case .index(let left, let right), .binary(_, let left, let right),
      .matches(let left, let right):
      visit(left)
      visit(right)
    case .ternary(let test, let yes, let no): [test, yes, no].forEach(visit)
    }
  }

  /// For a callee: the function's name, or the type's for an initialiser.
  package var calledName: String? {
    switch self {
    case .member(.name(let type), "init") where type != "self" && type != "super": type
    case .name(let name), .member(_, let name): name
    default: nil
    }
  }
}
