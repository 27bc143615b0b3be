import NavigationModel
import Simulation

/// Who declares, mentions and assigns each name in an app, from the outlines alone.
///
/// A class, since every slice holds it. It does not change once it is made.
final class CodeIndex: @unchecked Sendable {
  /// A declaration: which file, and which of its spans.
  final class Entry: Sendable {
    let file: Int
    let number: Int
    let span: Outline.Span

    init(file: Int, number: Int, span: Outline.Span) {
      (self.file, self.number, self.span) = (file, number, span)
    }
  }

  let outlines: [Outline]
  private(set) var entries: [Entry] = []
  /// Every type that is declared or extended, still without members.
  private(set) var types: [String: TypeDeclaration] = [:]
  private(set) var unread: [Unread] = []
  /// Functions by their `called` name, initialisers by their type's, and cases by their type.
  private(set) var declarations: [Word: [Int]] = [:]
  /// The properties that can hold a closure, by type.
  private(set) var closureProperties: [String: [Int]] = [:]
  /// The classes that override `viewDidLoad`, and so are controllers whatever they inherit from.
  private let loaders: Set<String>
  private var receivers: [Word: Receiver?] = [:]
  private var mentioners: [Word: [Int]] = [:]
  private var assigners: [Word: [Int]] = [:]
  private(set) var subclasses: [String: [String]] = [:]
  /// Declarations by `Type.name`.
  private var members: [Word: [Int]] = [:]
  /// By entry: its type's number, and from where its name can mean it.
  private var owners: [Int] = []
  private var reaches: [Reach] = []
  private var screenMakers: [Bool] = []
  /// By type: what sort of UIKit object it is, and whether it deals in screens.
  private var sorts: [Receiver?] = []
  private var screenHolders: [Bool] = []
  /// By type: its name, and those of its ancestors and descendants.
  private var typeWords: [Word] = []
  private var kin: [Set<Word>] = []
  /// By type: the numbers of its kin and of the globals, and of those whose kin it is.
  private var relatives: [[Int]] = []
  private var dependants: [[Int]] = []
  /// By file: the types that it names, and their descendants.
  private var namedTypes: [Set<Word>] = []

  private enum Reach {
    case everywhere, global, anyObject, namedTypes
  }

  /// Where namesakes clash, the earlier outline wins.
  init(_ outlines: [Outline]) {
    self.outlines = outlines
    loaders = Set(
      outlines.flatMap {
        $0.spans.filter { $0.name == "viewDidLoad" && $0.mentions.contains("super") }.map(\.owner)
      })
    let skipped: [Set<String>] = collectTypes()
    for (file, outline) in outlines.enumerated() {
      for (number, span) in outline.spans.enumerated()
      where !skipped[file].contains(span.owner) && !isSwiftUI(span.owner) {
        declarations[Self.key(of: span), default: []].append(entries.count)
        members[Word(span.owner).dot(Word(span.name)), default: []].append(entries.count)
        if span.kind == .variable, span.hasArrow {
          closureProperties[span.owner, default: []].append(entries.count)
        }
        entries.append(Entry(file: file, number: number, span: span))
      }
    }
    numberTypes()
    let known: Set<Word> = Set(
      (declarations.keys + subclasses.keys.map { Word($0).called }
        + entries.lazy.filter { $0.span.kind == .variable }.map { Word($0.span.name).called })
        .flatMap { [$0, $0.foreign] })
    let controllers: [String] = types.keys.filter(isController)
    let screenWords: Set<Word> = Set(
      (controllers + [
        "UIViewController", "UINavigationController", "UITabBarController", "UIWindow",
      ]).map { Word($0) })
    screenMakers = entries.parallelMap { $0.span.mentions.contains(where: screenWords.contains) }
    screenHolders = sorts.map { $0?.isKind(of: .controller) == true }
    declarations = declarations.mapValues { [owners] in
      $0.count > 8 ? $0.sorted { owners[$0] < owners[$1] } : $0
    }
    let mentions: [[Word]] = entries.parallelMap {
      Array($0.span.mentions.lazy.filter(known.contains))
    }
    for index in entries.indices.sorted(by: { owners[$0] < owners[$1] }) {
      let entry: Entry = entries[index]
      if screenMakers[index], receiver(ofEntry: index) == nil,
        types[entry.span.owner]?.kind ?? .extension != .extension
      {
        screenHolders[owners[index]] = true
      }
      for word in mentions[index] {
        mentioners[word, default: []].append(index)
      }
      for word in entry.span.assigned { assigners[word, default: []].append(index) }
    }
  }

  static func key(of span: Outline.Span) -> Word {
    switch span.kind {
    case .function: Word(span.name == "init" ? span.owner : span.name).called
    case .enumCase: Word(span.owner)
    default: Word(span.name)
    }
  }

