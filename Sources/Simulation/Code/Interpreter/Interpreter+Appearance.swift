import NavigationModel

extension Interpreter {
  /// `Type.appearance(…)`. The model has one proxy, so whether a limited one applies is a choice.
  func appearance(of type: RuntimeType, _ arguments: Arguments) -> Value {
    // Of a proxy for all views, only what the window hands down reaches a bar.
    if arguments.all.isEmpty, [.view, .window].contains(Receiver(rawValue: type.name)) {
      return wrap(application.window)
    }
    let aroundEveryBar: [Receiver?] = [.navigation, .controller, .window, .view]
    let containers: [RuntimeType] = (arguments.all.last?.value.items ?? [])
      .compactMap(self.type(of:)).filter { !aroundEveryBar.contains(Receiver(rawValue: $0.name)) }
    let limits: [String] =
      containers.map { "bars are in \($0.name)" }
      + (type.isOwn ? ["bars are \(type.name)"] : [])
      + (arguments["for"].map { ["bars have the traits \($0.spelling)"] } ?? [])
    let applies: Bool =
      type.receiver == .bar && containers.allSatisfy(\.couldHoldBars)
      && limits.allSatisfy { decide($0, in: "", presuming: true, aspects: Receiver.bar.aspects) }
    return applies ? wrap(proxy) : record(type.name, [:])
  }
}

extension RuntimeType {
  /// A page holds none of the model's bars, and neither does someone else's navigation controller.
  fileprivate var couldHoldBars: Bool {
    [.navigation, .tabs, .split, .window].contains(receiver)
      && (isOwn || Receiver(rawValue: name) != nil)
  }
}
