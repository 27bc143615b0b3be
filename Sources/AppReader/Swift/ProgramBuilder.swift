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
    for (entry, isVolatile) in zip(order, order.parallelMap { selection.isVolatile($0) }) {
      guard let slice = selection.slices[entry] else { continue }
      for var member in slice.members {
        member.isVolatile = isVolatile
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

  /// Everything in the Swift files that could concern navigation and will not be run.
  func unread(given coverage: Survey.Coverage) -> [Unread] {
    let reachable: Set<Int> = reachable(given: coverage)
    var unread: [Unread] = index.unread + declined + LooseEnds(index: index).unread
    var givenUp: [SourcePosition: Unread] = coverage.unread
    for (entry, slice) in selection.slices {
      let span: Outline.Span = index.entries[entry].span
      for site in slice.sites
      where !site.write.aspects.isDisjoint(with: Aspects.bar.union([.navigation, .statusBar])) {
        var reason: String? = givenUp.removeValue(forKey: site.position)?.reason
        if !site.write.isInVocabulary {
          reason = "\(site.write.name) is not simulated"
        } else if reason == nil, !coverage.applied.contains(site.position) {
          reason = coverage.missed[site.position].map {
            "\(site.write.name) goes to \($0), which is not known"
          }
          if !reachable.contains(entry) {
            reason = "\(site.write.name) is in \(span.name), which nothing was seen to call"
          }
        }
        guard let reason else { continue }
        unread.append(
          Unread(
            position: site.position, reason: reason, aspects: site.write.aspects,
            className: index.pageClass(span.owner)))
      }
      if let override = selection.overridden(by: entry), let caveat = override.caveat,
        let member = slice.members.first
      {
        unread.append(Unread(position: member.position, reason: caveat, aspects: override.aspects))
      }
    }
    for (entry, result) in selection.lowered {
      let owner: String? = index.pageClass(index.entries[entry].span.owner)
      unread += result.faults.map {
        Unread(
          position: $0.position, reason: $0.reason,
          aspects: selection.slices[entry]?.aspects ?? $0.aspects, className: owner)
      }
    }
    return unread + givenUp.values + coverage.doubted
  }

  /// The app's controller classes, in the order of their files.
  private var controllers: [String] {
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

  /// The first class that conforms to a protocol and is not the base of another.
  private func delegate(conformingTo name: String) -> String? {
    index.outlines.lazy.flatMap(\.heads).first { [index] head in
      head.kind == .class && index.subclasses[head.name] == nil
        && index.lineage(of: head.name).contains(name)
    }?.name
  }

  /// What ran in the survey, and what that could go on to call.
  private func reachable(given coverage: Survey.Coverage) -> Set<Int> {
    var pending: [Int] = selection.slices.filter { entry, slice in
      slice.members.contains { member in
        coverage.entered.contains(member.position)
          || coverage.made.contains(member.owner)
            && selection.overridden(by: entry).map { $0.receiver != nil && $0.caveat == nil }
              == true
      }
    }.map(\.key)
    var found: Set<Int> = Set(pending)
    while let user = pending.popLast() {
      let owner: String = index.entries[user].span.owner
      pending += (selection.calls[user] ?? []).filter { target in
        let other: String = index.entries[target].span.owner
        return (other.isEmpty || index.lineage(of: owner).contains(other))
          && found.insert(target).inserted
      }
    }
    return found
  }

  /// SwiftUI, `deinit`, swizzling, and navigation controllers whose source is elsewhere.
  private var declined: [Unread] {
    var unread: [Unread] = []
    let swaps: [Word] = [
      "method_exchangeImplementations", "class_replaceMethod", "method_setImplementation",
    ]
    let victims: [Word] = [
      "UIViewController", "UINavigationController", "UINavigationBar", "UINavigationItem",
    ]
    let shared: [Word] = [
      "navigationBar", "setNavigationBarHidden", "isNavigationBarHidden",
      "interactivePopGestureRecognizer",
    ]
    for outline in index.outlines {
      if outline.imports.contains("SwiftUI"),
        let view = outline.heads.first(where: { index.isSwiftUI($0.name) })
      {
        unread.append(
          Unread(
            position: outline.position(at: view.offset), reason: "SwiftUI is not simulated",
            className: view.name))
      }
      for span in outline.otherSpans
      where ["deinit", "subscript"].contains(span.name) && shared.contains(where: span.uses) {
        // A screen that is being freed has no navigation controller any more.
        guard span.name != "deinit" || !span.mentions.contains("navigationController") else {
          continue
        }
        unread.append(
          Unread(
            position: outline.position(at: span.keyword), reason: "\(span.name) is not run",
            aspects: .sharedByStack, className: index.pageClass(span.owner)))
      }
      guard victims.contains(where: outline.typeNames.contains) else { continue }
      for span in outline.spans
      where swaps.contains(where: span.uses) || span.name.lowercased().contains("swizzl") {
        let position: SourcePosition = outline.position(at: span.range.lowerBound)
        unread.append(
          Unread(position: position, reason: "swizzling is not simulated", aspects: .any))
      }
    }
    for name in controllers {
      guard let type = index.types[name], let base = type.lineage.dropFirst().first,
        index.types[base]?.kind != .class, !base.hasPrefix("UI")
      else { continue }
      let isStack: Bool = index.receiver(of: name) == .navigation
      unread.append(
        Unread(
          position: type.position, reason: "its superclass \(base) is not in the Swift source",
          aspects: isStack ? .any : .sharedByStack, className: index.pageClass(name)))
    }
    return unread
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
