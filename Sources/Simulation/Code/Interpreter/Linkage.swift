/// A program made ready to run: its types joined to their ancestors, and its names hashed. Every
/// run of an app shares one.
final class Linkage: Sendable {
  let program: Program
  /// The answers that the program presumes, by the identifiers of their choices.
  let presumptions: [Word: Bool]
  /// Holds the global functions and variables.
  let globals: RuntimeType

  private let types: [Word: RuntimeType]
  private let tables: [Word: RuntimeType.Table]

  init(_ program: Program) {
    self.program = program
    presumptions = Dictionary(program.choices.map { (Word($0.id), $0.presumption) }) { first, _ in
      first
    }
    let tables: [Word: RuntimeType.Table] = program.types.byWord { _, type in
      type.members.byWord { $1.map(Definition.init) }
    }
    self.tables = tables
    types = program.types.byWord { RuntimeType($0, declaredAs: $1, tables: tables) }
    globals = types[""] ?? RuntimeType("", declaredAs: nil, tables: [:])
  }

  /// A type that the program declares or extends.
  subscript(name: Word) -> RuntimeType? { types[name] }

  /// A type that the program does not mention, though it may extend its ancestors.
  func foreignType(_ name: String) -> RuntimeType {
    RuntimeType(name, declaredAs: nil, tables: tables)
  }
}

/// A type as running code sees it.
final class RuntimeType: Sendable {
  /// Overloads by name.
  typealias Table = [Word: [Definition]]

  let name: String
  /// `nil` if the program does not mention it.
  let kind: TypeDeclaration.Kind?
  /// Where its members are looked for, in order.
  let lineage: [String]
  /// What sort of UIKit object it is, if any.
  let receiver: Receiver?

  /// Whether it is an enumeration whose cases were read.
  let hasCases: Bool

  private let tables: [Table]

  fileprivate init(_ name: String, declaredAs declaration: TypeDeclaration?, tables: [Word: Table])
  {
    (self.name, kind) = (name, declaration?.kind)
    lineage = declaration?.lineage ?? Vocabulary.lineage(of: name)
    receiver = Receiver(lineage: lineage)
    hasCases =
      kind == .enum && declaration?.members.values.contains { $0.first?.kind == .enumCase } == true
    self.tables = lineage.compactMap { tables[Word($0)] }.filter { !$0.isEmpty }
  }

  /// Whether the app declares it, and does not merely extend it.
  var isOwn: Bool { kind != nil && kind != .extension }

  /// Its members of that name, nearest first.
  func members(_ name: Word) -> [Definition] {
    var all: [Definition] = []
    for table in tables {
      guard let found = table[name] else { continue }
      all = all.isEmpty ? found : all + found
    }
    return all
  }
}

/// A member behind a reference, since running code hands members around all the time.
@dynamicMemberLookup
final class Definition: Sendable {
  let member: Member
  let key: Word
  /// How it is spoken of where its value is not known.
  let spelling: String

  init(_ member: Member) {
    (self.member, key) = (member, Word(member.name))
    spelling =
      member.isStatic && !member.owner.isEmpty ? "\(member.owner).\(member.name)" : member.name
  }

  @inline(__always)
  subscript<Property>(dynamicMember path: KeyPath<Member, Property>) -> Property {
    member[keyPath: path]
  }
}

extension Dictionary where Key == String {
  fileprivate func byWord<New>(_ transform: (String, Value) -> New) -> [Word: New] {
    [Word: New](map { (Word($0), transform($0, $1)) }) { first, _ in first }
  }
}
