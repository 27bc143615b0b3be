import NavigationModel
import Simulation
import SwiftParser
import SwiftSyntax

/// Parses one declaration, or some of its statements, and lowers that to the simulation's language.
///
/// The tree may be that of a `Sketch`, so names and strings come from `source(of:)`, never from a token.
final class Lowerer {
  /// What the text declares or does, and what of it could not be lowered.
  struct Result: Sendable {
    var members: [Member] = []
    var statements: [Statement] = []
    var faults: [Unread] = []
  }

  /// What the present statement passes as `&name`.
  var inouts: [Expression] = []
  /// The `catch` clauses around the present statement.
  var catchDepth: Int = 0
  /// The switches so far that fall through.
  var fallthroughCount: Int = 0

  private let outline: Outline
  private let span: Outline.Span
  private let range: Range<Int>
  private let trees: TreeCache
  /// What was parsed in place of the source, if anything was.
  private var sketch: Sketch?
  private var result: Result = Result()
  private var depth: Int = 0

  /// `range` is the part of the span to parse, in bytes of the file.
  init(_ range: Range<Int>, in span: Outline.Span, of outline: Outline, trees: TreeCache) {
    (self.range, self.span, self.outline, self.trees) = (range, span, outline, trees)
    sketch = Sketch.of(range, in: outline.bytes)
  }

  /// Lowers a declaration from its keyword on. The outline has all that matters of the modifiers,
  /// which the parser is slow to read.
  func declaration() -> Result {
    guard span.range.count <= Limits.declarationSize else {
      let reason: String = "\(span.name) is longer than \(Limits.declarationSize >> 10) kB"
      fail(reason, at: outline.position(at: span.range.lowerBound))
      return result
    }
    if let lone = clean(DeclSyntax.self) {
      result.members = members(of: lone)
      return result
    }
    return lower { (list: MemberBlockItemListSyntax) in
      result.members = list.flatMap { members(of: $0.decl) }
    }
  }

  /// `isPlain` says that they are likely to be one expression.
  func statements(isPlain: Bool) -> Result {
    if isPlain, let lone = clean(ExprSyntax.self) {
      result.statements = forgettingInouts(after: lone) { statements(of: lone, isResult: false) }
      return result
    }
    return lower { (list: CodeBlockItemListSyntax) in result.statements = block(list) }
  }

  func position(of node: some SyntaxProtocol) -> SourcePosition {
    position(atOffset: node.positionAfterSkippingLeadingTrivia.utf8Offset)
  }

  /// A node as it is written in the file. The tree itself may have only a sketch of it.
  func source(of node: some SyntaxProtocol) -> String {
    let start: Int = node.positionAfterSkippingLeadingTrivia.utf8Offset
    let end: Int = max(start, node.endPositionBeforeTrailingTrivia.utf8Offset)
    return String(decoding: outline.bytes[origin(of: start)..<origin(of: end)], as: UTF8.self)
  }

  /// An identifier without its backticks.
  func name(_ token: TokenSyntax) -> String {
    let text: String = source(of: token)
    return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
  }

  /// Lowers one level deeper, unless that is too deep.
  func nested<Output>(
    _ node: some SyntaxProtocol, by levels: Int = 1, otherwise: Output, _ lower: () -> Output
  ) -> Output {
    guard depth + levels <= Limits.codeDepth else {
      fail("code nests deeper than the limit of \(Limits.codeDepth)", at: position(of: node))
      return otherwise
    }
    depth += levels
    defer { depth -= levels }
    return lower()
  }

  func routine(_ function: FunctionDeclSyntax) -> Routine {
    routine(function.signature, body: function.body, at: function)
  }

  /// What a variable starts with. Only here does it show that a `.none` is `Optional`'s.
  func firstValue(of binding: PatternBindingSyntax) -> Expression {
    let value: Expression = binding.initializer.map { expression($0.value) } ?? .null
    guard case .member(nil, "none") = value,
      binding.typeAnnotation?.type.is(OptionalTypeSyntax.self) == true
    else { return value }
    return .null
  }

