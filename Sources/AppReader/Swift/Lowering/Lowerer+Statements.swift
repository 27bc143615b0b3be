import NavigationModel
import Simulation
import SwiftSyntax

extension Lowerer {
  /// With `givesValue`, a lone expression, `if` or `switch` is the result, as in Swift.
  func block(_ items: CodeBlockItemListSyntax?, givesValue: Bool = false) -> [Statement] {
    guard let items else { return [] }
    let isResult: Bool = givesValue && items.count == 1
    return nested(items, otherwise: []) {
      items.flatMap { item -> [Statement] in
        forgettingInouts(after: item) {
          switch item.item {
          case .decl(let declaration): statements(of: declaration, isResult: isResult)
          case .stmt(let syntax): statements(of: syntax, isResult: isResult)
          case .expr(let syntax): statements(of: syntax, isResult: isResult)
          @unknown default: []
          }
        }
      }
    }
  }

  /// Arguments are passed by value, so what was passed as `&name` is no longer known afterwards.
  func forgettingInouts(after node: some SyntaxProtocol, _ lower: () -> [Statement]) -> [Statement]
  {
    let outer: [Expression] = inouts
    inouts = []
    defer { inouts = outer }
    let lowered: [Statement] = lower()
    return lowered + inouts.map { statement(.assign($0, .unknown($0.lastName ?? "…")), at: node) }
  }

  func statement(_ kind: Statement.Kind, at node: some SyntaxProtocol) -> Statement {
    let position: SourcePosition = position(of: node)
    return Statement(kind, line: position.line, column: position.column)
  }

  func statements(of syntax: ExprSyntax, isResult: Bool) -> [Statement] {
    if let branch = syntax.as(IfExprSyntax.self) {
      return [statement(.branch(arms(of: branch, isResult), isSwitch: false), at: syntax)]
    }
    if let selection = syntax.as(SwitchExprSyntax.self) {
      return statements(of: selection, isResult: isResult)
    }
    let lowered: Expression = expression(syntax)
    if case .binary("=", .tuple(let targets), let value) = lowered {
      let parts: [Statement.Kind] = targets.enumerated().map {
        .assign($1.value, .member(.name("tuple"), String($0)))
      }
      return ([.declare("tuple", type: nil, value)] + parts).map { statement($0, at: syntax) }
    }
    let kind: Statement.Kind =
      switch lowered {
      case .binary("=", .capture, let value): .evaluate(value)
      case .binary("=", let target, let value): .assign(target, value)
      case .binary(let sign, let target, let value) where Self.assignments.contains(sign):
        .assign(
          target, .binary(String(sign.dropLast()), target.isPath ? target : .unknown("…"), value))
      case let value: isResult ? .exit(value) : .evaluate(value)
      }
    return [statement(kind, at: syntax)]
  }

