import Synchronization

/// A program made ready to run: its types joined to their ancestors, and its names hashed. Every
/// run of an app shares one.
final class Linkage: Sendable {
  let program: Program
  /// The answers that the program presumes, by the identifiers of their choices.
  let presumptions: [Word: Bool]
  /// Holds the global functions and variables.
  let globals: RuntimeType

  private let types: [Word: RuntimeType]
  private let tables: [Word: MemberTable]
  /// The types that the program does not mention, though it may extend their ancestors.
  private let foreignTypes: Mutex<[Word: RuntimeType]> = Mutex([:])

  init(_ program: Program) {
    self.program = program
    presumptions = Dictionary(program.choices.map { (Word($0.id), $0.presumption) }) { first, _ in
      first
    }
    let tables: [Word: MemberTable] = program.types.byWord { MemberTable(of: $1) }
    self.tables = tables
    types = program.types.byWord { RuntimeType($0, declaredAs: $1, tables: tables) }
    globals = types[""] ?? RuntimeType("", declaredAs: nil, tables: [:])
  }

  /// A type that the program declares or extends.
  subscript(name: Word) -> RuntimeType? { types[name] }

  func type(named name: String) -> RuntimeType {
    let key: Word = Word(name)
    return types[key]
      ?? foreignTypes.withLock { known in
        if let type = known[key] { return type }
        let type: RuntimeType = RuntimeType(name, declaredAs: nil, tables: tables)
        known[key] = type
        return type
      }
  }
}

/// A type as running code sees it.
final class RuntimeType: Sendable {
  let name: String
  let key: Word
  /// `nil` if the program does not mention it.
  let kind: TypeDeclaration.Kind?
  /// Where its members are looked for, in order.
  let lineage: [String]
  /// What sort of UIKit object it is, if any.
  let receiver: Receiver?
  /// Whether it is an enumeration whose cases were read.
  let hasCases: Bool

  private let table: MemberTable

  fileprivate init(
    _ name: String, declaredAs declaration: TypeDeclaration?, tables: [Word: MemberTable]
  ) {
    (self.name, key, kind) = (name, Word(name), declaration?.kind)
    lineage = declaration?.lineage ?? Vocabulary.lineage(of: name)
    receiver = Receiver(lineage: lineage)
    hasCases =
      kind == .enum && declaration?.members.values.contains { $0.first?.kind == .enumCase } == true
    table = MemberTable(joining: lineage.compactMap { tables[Word($0)] })
  }

  /// Whether the app declares it, and does not merely extend it.
  var isOwn: Bool { kind != nil && kind != .extension }

  /// Whether all its members are known well enough to say that `.none` is not one of them.
  var lacksNone: Bool {
    kind == .class || kind == .protocol || receiver != nil || hasCases
      || ["String", "Int", "Double", "CGFloat", "Bool", "Array", "UIColor", "UIImage"].contains(
        name)
  }

  /// Its members of that name, nearest first.
  func members(_ name: Word) -> [Definition] { table.contents.overloads[name] ?? [] }
}

/// Overloads by name. It is filled when it is first asked, since a run meets few of an app's types.
private final class MemberTable: Sendable {
  final class Contents: Sendable {
    let overloads: [Word: [Definition]]

    init(_ overloads: [Word: [Definition]]) { self.overloads = overloads }
  }

  private let fill: @Sendable () -> [Word: [Definition]]
  /// `AtomicLazyReference` would do, but looks up its generic type at each use.
  private let filled: Atomic<Unmanaged<Contents>?> = Atomic(nil)

  init(of type: TypeDeclaration) {
    fill = { type.members.byWord { $1.map(Definition.init) } }
  }

  init(joining tables: [MemberTable]) {
    fill = { tables.reduce(into: [:]) { $0.merge($1.contents.overloads, uniquingKeysWith: +) } }
  }

  deinit { filled.load(ordering: .acquiring)?.release() }

  var contents: Contents {
    if let known = filled.load(ordering: .acquiring) { return known.takeUnretainedValue() }
    let new: Unmanaged<Contents> = .passRetained(Contents(fill()))
    if !filled.compareExchange(expected: nil, desired: new, ordering: .releasing).exchanged {
      new.release()
    }
    return self.contents
  }
}

extension Dictionary where Key == String {
  fileprivate func byWord<New>(_ transform: (String, Value) -> New) -> [Word: New] {
    [Word: New](map { (Word($0), transform($0, $1)) }) { first, _ in first }
  }
}
