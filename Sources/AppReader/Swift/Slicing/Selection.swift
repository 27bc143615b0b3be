import Simulation

/// Decides which declarations matter, parsing each only when it might. It starts from those that
/// speak UIKit's vocabulary, goes up to their callers, then down to the values that they need.
struct Selection {
  /// An entry of the index, with what is known so far of the code that it uses.
  typealias Request = (entry: Int, context: Effects.Context)
  /// Lowers declarations, or recalls them.
  typealias Lower = ([Request]) -> [Lowerer.Result]

  /// The declarations that stay, by their place in the index.
  private(set) var slices: [Int: Slice] = [:]
  private(set) var lowered: [Int: Lowerer.Result] = [:]
  /// For each declaration that stays, those that it uses.
  private(set) var calls: [Int: Set<Int>] = [:]

  private let index: CodeIndex
  private var contexts: [Int: Effects.Context] = [:]
  /// The effects that users of a declaration have been told of.
  private var announced: [Int: Aspects] = [:]
  /// How many calls from one object to another lie between a declaration and a write.
  private var distances: [Int: Int] = [:]
  private var knownUsers: [Int: [Int]] = [:]
  /// The declarations that must be cut again before the end.
  private var stale: Set<Int> = []
  private var wanted: Set<Int> = []

  /// Effects that one screen's methods may have without making their callers worth reading.
  private static let mild: Aspects = [.barContents, .background, .controls, .layout]

  init(index: CodeIndex, lower: Lower) {
    self.index = index
    let seeds: Seeds = Seeds()
    var pending: Set<Int> = Set(
      index.entries.indices.filter {
        let (span, owner): (Outline.Span, Receiver?) = (
          index.entries[$0].span, index.receiver(ofEntry: $0)
        )
        return seeds.contains(
          span, of: owner == .view && index.isViewClass(span.owner) ? nil : owner)
      })
    for entry in pending { distances[entry] = 0 }
    for _ in 0..<Limits.callerDepth where !pending.isEmpty {
      let order: [Int] = cut(pending, lower: lower)
      let new: [Int] = order.filter { knownUsers[$0] == nil && passesEffectsOn($0) }
      let users: [[Int]] = new.parallelMap {
        index.users(of: $0, as: CodeIndex.key(of: index.entries[$0].span))
      }
      knownUsers.merge(zip(new, users)) { $1 }
      pending = order.reduce(into: []) { $0.formUnion(announce($1)) }
    }
    _ = cut(stale, lower: lower)
    slices = slices.filter {
      !$0.value.aspects.isEmpty || overridden(by: $0.key)?.aspects.isEmpty == false
    }
    wanted = Set(slices.keys)
    var fresh: [Int] = slices.keys.sorted()
    for _ in 0..<Limits.valueDepth {
      let needs: [Needs] = fresh.parallelMap { [self] in self.needs(of: $0) }
      fresh = cut(needs.reduce(into: []) { $0.formUnion(demand($1)) }, lower: lower)
    }
  }

  /// The method or property of UIKit that a declaration overrides, if the simulation calls it.
  func overridden(by entry: Int) -> Override? {
    lowered[entry]?.members.first.flatMap {
      Vocabulary.override(for: $0, in: index.receiver(of: $0.owner))
    }
  }

  /// Whether code that was left out assigns to a property.
  func isVolatile(_ entry: Int) -> Bool {
    let span: Outline.Span = index.entries[entry].span
    return span.kind == .variable
      && index.writers(of: entry).contains {
        contexts[$0]?.fields.contains(name: span.name) != true || slices[$0] == nil
      }
  }

  private mutating func cut(_ entries: Set<Int>, lower: Lower) -> [Int] {
    stale.subtract(entries)
    let order: [Int] = entries.sorted()
    let requests: [Request] = order.map { ($0, contexts[$0] ?? Effects.Context()) }
    let code: [Lowerer.Result] = lower(requests)
    let results: [Slice] = Array(zip(code, requests)).parallelMap { [index] in
      Slicer.slice($0.members, context: $1.context, index: index)
    }
    lowered.merge(zip(order, code)) { $1 }
    slices.merge(zip(order, results)) { $1 }
    return order
  }

  // MARK: Up to the callers

  /// Making a controller changes nothing yet, and UIKit is the one who calls an override.
  private func passesEffectsOn(_ entry: Int) -> Bool {
    let declared: CodeIndex.Entry = index.entries[entry]
    return slices[entry]?.aspects.isEmpty == false && overridden(by: entry) == nil
      && (declared.span.name != "init" || !index.isController(declared.span.owner))
  }

  /// Passes a declaration's effects on, and returns those who must be looked at again.
  private mutating func announce(_ entry: Int) -> Set<Int> {
    guard let slice = slices[entry], let member = slice.members.first else { return [] }
    var affected: Set<Int> = []
    for (name, aspects) in slice.handedOver.sorted(by: { $0.key < $1.key }) where !aspects.isEmpty {
      let holders: [Int] =
        index.closureProperties[name] ?? index.meanings(of: Word(name), isForeign: true, in: entry)
      for holder in holders {
        let word: Word = Word(index.entries[holder].span.name).called
        let users: [Int] = index.users(of: holder, as: word).filter { index.areKin($0, holder) }
        affected.formUnion(tell(users, of: entry, as: word, Effects.Callee(aspects: aspects)))
      }
    }
    let span: Outline.Span = index.entries[entry].span
    guard passesEffectsOn(entry),
      announced.updateValue(slice.aspects, forKey: entry) != slice.aspects
    else { return affected }
    let key: Word = CodeIndex.key(of: span)
    let users: [Int] = knownUsers[entry] ?? []
    guard member.kind == .method else {
      let reading: Effects.Callee = Effects.Callee(aspects: member.routine?.aspects ?? [])
      let writing: Effects.Callee = Effects.Callee(aspects: member.setter?.aspects ?? [])
      return affected.union(
        tell(users.filter { index.areKin($0, entry) }, of: entry, as: key, reading)
      )
      .union(tell(index.writers(of: entry), of: entry, as: key.assigned, writing))
    }
    let callee: Effects.Callee = Effects.Callee(aspects: slice.aspects, method: member)
    let labels: [Word] = callee.requiredLabels.map { Word($0) }
    let callers: [Int] = users.filter { user in
      span.isAction || labels.allSatisfy(index.entries[user].span.mentions.contains)
    }
    return affected.union(tell(callers, of: entry, as: key, callee))
  }

