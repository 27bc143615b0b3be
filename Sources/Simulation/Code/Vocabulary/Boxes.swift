import NavigationModel

/// A `UINavigationBarAppearance`, which is an object where the model has a value.
final class AppearanceBox {
  let read: () -> BarAppearance
  let write: (BarAppearance) -> Void

  /// The appearance that a bar or an item holds.
  init(read: @escaping () -> BarAppearance, write: @escaping (BarAppearance) -> Void) {
    self.read = read
    self.write = write
  }

  /// One that nothing holds yet.
  convenience init(_ initial: BarAppearance) {
    var value: BarAppearance = initial
    self.init(read: { value }, write: { value = $0 })
  }
}

/// `UINavigationBar.appearance()`. UIKit applies it when a bar enters the window, so it also
/// reaches the bars that were made earlier and are not showing yet.
final class AppearanceProxy {
  private unowned let application: Application
  private var waiting: [NavigationBar] = []

  init(application: Application) { self.application = application }

  func serve(_ bar: NavigationBar) { waiting.append(bar) }

  var styling: BarStyling {
    get { application.barAppearanceProxy }
    set {
      guard newValue != styling else { return }
      waiting.removeAll { $0.isDescendant(of: application.window) }
      for bar in waiting { bar.styling = bar.styling.rebased(from: styling, onto: newValue) }
      application.barAppearanceProxy = newValue
    }
  }
}

extension BarStyling {
  /// `new`, but for the properties in which this differs from `old`.
  func rebased(from old: BarStyling, onto new: BarStyling) -> BarStyling {
    guard self != old else { return new }
    var result: BarStyling = new
    func keep<Property: Equatable>(_ paths: WritableKeyPath<BarStyling, Property>...) {
      for path in paths where self[keyPath: path] != old[keyPath: path] {
        result[keyPath: path] = self[keyPath: path]
      }
    }
    keep(\.barStyle)
    keep(\.isTranslucent, \.prefersLargeTitles, \.hidesShadow)
    keep(\.tintColor, \.barTintColor, \.backgroundImage, \.titleColor, \.largeTitleColor)
    keep(\.appearances.standard, \.appearances.scrollEdge, \.appearances.compact)
    return result
  }
}

extension Instance {
  /// Of a bar or of the proxy.
  var styling: BarStyling {
    get {
      (native as? NavigationBar)?.styling ?? (native as? AppearanceProxy)?.styling ?? BarStyling()
    }
    set {
      (native as? NavigationBar)?.styling = newValue
      (native as? AppearanceProxy)?.styling = newValue
    }
  }

  /// Of an appearance object.
  var appearance: BarAppearance {
    get { (native as? AppearanceBox)?.read() ?? BarAppearance() }
    set { (native as? AppearanceBox)?.write(newValue) }
  }

  /// Of a navigation item.
  var itemAppearances: AppearanceSlots {
    get { (native as? NavigationItem)?.appearances ?? AppearanceSlots() }
    set { (native as? NavigationItem)?.appearances = newValue }
  }
}
