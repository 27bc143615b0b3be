import NavigationModel

extension Interpreter {
  /// `Type(arguments)`.
  func construct(_ type: String, _ arguments: Arguments, in scope: Scope) -> Value {
    let initializer: Definition? = members("init", of: type).first { $0.accepts(arguments) }
    let maker: Term? = Vocabulary.function(named: type)
    if initializer == nil, let value = maker?.call(self, .type(type), arguments) { return value }
    if kind(of: type) == .enum { return enumCase(of: type, arguments) }
    initializeClass(type)
    let instance: Instance = makeObject(type, arguments, by: scope.call.owner)
    instance.maker = scope.call.this.instance
    if instance.controller?.isContainer == false, instance.maker?.controller == nil {
      instance.maker?.lastMade = instance
    }
    // With another first screen, the pages that the launch makes never show, so need no setting up.
    if occasion.kind == .launch, observer == nil, !factory.scenario.startsByItself,
      instance.controller?.isContainer == false
    {
      return .object(instance)
    }
    if instance.receiver == .view { instance.fields["title"] = arguments["title"] }
    let result: Value = initialize(.object(instance), arguments, in: scope)
    // A convenience initialiser of a colour or a string ends in one that makes a plain value.
    guard maker == nil else {
      return (instance.fields["self"] ?? .unknown(type))
        .named("\(type)(\(arguments[0].spelling))", guess: hint(in: arguments))
    }
    finishMaking(instance)
    return result
  }

  /// `receiver.init(arguments)`, on a type or from within an initialiser.
  func initialize(
    _ receiver: Value, _ arguments: Arguments, in scope: Scope, after owner: String? = nil
  )
    -> Value
  {
    if case .type(let type) = receiver { return construct(type, arguments, in: scope) }
    guard let instance = receiver.instance else {
      return unknownResult(of: receiver.spelling, arguments)
    }
    let candidates: [Definition] = members("init", of: instance.runtimeType, after: owner)
    if let initializer = candidates.first(where: { $0.accepts(arguments) }) {
      _ = invoke(initializer, on: receiver, arguments)
      return receiver
    }
    if let maker = Vocabulary.function(named: instance.type) {
      instance.fields["self"] = maker.call(self, receiver, arguments)
      return receiver
    }
    // UIKit's initialisers and memberwise ones both name what their arguments are for.
    for (label, value) in arguments.all {
      guard let label else { continue }
      if label == "rootViewController", let root = controller(from: value) {
        asStatement {
          (instance.native as? NavigationController)?.pushViewController(root, animated: false)
        }
      } else if instance.controller == nil {
        instance.fields[Word(label)] = value
      }
    }
    if let copied = arguments["barAppearance"]?.instance { instance.appearance = copied.appearance }
    if let bar = arguments["navigationBarClass"].flatMap(typeName) {
      adoptBar(of: instance, as: bar)
    }
    if instance.runtimeType.kind != .struct {
      for closure in arguments.closures {
        instance.fields["handler"] = .closure(closure)
        // A tab's closure makes its screen, once the tab is put to use.
        guard !["UITab", "UISearchTab"].contains(instance.type) else { continue }
        offer(closure, label: arguments["title"] ?? .null)
      }
    }
    if instance.receiver != .barButton { offerAction(of: instance) }
    return receiver
  }

  /// The controller that a value stands for. One that is known only by its type is made afresh.
  func controller(from value: Value) -> ViewController? {
    if let instance = value.instance {
      if instance.receiver == .split, instance.native == nil { makeSplit(for: instance) }
      unwrap(instance)
      // A container from a library, such as a drawer, is stood in for by the one that it holds.
      guard instance.native == nil, instance.runtimeType.kind != .class else {
        return instance.controller
      }
      return instance.fields.values.compactMap(\.instance?.controller)
        .first(where: \.isContainer)
    }
    let screen: ScreenDescription? = value.unknown?.type.flatMap(
      factory.scenario.screens.screen(ofClass:))
    return screen.map(factory.makeController)
  }

  /// The model's split view has its columns from the start, so it is made only when it is needed.
  private func makeSplit(for instance: Instance) {
    func columns() -> [ViewController] {
      let given: [Value] =
        instance.fields["viewControllers"]?.items
        ?? ["primary", "secondary"].compactMap { instance.fields[$0] }
      return given.compactMap { $0.instance?.controller }
    }
    if columns().isEmpty, let load = Override.lifecycle[.viewDidLoad] { run(load, of: instance) }
    guard !columns().isEmpty else { return }
    bind(instance, to: factory.makeSplit(instance.type, columns: columns(), startsOnPrimary: true))
    installOverrides(of: instance)
  }

