import NavigationModel
import Simulation

/// One way in which a screen's bar is not as it was.
struct Difference {
  /// What differs, the most telling first.
  enum Trait {
    case visibility, background, largeTitle, tint, titleColor, hairline, items, statusStyle, swipe
  }

  let trait: Trait
  /// What the user now sees, as a phrase that follows "leaves".
  let symptom: String
  /// Who made it as it is now.
  let writer: Origin
  /// Who had made it as it was, if anyone had.
  let earlierWriter: Origin?
  /// The colours before and after, if it is a colour that differs.
  var colors: [Color] = []
}

extension Difference.Trait {
  /// What code would have to change to affect it.
  var aspects: Aspects {
    switch self {
    case .visibility: .barVisibility
    case .background, .tint, .titleColor, .hairline: [.barLook, .barVisibility]
    case .largeTitle: [.largeTitles, .barVisibility]
    case .items: [.barContents, .backButton]
    case .statusStyle: [.statusBar, .barLook]
    case .swipe: .gesture
    }
  }
}

extension Reading {
  /// UIKit's names for the properties of a bar that paint its background, the strongest first.
  static let backgroundProperties: [String] = [
    "scrollEdgeAppearance", "standardAppearance", "backgroundImage", "barTintColor",
    "backgroundColor", "isTranslucent", "barStyle",
  ]

  /// What a user could see has changed since `old`, of the same screen.
  func differences(from old: Reading) -> [Difference] {
    guard isBarHidden == old.isBarHidden else {
      return [
        Difference(
          trait: .visibility, symptom: isBarHidden ? "the bar hidden" : "the bar showing",
          writer: visibilityWriter, earlierWriter: old.visibilityWriter)
      ]
    }
    var all: [Difference] = isBarHidden ? [] : barDifferences(from: old)
    if statusStyle != old.statusStyle {
      all.append(
        difference(
          .statusStyle, "the status bar \(statusStyle), not \(old.statusStyle)", ["barStyle"], old))
    }
    if old.canSwipeBack, !isAtRoot, let refusal = swipe.refusal {
      let writer: KeyPath<Swipe, Origin> = swipe.isEnabled ? \.delegateWriter : \.enabledWriter
      all.append(
        Difference(
          trait: .swipe, symptom: "swipe-back dead (\(refusal))", writer: swipe[keyPath: writer],
          earlierWriter: old.swipe[keyPath: writer]))
    }
    return all
  }

  private func barDifferences(from old: Reading) -> [Difference] {
    var all: [Difference] = []
    func compare(
      _ trait: Difference.Trait, _ subject: String, _ properties: [String], _ was: Color,
      _ now: Color
    ) {
      guard (was.light, was.dark) != (now.light, now.dark) else { return }
      all.append(difference(trait, "\(subject) \(now.phrase), not \(was.phrase)", properties, old))
      all[all.count - 1].colors = [was, now]
    }
    let slots: [String] = ["appearances", "scrollEdgeAppearance", "standardAppearance"]
    if fill.differs(from: old.fill) {
      let symptom: String = "the bar \(fillName), not \(old.fillName)"
      all.append(difference(.background, symptom, slots + Self.backgroundProperties, old))
      all[0].colors = [old, self].compactMap { $0.look.backgroundColor ?? $0.ownColor }
    }
    if hasLargeTitle != old.hasLargeTitle {
      let symptom: String = hasLargeTitle ? "the title large" : "the large title small"
      all.append(
        difference(.largeTitle, symptom, ["prefersLargeTitles", "largeTitleDisplayMode"], old))
    }
    if hasBackButton || !buttons.isEmpty {
      compare(.tint, "the buttons", ["tintColor"], old.tint, tint)
    }
    if hasTitle && hasLargeTitle == old.hasLargeTitle {
      let properties: [String] = slots + ["titleTextAttributes", "largeTitleTextAttributes"]
      compare(.titleColor, "the title", properties, old.titleColor, titleColor)
    }
    if all.isEmpty && look.hasShadow != old.look.hasShadow {
      let symptom: String = "the bar \(look.hasShadow ? "with a" : "without its") hairline"
      all.append(difference(.hairline, symptom, slots + ["shadowImage"], old))
    }
    if buttons != old.buttons || hasBackButton != old.hasBackButton && stack == old.stack {
      let properties: [String] = ["leftBarButtonItems", "rightBarButtonItems", "hidesBackButton"]
      all.append(difference(.items, "other buttons in the bar", properties, old))
    }
    return all
  }

  var titleColor: Color { (hasLargeTitle ? look.largeTitleColor : look.titleColor) ?? .label }

  private var fillName: String {
    fill.isClear ? "transparent" : look.isTransparent ? ownColor?.phrase ?? "" : look.name
  }

  /// Who last wrote a property of the bar or of the item.
  func writer(of property: String) -> Origin? { stylingWriters[property] ?? itemWriters[property] }

  /// Blames the first of `properties` that has changed hands.
  private func difference(
    _ trait: Difference.Trait, _ symptom: String, _ properties: [String], _ old: Reading
  ) -> Difference {
    let property: String? = properties.first { writer(of: $0) !== old.writer(of: $0) }
    let hider: Origin = backgroundWriter === old.backgroundWriter ? .system : backgroundWriter
    return Difference(
      trait: trait, symptom: symptom, writer: property.flatMap(writer) ?? hider,
      earlierWriter: property.flatMap(old.writer))
  }
}

extension BarAppearance {
  /// The background, as a message calls it.
  var name: String { isTransparent ? "transparent" : backgroundColor?.phrase ?? "blurred" }
}

extension Color {
  /// What a message calls it. A stand-in may be named after a whole expression.
  var phrase: String {
    let isName: Bool =
      description.first != "."
      && description.allSatisfy { $0.isLetter || $0.isNumber || "._".contains($0) }
    return isStandIn && !isName ? "a computed colour" : description
  }
}
