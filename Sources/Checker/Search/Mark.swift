import NavigationModel
import Simulation

/// How things stood in a run, so that it can be taken back there.
struct Mark {
  let place: Place?

  private let variables: DecidingNames
  private let screen: ViewController?
  private let root: ViewController?
  /// The navigation controllers around the screen, with what each held.
  private let stacks: [(stack: NavigationController, screens: [ViewController])]
  private let checkpoint: Checkpoint?
  private let swipeDelegate: GestureDelegate?
  private let reading: Reading?
  private let guess: String?
  private let steps: [Step]
  private let memories: [Int: Reading]

  init(_ walk: Walk, variables: DecidingNames) {
    let simulation: Simulation = walk.simulation
    (screen, root) = (simulation.activeScreen, simulation.application.window.rootViewController)
    stacks = (screen.map { Array(sequence(first: $0, next: \.parent)) } ?? [])
      .compactMap { $0 as? NavigationController }.map { ($0, $0.viewControllers) }
    checkpoint = simulation.checkpoint()
    swipeDelegate = simulation.activeStack?.interactivePopGestureRecognizer.delegate
    (self.variables, place, reading) = (variables, Place(walk, variables: variables), walk.reading)
    (guess, steps, memories) = (walk.guess, walk.steps, walk.memories)
  }

  /// Brings its screen back on top, and undoes what the app has done to its variables and the swipe.
  /// Returns whether all is as it was; if not, the run is left part of the way there.
  func restore(_ walk: Walk) -> Bool {
    guard let screen, place != nil, walk.uncover(screen) else { return false }
    defer { (walk.steps, walk.memories) = (steps, memories) }
    walk.guess = guess
    checkpoint.map(walk.simulation.revert)
    if holds(in: walk) { return true }
    // A technique keeps its own account of the swipe.
    guard walk.simulation.scenario.technique == nil else { return false }
    restoreSwipe(in: walk.simulation)
    walk.settle()
    return holds(in: walk)
  }

  /// The same where its screen has since been popped, or the window has been given another root.
  func rebuild(_ walk: Walk) -> Bool {
    let application: Application = walk.simulation.application
    guard let root, application.transition == nil, walk.simulation.scenario.technique == nil
    else { return false }
    application.window.setRootViewController(root)
    for (stack, screens) in stacks where !stack.viewControllers.starts(with: screens, by: ===) {
      stack.setViewControllers(screens, animated: false)
    }
    walk.settle()
    return restore(walk)
  }

  private func holds(in walk: Walk) -> Bool {
    Place(walk, variables: variables) == place
      && reading.flatMap { walk.reading?.differences(from: $0).first } == nil
  }

  private func restoreSwipe(in simulation: Simulation) {
    guard let swipe = reading?.swipe,
      let recognizer = simulation.activeStack?.interactivePopGestureRecognizer
    else { return }
    simulation.application.perform(as: swipe.enabledWriter) {
      recognizer.isEnabled = swipe.isEnabled
    }
    simulation.application.perform(as: swipe.delegateWriter) { recognizer.delegate = swipeDelegate }
  }
}
