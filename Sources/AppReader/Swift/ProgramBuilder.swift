import NavigationModel
import Simulation

/// Puts the selected declarations together as a program, and accounts for what it will not run.
struct ProgramBuilder {
  let index: CodeIndex
  let selection: Selection

  func program(resources: Resources) -> Program {
    var program: Program = Program()
    let order: [Int] = selection.slices.keys.sorted()
    let calledByKin: Set<Int> = Set(
      order.flatMap { user in
        (selection.calls[user] ?? []).filter {
          $0 != user
            && index.areKin(user, $0)
        }
      })
    program.delegates = ["UIApplicationDelegate", "UISceneDelegate"].compactMap(delegate)
    let named: Set<String> = selection.slices.values.reduce(
      into: Set(controllers + program.delegates)
    ) {
      $0.formUnion($1.typeNames)
    }
    for name in Set(named.flatMap(index.lineage)) { program.types[name] = index.types[name] }
    program.types[""] = TypeDeclaration(
      kind: .extension, lineage: [""], position: SourcePosition(file: "", line: 1))
    var implemented: Set<Word> = []
    var (texts, names): (Set<String>, Set<String>) = ([], [])
    for (entry, isVolatile) in zip(order, order.parallelMap(selection.isVolatile)) {
      guard let slice = selection.slices[entry] else { continue }
      for var member in slice.members {
        member.isVolatile = isVolatile
        if member.kind == .enumCase, member.name == "none", isEverOptional(member.owner) {
          member.mayBeWrapped = true
        }
        member.isEntry =
          member.kind == .method && !member.isStatic && member.name != "init"
          && !slice.aspects.isDisjoint(with: Aspects.bar.union([.navigation, .structure]))
          && selection.overridden(by: entry) == nil
          && (index.entries[entry].span.isAction || !calledByKin.contains(entry)
            || member.isDelegateMethod)
        program.types[member.owner]?.members[member.name, default: []].append(member)
        if member.kind == .method, !slice.aspects.isEmpty,
          implemented.insert(Word(member.owner).dot(Word(member.name))).inserted
        {
          program.implementers[member.name, default: []].append(member.owner)
        }
      }
      texts.formUnion(slice.texts)
      names.formUnion(slice.references.lazy.map(\.name))
    }
    for text in texts.union(names) { program.colors[text] = resources.color(named: text) }
    for text in texts { program.strings[text] = resources.strings[text] }
    let tables: [String] = resources.stringTables.filter {
      texts.contains($0) && resources.strings[$0] == nil
    }.sorted()
    program.stringTables = tables.isEmpty ? nil : tables
    return program
  }

  /// A description for each controller class that no storyboard scene has.
  func screens(besides scenes: [ScreenDescription], names: inout UniqueNames) -> [ScreenDescription]
  {
    let taken: Set<String?> = Set(scenes.map(\.className))
    return controllers.compactMap { name in
      let receiver: Receiver? = index.receiver(of: name)
      guard !taken.contains(name), receiver == .controller || receiver == .tabs,
        !index.lineage(of: name).contains("UIAlertController"),
        index.subclasses[name] == nil || index.isEverMade(name)
      else { return nil }
      var screen: ScreenDescription = ScreenDescription(
        names.claim(name), kind: receiver == .tabs ? .tabs(children: []) : .page)
      (screen.className, screen.position) = (name, index.types[name]?.position)
      screen.childrenAreFallback = receiver == .tabs
      return screen
    }
  }

  /// The app's controller classes, in the order of their files.
  var controllers: [String] {
    index.types.filter {
      $0.value.kind == .class && index.isController($0.key)
    }
    .sorted {
      ($0.value.position.file, $0.value.position.line, $0.key) < (
        $1.value.position.file, $1.value.position.line, $1.key
      )
    }
    .map(\.key)
  }

  private func isEverOptional(_ type: String) -> Bool {
    index.outlines.contains {
      $0.typeNames.contains(name: type) && $0.has([type + "?"], in: $0.bytes.indices)
    }
  }

  /// A class that conforms to a protocol and is not the base of another: the first, unless its
  /// name only adds to another's, as `PlayerSceneDelegate` does for a second window.
  private func delegate(conformingTo name: String) -> String? {
    index.outlines.lazy.flatMap(\.heads).filter { [index] head in
      head.kind == .class && index.subclasses[head.name] == nil
        && index.lineage(of: head.name).contains(name)
    }.map(\.name).min { $1.hasSuffix($0) && $1 != $0 }
  }
}

extension CodeIndex {
  /// The type, if it is a page. Code that is not a page's own could run on any screen.
  func pageClass(_ owner: String) -> String? {
    types[owner]?.kind == .class && receiver(of: owner) == .controller ? owner : nil
  }
}

extension Member {
  /// Whether it is named after its first parameter, like `tableView(_:didSelectRowAt:)`.
  var isDelegateMethod: Bool { routine?.parameters.first?.name == name }
}
