/// The root of the view tree. Where nothing covers it, the screen is black.
public final class Window: View {
  public let statusBar: StatusBar
  /// The colour of the buttons in a bar that has no tint of its own.
  public var tintColor: Color?
  /// The controller whose view fills the window.
  public private(set) var rootViewController: ViewController?

  init(in application: Application) {
    statusBar = StatusBar(in: application)
    super.init(in: application, name: "window", className: "UIWindow", role: .window)
    clipsToBounds = true
    addSubview(statusBar)
    displayDidChange()
  }

  /// The frontmost presented controller, or else the root.
  public var frontViewController: ViewController? { rootViewController?.frontmostPresented }

  /// Makes `controller` the root. It appears at the end of the turn, and the old root goes.
  public func setRootViewController(_ controller: ViewController) {
    let old: ViewController? = rootViewController
    guard controller !== old, controller.parent == nil else { return }
    rootViewController = controller
    application.whenIdle { [unowned self] in
      old?.removePresentations()
      ViewController.replace(old, with: controller) {
        insertSubview(controller.view, at: 0)
        layoutSubviews()
      }
    }
  }

  public override func layoutSubviews() {
    let insets: EdgeInsets = application.display.safeAreaInsets
    statusBar.frame = Rect(x: 0, y: 0, width: frame.width, height: insets.top)
    guard let root = rootViewController, root.viewIfLoaded?.superview === self else { return }
    root.place(at: bounds, safeArea: insets)
    var presenter: ViewController = root
    while let presentation = presenter.presentation {
      presentation.layOut()
      presenter = presentation.presented
    }
  }

  func displayDidChange() {
    let size: Size = application.display.size
    frame = Rect(x: 0, y: 0, width: size.width, height: size.height)
    application.needsStatusBarUpdate = true
    var controller: ViewController? = rootViewController
    while let current = controller {
      current.displayDidChange()
      controller = current.presentedViewController
    }
  }
}
