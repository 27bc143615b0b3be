import NavigationModel

/// Notes what the interpreter does during a survey.
final class TrialLog: RunObserver {
  /// A question that was answered.
  struct Question {
    let id: String
    let answer: Bool
    let aspects: Aspects
  }

  /// A call that would have changed which screen shows.
  struct Navigation {
    let action: Link.Action
    let destination: ViewController?
    let segue: Link?
    let position: SourcePosition?
  }

  /// How much of the code a trial runs.
  enum Effort {
    case everything, control, guess

    /// The steps that all attempts on one piece of code may take.
    var allowance: Int {
      switch self {
      case .everything: .max
      case .control: 3_000
      case .guess: 600
      }
    }
  }

  /// Sets of answers that are tried on one piece of code.
  private static let attemptLimit: Int = 32
  private static let patienceLimit: Int = 8
  /// Blocks that one trial may schedule.
  private static let blockLimit: Int = 16

  private(set) var coverage: Survey.Coverage = Survey.Coverage()
  private(set) var sharedWrites: [SharedWrite] = []
  /// The code that controls have been wired to, with their labels, by screen.
  private(set) var offers: [ObjectIdentifier: [(trigger: Trigger, label: Value)]] = [:]
  var showing: Set<ObjectIdentifier> = []
  var questions: [Question] = []
  var didGuessObject: Bool = false
  /// Whether anything that the model shows of a bar, an item or the swipe was written.
  var didWriteToBar: Bool = false

  private var navigations: [Navigation] = []
  private var blocks: [() -> Void] = []
  var effort: Effort = .everything
  private var round: Int = 0
  private var firstRounds: [ObjectIdentifier: Int] = [:]
  private var entered: Set<ObjectIdentifier> = []
  private var lastApplied: SourcePosition?
  private var sharedPositions: Set<SourcePosition> = []

  /// Makes an attempt with no answers, and then one for each question that could change one of the
  /// `aspects`, with the opposite answer and the answers that led up to it.
  /// It stops early once several attempts in a row have found nothing new.
  static func tryAnswers(
    changing aspects: Aspects, _ attempt: ([String: Bool]) -> (questions: [Question], isNew: Bool)
  ) {
    var pending: [[String: Bool]] = [[:]]
    var flipped: Set<String> = []
    var patience: Int = patienceLimit
    for _ in 0..<attemptLimit where patience > 0 && !pending.isEmpty {
      let answers: [String: Bool] = pending.removeFirst()
      let (questions, isNew): ([Question], Bool) = attempt(answers)
      let fresh: [Question] = questions.filter {
        !$0.aspects.isDisjoint(with: aspects) && flipped.insert($0.id).inserted
      }
      patience = isNew ? patienceLimit : patience - 1
      pending += fresh.map { answers.merging([$0.id: !$0.answer]) { $1 } }
    }
  }

  func runScheduledBlocks() {
    for _ in 0..<Self.blockLimit where !blocks.isEmpty { blocks.removeFirst()() }
    blocks = []
  }

  func takeNavigations() -> [Navigation] {
    defer { navigations = [] }
    return navigations
  }

  /// Starts on a new piece of code. Of the methods that have run before, a trial of a real control
  /// repeats those that navigate, and a trial of a guessed one none.
  func begin(_ new: Effort) {
    effort = new
    round += 1
  }

  func willTry(_ member: Definition) { firstRounds[ObjectIdentifier(member)] = round }

  func skips(_ member: Definition, _ arguments: Arguments) -> Bool {
    guard effort != .everything, member.kind == .method, member.type == nil, member.name != "init",
      let aspects = member.routine?.aspects, !aspects.isEmpty,
      firstRounds[ObjectIdentifier(member)] ?? round < round,
      effort == .guess || aspects.isDisjoint(with: [.navigation, .structure]),
      arguments.all.allSatisfy({ $0.value.instance?.controller == nil && $0.value.closure == nil })
    else { return false }
    if effort == .control, !aspects.isDisjoint(with: .bar) { didWriteToBar = true }
    return true
  }

  func didEnter(_ member: Definition) {
    guard entered.insert(ObjectIdentifier(member)).inserted else { return }
    coverage.entered.insert(member.position)
    firstRounds[ObjectIdentifier(member)] = round
  }

  func didApply(_ term: Term, isShared: Bool, at position: SourcePosition) {
    guard !term.aspects.isEmpty else { return }
    coverage.applied.insert(position)
    lastApplied = position
    if !term.isInert, !term.aspects.isDisjoint(with: .bar) { didWriteToBar = true }
    if isShared, sharedPositions.insert(position).inserted {
      sharedWrites.append(SharedWrite(position: position, property: term.names[0]))
    }
  }

  func didMiss(at position: SourcePosition, receiver: String) {
    coverage.missed[position] = receiver
  }

  func didGiveUp(_ unread: Unread) { coverage.unread[unread.position] = unread }

  func didDoubt(_ unread: Unread) { coverage.doubted.insert(unread) }

  func didDecide(_ id: String, _ answer: Bool, aspects: Aspects) {
    questions.append(Question(id: id, answer: answer, aspects: aspects))
  }

  func didGuess() { didGuessObject = true }

  func didSchedule(_ block: @escaping () -> Void) { blocks.append(block) }

  func didOffer(_ trigger: Trigger, label: Value, on screen: Instance) {
    // An action's closure is offered as it is made, before its button is known.
    if label.isButtonWithAction {
      offers[ObjectIdentifier(screen)]?.removeAll { $0.trigger == trigger }
    }
    offers[ObjectIdentifier(screen), default: []].append((trigger, label))
  }

  func isShowing(_ stack: NavigationController) -> Bool {
    showing.contains(ObjectIdentifier(stack))
  }

  func wouldNavigate(_ action: Link.Action, to destination: ViewController?, segue: Link?) {
    navigations.append(
      Navigation(action: action, destination: destination, segue: segue, position: lastApplied))
  }
}
