import NavigationModel

extension Interpreter {
  /// The model's button for a `UIBarButtonItem`; `nil` for none, and for a mere space.
  func barButton(_ given: Value, heldBy item: Instance?) -> BarButtonItem? {
    let value: Value = resolve(given, as: Receiver.barButton.rawValue)
    guard !value.isNull else { return nil }
    guard let instance = value.instance else {
      return BarButtonItem(title: value.caseName ?? label(of: .unknown(value.spelling)) ?? "")
    }
    instance.maker = item
    if let known = instance.native as? BarButtonItem { return known }
    guard instance.systemItem?.hasSuffix("Space") != true else { return nil }
    let button: BarButtonItem = BarButtonItem(
      title: title(ofControl: instance) ?? "Button", symbol: symbol(ofControl: instance))
    button.action = { [unowned self, unowned instance] in tap(instance) }
    bind(instance, to: button)
    return button
  }

  /// Shows a bar button's new title or image.
  func relabel(_ instance: Instance) {
    guard let old = instance.native as? BarButtonItem,
      let item = instance.maker?.native as? NavigationItem
    else { return }
    instance.native = nil
    guard let new = barButton(.object(instance), heldBy: instance.maker) else { return }
    for side in [\NavigationItem.leftBarButtonItems, \.rightBarButtonItems] {
      if let index = item[keyPath: side].firstIndex(where: { $0 === old }) {
        item[keyPath: side][index] = new
      }
    }
  }

  /// What a control shows, or else what its image or action is called.
  func title(ofControl control: Instance) -> String? {
    let parts: [Instance] = parts(of: control)
    let title: String? = parts.lazy.compactMap { $0.fields["title"].flatMap(self.label)?.stepName }
      .first
    return title ?? control.systemItem?.capitalizedFirst ?? imageName(ofControl: control)?.stepName
      ?? trigger(of: control)?.method
  }

  /// The code that a control runs.
  func trigger(of control: Instance) -> Trigger? {
    parts(of: control).lazy.compactMap { part -> Trigger? in
      if let handler = part.fields["handler"]?.closure { return handler.trigger }
      guard let action = part.fields["action"]?.text, let target = part.fields["target"]?.instance
      else { return nil }
      return self.members(String(action.prefix { $0 != ":" }), of: target.type).first {
        $0.kind == .method
      }?.trigger
    }.first
  }

  /// Tells a survey that a control has been wired to a method.
  func offerAction(of control: Instance) {
    guard let observer, let screen = occasion.screen, let trigger = trigger(of: control) else {
      return
    }
    observer.didOffer(trigger, label: .object(control), on: screen)
  }

  /// Makes a bar button's closure one of its screen's, whichever screen's code made it.
  func adoptHandler(of button: Instance) {
    for handler in parts(of: button).compactMap({ $0.fields["handler"]?.closure }) {
      button.maker?.maker?.callbacks[handler.trigger] = handler
    }
  }

  private func tap(_ button: Instance) {
    guard let trigger = trigger(of: button), let controller = button.maker?.maker?.controller
    else { return }
    adoptHandler(of: button)
    let links: [Link] =
      factory.scenario.screens[controller.name]?.codeButtons.compactMap(\.link) ?? []
    if let link = links.first(where: { $0.trigger == trigger }) {
      factory.follow(link, from: controller)
    } else {
      run(trigger, on: controller, answers: [:])
    }
  }

  /// A control, and the view or action that does its work.
  private func parts(of control: Instance) -> [Instance] {
    [control] + ["customView", "primaryAction"].compactMap { control.fields[$0]?.instance }
  }

  private func imageName(ofControl control: Instance) -> String? {
    guard let image = parts(of: control).lazy.compactMap({ $0.fields["image"] }).first else {
      return nil
    }
    return (image.instance?.fields["systemName"] ?? image.instance?.fields["named"] ?? image).text
  }

  private func symbol(ofControl control: Instance) -> String? {
    guard parts(of: control).allSatisfy({ $0.fields["title"].flatMap(label)?.stepName == nil })
    else { return nil }
    if let name = control.systemItem { return name.imageSymbol }
    return imageName(ofControl: control)?.imageSymbol ?? "◇"
  }
}

extension Instance {
  /// For a bar button, the name of the standard one that it is, such as `done`.
  fileprivate var systemItem: String? {
    (fields["barButtonSystemItem"] ?? fields["systemItem"])?.caseName
  }
}

extension Value {
  /// Whether it is a control that has been given a `UIAction`.
  var isButtonWithAction: Bool { instance?.fields["primaryAction"] != nil }
}

extension Member {
  var trigger: Trigger { Trigger(owner: owner, method: name, line: position.line) }
}
