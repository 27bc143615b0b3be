import Simulation
import SwiftParser
import SwiftSyntax

extension Lowerer {
  static let assignments: Set<String> = ["+=", "-=", "*=", "/="]

  /// Swift's precedence groups, loosest first. Any other operator binds just above `?:`.
  private static let precedences: [Set<String>] = [
    assignments.union(["="]), ["?"], [], ["||"], ["&&"],
    ["==", "!=", "===", "!==", "<", "<=", ">", ">=", "~="], ["??"], ["as", "is"], ["...", "..<"],
    ["+", "-", "|", "^"], ["*", "/", "%", "&"], ["<<", ">>"],
  ]

  func expression(_ syntax: ExprSyntax) -> Expression {
    nested(syntax, otherwise: .unknown("deep code")) {
      compound(syntax) ?? literal(syntax) ?? .unknown("…")
    }
  }

  /// Statements where a value is expected.
  func result(of body: [Statement], at node: some SyntaxProtocol) -> Expression {
    .call(.closure(Routine(body: body, line: position(of: node).line)), [])
  }

  private func compound(_ syntax: ExprSyntax) -> Expression? {
    switch syntax.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let reference): .name(name(reference.baseName))
    case .memberAccessExpr(let access):
      .member(access.base.map(expression), name(access.declName.baseName))
    case .functionCallExpr(let call):
      self.call(expression(call.calledExpression), arguments(of: call))
    case .sequenceExpr(let sequence): operations(sequence)
    case .optionalChainingExpr(let wrapper): expression(wrapper.expression)
    case .forceUnwrapExpr(let wrapper): expression(wrapper.expression)
    case .tryExpr(let wrapper): expression(wrapper.expression)
    case .awaitExpr(let wrapper): expression(wrapper.expression)
    case .inOutExpr(let wrapper): passing(expression(wrapper.expression))
    case .genericSpecializationExpr(let wrapper): expression(wrapper.expression)
    case .superExpr: .name("super")
    case .closureExpr(let closure): .closure(routine(closure))
    case .subscriptCallExpr(let call):
      .index(
        expression(call.calledExpression),
        call.arguments.first.map { expression($0.expression) }
          ?? .null)
    case .tupleExpr(let tuple):
      tuple.elements.count == 1
        ? arguments(tuple.elements)[0].value : .tuple(arguments(tuple.elements))
    case .prefixOperatorExpr(let prefixed):
      prefixed.operator.text == "!"
        ? .not(expression(prefixed.expression))
        : .binary(prefixed.operator.text, .number(0), expression(prefixed.expression))
    case .patternExpr(let wrapper): pattern(wrapper.pattern)
    case .discardAssignmentExpr: .capture("_")
    case .typeExpr(let type): .name(typeName(type.type) ?? "")
    case .ifExpr, .switchExpr: result(of: statements(of: syntax, isResult: true), at: syntax)
    case .macroExpansionExpr(let macro): self.macro(macro)
    default: nil
    }
  }

  private func passing(_ variable: Expression) -> Expression {
    if variable.isPath { inouts.append(variable) }
    return variable
  }

  /// `[Element]()` and `[Key: Value]()` parse as calls of literals.
  private func call(_ callee: Expression, _ arguments: [Argument]) -> Expression {
    switch callee {
    case .list: .call(.name("Array"), arguments)
    case .table where arguments.isEmpty: .table([])
    default: .call(callee, arguments)
    }
  }

  private func literal(_ syntax: ExprSyntax) -> Expression? {
    switch syntax.as(ExprSyntaxEnum.self) {
    case .nilLiteralExpr: .null
    case .booleanLiteralExpr(let flag): .flag(flag.literal.text == "true")
    case .integerLiteralExpr(let number): number.representedLiteralValue.map { .number(Double($0)) }
    case .floatLiteralExpr(let number):
      number.representedLiteralValue.flatMap { $0.isFinite ? .number($0) : nil }
    case .stringLiteralExpr(let string):
      value(of: string).map { .text(String($0.prefix(Limits.textLength))) }
        ?? .joined(string.segments.map(segment))
    case .arrayExpr(let array): .list(array.elements.map { expression($0.expression) })
    case .dictionaryExpr(let dictionary):
      .table(
        dictionary.content.as(DictionaryElementListSyntax.self)?
          .flatMap { [expression($0.key), expression($0.value)] } ?? [])
    default: nil
    }
  }

  /// `nil` if it has interpolations. One letter may stand for a whole string.
  private func value(of string: StringLiteralExprSyntax) -> String? {
    string.segments.totalLength.utf8Length == 1
      ? source(of: string.segments) : string.representedLiteralValue
  }

  private func segment(_ segment: StringLiteralSegmentListSyntax.Element) -> Expression {
    switch segment {
    case .stringSegment(let text): .text(String(text.content.text.prefix(Limits.textLength)))
    case .expressionSegment(let value): arguments(value.expressions).first?.value ?? .null
    @unknown default: .unknown("…")
    }
  }

  private func macro(_ macro: MacroExpansionExprSyntax) -> Expression? {
    let values: [Argument] = arguments(macro.arguments)
    return switch macro.macroName.text {
    case "selector": values.first?.value.lastName.map(Expression.selector)
    case "colorLiteral": .call(.name("UIColor"), values)
    case "imageLiteral": .call(.name("UIImage"), values.map { Argument("named", $0.value) })
    default: nil
    }
  }

  private func arguments(_ list: LabeledExprListSyntax) -> [Argument] {
    list.map { Argument($0.label.map(name), expression($0.expression)) }
  }

  private func arguments(of call: FunctionCallExprSyntax) -> [Argument] {
    arguments(call.arguments)
      + (call.trailingClosure.map { [Argument(nil, .closure(routine($0)))] } ?? [])
      + call.additionalTrailingClosures.map {
        Argument(name($0.label), .closure(routine($0.closure)))
      }
  }

  private func routine(_ closure: ClosureExprSyntax) -> Routine {
    let names: [String] =
      switch closure.signature?.parameterClause {
      case .simpleInput(let list): list.map { name($0.name) }
      case .parameterClause(let clause):
        clause.parameters.map { name($0.secondName ?? $0.firstName) }
      default: []
      }
    let captures: [Statement] =
      closure.signature?.capture?.items.compactMap { capture in
        capture.initializer.map {
          statement(.declare(name(capture.name), type: nil, expression($0.value)), at: capture)
        }
      } ?? []
    return Routine(
      parameters: names.map { Routine.Parameter(name: $0) },
      body: captures + block(closure.statements, givesValue: true), line: position(of: closure).line
    )
  }

  /// The parser leaves operators as a flat run of operands and signs. Folding them with its own
  /// operator table would rebuild the tree and lose the positions.
  private func operations(_ sequence: SequenceExprSyntax) -> Expression {
    var rest: ArraySlice<ExprSyntax> = ArraySlice(sequence.elements)
    return nested(sequence, by: rest.count / 2, otherwise: .unknown("long code")) {
      operations(&rest, from: 0)
    }
  }

  private func operations(_ rest: inout ArraySlice<ExprSyntax>, from minimum: Int) -> Expression {
    var left: Expression = rest.popFirst().map(expression) ?? .null
    while let node = rest.first {
      let middle: ExprSyntax? = node.as(UnresolvedTernaryExprSyntax.self)?.thenExpression
      let sign: String = middle == nil ? node.firstToken(viewMode: .all)?.text ?? "" : "?"
      let level: Int = Self.precedences.firstIndex { $0.contains(sign) } ?? 2
      guard level >= minimum else { break }
      rest.removeFirst()
      let right: Expression = operations(&rest, from: level < 2 || sign == "??" ? level : level + 1)
      left =
        switch sign {
        case "?": .ternary(left, middle.map(expression) ?? .null, right)
        case "as": .cast(left, right.lastName ?? "")
        case "is": .matches(left, .cast(.capture("_"), right.lastName ?? ""))
        default: .binary(sign, left, right)
        }
    }
    return left
  }
}
