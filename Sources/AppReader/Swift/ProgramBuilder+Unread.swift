import NavigationModel
import Simulation

extension ProgramBuilder {
  /// What will not be run, whatever the survey finds.
  var passedOver: [Unread] { index.unread + declined + LooseEnds(index: index).unread }

  /// What was selected, and yet will not be run.
  func unread(given coverage: Survey.Coverage) -> [Unread] {
    let reachable: Set<Int> = reachable(given: coverage)
    var unread: [Unread] = []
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

  /// Whether a module's name says that it changes the bar or the swipe, as such libraries do with no call.
  private static func isBarLibrary(_ module: String) -> Bool {
    ["NavigationBar", "NavigationController", "PopGesture", "SwipeBack", "Swiper"].contains(
      where: module.containsBytes)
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
    var libraries: Set<String> = []
    for outline in index.outlines {
      for module in outline.imports.keys.filter(Self.isBarLibrary).sorted()
      where libraries.insert(module).inserted {
        let offset: Int = outline.imports[module] ?? 0
        unread.append(
          Unread(
            position: outline.position(at: offset), reason: "the library \(module) is not read",
            aspects: .any))
      }
      if outline.imports["SwiftUI"] != nil,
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