  /// Joins a controller that was built from its description to its class.
  func adopt(_ controller: ViewController, as screen: ScreenDescription) {
    if let type = screen.className { initializeClass(type) }
    let instance: Instance = makeInstance(
      screen.className.flatMap { program.types[$0] == nil ? nil : $0 }
        ?? Receiver(native: controller)?.rawValue ?? "", native: controller)
    instance.fields["storyboard"] = screen.scene.map {
      record("UIStoryboard", ["name": .text($0.storyboard)])
    }
    instance.maker = occasion.screen
    if controller is NavigationController, let type = screen.className, let place = screen.position
    {
      doubtStack(ofClass: type, at: place)
    }
    installOverrides(of: instance)
    if let bar = screen.barClassName { adoptBar(of: instance, as: bar) }
    let initializers: [Definition] = members("init", of: instance.type)
    let initializer: Definition? = initializers.first {
      ($0.routine?.parameters.first?.label == "coder") == (screen.scene != nil)
    }
    application.perform(as: Origin(screen: controller.name, callback: "init")) {
      enter(Occasion(kind: .callback, screen: instance)) {
        for setUp in [initializer, member(for: .awake, of: instance)] {
          if let setUp { _ = invoke(setUp, on: .object(instance)) }
        }
        finishMaking(instance)
      }
    }
  }

  /// Objective-C's `initialize`, which runs before a class's first object is made.
  private func initializeClass(_ type: String) {
    guard newest[Word(type)] == nil,
      let setUp = members("initialize", of: type).first, setUp.isStatic, setUp.accepts(Arguments()),
      !running.contains(where: { $0.member === setUp }),
      lineage(of: type).contains("UIResponder")
    else { return }
    _ = enter(occasion) { invoke(setUp, on: .type(type)) }
  }

  private func makeObject(_ type: String, _ arguments: Arguments, by owner: String) -> Instance {
    let instance: Instance = makeInstance(type)
    switch instance.receiver {
    case .navigation:
      doubtStack(ofClass: type, at: position)
      bind(
        instance,
        to: factory.makeStack([], as: ScreenDescription(type, kind: .navigation(stack: []))))
    case .tabs: bind(instance, to: TabBarController(in: application, name: type))
    case .controller:
      // The same goes for a library's container whose name shows that it is a controller.
      let content: ViewController? = arguments.all.lazy.compactMap(\.value.instance?.controller)
        .first(where: \.isContainer)
      if let content, kind(of: type) != .class {
        instance.native = content
        return instance
      }
      var screen: ScreenDescription =
        factory.scenario.screens.screen(ofClass: type) ?? ScreenDescription(standingInFor: type)
      if screen.scene == nil { screen.item = ItemDescription() }
      bind(instance, to: factory.makePage(screen))
    case .bar: bind(instance, to: NavigationBar(in: application))
    case .item: bind(instance, to: NavigationItem(title: arguments["title"]?.label))
    case .appearance: instance.native = AppearanceBox(BarAppearance())
    case .window where occasion.kind == .launch && !hasClaimedWindow:
      // A window that anyone but a delegate makes beside the storyboard's is an overlay.
      hasClaimedWindow = program.delegates.contains { lineage(of: $0).contains(owner) }
      guard hasClaimedWindow || pendingRoot == nil && type == Receiver.window.rawValue else {
        break
      }
      bind(instance, to: application.window)
    default: break
    }
    if instance.controller != nil { installOverrides(of: instance) }
    return instance
  }

  private func adoptBar(of stack: Instance, as type: String) {
    guard let bar = (stack.native as? NavigationController)?.navigationBar,
      self.type(named: type).receiver == .bar
    else { return }
    let instance: Instance = makeInstance(type, native: bar)
    installOverrides(of: instance)
    let setUp: [Definition?] = ["init", "awakeFromNib"].map { members($0, of: type).first }
    enter(Occasion(kind: .callback, screen: stack)) {
      for case let member? in setUp { _ = invoke(member, on: .object(instance)) }
    }
  }

  /// `Enum(rawValue:)`.
  private func enumCase(of type: String, _ arguments: Arguments) -> Value {
    let raw: Value = arguments["rawValue"] ?? .unknown("…")
    let match: Value? = cases(of: type).first { rawValue(of: $0)?.equals(raw) == true }
    return match ?? .unknown(Unknown(text: "\(type)(\(raw.spelling))", type: type))
  }

  /// An enumeration's cases, in order.
  func cases(of type: String) -> [Value] {
    (program.types[type]?.members.values.flatMap { $0 } ?? []).filter { $0.kind == .enumCase }
      .sorted {
        ($0.position.line, $0.position.column, $0.name) < (
          $1.position.line, $1.position.column, $1.name
        )
      }
      .map { .symbol(Symbol(type: type, name: $0.name)) }
  }

  func rawValue(of value: Value) -> Value? {
    guard case .symbol(let symbol) = value, let type = symbol.type,
      let member = members(symbol.name, of: type).first
    else { return nil }
    if member.routine != nil { return invoke(member, on: .type(type)) }
    if lineage(of: type).contains("String") { return .text(symbol.name) }
    let all: [Value] = cases(of: type)
    let isPlain: Bool = all.allSatisfy {
      members(String($0.spelling.dropFirst()), of: type).first?.routine == nil
    }
    return all.firstIndex { isPlain && $0.equals(value) == true }.map { .number(Double($0)) }
  }
}
