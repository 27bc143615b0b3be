/// A navigation bar: an ordinary view, which works under a navigation controller or alone.
public final class NavigationBar: View {
  /// The fill and hairline, `_UIBarBackground`. It can reach above the bar.
  public var backgroundView: View { background }
  /// The titles and buttons, `_UINavigationBarContentView`.
  public let contentView: View
  /// Root first.
  public private(set) var items: [NavigationItem] = []
  /// Who last changed each property of ``styling``, by UIKit's name for it.
  public private(set) var stylingWriters: [String: Origin]

  /// The controller whose bar it is; `nil` for a bar on its own.
  public var navigationController: NavigationController? { manager }

  weak var manager: NavigationController?
  /// The height without a large title, in points; a bar on its own uses its whole frame.
  var rowHeight: Double?

  private let background: BarBackground
  private var itemView: BarItemView?
  private var leavingView: BarItemView?
  /// The stack that the bar is heading for. ``items`` keeps a popped item until the pop ends.
  private var arrivingItems: [NavigationItem]?
  /// The item whose look the background keeps for now, where that is not the leading one.
  private var backgroundItem: NavigationItem?
  /// The item whose height the bar keeps until a transition's animation starts.
  private var heightItem: NavigationItem?
  private var isFrozen: Bool = false

  public init(in application: Application, name: String = "navigation bar") {
    background = BarBackground(in: application)
    contentView = View(
      in: application, name: "contents", className: "_UINavigationBarContentView",
      role: .barContents)
    (styling, stylingWriters) = (application.barAppearanceProxy, application.proxyWriters)
    super.init(in: application, name: name, className: "UINavigationBar", role: .navigationBar)
    contentView.fillsSuperview = true
    addSubview(background)
    addSubview(contentView)
    refreshLook()
  }

  /// How it looks. A change shows at once across the whole width, whichever pages lie under it.
  public var styling: BarStyling {
    didSet {
      guard styling != oldValue else { return }
      if let manager {
        for (property, value) in styling.changes(from: oldValue) {
          application.logWrite(property, value)
          stylingWriters[property] = application.origin
        }
        manager.setNeedsStatusBarAppearanceUpdate()
        manager.layOutPagesSoon()
      }
      refreshLook()
    }
  }

  /// How far the background reaches above the bar, in points.
  public var backgroundOverhang: Double = 0 {
    didSet { if backgroundOverhang != oldValue { setNeedsLayout() } }
  }

  /// Whether the delegate answers `.topAttached`, which takes the background up to the top of the
  /// superview, behind the status bar.
  public var isTopAttached: Bool = false { didSet { setNeedsLayout() } }

  /// The item that is shown, or is arriving.
  public var leadingItem: NavigationItem? { (arrivingItems ?? items).last }

  var sizingItem: NavigationItem? { heightItem ?? leadingItem }

  /// The height of the row that holds the buttons, in points.
  var buttonRowHeight: Double { rowHeight ?? frame.height }

  /// Replaces the items at once. A managed bar gets its items from its controller.
  public func setItems(_ newItems: [NavigationItem]) {
    for item in items + (arrivingItems ?? []) where item.bar === self { item.bar = nil }
    for item in newItems { item.bar = self }
    (items, isFrozen) = (newItems, false)
    (arrivingItems, backgroundItem, heightItem) = (nil, nil, nil)
    leavingView?.removeFromSuperview()
    leavingView = nil
    itemView?.resetMotion()
    background.translation = .zero
    refreshLook()
  }

  /// Its own tint, or else the one that it inherits.
  package var tintColor: Color { styling.tintColor ?? application.window.tintColor ?? .systemBlue }

  /// The look that the bar takes with `item` on top, as things stand.
  public func appearance(for item: NavigationItem?) -> BarAppearance {
    let own: AppearanceSlots = item?.appearances ?? AppearanceSlots()
    let shared: AppearanceSlots = styling.appearances
    let compact: BarAppearance? = application.display.hasCompactBars ? own.compact : nil
    let sharedCompact: BarAppearance? = application.display.hasCompactBars ? shared.compact : nil
    var look: BarAppearance =
      compact ?? own.standard ?? sharedCompact ?? shared.standard ?? styling.legacyAppearance
    guard isAtScrollEdge(item) else { return look }
    if let edge = own.scrollEdge ?? shared.scrollEdge { return edge }
    look.configureWithTransparentBackground()
    return look
  }

