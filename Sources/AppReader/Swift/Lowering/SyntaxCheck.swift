import SwiftParser
import SwiftSyntax

/// Parsing, and what the parser found missing or out of place.
enum SyntaxCheck {
  static func parse(_ bytes: [UInt8]) -> SourceFileSyntax {
    parse(bytes[...], as: SourceFileSyntax.self)
  }

  static func parse<Node: SyntaxParseable>(_ bytes: ArraySlice<UInt8>, as _: Node.Type) -> Node {
    bytes.withUnsafeBufferPointer {
      var parser: Parser = Parser($0, maximumNestingLevel: 4 * Limits.codeDepth)
      return Node.parse(from: &parser)
    }
  }

  /// SwiftParserDiagnostics has better words for them, but traps on some broken files.
  static func errors(in tree: some SyntaxProtocol) -> [(offset: Int, message: String)] {
    guard tree.hasError else { return [] }
    let known: String? = cause(of: Syntax(tree))
    let inner: [(offset: Int, message: String)] =
      known == nil ? tree.children(viewMode: .all).flatMap { errors(in: $0) } : []
    guard inner.isEmpty else { return inner }
    let place: AbsolutePosition =
      tree.trimmedLength.utf8Length > 0
      ? tree.positionAfterSkippingLeadingTrivia : tree.position
    return [(place.utf8Offset, "syntax error: " + (known ?? "the code nests too deep"))]
  }

  private static func cause(of node: Syntax) -> String? {
    var text: String {
      String(node.firstToken(viewMode: .all)?.text.prefix(40) ?? "").oneLine ?? ""
    }
    return switch node.as(SyntaxEnum.self) {
    case .unexpectedNodes: "unexpected '\(text)'"
    case .missingExpr: "expected an expression"
    case .missingType: "expected a type"
    case .missingPattern: "expected a name"
    case .missingDecl, .missingStmt, .missing: "expected a declaration or a statement"
    case .token(let token) where token.presence == .present: "'\(text)' is malformed"
    case .token: text.isEmpty ? "expected a name or a line end" : "expected '\(text)'"
    default: nil
    }
  }
}
