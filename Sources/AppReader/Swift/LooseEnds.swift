import NavigationModel
import Simulation

/// Finds, from words alone, where the bar may be changed by code that the reader cannot follow: a
/// library's method, a key path, or a method that goes by another name in Objective-C. The slicer
/// sees no write in these, and leaves them out.
struct LooseEnds: Sendable {
  private typealias Token = Skimmer.Token

  /// The tokens of a call's arguments that are looked at, so that nested calls take linear time.
  private static let argumentLimit: Int = 64
  /// The tokens before a call in which its name may be declared.
  private static let localLimit: Int = 2_000
  private static let (bar, stack): (Word, Word) = ("navigationBar", "navigationController")
  private static let barWords: [Word] = [bar, "UINavigationBar"]
  private static let callbacks: Set<String> = [
    "viewWillAppear", "viewIsAppearing", "viewDidAppear", "viewWillDisappear", "viewDidDisappear",
  ]
  /// How the names of UIKit's and Swift's own functions begin, and some keywords. The vocabulary
  /// lacks them because they leave the bar as it is.
  private static let harmless: [String] = """
    add insert remove bring send layout size convert location hitTest viewWith invalidate setNeeds \
    setContent setEditing setToolbar setValue value observe register become resign beginAppearance \
    endAppearance willMove didMove loadView updateConstraints updateViewConstraints perform \
    print debugPrint dump os_log log assert precondition fatalError dispatch_ objc_ withUnsafe \
    append contains equal constraint isDescendant init if guard switch while for return case let var
    """.split(separator: " ").map(String.init)

  /// On a bar or its controller only whole names will do, since `removeShadow` is a library's.
  private static let harmlessOnBar: Set<String> = Set(
    """
    addSubview insertSubview bringSubviewToFront sendSubviewToBack addConstraint addConstraints \
    removeConstraint removeConstraints addGestureRecognizer removeGestureRecognizer addInteraction \
    addObserver removeObserver observe layoutIfNeeded layoutSubviews sizeToFit sizeThatFits convert \
    hitTest viewWithTag invalidateIntrinsicContentSize setNeedsUpdateConstraints setValue value \
    becomeFirstResponder resignFirstResponder beginAppearanceTransition endAppearanceTransition \
    willMove didMove removeFromParent loadViewIfNeeded setEditing setToolbarItems isDescendant \
    setNeedsUpdateOfSupportedInterfaceOrientations setNeedsUpdateOfHomeIndicatorAutoHidden
    """.split(separator: " ").map(String.init))

  let index: CodeIndex

  var unread: [Unread] {
    let words: [Word] = Self.barWords + [Self.stack]
    return index.entries.parallelMap { entry -> [Unread] in
      let isSuspect: Bool =
        entry.span.isAction || Self.callbacks.contains(entry.span.name)
        || words.contains(where: entry.span.uses)
      return isSuspect ? unread(in: entry) : []
    }.flatMap { $0 }
  }

  private func unread(in entry: CodeIndex.Entry) -> [Unread] {
    let (outline, span): (Outline, Outline.Span) = (index.outlines[entry.file], entry.span)
    let tokens: [Token] = outline.bytes.withUnsafeBufferPointer { bytes in
      var skimmer: Skimmer = Skimmer(
        UnsafeBufferPointer(rebasing: bytes[..<span.range.upperBound]), from: span.range.lowerBound)
      var tokens: [Token] = []
      while let token = skimmer.next() {
        if !token.isSign("?"), !token.isSign("!") { tokens.append(token) }
      }
      return tokens
    }
    return tokens.indices.dropFirst().dropLast(2).compactMap { place in
      guard tokens[place].word != nil,
        tokens[place + 1].isSign("(") && !tokens[place + 1].startsLine
          || tokens[place - 1].isSign("["),
        let reason = reason(at: place, in: tokens, of: span, outline: outline)
      else { return nil }
      return Unread(
        position: outline.position(at: tokens[place].range.lowerBound), reason: reason,
        aspects: Aspects.sharedByStack.union(.statusBar), className: index.pageClass(span.owner))
    }
  }

