/// All that the interpreter knows of UIKit. The reader selects code by it, the interpreter runs it,
/// and the manual's list is made from it.
package enum Vocabulary {
  package static let terms: [Term] =
    navigationTerms + barTerms + itemTerms + appearanceTerms + barButtonTerms + gestureTerms
    + controllerTerms + containerTerms + transitionTerms + viewTerms + valueTerms + functionTerms

  /// Methods that change a list or a flag in place.
  static let listMutators: Set<Word> = [
    "append", "add", "insert", "remove", "removeLast", "popLast", "removeAll", "toggle",
  ]
  /// Methods that change their receiver in a way that later code may depend on.
  package static let mutators: Set<Word> = listMutators.union([
    "setTitle", "setImage", "addTarget",
  ])
  /// The names of the methods and properties that UIKit calls.
  package static let overrideNames: Set<String> = Set(overrides.flatMap(\.names))
  /// Alerts and share sheets send the screen below no callbacks, so nothing depends on them.
  package static let overlays: Set<String> = ["UIAlertController", "UIActivityViewController"]
  /// The classes of the recogniser behind swipe-back.
  static let swipeClasses: Set<String> = [
    "UIScreenEdgePanGestureRecognizer", "UIPanGestureRecognizer",
  ]
  /// Values that UIKit hands out as copies.
  static let structures: Set<String> = ["CGRect", "CGPoint", "CGSize", "UIEdgeInsets"]

  private static let termsByName: [Word: [Term]] = terms.reduce(into: [:]) { index, term in
    for name in term.names { index[Word(name), default: []].append(term) }
  }

  package static func terms(named name: String) -> [Term] { terms(named: Word(name)) }

  package static func terms(named name: Word) -> [Term] { termsByName[name] ?? [] }

  /// A free function, or the initialiser of a plain value.
  static func function(named name: String) -> Term? {
    terms(named: name).first { $0.receiver == .function }
  }

  /// Whether a property of that name could be part of how a bar or a button looks.
  package static func describesObject(_ name: Word) -> Bool {
    name == "text" || termsByName[name] != nil
  }

  /// The term that a member of `holder` is, if any.
  static func term(
    _ name: Word, for holder: Value, isMethod: Bool, arguments: Arguments = Arguments()
  ) -> Term? {
    guard let named = termsByName[name] else { return nil }
    func first(where isMeant: (Term) -> Bool) -> Term? {
      named.first {
        isMeant($0) && $0.isMethod == isMethod && $0.label.map { arguments[$0] != nil } != false
      }
    }
    let sort: Receiver? = holder.instance?.receiver
    return first { $0.receiver == sort } ?? first { $0.receiver == sort?.base }
      ?? first { $0.receiver == .value }
      ?? first { $0.takesUnknownReceiver && holder.unknown != nil }
  }

  /// A class from outside the app, and its superclasses as far as its name tells.
  package static func lineage(of type: String) -> [String] {
    let base: String? =
      switch type {
      case "UIResponder": "NSObject"
      case "UIViewController", "UIView", "UIApplication": "UIResponder"
      case "UINavigationController", "UITabBarController", "UISplitViewController":
        "UIViewController"
      case "UIGestureRecognizer", "UINavigationItem", "UIBarButtonItem": "NSObject"
      case "UINavigationBar", "UIWindow": "UIView"
      case "UIBarAppearance": "UINavigationBarAppearance"
      case "UIWindowSceneDelegate": "UISceneDelegate"
      default: suffixes.first { type.hasSuffix($0.suffix) }?.base
      }
    return [type] + (base.map(lineage) ?? [])
  }

  private static let suffixes: [(suffix: String, base: String)] = [
    ("NavigationController", "UINavigationController"), ("TabBarController", "UITabBarController"),
    ("ViewController", "UIViewController"), ("HostingController", "UIViewController"),
    ("PickerController", "UIViewController"), ("AlertController", "UIViewController"),
    ("UIScrollView", "UIView"), ("UITableView", "UIView"), ("UICollectionView", "UIView"),
    ("ViewCell", "UIView"), ("UIButton", "UIView"), ("UILabel", "UIView"), ("UIControl", "UIView"),
    ("UIImageView", "UIView"), ("UIStackView", "UIView"), ("HeaderFooterView", "UIView"),
  ]
}
