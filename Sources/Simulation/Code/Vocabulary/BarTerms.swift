import NavigationModel

extension Vocabulary {
  static let barTerms: [Term] =
    [
      .stored(.bar, "prefersLargeTitles", .largeTitles, \Instance.styling.prefersLargeTitles)
        .distinctive,
      .stored(.bar, "tintColor", .barLook, \Instance.styling.tintColor),
      .stored(.bar, "barTintColor", .barLook, \Instance.styling.barTintColor),
      .stored(.bar, "barStyle", [.barLook, .statusBar], \Instance.styling.barStyle),
      .stored(
        .bar, "isTranslucent translucent", [.barLook, .layout], \Instance.styling.isTranslucent),
      .stored(.bar, "isHidden hidden", .barVisibility, \View.isHidden),
      .stored(.bar, "alpha", .barVisibility, \View.alpha),
      .stored(.bar, "backgroundColor", .barLook, \View.backgroundColor),
      .stored(.bar, "clipsToBounds", .barLook, \View.clipsToBounds),
      .stored(
        .bar, "isUserInteractionEnabled userInteractionEnabled", .hitTesting,
        \View.isUserInteractionEnabled),
      textAttributes(.bar, "titleTextAttributes", \.styling.titleColor),
      textAttributes(.bar, "largeTitleTextAttributes", \.styling.largeTitleColor),
      .action(.bar, "setBackgroundImage", .barLook, of: Instance.self) { use, arguments in
        // The image for the short bar of a phone on its side is not the one that the model draws.
        guard !arguments.all.contains(where: { $0.value.caseName?.hasPrefix("compact") == true })
        else { return }
        use.native.styling.backgroundImage = use.interpreter.averageColor(ofImage: arguments[0])
      },
      .method(.bar, "backgroundImage backgroundImageForBarMetrics", of: Instance.self) { use, _ in
        use.native.styling.backgroundImage.value
      },
      .property(.bar, "shadowImage", .barLook, of: Instance.self) { use in
        use.native.styling.hidesShadow ? .color(.clear) : .null
      } set: { use, image in
        use.native.styling.hidesShadow =
          use.interpreter.averageColor(ofImage: image)?.isClear == true
      },
      Term.link(.bar, "topItem", to: .item, \NavigationBar.items.last).distinctive,
      Term.link(.bar, "backItem", to: .item, \NavigationBar.itemBelowTop).distinctive,
      .property(.bar, "items", .barContents, of: NavigationBar.self) { use in
        .list(use.native.items.map(use.interpreter.wrap))
      } set: { use, items in
        use.setItems(items.items)
      },
      .action(.bar, "setItems", .barContents, of: NavigationBar.self) { $0.setItems($1[0].items) },
      .action(.bar, "pushItem pushNavigationItem", .barContents, of: NavigationBar.self) {
        use, arguments in
        use.setItems(use.native.items.map(use.interpreter.wrap) + [arguments[0]])
      },
      frame(.bar, .hitTesting),
    ] + slots(of: .bar, \.styling.appearances)
    + Term.inert(
      .bar,
      """
      backIndicatorImage backIndicatorTransitionMaskImage compactScrollEdgeAppearance \
      accessibilityIdentifier translatesAutoresizingMaskIntoConstraints layoutMargins \
      directionalLayoutMargins setTitleVerticalPositionAdjustment setNeedsLayout \
      setNeedsDisplay tintAdjustmentMode
      """)

