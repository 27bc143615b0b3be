import NavigationModel

/// A method or property of an app that UIKit calls.
package struct Override: Hashable, Sendable {
  /// What must have it; `nil` for a delegate, which may be anything.
  package let receiver: Receiver?
  /// Today's name, then older ones.
  package let names: [String]
  /// An argument label that tells it from others of its name.
  package var label: String?
  /// What its mere answer could change.
  package var aspects: Aspects = []
  /// Why it is not run, or not in full.
  package var caveat: String?
  /// How many parameters UIKit's method has, where apps often give a helper its name.
  private var parameterCount: Int?
  /// The labels that the last of them has had under today's name. The older names hold the label.
  private var lastLabels: [String] = []
  /// Whether a class of UIKit's has it, so that Swift asks for `override`.
  private var needsKeyword: Bool

  fileprivate init(
    _ receiver: Receiver?, _ names: String, label: String? = nil, _ aspects: Aspects = [],
    caveat: String? = nil
  ) {
    (self.receiver, needsKeyword) = (receiver, receiver != nil)
    self.names = names.split(separator: " ").map(String.init)
    (self.label, self.aspects, self.caveat) = (label, aspects, caveat)
  }

  package func applies(to owner: Receiver?) -> Bool {
    receiver.map { owner?.isKind(of: $0) == true } ?? true
  }

  func isDeclared(by member: Member) -> Bool {
    guard !member.isStatic, member.lacksOverride != true || !needsKeyword,
      let parameters = member.routine?.parameters
    else { return false }
    return parameters.count == parameterCount ?? parameters.count
      && (lastLabels.isEmpty || member.name != names[0]
        || lastLabels.contains(parameters.last?.label ?? ""))
      && label.map { label in parameters.contains { $0.label?.hasPrefix(label) == true } } != false
  }

  /// For a method of a delegate protocol, though only one sort of object is asked.
  fileprivate var delegated: Override {
    var copy: Override = self
    copy.needsKeyword = false
    return copy
  }

  private func taking(_ count: Int, last labels: String...) -> Override {
    var copy: Override = self
    (copy.parameterCount, copy.lastLabels) = (count, labels)
    return copy
  }

  static let launch: Override = Override(nil, "application", label: "didFinishLaunching")
  static let earlyLaunch: Override = Override(nil, "application", label: "willFinishLaunching")
  static let connect: Override = Override(nil, "scene", label: "willConnectTo")
  static let awake: Override = Override(nil, "awakeFromNib").taking(0)
  static let loadView: Override = Override(.controller, "loadView").taking(0)
  static let prepare: Override = Override(.controller, "prepare", label: "for").taking(2)
  static let oldPrepare: Override = Override(.controller, "prepareForSegue").taking(2)
  static let statusBarStyle: Override = Override(.controller, "preferredStatusBarStyle", .statusBar)
  static let statusBarChild: Override = Override(
    .controller, "childForStatusBarStyle childViewControllerForStatusBarStyle", .statusBar)
  static let statusBarHidden: Override = Override(.controller, "prefersStatusBarHidden", .statusBar)
  static let hidesBottomBar: Override = Override(.controller, "hidesBottomBarWhenPushed", .layout)
  static let push: Override = Override(.navigation, "pushViewController", .navigation).taking(
    2, last: "animated")
  static let pop: Override = Override(
    .navigation, "popViewController popViewControllerAnimated", .navigation
  ).taking(1, last: "animated")
  static let popTo: Override = Override(.navigation, "popToViewController", .navigation).taking(
    2, last: "animated")
  static let popToRoot: Override = Override(
    .navigation, "popToRootViewController popToRootViewControllerAnimated", .navigation
  ).taking(1, last: "animated")
  static let setStack: Override = Override(.navigation, "setViewControllers", .navigation).taking(
    2, last: "animated")
  static let hideBar: Override = Override(.navigation, "setNavigationBarHidden", .barVisibility)
    .taking(2, last: "animated")
  static let willShow: Override = Override(nil, "navigationController", label: "willShow")
  static let didShow: Override = Override(nil, "navigationController", label: "didShow")
  static let animator: Override = Override(
    nil, "navigationController", label: "animationControllerFor", .layout,
    caveat: "a custom animator is not run; UIKit's slide plays in its place")
  static let shouldBegin: Override = Override(nil, "gestureRecognizerShouldBegin", .gesture)
  static let shouldReceive: Override = Override(
    nil, "gestureRecognizer", label: "shouldReceive", .gesture)
  static let pointInside: Override = Override(.bar, "point pointInside", .hitTesting)

  static let lifecycle: [LifecycleCallback: Override] = Dictionary(
    uniqueKeysWithValues: LifecycleCallback.allCases.map { ($0, Override(of: $0)) })

  private init(of callback: LifecycleCallback) {
    let name: String = callback.rawValue
    self =
      switch callback {
      case .willMove, .didMove:
        Override(.controller, "\(name) \(name)ToParentViewController")
          .taking(1, last: "toParent", "toParentViewController")
      case .viewDidLoad, .viewWillLayoutSubviews, .viewDidLayoutSubviews:
        Override(.controller, name).taking(0)
      case .scrollViewDidScroll: Override(.controller, name).taking(1).delegated
      default: Override(.controller, name).taking(1)
      }
  }
}

extension Vocabulary {
  package static let overrides: [Override] =
    [.earlyLaunch, .launch, .connect, .awake, .loadView]
    + LifecycleCallback.allCases.compactMap { Override.lifecycle[$0] } + [
      .prepare, .oldPrepare, .statusBarStyle, .statusBarChild, .statusBarHidden, .hidesBottomBar,
      .push, .pop, .popTo, .popToRoot, .setStack, .hideBar, .willShow, .didShow, .animator,
      .shouldBegin, .shouldReceive, .pointInside,
      Override(
        nil, "navigationController", label: "interactionControllerFor", .gesture,
        caveat: "a custom interactive transition is not run"),
      Override(.bar, "hitTest", .hitTesting, caveat: "a bar's own hitTest is not run"),
      Override(
        .navigation, "navigationBar", label: "shouldPop", .backButton,
        caveat: "the bar's delegate is not asked before a pop"
      ).delegated,
    ]

  /// The override that a member of that sort of object is, if any.
  package static func override(for member: Member, in owner: Receiver?) -> Override? {
    guard overrideNames.contains(member.name) else { return nil }
    return overrides.first {
      $0.names.contains(member.name) && $0.applies(to: owner) && $0.isDeclared(by: member)
    }
  }
}