  /// The bare name of a type: `UIColor` for `UIKit.UIColor?`, and `Array` for any array.
  func typeName(_ type: TypeSyntax?) -> String? {
    switch type?.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): name(type.name)
    case .memberType(let type): name(type.name)
    case .optionalType(let type): typeName(type.wrappedType)
    case .implicitlyUnwrappedOptionalType(let type): typeName(type.wrappedType)
    case .attributedType(let type): typeName(type.baseType)
    case .someOrAnyType(let type): typeName(type.constraint)
    case .compositionType(let type): typeName(type.elements.first?.type)
    case .arrayType: "Array"
    default: nil
    }
  }

  /// The text as one node, if that is all it is. A list costs the parser a look ahead for each item.
  private func clean<Node: SyntaxParseable>(_ type: Node.Type) -> Node? {
    sketch.flatMap { trees.node(type, of: $0) }
  }

  private func lower<Node: SyntaxParseable>(_ visit: (Node) -> Void) -> Result {
    if let tree = clean(Node.self) {
      visit(tree)
      return result
    }
    sketch = nil
    let tree: Node = SyntaxCheck.parse(outline.bytes[range], as: Node.self)
    visit(tree)
    if let error = SyntaxCheck.errors(in: tree).first {
      fail(error.message, at: position(atOffset: error.offset))
    }
    return result
  }

  private func position(atOffset offset: Int) -> SourcePosition {
    outline.position(at: origin(of: offset))
  }

  private func origin(of offset: Int) -> Int {
    sketch?.origin(of: offset) ?? min(range.lowerBound + offset, range.upperBound)
  }

  func fail(_ reason: String, at position: SourcePosition) {
    guard !result.faults.contains(where: { $0.reason == reason }) else { return }
    result.faults.append(
      Unread(position: position, reason: reason, aspects: .any, className: span.owner))
  }

  private func members(of declaration: DeclSyntax) -> [Member] {
    func member(_ kind: Member.Kind, _ name: String, at node: some SyntaxProtocol) -> Member {
      var member: Member = Member(kind, name: name, owner: span.owner, at: position(of: node))
      member.isStatic = span.isStatic || kind == .enumCase
      if !span.isOverride, !span.isAction, Vocabulary.overrideNames.contains(name) {
        member.lacksOverride = true
      }
      return member
    }
    switch declaration.as(DeclSyntaxEnum.self) {
    case .functionDecl(let function):
      var method: Member = member(.method, name(function.name), at: function.name)
      method.routine = routine(function)
      method.type = typeName(function.signature.returnClause?.type)
      return [method]
    case .initializerDecl(let initializer):
      var method: Member = member(.method, "init", at: initializer.initKeyword)
      method.routine = routine(initializer.signature, body: initializer.body, at: initializer)
      return [method]
    case .variableDecl(let variable):
      return variable.bindings.compactMap { binding in
        binding.pattern.as(IdentifierPatternSyntax.self).map {
          property(binding, as: member(.stored, name($0.identifier), at: binding))
        }
      }
    case .enumCaseDecl(let cases):
      return cases.elements.map { element in
        var enumCase: Member = member(.enumCase, name(element.name), at: element)
        enumCase.routine = element.rawValue.map {
          routine(giving: expression($0.value), at: $0.value)
        }
        return enumCase
      }
    default:
      return []
    }
  }

  private func property(_ binding: PatternBindingSyntax, as blank: Member) -> Member {
    var property: Member = blank
    property.type = typeName(binding.typeAnnotation?.type)
    property.routine = binding.initializer.map {
      routine(giving: firstValue(of: binding), at: $0.value)
    }
    let line: Int = property.position.line
    switch binding.accessorBlock?.accessors {
    case .getter(let items):
      property.kind = .computed
      property.routine = Routine(body: block(items, givesValue: true), line: line)
    case .accessors(let accessors):
      for accessor in accessors {
        let keyword: String = accessor.accessorSpecifier.text
        let body: [Statement] = block(accessor.body?.statements, givesValue: keyword == "get")
        if keyword == "get" {
          property.kind = .computed
          property.routine = Routine(body: body, line: line)
        } else {
          // `willSet` and `didSet` run as one, after the store.
          property.setter = Routine(body: (property.setter?.body ?? []) + body, line: line)
        }
      }
    default:
      break
    }
    return property
  }

  private func routine(giving value: Expression, at node: ExprSyntax) -> Routine {
    Routine(body: [statement(.exit(value), at: node)], line: position(of: node).line)
  }

  private func routine(
    _ signature: FunctionSignatureSyntax, body: CodeBlockSyntax?, at node: some SyntaxProtocol
  ) -> Routine {
    let parameters: [Routine.Parameter] = signature.parameterClause.parameters.map { syntax in
      var parameter: Routine.Parameter = Routine.Parameter(
        label: syntax.firstName.text == "_" ? nil : name(syntax.firstName),
        name: name(syntax.secondName ?? syntax.firstName), type: typeName(syntax.type))
      parameter.fallback =
        syntax.ellipsis == nil ? syntax.defaultValue.map { expression($0.value) } : .list([])
      return parameter
    }
    return Routine(
      parameters: parameters,
      body: block(body?.statements, givesValue: signature.returnClause != nil),
      line: position(of: node).line)
  }
}
