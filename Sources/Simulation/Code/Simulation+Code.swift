import NavigationModel

extension Simulation {
  /// The conditions in the app's code that cannot be decided: those found when it was read, then any
  /// that this run has met besides. ``SimulationOptions/answers`` flips them.
  public var choices: [Choice] { factory.interpreter?.choices ?? [] }

  /// Those of them that this run has had to answer where that could change one of `aspects`.
  package func choices(bearingOn aspects: Aspects) -> [Choice] {
    choices.filter { factory.interpreter?.asked[Word($0.id)]?.isDisjoint(with: aspects) == false }
  }

  /// The app's own writes to the shared bar and the swipe, which the technique has taken over.
  public var mutedWrites: [SharedWrite] { factory.interpreter?.mutedWrites ?? [] }

  /// Notes how the app's variables stand; `nil` if it has no code.
  package func checkpoint() -> Checkpoint? { factory.interpreter?.checkpoint() }

  /// Takes back what the app's code has since assigned to its properties, other than in setting
  /// something up, and to the appearance proxy. Local variables and the screens stay as they are.
  package func revert(to checkpoint: Checkpoint) { factory.interpreter?.revert(to: checkpoint) }

  /// What the app's code has stored in the variables of those names, as far as `screens` could be
  /// affected. It has flags, numbers, strings, colours and cases, but no objects or lists.
  package func variables(named names: Set<Word>, of screens: [ViewController]) -> [Word: String] {
    factory.interpreter?.variables(named: names, of: screens) ?? [:]
  }
}
