import NavigationModel

/// The views of one element of a page, and how they are laid out. Lengths are in points.
struct ElementView {
  private static let margin: Double = 17
  private static let line: Double = 22
  private static let badgeWidth: Double = 26

  let view: View

  private let kind: Element.Kind
  private var label: View?
  private var detail: View?
  private var badge: View?
  private var chevron: View?
  private var separator: View?
  /// The views that are drawn straight on the page, each with its part of the page's ink.
  private var inked: [(view: View, part: KeyPath<Ink, Color>)] = []

  init(wrapping bar: NavigationBar) { (view, kind) = (bar, .bar) }

  init(_ element: Element, in application: Application, action: (() -> Void)?) {
    kind = element.kind
    let className: String =
      switch kind {
      case .row, .post: "UITableViewCell"
      case .button: "UIButton"
      case .text, .heading: "UILabel"
      case .field: "UITextField"
      case .image: "UIImageView"
      case .header, .bar: "UIView"
      }
    view =
      action != nil || kind == .button
      ? Control(in: application, label: element.text, className: className, action: action)
      : View(in: application, name: element.text, className: className)
    let initial: String = element.symbol ?? String(element.text.prefix(1))
    switch kind {
    case .row:
      label = add(element.text, ink: \.text)
      if let text = element.detail { detail = add(text, .body, .trailing, ink: \.secondary) }
      badge = element.symbol.map { addBadge($0, color: element.color ?? .systemBlue) }
    case .post:
      label = add(element.text, .bold, ink: \.text)
      detail = add(element.detail ?? "", ink: \.secondary)
      badge = addBadge(initial, color: element.color ?? .systemBlue)
    case .header:
      let own: Ink = Ink(on: element.color)
      view.backgroundColor = element.color
      label = add(element.text, .bold, .center, color: own.text)
      detail = add(element.detail ?? "", .body, .center, color: own.secondary)
      badge = addBadge(initial, color: .systemIndigo)
    case .heading:
      label = add(element.text.uppercased(), ink: \.secondary)
    case .button:
      view.content = .text(element.symbol ?? element.text, .body, .center)
      if let color = element.color {
        view.foregroundColor = color
      } else {
        inked = [(view, \.tint)]
      }
    case .text:
      view.content = .paragraph(element.text, element.placement == nil ? .leading : .center)
      if let color = element.color {
        view.foregroundColor = color
      } else {
        inked = [(view, \.text)]
      }
    case .field, .image:
      view.backgroundColor = element.color ?? .systemGray6
      let alignment: View.Alignment = kind == .field ? .leading : .center
      label = add(element.text, .body, alignment, color: Ink(on: view.backgroundColor).secondary)
    case .bar:
      break
    }
    if kind == .row || kind == .post {
      if action != nil { chevron = add("›", .body, .trailing, ink: \.tertiary) }
      let line: View = View(hairlineIn: application)
      view.addSubview(line)
      separator = line
    }
    view.isUserInteractionEnabled = view is Control
  }

  /// Colours the text that has no colour of its own.
  func write(in ink: Ink) {
    for (view, part) in inked { view.foregroundColor = ink[keyPath: part] }
  }

  /// Takes its place in a column, and returns the height that it uses.
  func flow(at y: Double, width: Double, safeArea: EdgeInsets) -> Double {
    let isFullWidth: Bool = kind == .row || kind == .post || kind == .heading
    let inset: Double = isFullWidth ? 0 : Self.margin
    let inner: Double = width - safeArea.left - safeArea.right - 2 * inset
    let (height, spacing): (Double, Double) =
      switch kind {
      case .row, .button, .bar: (44, 0)
      case .post: (66, 0)
      case .heading: (30, 14)
      case .field: (Self.line, 14)
      case .image: (120, 14)
      case .header: (136, 0)
      case .text:
        (Self.line * (view.application.width(of: view.name) / max(inner, 40)).rounded(.up), 14)
      }
    var frame: Rect = Rect(x: safeArea.left + inset, y: y + spacing, width: inner, height: height)
    // A header at the top runs up behind whatever bars there are.
    let reach: Double = kind == .header && y == 0 ? safeArea.top : 0
    if kind == .header { frame = Rect(x: 0, y: y - reach, width: width, height: height + reach) }
    place(at: frame, reach: reach)
    return height + spacing * (kind == .heading ? 1 : 2)
  }

  /// Takes `frame`, of which the top `reach` points stay empty.
  func place(at frame: Rect, reach: Double = 0) {
    view.frame = frame
    let (width, height): (Double, Double) = (frame.width, frame.height)
    var text: Rect = Rect(x: Self.margin, y: 0, width: width - 2 * Self.margin, height: height)
    guard kind != .header else {
      badge?.frame = Rect(x: width / 2 - 30, y: reach + 6, width: 60, height: 56)
      label?.frame = Rect(x: text.x, y: reach + 74, width: text.width, height: Self.line)
      detail?.frame = Rect(x: text.x, y: reach + 96, width: text.width, height: Self.line)
      return
    }
    if kind == .post { text = Rect(x: text.x, y: 11, width: text.width, height: Self.line) }
    if let chevron {
      chevron.frame = Rect(
        x: text.maxX - Self.margin, y: text.y, width: Self.margin, height: text.height)
      text.width -= Self.margin
    }
    if let badge {
      let side: Double = Self.badgeWidth
      badge.frame = Rect(
        x: text.x, y: text.center.y - Self.line / 2, width: side, height: Self.line)
      text = Rect(
        x: text.x + side + 8.5, y: text.y, width: text.width - side - 8.5, height: text.height)
    }
    separator?.frame = Rect(x: text.x, y: height, width: width - text.x, height: 0)
    if let detail, kind == .row {
      // The label comes first, and a detail that would be cut to a stump is left out.
      let wanted: Double = view.application.width(of: detail.name)
      let spare: Double = text.width - view.application.width(of: view.name) - 2 * Self.margin
      let room: Double = spare >= min(wanted, 4 * Self.margin) ? min(wanted, spare) : 0
      detail.frame = Rect(x: text.maxX - room, y: 0, width: room, height: height)
      text.width -= room + 8.5
    } else {
      detail?.frame = text.offsetBy(dy: Self.line)
    }
    label?.frame = text
  }

  private func add(
    _ text: String, _ font: View.Font = .body, _ alignment: View.Alignment = .leading, color: Color
  ) -> View {
    let label: View = View(
      in: view.application, text: text, font: font, alignment: alignment, color: color)
    view.addSubview(label)
    return label
  }

  private mutating func add(
    _ text: String, _ font: View.Font = .body, _ alignment: View.Alignment = .leading,
    ink part: KeyPath<Ink, Color>
  ) -> View {
    let label: View = add(text, font, alignment, color: .label)
    inked.append((label, part))
    return label
  }

  private func addBadge(_ symbol: String, color: Color) -> View {
    let badge: View = add(symbol, .bold, .center, color: .white)
    (badge.className, badge.backgroundColor, badge.hasRoundCorners) = ("UIImageView", color, true)
    return badge
  }
}