  static let appearanceTerms: [Term] =
    [
      .action(.appearance, "configureWithDefaultBackground", .barLook, of: Instance.self) {
        use, _ in
        use.native.appearance.configureWithDefaultBackground()
      },
      .action(.appearance, "configureWithOpaqueBackground", .barLook, of: Instance.self) { use, _ in
        use.native.appearance.configureWithOpaqueBackground()
      },
      .action(.appearance, "configureWithTransparentBackground", .barLook, of: Instance.self) {
        use, _ in
        use.native.appearance.configureWithTransparentBackground()
      },
      .stored(.appearance, "backgroundColor", .barLook, \Instance.appearance.backgroundColor),
      .property(.appearance, "backgroundImage", .barLook, of: Instance.self) { _ in
        nil
      } set: { use, image in
        guard let color = use.interpreter.averageColor(ofImage: image), !color.isClear else {
          return
        }
        use.native.appearance.backgroundColor = color
      },
      .property(.appearance, "backgroundEffect", .barLook, of: Instance.self) { use in
        use.native.appearance.hasBackgroundEffect ? nil : .null
      } set: { use, effect in
        use.native.appearance.hasBackgroundEffect = !effect.isNull
      },
      .property(.appearance, "shadowColor", .barLook, of: Instance.self) { use in
        use.native.appearance.hasShadow ? .color(.separator) : .null
      } set: { use, color in
        use.native.appearance.hasShadow =
          !color.isNull && !Color(color, use.interpreter).isClear
      },
      textAttributes(.appearance, "titleTextAttributes", \.appearance.titleColor),
      textAttributes(.appearance, "largeTitleTextAttributes", \.appearance.largeTitleColor),
      .action(.appearance, "setBackIndicatorImage", .barLook, of: Instance.self) { use, arguments in
        use.native.appearance.hidesBackIndicator =
          use.interpreter.averageColor(ofImage: arguments[0])?.isClear == true
      },
      .property(.appearance, "backButtonAppearance", .barLook, of: Instance.self) { _ in
        nil
      } set: { use, button in
        let attributes: Value? = button.instance?.fields["normal"]?.instance?.fields[
          "titleTextAttributes"]
        use.native.appearance.backButtonColor = attributes.flatMap(use.interpreter.textColor)
      },
      .method(.appearance, "copy", of: Instance.self) { use, _ in
        .object(
          use.interpreter.makeInstance(
            use.native.type, native: AppearanceBox(use.native.appearance)))
      },
    ]
    + Term.inert(
      .appearance,
      """
      shadowImage buttonAppearance doneButtonAppearance titlePositionAdjustment \
      backgroundImageContentMode
      """)

  /// The three appearance properties. Reading one gives the object itself, so that changing it in
  /// place reaches the bar; assigning one copies it.
  static func slots(
    of receiver: Receiver, _ path: ReferenceWritableKeyPath<Instance, AppearanceSlots> & Sendable
  ) -> [Term] {
    let slots: KeyValuePairs<String, WritableKeyPath<AppearanceSlots, BarAppearance?> & Sendable> =
      [
        "standardAppearance": \.standard, "scrollEdgeAppearance": \.scrollEdge,
        "compactAppearance": \.compact,
      ]
    return slots.map { name, slot in
      Term.property(receiver, name, .barLook, of: Instance.self) { use in
        let holder: Instance = use.native
        let isAlwaysThere: Bool = receiver == .bar && slot == \.standard
        guard isAlwaysThere || holder[keyPath: path][keyPath: slot] != nil else { return .null }
        let box: AppearanceBox = AppearanceBox { [weak holder] in
          holder?[keyPath: path][keyPath: slot] ?? BarAppearance()
        } write: { [weak holder] in
          holder?[keyPath: path][keyPath: slot] = $0
        }
        let instance: Instance = use.interpreter.makeInstance(
          Receiver.appearance.rawValue, native: box)
        instance.maker = holder
        return .object(instance)
      } set: { use, value in
        let given: Instance? = use.interpreter.resolve(value, as: Receiver.appearance.rawValue)
          .instance
        guard value.isNone || given?.native is AppearanceBox else {
          return use.interpreter.giveUp("the appearance \(value.spelling) is not known", .barLook)
        }
        use.native[keyPath: path][keyPath: slot] = given?.appearance
      }.yielding(.appearance)
    }
  }

  private static func textAttributes(
    _ receiver: Receiver, _ name: String,
    _ path: ReferenceWritableKeyPath<Instance, Color?> & Sendable
  ) -> Term {
    .property(receiver, name, .barLook, of: Instance.self) { use in
      .table(
        use.native[keyPath: path].map { [(.symbol(Symbol(name: "foregroundColor")), .color($0))] }
          ?? [])
    } set: { use, attributes in
      use.native[keyPath: path] = use.interpreter.textColor(in: attributes)
    }
  }
}

extension NavigationBar {
  fileprivate var itemBelowTop: NavigationItem? { items.dropLast().last }
}

extension Term.Use<NavigationBar> {
  /// Only a bar on its own takes items from code.
  fileprivate func setItems(_ values: [Value]?) {
    guard native.navigationController == nil else { return }
    native.setItems(values?.compactMap { $0.instance?.native as? NavigationItem } ?? [])
  }
}
