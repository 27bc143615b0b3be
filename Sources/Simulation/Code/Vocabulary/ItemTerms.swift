import NavigationModel

extension Vocabulary {
  static let itemTerms: [Term] =
    [
      .stored(.item, "title", .barContents, \NavigationItem.title),
      .property(.item, "titleView", .barContents, of: Instance.self) { _ in
        nil
      } set: { use, view in
        // The view is not drawn; its text, where it has one, stands for it.
        use.native.fields["titleView"] = view
        let text: Value? = view.instance?.fields["text"] ?? view.instance?.fields["title"]
        let item: NavigationItem? = use.native.native as? NavigationItem
        if let text, item?.title == nil { item?.title = use.interpreter.label(of: text) }
      },
      .stored(.item, "hidesBackButton", .backButton, \NavigationItem.hidesBackButton).distinctive,
      Term.action(.item, "setHidesBackButton", .backButton, of: NavigationItem.self) {
        use, arguments in
        use.native.hidesBackButton = Bool(arguments[0], use.interpreter)
      }.distinctive,
      .stored(
        .item, "leftItemsSupplementBackButton", .backButton,
        \NavigationItem.leftItemsSupplementBackButton
      ).distinctive,
      .stored(.item, "largeTitleDisplayMode", .largeTitles, \NavigationItem.largeTitleDisplayMode)
        .distinctive,
      .stored(.item, "backButtonTitle", .barContents, \NavigationItem.backButtonTitle).distinctive,
      .stored(.item, "backButtonDisplayMode", .barContents, \NavigationItem.backButtonDisplayMode)
        .distinctive,
      Term.property(.item, "backBarButtonItem", .barContents, of: NavigationItem.self) { use in
        use.holder.instance?.fields["backBarButtonItem"] ?? .null
      } set: { use, value in
        let button: Value = use.interpreter.resolve(value, as: Receiver.barButton.rawValue)
        use.holder.instance?.fields["backBarButtonItem"] = button
        use.native.backButtonTitle =
          button.isNull
          ? nil : button.instance?.fields["title"].flatMap(use.interpreter.label) ?? ""
      }.distinctive.yielding(.barButton),
    ] + buttons("left", .backButton, \.leftBarButtonItems)
    + buttons("right", .barContents, \.rightBarButtonItems) + slots(of: .item, \.itemAppearances)
    + Term.inert(
      .item,
      """
      searchController hidesSearchBarWhenScrolling preferredSearchBarPlacement prompt subtitle \
      subtitleView compactScrollEdgeAppearance accessibilityLabel
      """)

  static let barButtonTerms: [Term] =
    ["title", "image"].map { name in
      Term.property(.barButton, name, .barContents, of: Instance.self) { _ in
        nil
      } set: { use, value in
        use.native.fields[Word(name)] = value
        use.interpreter.relabel(use.native)
      }
    }
    + ["target", "action", "customView", "primaryAction"].map { name in
      Term.property(.barButton, name, .controls, of: Instance.self) { _ in nil }
    }
    + Term.inert(
      .barButton,
      """
      isEnabled enabled tintColor style width menu tag imageInsets accessibilityLabel \
      accessibilityHint accessibilityIdentifier setTitleTextAttributes \
      setBackButtonTitlePositionAdjustment
      """)

  /// The four ways to set the buttons of one side.
  private static func buttons(
    _ side: String, _ aspects: Aspects,
    _ path: ReferenceWritableKeyPath<NavigationItem, [BarButtonItem]> & Sendable
  ) -> [Term] {
    let set: @Sendable (Term.Use<NavigationItem>, Value) -> Void = { use, value in
      use.native[keyPath: path] = (value.items ?? [value]).compactMap {
        use.interpreter.barButton($0, heldBy: use.holder.instance)
      }
    }
    let setter: String = "set\(side.prefix(1).uppercased())\(side.dropFirst())BarButton"
    return [
      Term.property(
        .item, side + "BarButtonItem", aspects, of: NavigationItem.self,
        get: { $0.interpreter.wrap($0.native[keyPath: path].first) }, set: set
      ).yielding(.barButton),
      Term.property(
        .item, side + "BarButtonItems", aspects, of: NavigationItem.self,
        get: { .list($0.native[keyPath: path].map($0.interpreter.wrap)) }, set: set
      ).yielding(.barButton),
      Term.action(.item, "\(setter) \(setter)Item", aspects, of: NavigationItem.self) {
        set($0, $1[0])
      },
      Term.action(.item, setter + "Items", aspects, of: NavigationItem.self) { set($0, $1[0]) },
    ].map(\.distinctive)
  }
}
