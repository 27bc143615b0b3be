import NavigationModel

/// The sorts of object that the vocabulary speaks of, by the names of their UIKit classes.
package enum Receiver: String, CaseIterable, Sendable {
  case navigation = "UINavigationController"
  case bar = "UINavigationBar"
  case item = "UINavigationItem"
  case appearance = "UINavigationBarAppearance"
  case barButton = "UIBarButtonItem"
  case gesture = "UIGestureRecognizer"
  case controller = "UIViewController"
  case tabs = "UITabBarController"
  case split = "UISplitViewController"
  case transition = "UIViewControllerTransitionCoordinator"
  case view = "UIView"
  case window = "UIWindow"
  case storyboard = "UIStoryboard"
  /// Anything at all: lists, strings, colours, queues, and types themselves.
  case value = "Any value"
  /// Free functions, and the initialisers of plain values.
  case function = "Functions"

  package init?(lineage: [String]) {
    guard let nearest = lineage.lazy.compactMap({ Self.byName[Word($0)] }).first else { return nil }
    self = nearest
  }

  private static let byName: [Word: Receiver] = Dictionary(
    uniqueKeysWithValues: allCases.map { (Word($0.rawValue), $0) })

  init?(native: AnyObject) {
    switch native {
    case is NavigationController: self = .navigation
    case is TabBarController: self = .tabs
    case is SplitViewController: self = .split
    case is ViewController: self = .controller
    case is NavigationBar, is AppearanceProxy: self = .bar
    case is Window: self = .window
    case is View: self = .view
    case is NavigationItem: self = .item
    case is BarButtonItem: self = .barButton
    case is PanGestureRecognizer: self = .gesture
    case is Transition: self = .transition
    default: return nil
    }
  }

  /// What it inherits from.
  var base: Receiver? {
    switch self {
    case .navigation, .tabs, .split: .controller
    case .bar, .window: .view
    default: nil
    }
  }

  package func isKind(of other: Receiver) -> Bool { self == other || base == other }

  /// Whether every write to such an object matters, even one that the vocabulary lacks.
  package var isPartOfBar: Bool { !aspects.isEmpty }

  /// What a write to it could change.
  package var aspects: Aspects {
    switch self {
    case .bar: [.barLook, .barVisibility, .largeTitles, .hitTesting]
    case .appearance: .barLook
    case .item: [.barContents, .backButton]
    case .barButton: .barContents
    case .gesture: .gesture
    default: []
    }
  }
}