  /// Why the word at `place`, which is called or starts a subscript, cannot be followed.
  private func reason(at place: Int, in tokens: [Token], of span: Outline.Span, outline: Outline)
    -> String?
  {
    func text(_ place: Int) -> String {
      String(decoding: outline.bytes[tokens[place].range], as: UTF8.self)
    }
    let name: String = text(place)
    guard tokens[place + 1].isSign("(") else {
      return name == "keyPath" && Self.barWords.contains(where: span.uses)
        ? "a key path is not followed" : nil
    }
    if tokens[place - 1].isSign("@") {
      let alias: String = text(place + 2)
      let isHidden: Bool =
        name == "objc" && alias != span.name
        && Vocabulary.overrides.contains { $0.label == nil && $0.names.contains(alias) }
      return isHidden ? "\(span.name) is not run as \(alias), its name in Objective-C" : nil
    }
    let isMember: Bool = place > 1 && tokens[place - 1].isSign(".")
    let receiver: Word? = isMember ? tokens[place - 2].word : nil
    // With nothing before the dot, it is a case of an enumeration.
    if isMember, receiver == nil, !tokens[place - 2].isClosing { return nil }
    let isOnBar: Bool = receiver == Self.bar || receiver == Self.stack
    let isOwnStatement: Bool =
      Self.callbacks.contains(span.name) && index.isController(span.owner)
      && (isMember ? receiver == "self" : tokens[place].startsLine || tokens[place - 1].isSign("{"))
    // A screen is handed to all sorts of things, so only a name that speaks of bars counts.
    let isForScreen: Bool =
      Self.callbacks.contains(span.name) && isHanded(["self"], in: tokens[(place + 1)...])
      && ["Bar", "Nav"].contains(
        where: (name + (receiver == nil ? "" : text(place - 2))).containsBytes)
    guard
      isOnBar || isOwnStatement || isForScreen
        || isHanded([Self.bar, Self.stack], in: tokens[(place + 1)...]),
      isUndeclared(name), !(isOnBar ? Self.harmlessOnBar.contains(name) : isHarmless(name))
    else { return nil }
    // A name that has come up before is a parameter, a local closure or a nested function.
    let isLocal: Bool =
      !isMember
      && tokens[..<place].suffix(Self.localLimit).contains { $0.word == tokens[place].word }
    guard !isLocal, tokens[place - 1].word != "func" else { return nil }
    return "\(name) is not in the Swift source, and could change the bar"
  }

  /// Whether one of `words` is itself one of the arguments that `tokens` start with.
  private func isHanded(_ words: [Word], in tokens: ArraySlice<Token>) -> Bool {
    var depth: Int = 0
    for (token, next) in zip(tokens, tokens.dropFirst()).prefix(Self.argumentLimit) {
      depth += token.isOpening ? 1 : token.isClosing ? -1 : 0
      if depth == 0 { break }
      if depth == 1, token.word.map(words.contains) == true,
        next.isSign(",") || next.isSign(")")
      {
        return true
      }
    }
    return false
  }

  /// Whether a function is neither the app's nor in the vocabulary.
  private func isUndeclared(_ name: String) -> Bool {
    name.first?.isLowercase == true && Vocabulary.terms(named: name).isEmpty
      && !Vocabulary.overrideNames.contains(name) && index.declarations[Word(name).called] == nil
      && index.declarations[Word(name)] == nil
  }

  private func isHarmless(_ name: String) -> Bool {
    Self.harmless.contains { prefix in
      name.hasPrefix(prefix)
        && (prefix.hasSuffix("_") || name.dropFirst(prefix.count).first?.isLowercase != true)
    }
  }
}
