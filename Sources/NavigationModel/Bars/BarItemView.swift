/// What a bar shows for one navigation item: its back button, title and buttons.
final class BarItemView: View {
  let item: NavigationItem
  /// Holds the title. On a glass bar it travels with the page.
  let titleGroup: View
  let title: View
  let backButton: Control
  let chevron: View
  let backLabel: View
  private(set) var buttons: [Control] = []
  private(set) var showsLargeTitle: Bool = false

  private unowned let bar: NavigationBar
  private var buttonItems: [BarButtonItem] = []

  init(item: NavigationItem, in bar: NavigationBar) {
    let application: Application = bar.application
    self.item = item
    self.bar = bar
    titleGroup = View(in: application, name: "title group")
    title = View(in: application, text: "")
    chevron = View(in: application, text: "‹", font: .bold)
    backLabel = View(in: application, text: "")
    backButton = Control(in: application, label: "Back", className: "_UIButtonBarButton") {
      [weak bar] in bar?.manager?.goBack()
    }
    super.init(in: application, name: "item")
    (title.name, chevron.name, backLabel.name) = ("title", "chevron", "back label")
    backButton.isBackButton = true
    titleGroup.isUserInteractionEnabled = false
    backButton.addSubview(backLabel)
    backButton.addSubview(chevron)
    titleGroup.addSubview(title)
    addSubview(titleGroup)
    addSubview(backButton)
  }

  /// Lays everything out for the item as it is now; `previous` is the item below it.
  func update(previous: NavigationItem?) {
    let look: BarAppearance = bar.appearance(for: item)
    let plain: Color = bar.styling.barStyle == .black ? .white : .label
    let isGlass: Bool = profile.hasGlassBar
    let tint: Color = isGlass ? bar.styling.tintColor ?? .label : bar.tintColor
    let insets: EdgeInsets = bar.safeAreaInsets
    let large: Double = bar.largeTitleHeight(for: item)
    let text: String = item.title ?? ""
    name = text.isEmpty ? "item" : "item \(text)"
    frame = Rect(x: 0, y: 0, width: bar.frame.width, height: bar.buttonRowHeight + large)
    if !titleGroup.clipsToBounds { titleGroup.frame = bounds }
    showsLargeTitle = large > 0 && item.scrollOffset < profile.largeTitleCollapse

    makeButtons(tint: tint)
    var right: Double = frame.width - insets.right - profile.barMargin
    for button in buttons.dropFirst(item.leftBarButtonItems.count) {
      button.frame.x = right - button.frame.width
      right = button.frame.x - profile.buttonSpacing
    }
    let leftButtons: ArraySlice<Control> = buttons.prefix(item.leftBarButtonItems.count)
    let taken: Double = leftButtons.reduce(showsLargeTitle ? 0 : application.width(of: text)) {
      $0 + $1.frame.width + profile.buttonSpacing
    }
    var left: Double = insets.left + profile.barMargin
    backButton.isHidden = previous == nil || !item.showsBackButton
    if let previous, !backButton.isHidden {
      layOutBackButton(to: previous, x: insets.left, room: right - insets.left - taken)
      chevron.foregroundColor = look.hidesBackIndicator ? .clear : look.backButtonColor ?? tint
      backLabel.foregroundColor = look.backButtonColor ?? tint
      backButton.backgroundColor = look.hidesBackIndicator ? nil : platterColor
      left = backButton.frame.maxX + profile.backButtonGap
    }
    for button in leftButtons {
      button.frame.x = left
      left = button.frame.maxX + profile.buttonSpacing
    }

    title.content = .text(text, showsLargeTitle ? .large : .bold)
    title.foregroundColor = (showsLargeTitle ? look.largeTitleColor : look.titleColor) ?? plain
    if showsLargeTitle {
      let x: Double = insets.left + profile.barMargin
      let y: Double = bar.buttonRowHeight - item.scrollOffset
      title.frame = Rect(x: x, y: y, width: frame.width - 2 * x, height: large)
    } else {
      // Centred if it can be, pushed aside by the buttons if not, and cut as a last resort.
      let width: Double = max(0, min(application.width(of: text), right - left))
      let x: Double = max(left, min((frame.width - width) / 2, right - width))
      title.frame = Rect(x: x, y: 0, width: width, height: bar.buttonRowHeight)
    }
  }

  /// Undoes what a transition did to the pieces.
  func resetMotion() {
    for view in [titleGroup, title, backButton, chevron, backLabel] + buttons {
      (view.alpha, view.translation) = (1, .zero)
    }
    (backButton.clipsToBounds, titleGroup.clipsToBounds) = (false, false)
  }

  private var profile: Profile { application.profile }

  private var platterColor: Color? {
    guard profile.hasGlassBar else { return nil }
    // Glass takes the colour of what is behind it, so over a coloured bar it is only a sheen.
    let fill: Color? = bar.appearance(for: item).backgroundColor
    return fill?.light.isDark == true ? Color.white.withAlphaComponent(0.2) : profile.glassMaterial
  }

  /// The label is the previous title if that fits in `room` points, else "Back", else nothing.
  private func layOutBackButton(to previous: NavigationItem, x: Double, room: Double) {
    let height: Double = bar.buttonRowHeight
    guard !profile.hasGlassBar else {
      let side: Double = profile.glassButtonSide
      backButton.frame = Rect(
        x: x + profile.barMargin, y: (height - side) / 2, width: side, height: side)
      backButton.hasRoundCorners = true
      chevron.content = .text("‹", .bold, .center)
      chevron.frame = backButton.bounds
      return
    }
    let choices: [String] =
      switch previous.backButtonDisplayMode {
      case .default: [previous.backButtonTitle ?? previous.title ?? "Back", "Back"]
      case .generic: ["Back"]
      case .minimal: []
      }
    let space: Double = room - profile.backLabelX - profile.backButtonGap
    let label: String = choices.first { application.width(of: $0) <= space } ?? ""
    let width: Double = application.width(of: label)
    let inset: Double = profile.backLabelX - profile.chevronX
    backButton.frame = Rect(x: x + profile.chevronX, y: 0, width: inset + width, height: height)
    chevron.frame = Rect(x: 0, y: 0, width: inset, height: height)
    backLabel.content = .text(label)
    backLabel.frame = Rect(x: inset, y: 0, width: width, height: height)
  }

  private func makeButtons(tint: Color) {
    let wanted: [BarButtonItem] = item.leftBarButtonItems + item.rightBarButtonItems
    if !wanted.elementsEqual(buttonItems, by: ===) {
      for button in buttons { button.removeFromSuperview() }
      buttonItems = wanted
      buttons = wanted.map { buttonItem in
        Control(in: application, label: buttonItem.title, className: "_UIButtonBarButton") {
          buttonItem.action?()
        }
      }
      for (button, buttonItem) in zip(buttons, wanted) {
        button.isBackButton = buttonItem.isBackButton
        addSubview(button)
      }
    }
    let isGlass: Bool = profile.hasGlassBar
    for (button, buttonItem) in zip(buttons, buttonItems) {
      let face: String = buttonItem.symbol ?? buttonItem.title
      let width: Double = application.width(of: face) + (isGlass ? 2 * profile.buttonSpacing : 0)
      let height: Double = isGlass ? profile.glassButtonSide : bar.buttonRowHeight
      button.content = .text(face, .body, .center)
      button.foregroundColor = tint
      (button.backgroundColor, button.hasRoundCorners) = (platterColor, isGlass)
      button.frame = Rect(
        x: button.frame.x, y: (bar.buttonRowHeight - height) / 2, width: width, height: height)
    }
  }
}