  /// The height of `item`'s large title when it is fully out, in points; 0 if it has none.
  public func largeTitleHeight(for item: NavigationItem) -> Double {
    guard styling.prefersLargeTitles, !application.display.hasCompactHeight else { return 0 }
    // An item that is not here yet is about to go on top.
    let below: ArraySlice<NavigationItem> = (manager?.items ?? items).prefix { $0 !== item }
    let decider: NavigationItem? = (below + [item]).last { $0.largeTitleDisplayMode != .automatic }
    return decider?.largeTitleDisplayMode == .never ? 0 : application.profile.largeTitleHeight
  }

  public override func layoutSubviews() {
    let overhang: Double = isTopAttached ? max(frame.y, 0) : backgroundOverhang
    background.frame = Rect(x: 0, y: -overhang, width: frame.width, height: frame.height + overhang)
    guard !isFrozen else { return }
    application.performWithoutAnimation(showLeadingItem)
  }

  func visibleLargeTitleHeight(for item: NavigationItem) -> Double {
    max(0, largeTitleHeight(for: item) - item.scrollOffset)
  }

  func itemDidChange() {
    setNeedsLayout()
    manager?.layOutPagesSoon()
  }

  /// Works the look out afresh.
  func refreshLook() {
    background.show(appearance(for: backgroundItem ?? leadingItem), style: styling.barStyle)
    setNeedsLayout()
    guard application.profile.refreshUnhidesBackground else { return }
    application.perform(as: .system) { background.isHidden = false }
  }

  /// Keeps the titles and buttons as they are until the next ``setItems(_:)``.
  func freezeContents() { isFrozen = true }

  /// Starts moving to `newItems`, in step with `transition`.
  func beginTransition(to newItems: [NavigationItem], with transition: Transition) {
    // Writes made in the `will` callbacks show on the old contents too.
    layoutIfNeeded()
    let isPush: Bool = transition.operation == .push
    let (old, new): (NavigationItem?, NavigationItem?) = (items.last, newItems.last)
    for item in newItems { item.bar = self }
    (leavingView, itemView, arrivingItems) = (itemView, nil, newItems)
    heightItem = old
    if isPush { items = newItems }
    showLeadingItem()
    if let leavingView, let itemView {
      BarContentTransition(
        lower: isPush ? leavingView : itemView, front: isPush ? itemView : leavingView
      ).run(with: transition)
    }
    // A background that only one side has slides with that side; any other change cross-fades.
    let slides: Bool =
      isClearByDefault(old) != isClearByDefault(new) && styling.appearances.standard != nil
    backgroundItem = slides && isClearByDefault(old) ? new : old
    if slides {
      refreshLook()
      transition.slide(background, away: isClearByDefault(new))
    }
    transition.animate(alongside: { [self] _ in
      heightItem = nil
      if !slides { backgroundItem = nil }
      refreshLook()
      manager?.layOutBar()
      layoutIfNeeded()
    })
  }

  private func showLeadingItem() {
    let stack: [NavigationItem] = arrivingItems ?? items
    if itemView?.item !== stack.last {
      itemView?.removeFromSuperview()
      itemView = stack.last.map { BarItemView(item: $0, in: self) }
      if let itemView { contentView.addSubview(itemView) }
    }
    itemView?.update(previous: stack.dropLast().last)
  }

  private func isAtScrollEdge(_ item: NavigationItem?) -> Bool {
    guard manager != nil, let item, item.scrollOffset == 0 else { return false }
    return application.profile.clearsEveryScrollEdge || largeTitleHeight(for: item) > 0
  }

  /// Whether the bar is clear for `item` only because nobody gave it a scroll-edge look.
  private func isClearByDefault(_ item: NavigationItem?) -> Bool {
    isAtScrollEdge(item) && item?.appearances.scrollEdge == nil
      && styling.appearances.scrollEdge == nil
  }
}
