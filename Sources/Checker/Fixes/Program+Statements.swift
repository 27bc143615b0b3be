import NavigationModel
import Simulation

extension Program {
  /// What the statement at `position` writes to or calls a method of, if that is written out.
  func receiver(at position: SourcePosition) -> Phrase? {
    switch statement(at: position)?.kind {
    case .assign(.member(let base?, _), _), .evaluate(.call(.member(let base?, _), _)):
      Phrase(quoting: base)
    case .assign(.name, _), .evaluate(.call(.name, _)): Phrase("self")
    default: nil
    }
  }

  func statement(at position: SourcePosition) -> Statement? {
    var (copy, found): (Program, Statement?) = (self, nil)
    copy.rewriteStatement(at: position) { statement in
      found = statement
      return [statement]
    }
    return found
  }

  /// Statements inside closures are out of its reach.
  mutating func rewriteStatement(
    at position: SourcePosition, _ rewrite: (Statement) -> [Statement]
  ) {
    func rewritten(_ body: [Statement]) -> [Statement] {
      body.flatMap { statement -> [Statement] in
        if (statement.line, statement.column) == (position.line, position.column) {
          return rewrite(statement)
        }
        guard case .branch(var arms, let isSwitch) = statement.kind else { return [statement] }
        for index in arms.indices { arms[index].body = rewritten(arms[index].body) }
        var copy: Statement = statement
        copy.kind = .branch(arms, isSwitch: isSwitch)
        return [copy]
      }
    }
    for (typeName, type) in types {
      for (name, overloads) in type.members {
        for index in overloads.indices where overloads[index].position.file == position.file {
          guard let body = overloads[index].routine?.body, case let new = rewritten(body),
            new != body
          else { continue }
          types[typeName]?.members[name]?[index].routine?.body = new
        }
      }
    }
  }
}
