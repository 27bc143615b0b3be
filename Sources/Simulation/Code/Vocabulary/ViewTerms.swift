import NavigationModel

extension Vocabulary {
  static let viewTerms: [Term] = [
    .property(.view, "backgroundColor", .background, of: View.self) { use in
      use.native.backgroundColor.value
    } set: { use, color in
      // A stand-in would paint a whole page in a colour that it does not have.
      let new: Color? = color.isNull ? nil : Color(color, use.interpreter)
      if new?.isStandIn != true || use.native is Window { use.native.backgroundColor = new }
    },
    .stored(.view, "isHidden hidden", .layout, \View.isHidden),
    frame(.view, []),
    .property(.view, "bounds", of: View.self) { $0.interpreter.rectangle($0.native.bounds) },
    .property(.view, "contentOffset", of: ScrollView.self) { use in
      use.interpreter.record("CGPoint", ["x": .number(0), "y": .number(use.native.boundsOrigin.y)])
    },
    Term.property(.view, "contentInsetAdjustmentBehavior", .layout, of: ScrollView.self) { _ in
      nil
    } set: { use, behavior in
      use.native.adjustsContentInset = behavior.caseName != "never"
    },
    Term.property(.view, "window", of: View.self) { use in
      let window: Window = use.interpreter.application.window
      return use.native.isDescendant(of: window) || use.interpreter.observer != nil
        ? use.interpreter.wrap(window) : .null
    }.distinctive.yielding(.window),
    Term.property(.window, "rootViewController", [.structure, .navigation], of: Window.self) {
      use in
      use.interpreter.wrap(use.interpreter.pendingRoot ?? use.native.rootViewController)
    } set: { use, root in
      if !root.isNull, let root = use.interpreter.destination(root) {
        use.interpreter.setRoot(root)
      }
    }.distinctive.yielding(.controller),
    .stored(.window, "tintColor", .barLook, \Window.tintColor),
    Term.action(.view, "addTarget", label: "action", of: Instance.self) { use, arguments in
      (use.native.fields["target"], use.native.fields["action"]) = (
        arguments[0], arguments["action"]
      )
      use.interpreter.offerAction(of: use.native)
    },
    Term.action(.view, "addAction", label: "for", of: Instance.self) { use, arguments in
      use.native.fields["primaryAction"] = arguments[0]
      use.interpreter.offerAction(of: use.native)
    },
    .action(.view, "setTitle", of: Instance.self) { use, arguments in
      if use.native.fields["title"] == nil || arguments[1].caseName == "normal" {
        use.native.fields["title"] = arguments[0]
      }
    },
    .action(.view, "setImage", of: Instance.self) { $0.native.fields["image"] = $1[0] },
  ]

  /// A view that was built in code has no known frame, and a managed bar's belongs to UIKit.
  static func frame(_ receiver: Receiver, _ aspects: Aspects) -> Term {
    .property(receiver, "frame", aspects, of: View.self) { use in
      use.interpreter.rectangle(use.native.frame)
    } set: { use, value in
      guard use.native.superview != nil || use.native.role == .navigationBar else { return }
      let numbers: [Double] = [
        ("origin", "x"), ("origin", "y"), ("size", "width"), ("size", "height"),
      ]
      .compactMap { part, name in
        let fields: Variables? = value.instance?.fields
        return (fields?[Word(part)]?.instance?.fields[Word(name)] ?? fields?[Word(name)]).flatMap {
          Double($0, use.interpreter)
        }
      }
      if (use.native as? NavigationBar)?.navigationController != nil {
        use.interpreter.giveUp(
          "moving a navigation controller's bar is not simulated", Receiver.bar.aspects)
      } else if numbers.count == 4, use.native.controller == nil {
        use.native.frame = Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
      } else if use.native.superview != nil, use.native.controller == nil {
        use.interpreter.giveUp("the frame \(value.spelling) is not known", .hitTesting)
      }
    }
  }
}

extension Interpreter {
  /// `nil` before the first layout, when the model's frames are not yet UIKit's.
  fileprivate func rectangle(_ rect: Rect) -> Value? {
    guard !rect.isEmpty || observer != nil else { return nil }
    let (width, height): (Value, Value) = (.number(rect.width), .number(rect.height))
    return record(
      "CGRect",
      [
        "origin": record("CGPoint", ["x": .number(rect.x), "y": .number(rect.y)]),
        "size": record("CGSize", ["width": width, "height": height]), "width": width,
        "height": height, "minX": .number(rect.x), "minY": .number(rect.y),
        "maxX": .number(rect.maxX), "maxY": .number(rect.maxY),
      ])
  }
}
