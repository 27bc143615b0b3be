extension KnownBug {
  static let ofState: [KnownBug] = [
    KnownBug(
      "shown once, hidden on every appearance", .stateAfterCancel, .error,
      steps: "push Detail; drag 40%; cancel", lines: [3, 9],
      """
      class Home: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.isNavigationBarHidden = true // bug
          navigationController?.setNavigationBarHidden(true, animated: animated) // fix
        }
      }
      class Detail: UIViewController {
        override func viewDidLoad() {
          navigationController?.isNavigationBarHidden = false // bug
        }
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.setNavigationBarHidden(false, animated: animated) // fix
        }
      }
      """),
    KnownBug(
      "a colour that leaks back", .stateAfterPop, .error, steps: "push Detail; back",
      lines: [4, 4],
      """
      func paint(_ screen: UIViewController, _ color: UIColor) {
        let look = UINavigationBarAppearance()
        look.backgroundColor = color
        screen.navigationController?.navigationBar.scrollEdgeAppearance = look // bug
        screen.navigationController?.navigationBar.standardAppearance = look // bug
        screen.navigationItem.scrollEdgeAppearance = look // fix
        screen.navigationItem.standardAppearance = look // fix
      }
      class Home: UIViewController {
        override func viewDidLoad() { paint(self, .red) }
      }
      class Detail: UIViewController {
        override func viewDidLoad() { paint(self, .green) }
      }
      """),
    KnownBug(
      "a large title that the next screen turns off", .stateAfterPop, .error,
      steps: "push Detail; back", lines: [6, 2],
      """
      class Home: UIViewController {
        override func viewDidLoad() { navigationController?.navigationBar.prefersLargeTitles = true }
      }
      class Detail: UIViewController {
        override func viewDidLoad() {
          navigationController?.navigationBar.prefersLargeTitles = false // bug
          navigationItem.largeTitleDisplayMode = .never // fix
        }
      }
      """),
    KnownBug(
      "the header of the screen below stays", .stateAfterCancel, .error,
      steps: "push Detail; drag 40%; cancel", lines: [7, 7], ios: [14, 17],
      """
      class Stack: UINavigationController, UINavigationControllerDelegate {
        override func viewDidLoad() { delegate = self }
        func navigationController(
          _ navigationController: UINavigationController,
          willShow viewController: UIViewController, animated: Bool
        ) {
          navigationBar.tintColor = viewController is Home ? .red : .green
          transitionCoordinator?.animate(alongsideTransition: nil) { context in // fix
            if context.isCancelled { self.navigationBar.tintColor = .green } // fix
          } // fix
        }
      }
      """),
    KnownBug(
      "a bar style that only a single pop restores", .stateAfterPop, .error,
      steps: "push Detail; push Third; pop-to-root", lines: [3],
      """
      class Detail: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.navigationBar.prefersLargeTitles = true
        }
        override func viewWillDisappear(_ animated: Bool) {
          if isMovingFromParent { navigationController?.navigationBar.prefersLargeTitles = false }
        }
      }
      class Home: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.navigationBar.prefersLargeTitles = false // fix
        }
      }
      """),
  ]
}
