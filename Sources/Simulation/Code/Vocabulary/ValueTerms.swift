import NavigationModel

extension Vocabulary {
  static let valueTerms: [Term] =
    listTerms + timingTerms + [
      .property(.value, "rawValue", of: Value.self) { $0.interpreter.rawValue(of: $0.native) },
      .property(.value, "allCases", of: Value.self) { use in
        guard case .type(let type) = use.native else { return nil }
        return use.interpreter.kind(of: type) == .enum
          ? .list(use.interpreter.cases(of: type)) : nil
      },
      .property(.value, "cgColor CGColor", of: Value.self) { $0.native },
      .method(.value, "withAlphaComponent colorWithAlphaComponent", of: Value.self) {
        use, arguments in
        guard let alpha = arguments[0].number else { return nil }
        return .color(Color(use.native, use.interpreter).withAlphaComponent(alpha))
      },
      .method(.value, "uppercased", of: Value.self) { use, _ in
        use.native.text.map { .text($0.uppercased()) }
      },
      .method(.value, "localizedString localizedStringForKey", of: Value.self) {
        $0.interpreter.translated($1[0])
      },
      .method(.value, "isKind isKindOfClass", of: Value.self) { use, arguments in
        guard case .type(let type) = arguments[0] else { return nil }
        return use.interpreter.isKind(use.native, of: type)
      },
      .method(.value, "isMember isMemberOfClass", of: Value.self) { use, arguments in
        guard case .type(let type) = arguments[0], let own = use.native.instance?.type else {
          return nil
        }
        return .flag(own == type)
      },
      .method(.value, "isEqual", of: Value.self) { $0.native.compared(to: $1[0]) },
      .method(.value, "responds respondsToSelector", of: Value.self) { use, _ in
        use.native.instance?.native.map { _ in .flag(true) }
      },
      .property(.value, "userInterfaceIdiom", of: Value.self) { use in
        .symbol(Symbol(name: use.interpreter.application.display.device.isPad ? "pad" : "phone"))
      },
      .property(.value, "horizontalSizeClass", of: Value.self) { use in
        .symbol(Symbol(name: use.interpreter.application.hasRegularWidth ? "regular" : "compact"))
      },
      .property(.value, "userInterfaceStyle", of: Value.self) { use in
        .symbol(Symbol(name: use.interpreter.application.isDark ? "dark" : "light"))
      },
      Term.property(.value, "keyWindow", of: Value.self) {
        $0.interpreter.wrap($0.interpreter.application.window)
      }.yielding(.window),
      .property(.value, "windows", of: Value.self) {
        .list([$0.interpreter.wrap($0.interpreter.application.window)])
      },
      .property(.value, "delegate", of: Value.self) { use in
        guard use.native.spelling.hasPrefix("UIApplication.shared") else { return nil }
        return use.interpreter.program.delegates.first.flatMap { use.interpreter.newest[Word($0)] }
          .map(
            Value.object)
      },
      .method(.value, "appearance appearanceWhenContainedInInstancesOfClasses", of: Value.self) {
        use, arguments in
        guard case .type(let name) = use.native, case let type = use.interpreter.type(named: name),
          type.receiver != nil
        else { return nil }
        return use.interpreter.appearance(of: type, arguments)
      },
    ]

  private static let listTerms: [Term] = [
    .property(.value, "count", of: Value.self) {
      $0.native.items.map { .number(Double($0.count)) }
    },
    .property(.value, "isEmpty", of: Value.self) { use in
      if case .text(let text) = use.native {
        .flag(text.isEmpty)
      } else {
        use.native.items.map { .flag($0.isEmpty) }
      }
    },
    .property(.value, "first", of: Value.self) { $0.native.items.map { $0.first ?? .null } },
    .property(.value, "last", of: Value.self) { $0.native.items.map { $0.last ?? .null } },
    .method(.value, "reversed", of: Value.self) { use, _ in
      use.native.items.map { .list($0.reversed()) }
    },
    .method(.value, "copy mutableCopy", of: Value.self) { use, _ in use.native.items.map(Value.list)
    },
    .method(.value, "dropFirst", of: Value.self) { use, arguments in
      use.native.items.map { .list(Array($0.dropFirst(max(arguments[0].integer ?? 1, 0)))) }
    },
    .method(.value, "dropLast", of: Value.self) { use, arguments in
      use.native.items.map { .list($0.dropLast(max(arguments[0].integer ?? 1, 0))) }
    },
    .method(.value, "enumerated enumerate", of: Value.self) { use, _ in
      use.native.items.map { items in
        .list(
          items.enumerated().map {
            use.interpreter.tuple(Arguments([("offset", .number(Double($0))), ("element", $1)]))
          })
      }
    },
    .method(.value, "forEach map flatMap compactMap", of: Value.self) { use, arguments in
      guard let closure = arguments[0].closure else { return nil }
      func call(_ item: Value) -> Value {
        use.interpreter.call(closure, Arguments(unlabelled: [item]))
      }
      // On anything but a list it is the `map` of an optional.
      guard let items = use.native.items else {
        guard use.native.unknown != nil else { return call(use.native) }
        _ = call(use.interpreter.element(of: use.native))
        return .unknown(use.native.spelling + ".map")
      }
      return .list(items.map(call).filter { !$0.isNull })
    },
    .method(.value, "filter", of: Value.self) { $0.selecting($1[0]).map(Value.list) },
    .method(.value, "first", of: Value.self) { $0.selecting($1[0]).map { $0.first ?? .null } },
    .method(.value, "last", of: Value.self) { $0.selecting($1[0]).map { $0.last ?? .null } },
    .method(.value, "contains", of: Value.self) { $0.selecting($1[0]).map { .flag(!$0.isEmpty) } },
    .method(.value, "firstIndex index indexOf", of: Value.self) { use, arguments in
      use.selecting(arguments[0]).map { found in
        use.native.items?.firstIndex { found.first?.equals($0) == true }.map { .number(Double($0)) }
          ?? .null
      }
    },
  ]