  func lineage(of type: String) -> [String] { types[type]?.lineage ?? Vocabulary.lineage(of: type) }

  func receiver(of type: String) -> Receiver? {
    receivers[Word(type)] ?? Receiver(lineage: lineage(of: type))
  }

  /// What sort of UIKit object a declaration belongs to.
  func receiver(ofEntry entry: Int) -> Receiver? { sorts[owners[entry]] }

  func isSwiftUI(_ type: String) -> Bool {
    guard let declared = types[type], declared.kind != .class else { return false }
    return declared.lineage.contains { ["View", "ViewModifier", "PreviewProvider"].contains($0) }
  }

  /// The declarations that `word` could mean where `user` says it.
  func meanings(of word: Word, isForeign: Bool, in user: Int) -> [Int] {
    let all: [Int] = declarations[word] ?? []
    let isOwn: Bool = !isForeign && all.first.map { reaches[$0] != .everywhere } == true
    return (isOwn ? narrow(all, to: relatives[owners[user]]) : all).filter {
      sees(user, $0, isForeign: isForeign)
    }
  }

  /// The declarations that could use `target`, by the name `word`.
  func users(of target: Int, as word: Word) -> [Int] { find(word, in: mentioners, seeing: target) }

  /// The declarations that could assign to the property `target`.
  func writers(of target: Int) -> [Int] {
    find(Word(entries[target].span.name), in: assigners, seeing: target)
  }

  /// The declarations of the same name in the subclasses of a declaration's type.
  func overriders(of entry: Int) -> [Int] {
    let span: Outline.Span = entries[entry].span
    return (subclasses[span.owner] ?? []).flatMap { members[Word($0).dot(Word(span.name))] ?? [] }
  }

  func isController(_ type: String) -> Bool {
    receiver(of: type)?.isKind(of: .controller) == true
  }

  /// Whether it is a class of view. The model has no counterpart of an object of such a class, so
  /// how that looks is of no account.
  func isViewClass(_ type: String) -> Bool {
    types[type]?.kind == .class && receiver(of: type) == .view
  }

  /// Whether a declaration belongs to a controller, or to something that deals in them, such as a
  /// coordinator or the app's delegate.
  func holdsScreens(_ entry: Int) -> Bool {
    screenHolders[owners[entry]] || makesScreen(entry)
  }

  /// Whether a declaration names a controller's class or the window's.
  func makesScreen(_ entry: Int) -> Bool { screenMakers[entry] }

  /// Whether two declarations can belong to one object.
  func areKin(_ user: Int, _ target: Int) -> Bool {
    kin[owners[user]].contains(typeWords[owners[target]])
  }

  /// Whether any code calls an initialiser of that class by name.
  func isEverMade(_ type: String) -> Bool { mentioners[Word(type).called] != nil }

  private func find(_ word: Word, in table: [Word: [Int]], seeing target: Int) -> [Int] {
    let own: [Int] = table[word] ?? []
    let isMember: Bool = reaches[target] == .anyObject || reaches[target] == .namedTypes
    return (isMember ? narrow(own, to: dependants[owners[target]]) : own).filter {
      sees($0, target, isForeign: false)
    }
      + (table[word.foreign] ?? []).filter { sees($0, target, isForeign: true) }
  }

  /// Of declarations in the order of their types' numbers, at least those of `types`. Every screen
  /// has its `setUp`, and going through all of those for each would take quadratic time.
  private func narrow(_ sorted: [Int], to types: [Int]) -> [Int] {
    guard sorted.count > 8 * types.count else { return sorted }
    return types.flatMap { type in
      sorted[sorted.firstIndex(whereFromNowOn: { owners[$0] >= type })...].prefix {
        owners[$0] == type
      }
    }
  }

  /// With no types to go by, a member of another object is taken to be meant if the file names a
  /// type that has it, or if hardly anything else has that name.
  private func sees(_ user: Int, _ target: Int, isForeign: Bool) -> Bool {
    let reach: Reach = reaches[target]
    if reach == .everywhere { return true }
    if reach == .global { return !isForeign }
    if areKin(user, target) { return true }
    guard isForeign else { return false }
    return reach == .anyObject || namedTypes[entries[user].file].contains(typeWords[owners[target]])
  }