  /// Names are all that there is to go by, so following every caller would end in the whole app.
  /// Only the code that holds screens is followed far, and what calls that directly.
  private mutating func tell(_ users: [Int], of entry: Int, as word: Word, _ callee: Effects.Callee)
    -> [Int]
  {
    guard !callee.aspects.isEmpty else { return [] }
    let leadsOn: Bool = !callee.aspects.isDisjoint(with: [.navigation, .structure])
    let isScreen: Bool =
      index.receiver(ofEntry: entry) == .controller
      && index.types[index.entries[entry].span.owner]?.kind == .class
    return users.filter { user in
      let isKin: Bool = index.areKin(user, entry)
      let distance: Int = (distances[entry] ?? 0) + (isKin ? 0 : 1)
      let isFollowed: Bool =
        isKin
        || distance <= Limits.objectDepth && !(isScreen && callee.aspects.isSubset(of: Self.mild))
          && (index.holdsScreens(user)
            || distance == 1 && index.holdsScreens(entry) && (!leadsOn || !isScreen)
              && index.receiver(ofEntry: user) == nil)
      var told: Effects.Callee = callee
      if !isFollowed { told.aspects = leadsOn ? [.data, .remoteNavigation] : .data }
      guard contexts[user]?.callees[word]?.contains(told) != true else { return false }
      contexts[user, default: .init()].callees[word, default: []].append(told)
      if isFollowed { distances[user] = min(distances[user] ?? distance, distance) }
      guard let known = slices[user]?.aspects, told.aspects.effects.isSubset(of: known)
      else { return isFollowed }
      // It has nothing new to tell its own callers, so it can wait.
      if !known.isEmpty { stale.insert(user) }
      return false
    }
  }

  // MARK: Down to the values

  /// The declarations that one depends on, by their place in the index.
  private struct Needs {
    let entry: Int
    let calls: Set<Int>
    /// Those that are worth reading for its sake.
    let values: [Int]
    /// Those that assign to it, if it is a property.
    let writers: [Int]
  }

  private func needs(of entry: Int) -> Needs {
    let slice: Slice = slices[entry] ?? Slice()
    let span: Outline.Span = index.entries[entry].span
    let used: [Int] = slice.references.flatMap { reference -> [Int] in
      guard reference.isCall, index.types[reference.name] != nil || reference.name == "init" else {
        return index.meanings(of: reference.key, isForeign: reference.isForeign, in: entry)
      }
      let made: [String] =
        reference.name != "init"
        ? [reference.name] : reference.isForeign ? slice.members.compactMap(\.type) : [span.owner]
      return made.flatMap(index.lineage).flatMap { index.declarations[Word($0).called] ?? [] }
    }
    // An override that does nothing still hides the method of its superclass.
    let overriders: [Int] = slice.aspects.isEmpty ? [] : index.overriders(of: entry)
    return Needs(
      entry: entry, calls: Set(used),
      values: (used + overriders).filter { !wanted.contains($0) && isWorthReading($0, for: entry) },
      writers: span.kind == .variable ? index.writers(of: entry) : [])
  }

  /// Returns the declarations that must be cut, or cut again, for one to have its values.
  private mutating func demand(_ needs: Needs) -> Set<Int> {
    calls[needs.entry] = needs.calls
    let field: Word = Word(index.entries[needs.entry].span.name)
    var result: Set<Int> = Set(needs.values.filter { wanted.insert($0).inserted })
    for writer in needs.writers {
      let name: String = index.entries[writer].span.name
      let isSetUp: Bool =
        index.holdsScreens(writer) && (name == "init" || Vocabulary.overrideNames.contains(name))
      guard wanted.contains(writer) || isSetUp,
        contexts[writer, default: .init()].fields.insert(field).inserted
      else { continue }
      wanted.insert(writer)
      result.insert(writer)
    }
    return result
  }

  /// Beyond the code that holds screens lies the app's model, whose values are unknown anyway. Only
  /// its constants and the helpers that make colours and strings are read.
  private func isWorthReading(_ entry: Int, for user: Int) -> Bool {
    let span: Outline.Span = index.entries[entry].span
    if index.holdsScreens(entry) {
      return span.range.count <= Limits.helperSize || span.name == "init"
        || index.makesScreen(entry)
    }
    if span.kind == .enumCase {
      return index.holdsScreens(user)
        && index.declarations[Word(span.owner)]?.count ?? 0 <= Limits.enumerationSize
    }
    guard span.range.count <= Limits.helperSize else { return false }
    return span.mentions.contains("UIColor") || span.owner == "UIColor"
      || span.mentions.contains("NSLocalizedString")
      || index.receiver(ofEntry: entry)?.isPartOfBar == true
      || span.kind == .variable
        && (index.holdsScreens(user) || span.isStatic && index.entries[user].span.isStatic)
        && span.range.count <= Limits.helperSize / 4
  }
}