  private static let timingTerms: [Term] = [
    .method(.value, "async asyncAfter addOperation", of: Value.self) { use, arguments in
      guard let closure = arguments.closures.first else { return nil }
      use.interpreter.schedule(closure, after: min(max(arguments["deadline"]?.seconds ?? 0, 0), 60))
      return .null
    },
    .method(.value, "animate animateWithDuration transition", of: Value.self) { use, arguments in
      guard let changes = arguments.closures.first else { return nil }
      let interpreter: Interpreter = use.interpreter
      let completion: (() -> Void)? = arguments.closures.dropFirst().first.map { closure in
        interpreter.deferring { _ = $0.call(closure, Arguments(unlabelled: [.flag(true)])) }
      }
      let duration: Double =
        (arguments["withDuration"] ?? arguments["duration"] ?? arguments[0]).number ?? 0
      if let observer = interpreter.observer {
        _ = interpreter.call(changes, Arguments())
        completion.map(observer.didSchedule)
      } else {
        interpreter.application.animate(duration: min(max(duration, 0), 60)) {
          _ = interpreter.call(changes, Arguments())
        } completion: { _ in
          completion?()
        }
      }
      return .null
    },
    .action(.value, "performWithoutAnimation", of: Value.self) { use, arguments in
      guard let changes = arguments[0].closure else { return }
      use.interpreter.application.performWithoutAnimation {
        _ = use.interpreter.call(changes, Arguments())
      }
    },
    .method(.value, "then with", of: Value.self) { use, arguments in
      guard let setUp = arguments[0].closure, use.native.instance != nil else { return nil }
      _ = use.interpreter.call(setUp, Arguments(unlabelled: [use.native]))
      return use.native
    },
  ]

  static let functionTerms: [Term] = [
    .method(.function, "UIColor", of: Value.self) { $0.interpreter.color($1) },
    .method(.function, "NSLocalizedString", of: Value.self) { $0.interpreter.translated($1[0]) },
    .method(.function, "String", of: Value.self) { use, arguments in
      if let key = arguments["localized"] { return use.interpreter.translated(key) }
      if case .type(let name) = arguments[0] { return .text(name) }
      return arguments["format"] == nil && arguments[0].unknown == nil
        ? arguments[0].text.map(Value.text) : nil
    },
    .method(.function, "NSStringFromClass", of: Value.self) {
      $0.interpreter.typeName(of: $1[0]).map(Value.text)
    },
    .method(.function, "type", of: Value.self) {
      $0.interpreter.typeName(of: $1[0]).map(Value.type)
    },
    .method(.function, "CGFloat Double Float TimeInterval", of: Value.self) { $1[0] },
    .method(.function, "Int UInt32", of: Value.self) {
      $1[0].number.map { .number($0.rounded(.towardZero)) } ?? $1[0]
    },
    .method(.function, "min", of: Value.self) { $1.numbers?.min().map(Value.number) },
    .method(.function, "max", of: Value.self) { $1.numbers?.max().map(Value.number) },
    .method(.function, "Array NSArray NSMutableArray", of: Value.self) { _, arguments in
      arguments.all.isEmpty ? .list([]) : arguments.all.count == 1 ? arguments[0] : nil
    },
    .method(.function, "Selector", of: Value.self) { $1[0] },
    .method(.function, "UIBarButtonItemAppearance", of: Value.self) { use, _ in
      use.interpreter.record(
        "UIBarButtonItemAppearance", ["normal": use.interpreter.record("State", [:])])
    },
    .action(.function, "Task dispatch_async dispatch_after", of: Value.self) { use, arguments in
      if let closure = arguments.closures.first { use.interpreter.schedule(closure) }
    },
  ]
}

extension Arguments {
  fileprivate var numbers: [Double]? {
    let numbers: [Double] = all.compactMap(\.value.number)
    return numbers.count == all.count ? numbers : nil
  }
}

extension Term.Use<Value> {
  /// The elements that pass a test or equal a value; `nil` unless that is known of each.
  fileprivate func selecting(_ test: Value) -> [Value]? {
    guard let items = native.items else { return nil }
    let verdicts: [Bool?] = items.map { item in
      guard let closure = test.closure else { return item.equals(test) }
      return interpreter.call(closure, Arguments(unlabelled: [item])).equals(.flag(true))
    }
    return verdicts.contains(nil) ? nil : zip(items, verdicts).filter { $0.1 == true }.map(\.0)
  }
}

extension Interpreter {
  fileprivate func translated(_ key: Value) -> Value? {
    key.text.map { .text(program.strings[$0] ?? $0) }
  }

  fileprivate func color(_ arguments: Arguments) -> Value? {
    if let name = arguments["named"]?.text ?? arguments["resource"]?.caseName {
      return .color(program.colors[name] ?? Color(standingInFor: name))
    }
    if let provider = arguments[0].closure {
      return resolve(call(provider, Arguments(unlabelled: [.unknown("traits")])), as: "UIColor")
    }
    guard let parts = arguments.numbers, let alpha = arguments["alpha"]?.number else { return nil }
    let channels: [Double] =
      arguments["white"] == nil ? parts : [parts[0], parts[0], parts[0], alpha]
    guard channels.count == 4, arguments["hue"] == nil else { return nil }
    return .color(
      Color(light: RGBA(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)))
  }
}