  /// Numbers the types, so that the questions which are asked most need no strings.
  private func numberTypes() {
    let names: [String] = [""] + types.keys.sorted()
    let numbers: [String: Int] = Dictionary(zip(names, names.indices)) { first, _ in first }
    var family: [Word: [Word]] = [:]
    typeWords = names.map { Word($0) }
    kin = names.map { _ in [] }
    sorts = names.map(receiver(of:))
    for (number, name) in names.enumerated().dropFirst() {
      for ancestor in lineage(of: name) {
        guard let other = numbers[ancestor] else { continue }
        kin[number].insert(typeWords[other])
        guard types[ancestor]?.kind != .extension else { continue }
        kin[other].insert(typeWords[number])
        family[Word(ancestor), default: []].append(typeWords[number])
      }
    }
    let byWord: [Word: Int] = Dictionary(zip(typeWords, names.indices)) { first, _ in first }
    relatives = kin.map { [0] + $0.compactMap { byWord[$0] }.sorted() }
    dependants = names.map { _ in [] }
    for (number, all) in relatives.enumerated() {
      for other in all.dropFirst() { dependants[other].append(number) }
    }
    namedTypes = outlines.parallelMap { [family] in Set($0.typeNames.flatMap { family[$0] ?? [] }) }
    owners = entries.map { numbers[$0.span.owner] ?? 0 }
    reaches = entries.map { entry in
      let span: Outline.Span = entry.span
      if span.name == "init" || span.kind == .enumCase { return .everywhere }
      if span.owner.isEmpty { return .global }
      let isRare: Bool = declarations[Self.key(of: span)]?.count ?? 0 <= 2
      return isRare || types[span.owner]?.kind == .extension ? .anyObject : .namedTypes
    }
  }

  /// Returns, for each file, the controllers that an earlier file has declared already.
  private func collectTypes() -> [Set<String>] {
    var supertypes: [String: [String]] = [:]
    var twins: [(file: Int, head: Outline.Head)] = []
    let heads: [(file: Int, head: Outline.Head)] = outlines.enumerated().flatMap { file, outline in
      outline.heads.map { (file, $0) }
    }
    for (file, head) in heads.filter({ $0.head.kind != .extension })
      + heads.filter({ $0.head.kind == .extension })
    {
      if types[head.name] == nil {
        types[head.name] = TypeDeclaration(
          kind: head.kind, lineage: [], position: outlines[file].position(at: head.offset))
      } else if head.kind == .class {
        twins.append((file, head))
        continue
      }
      supertypes[head.name, default: []] += head.supertypes
    }
    for name in types.keys.sorted() {
      let lineage: [String] = lineage(of: name, supertypes: supertypes)
      types[name]?.lineage = lineage
      let receiver: Receiver? = Receiver(lineage: lineage)
      // A recogniser of the app's own class is never the one behind swipe-back.
      receivers[Word(name)] = .some(
        receiver == .gesture && types[name]?.kind == .class ? nil : receiver)
      for ancestor in lineage.dropFirst() where types[ancestor]?.kind == .class {
        subclasses[ancestor, default: []].append(name)
      }
    }
    var skipped: [Set<String>] = outlines.map { _ in [] }
    for (file, head) in twins
    where lineage(of: head.name).contains("UIResponder")
      && types[head.name]?.position.file != outlines[file].path
    {
      skipped[file].insert(head.name)
      let reason: String = "another \(head.name) was read in its place"
      unread.append(Unread(position: outlines[file].position(at: head.offset), reason: reason))
    }
    return skipped
  }

  /// Superclasses first, then the app's protocols, then UIKit's own classes.
  private func lineage(of name: String, supertypes: [String: [String]]) -> [String] {
    var classes: [String] = [name]
    while types[classes[classes.count - 1]]?.kind == .class,
      let next = supertypes[classes[classes.count - 1]]?.first
    {
      guard !classes.contains(next), classes.count < Limits.lineageLength else {
        let reason: String = "the superclasses of \(name) have no end"
        unread += types[name].map { [Unread(position: $0.position, reason: reason)] } ?? []
        break
      }
      classes.append(next)
    }
    func outside(_ type: String) -> [String] {
      (types[type]?.kind ?? .extension) == .extension ? Vocabulary.lineage(of: type) : [type]
    }
    var lineage: [String] = classes.dropLast() + outside(classes[classes.count - 1])
    if Receiver(lineage: lineage) == nil, classes.contains(where: loaders.contains) {
      lineage += Vocabulary.lineage(of: Receiver.controller.rawValue).filter {
        !lineage.contains($0)
      }
    }
    var index: Int = 0
    while index < lineage.count, lineage.count < 2 * Limits.lineageLength {
      for type in supertypes[lineage[index]] ?? [] where !lineage.contains(type) {
        lineage += outside(type).filter { !lineage.contains($0) }
      }
      index += 1
    }
    return lineage
  }
}

extension CodeIndex {
  /// Whether the app adds a member of that name to such an object, in a subclass or an extension.
  func isOwnMember(_ name: String, of receiver: Receiver) -> Bool {
    [Word(name), Word(name).called].flatMap { declarations[$0] ?? [] }.contains { entry in
      let owner: String = entries[entry].span.owner
      return self.receiver(of: owner).map(receiver.isKind) == true
        || types[owner]?.kind == .protocol || owner == "NSObject"
    }
  }
}