  func pattern(_ syntax: PatternSyntax) -> Expression {
    switch syntax.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let pattern): .capture(name(pattern.identifier))
    case .valueBindingPattern(let binding): pattern(binding.pattern)
    case .expressionPattern(let value): expression(value.expression)
    case .isTypePattern(let test): .cast(.capture("_"), typeName(test.type) ?? "")
    case .tuplePattern(let tuple): .tuple(tuple.elements.map { Argument(nil, pattern($0.pattern)) })
    default: .capture("_")
    }
  }

  private func statements(of declaration: DeclSyntax, isResult: Bool) -> [Statement] {
    switch declaration.as(DeclSyntaxEnum.self) {
    case .variableDecl(let variable):
      return variable.bindings.map { binding in
        var value: Expression = firstValue(of: binding)
        if case .getter(let items)? = binding.accessorBlock?.accessors {
          value = result(of: block(items, givesValue: true), at: binding)
        }
        let target: Expression = pattern(binding.pattern)
        guard case .capture(let name) = target else {
          return statement(.evaluate(.matches(value, target)), at: variable)
        }
        let type: String? = typeName(binding.typeAnnotation?.type)
        return statement(.declare(name, type: type, value), at: variable)
      }
    case .functionDecl(let function):
      let closure: Expression = .closure(routine(function))
      return [statement(.declare(name(function.name), type: nil, closure), at: function)]
    case .ifConfigDecl(let conditional):
      guard case .statements(let items)? = BuildCondition.activeClause(of: conditional) else {
        return []
      }
      return block(items, givesValue: isResult)
    default:
      return []
    }
  }

  private func statements(of syntax: StmtSyntax, isResult: Bool) -> [Statement] {
    let kind: Statement.Kind
    switch syntax.as(StmtSyntaxEnum.self) {
    case .expressionStmt(let wrapper):
      return statements(of: wrapper.expression, isResult: isResult)
    case .labeledStmt(let labeled):
      return statements(of: labeled.statement, isResult: false)
    case .returnStmt(let exit):
      kind = .exit(exit.expression.map(expression) ?? .null)
    case .throwStmt:
      if catchDepth > 0 { fail("a throw is not followed to its catch", at: position(of: syntax)) }
      kind = .exit(.unknown("an error"))
    case .guardStmt(let check):
      kind = .require(Statement.Arm(condition(check.conditions), block(check.body.statements)))
    case .forStmt(let loop):
      var body: [Statement] = block(loop.body.statements)
      if let filter = loop.whereClause {
        let arm: Statement.Arm = Statement.Arm(expression(filter.condition), body)
        body = [statement(.branch([arm], isSwitch: false), at: filter)]
      }
      kind = .loop(pattern(loop.pattern), expression(loop.sequence), body)
    case .whileStmt(let loop):
      kind = .repeating(Statement.Arm(condition(loop.conditions), block(loop.body.statements)))
    case .repeatStmt(let loop):
      kind = .loop(.capture("_"), .list([.null]), block(loop.body.statements))
    case .deferStmt(let later):
      kind = .deferred(block(later.body.statements))
    case .doStmt(let attempt):
      let handlers: [Statement.Arm] = attempt.catchClauses.map { clause in
        let question: String = "the error of line \(position(of: clause).line) is thrown"
        return Statement.Arm(.not(.unknown(question)), block(clause.body.statements))
      }
      catchDepth += handlers.count
      defer { catchDepth -= handlers.count }
      // Each handler is the `else` of a condition that is presumed to hold.
      return [statement(.branch([always(attempt.body)], isSwitch: false), at: syntax)]
        + handlers.map { handler in
          let arms: [Statement.Arm] = [
            Statement.Arm(handler.condition, []), Statement.Arm(.flag(true), handler.body),
          ]
          return statement(.branch(arms, isSwitch: false), at: syntax)
        }
    case .breakStmt:
      kind = .leave
    case .continueStmt:
      kind = .skip
    default:
      return []
    }
    return [statement(kind, at: syntax)]
  }

  private func always(_ body: CodeBlockSyntax, isResult: Bool = false) -> Statement.Arm {
    Statement.Arm(.flag(true), block(body.statements, givesValue: isResult))
  }

  private func arms(of first: IfExprSyntax, _ isResult: Bool) -> [Statement.Arm] {
    let chain: [IfExprSyntax] = Array(sequence(first: first) { $0.elseBody?.as(IfExprSyntax.self) })
    let otherwise: CodeBlockSyntax? = chain.last?.elseBody?.as(CodeBlockSyntax.self)
    return chain.map {
      Statement.Arm(condition($0.conditions), block($0.body.statements, givesValue: isResult))
    } + (otherwise.map { [always($0, isResult: isResult)] } ?? [])
  }

  private func statements(of selection: SwitchExprSyntax, isResult: Bool) -> [Statement] {
    let subject: Expression = .name("switch")
    var arms: [Statement.Arm] = []
    var fallsThrough: Bool = false
    let earlier: Int = fallthroughCount
    defer { if fallsThrough { fallthroughCount += 1 } }
    for clause in cases(selection.cases).reversed() {
      var body: [Statement] = block(clause.statements, givesValue: isResult)
      if clause.statements.last?.item.is(FallThroughStmtSyntax.self) == true {
        fallsThrough = true
        // The next case is copied, which would double at each level.
        if fallthroughCount == earlier {
          body += arms.last?.body.prefix(Limits.codeDepth) ?? []
        } else {
          fail("a fallthrough around another is not followed", at: position(of: clause))
        }
      }
      let tests: [Expression] =
        clause.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map { item in
          let test: Expression = .matches(subject, pattern(item.pattern))
          return item.whereClause.map { .binary("&&", test, expression($0.condition)) } ?? test
        } ?? []
      // A switch is exhaustive, so its last case needs no deciding; it may still bind names.
      var test: Expression = joining(tests[...], by: "||")
      if arms.isEmpty, let only = tests.first {
        body.insert(statement(.evaluate(only), at: clause), at: 0)
        test = .flag(true)
      }
      arms.append(Statement.Arm(test, body))
    }
    return [
      statement(.declare("switch", type: nil, expression(selection.subject)), at: selection),
      statement(.branch(arms.reversed(), isSwitch: true), at: selection),
    ]
  }

  private func cases(_ list: SwitchCaseListSyntax) -> [SwitchCaseSyntax] {
    list.flatMap { element -> [SwitchCaseSyntax] in
      switch element {
      case .switchCase(let clause):
        return [clause]
      case .ifConfigDecl(let conditional):
        guard case .switchCases(let inner)? = BuildCondition.activeClause(of: conditional) else {
          return []
        }
        return cases(inner)
      @unknown default:
        return []
      }
    }
  }

  private func condition(_ list: ConditionElementListSyntax) -> Expression {
    let tests: [Expression] = list.map { element in
      switch element.condition {
      case .expression(let test):
        return expression(test)
      case .matchingPattern(let test):
        return .matches(expression(test.initializer.value), pattern(test.pattern))
      case .optionalBinding(let test):
        let name: String = source(of: test.pattern).filter { $0 != "`" }
        return .binding(name, test.initializer.map { expression($0.value) } ?? .name(name))
      case .availability(let test):
        let version: VersionTupleSyntax? = test.availabilityArguments.lazy
          .compactMap { $0.argument.as(PlatformVersionSyntax.self) }
          .first { name($0.platform).hasPrefix("iOS") }?.version
        let digits: String = (version?.trimmedDescription ?? "0").split(separator: ".").prefix(2)
          .joined(separator: ".")
        let isNew: Expression = .available(min(Double(digits) ?? 0, 1000))
        return test.availabilityKeyword.text == "#available" ? isNew : .not(isNew)
      @unknown default:
        return .unknown("…")
      }
    }
    return joining(tests[...], by: "&&")
  }

  /// Halving keeps a long list shallow.
  private func joining(_ tests: ArraySlice<Expression>, by sign: String) -> Expression {
    guard tests.count > 1 else { return tests.first ?? .flag(true) }
    let half: Int = tests.count / 2
    return .binary(
      sign, joining(tests.prefix(half), by: sign), joining(tests.dropFirst(half), by: sign))
  }
}

extension Expression {
  /// Whether it is only names, members and plain subscripts, and so can be written twice.
  var isPath: Bool {
    switch self {
    case .name, .number, .text: true
    case .member(let base, _): base?.isPath != false
    case .index(let base, let key): base.isPath && key.isPath
    default: false
    }
  }
}
