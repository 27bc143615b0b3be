import NavigationModel

/// Runs an app's lowered code against the model. It never fails: what it cannot work out is
/// unknown, and a question about an unknown is a ``Choice``.
final class Interpreter {
  /// Why the code is running. Blocks that run later inherit it.
  struct Occasion {
    enum Kind {
      case launch
      /// UIKit calls an override or a delegate.
      case callback
      /// The user taps something.
      case control
    }

    let kind: Kind
    var screen: Instance?
    /// The answers that lead a control to where its link says.
    var answers: [String: Bool] = [:]
    /// How many blocks have scheduled one another to get here.
    var generation: Int = 0
    /// What the innermost routine that has any effect could change.
    var stakes: Aspects = []
    /// How many routines with no effects are running within it.
    var helperDepth: Int = 0
    /// The override that is running, and what UIKit does when it calls `super`.
    var inherited: (override: Override, run: (Arguments) -> Value)?
  }

  /// Expressions and statements that one callback may run.
  private static let budget: Int = 20_000
  /// Levels of calls, blocks and expressions, which must fit on a thread's stack.
  private static let depthLimit: Int = 160
  /// Calls, one within another, of routines that only work out a value.
  static let helperDepthLimit: Int = 6
  private static let generationLimit: Int = 8
  /// How deep closures that are only presumed to be called may lead to one another.
  static let offerRounds: Int = 2
  /// Containers of one class, one within another, that may still be given children.
  static let selfNestingLimit: Int = 3
  /// Elements of a list, characters of a string, and rounds of a loop.
  static let sizeLimit: Int = 256

  let linkage: Linkage
  unowned let factory: ScreenFactory
  /// Whether a technique has taken over the shared bar and the swipe.
  let isMuted: Bool
  /// Watches a trial run, in which nothing navigates.
  var observer: (any RunObserver)?
  var occasion: Occasion = Occasion(kind: .launch)
  var position: SourcePosition = SourcePosition(file: "", line: 1)
  private(set) var mutedWrites: [SharedWrite]
  /// Static variables and globals, by type.
  var statics: [Word: Instance] = [:]
  /// The newest object of each of the app's types.
  var newest: [Word: Instance] = [:]
  /// Whether the code has made its `UIWindow`. Any later one is an overlay, and is not shown.
  var hasClaimedWindow: Bool = false
  var isLaunching: Bool = false
  /// The steps that are left to a trial, which then simply stops.
  var allowance: Int = .max
  /// The window's root as the code has set it, until the launch is over.
  var pendingRoot: ViewController?
  /// The calls under way, each with how often code had guessed when it began.
  var running: [(member: Definition, doubts: Int)] = []
  /// The properties whose `set` or `didSet` is running.
  var runningSetters: [Definition] = []
  /// What `performSegue` was given, on its way to `prepare`.
  var segueSender: Value?
  /// How often code has navigated or scheduled a block that might.
  var navigationCount: Int = 0
  /// What can be undone, once anyone has asked for a checkpoint.
  var journal: [Assignment]?
  /// How often a property's first value has written to the proxy, which cannot be undone.
  var lastingProxyWrites: Int = 0
  /// How often UIKit or the user has set code running.
  private(set) var turn: Int = 0
  /// How often code has had to guess.
  private(set) var doubtCount: Int = 0
  private(set) lazy var proxy: AppearanceProxy = AppearanceProxy(application: application)

  private let answers: [String: Bool]
  /// The conditions that the program did not know of, and what each is taken for.
  private var newChoices: [Choice] = []
  private var newPresumptions: [Word: Bool] = [:]
  /// The conditions that this run has asked about, and what all that hung on each could change.
  private(set) var asked: [Word: Aspects] = [:]
  /// Each keeps its object alive, so that no other can take its identifier.
  private var wrappers: [ObjectIdentifier: (native: AnyObject, instance: Instance)] = [:]
  /// Everything that could be part of a cycle, to be emptied at the end. So hooks may hold them unowned.
  private var instances: [Instance] = []
  private var capturedScopes: [Scope] = []
  private var steps: Int = 0
  private var depth: Int = 0

  init(linkage: Linkage, factory: ScreenFactory, answers: [String: Bool], isMuted: Bool) {
    self.linkage = linkage
    self.factory = factory
    self.answers = answers
    self.isMuted = isMuted
    mutedWrites = isMuted ? linkage.program.sharedWrites : []
  }

  deinit {
    for instance in instances + wrappers.values.map(\.instance) { instance.letGo() }
    for scope in capturedScopes {
      for scope in sequence(first: scope, next: \.parent) { scope.variables = [:] }
    }
  }

  var application: Application { factory.application }

  var program: Program { linkage.program }

  /// The conditions met so far, starting with those that the program knows of.
  var choices: [Choice] { program.choices + newChoices }

  var hasUserAnswers: Bool { !answers.isEmpty }

  // MARK: Running

  /// Runs code for UIKit or the user.
  func enter<Result>(_ new: Occasion, _ body: () -> Result) -> Result {
    if depth == 0 { (steps, turn) = (0, turn + 1) }
    let outer: (Occasion, SourcePosition) = (occasion, position)
    occasion = new
    defer { (occasion, position) = outer }
    return body()
  }

  /// Takes one step, one level deeper. Is `nil` once the code has run too long or too deep.
  func step<Result>(_ body: () -> Result) -> Result? {
    guard steps < Self.budget, allowance > 0 else { return nil }
    allowance -= 1
    steps += 1
    guard steps < Self.budget, depth < Self.depthLimit else {
      giveUp(
        depth < Self.depthLimit ? "it runs too long" : "its calls nest too deep", occasion.stakes)
      // A recursion that forks would take for ever to unwind otherwise.
      steps = min(Self.budget, steps + Self.budget / 50)
      return nil
    }
    depth += 1
    defer { depth -= 1 }
    return body()
  }

  /// A block for the model to run later, as part of the present occasion.
  func deferring(_ body: @escaping (Interpreter) -> Void) -> () -> Void {
    var later: Occasion = occasion
    (later.generation, later.inherited) = (later.generation + 1, nil)
    return { [unowned self, later] in
      guard later.generation <= Self.generationLimit else { return }
      enter(later) { body(self) }
    }
  }

  /// Calls a closure on a later turn, `delay` seconds from now.
  func schedule(_ closure: Closure, after delay: Double = 0) {
    if closure.aspects.contains(.navigation) { navigationCount += 1 }
    let block: () -> Void = deferring { _ = $0.call(closure, Arguments()) }
    guard let observer else { return application.mainLoop.async(after: delay, block) }
    observer.didSchedule(block)
  }

  /// Runs a piece of UIKit with its writes credited to the statement that is running.
  func asStatement<Result>(_ body: () -> Result) -> Result {
    application.perform(as: application.origin.at(position), body)
  }

  // MARK: What is not known

  /// Answers a question about an unknown.
  func decide(_ condition: String, in className: String, presuming: Bool, aspects: Aspects = [])
    -> Bool
  {
    let id: String = Choice.id(of: condition, in: className)
    let key: Word = Word(id)
    let presumption: Bool? = linkage.presumptions[key] ?? newPresumptions[key]
    if presumption == nil {
      newPresumptions[key] = presuming
      newChoices.append(
        Choice(
          className: className, condition: condition, position: position, presumption: presuming,
          aspects: aspects.isEmpty ? occasion.stakes : aspects))
    }
    let answer: Bool = occasion.answers[id] ?? answers[id] ?? presumption ?? presuming
    asked[key, default: []].formUnion(aspects.isEmpty ? occasion.stakes : aspects)
    doubtCount += 1
    // What is asked deep inside helpers is seldom what picks a screen, and there is no end of it.
    if occasion.helperDepth < 2 {
      observer?.didDecide(id, answer, aspects: aspects.isEmpty ? occasion.stakes : aspects)
    }
    return answer
  }

  /// Says that the running statement was not carried out.
  func giveUp(_ reason: String, _ aspects: Aspects) {
    // The statement may be in a closure that the running method was only handed.
    let owner: String? = running.last.flatMap {
      $0.member.position.file == position.file ? $0.member.owner : nil
    }
    observer?.didGiveUp(
      Unread(position: position, reason: reason, aspects: aspects, className: owner))
    asStatement {
      application.log(.codeUnread, screen: occasion.screen?.controller?.name, detail: reason)
    }
  }

  /// Says that an assignment or a call went to an object that is not known.
  func miss(_ receiver: Value) {
    doubtCount += 1
    observer?.didMiss(at: position, receiver: receiver.spelling)
  }

  func noteMuted(_ write: SharedWrite) {
    if !mutedWrites.contains(write) { mutedWrites.append(write) }
  }

  // MARK: Objects

  func type(named name: String) -> RuntimeType { linkage.type(named: name) }

  /// How the program declares a type; `nil` if it does not mention it.
  func kind(of type: String) -> TypeDeclaration.Kind? { linkage[Word(type)]?.kind }

  func lineage(of type: String) -> [String] { self.type(named: type).lineage }

  func makeInstance(_ type: String, native: AnyObject? = nil) -> Instance {
    let instance: Instance = Instance(self.type(named: type), turn: turn)
    instances.append(instance)
    if let native { bind(instance, to: native) }
    if instance.runtimeType.isOwn { newest[instance.runtimeType.key] = instance }
    return instance
  }

  func bind(_ instance: Instance, to native: AnyObject) {
    instance.native = native
    alias(native, to: instance)
  }

  /// Has code see `instance` wherever the model has `native`.
  func alias(_ native: AnyObject, to instance: Instance) {
    wrappers[ObjectIdentifier(native)] = (native, instance)
  }

  /// The app's side of an object of the model, if code has met it.
  func instance(of native: AnyObject) -> Instance? { wrappers[ObjectIdentifier(native)]?.instance }

  /// The one value that stands for an object of the model.
  func wrap(_ native: AnyObject?) -> Value {
    guard let native else { return .null }
    return .object(
      instance(of: native)
        ?? makeInstance(Receiver(native: native)?.rawValue ?? "NSObject", native: native))
  }

  /// A structure that the model has no class for, such as a `CGRect`.
  func record(_ type: String, _ fields: Variables) -> Value {
    let instance: Instance = Instance(self.type(named: type), turn: turn)
    instance.fields = fields
    return .object(instance)
  }

  func closure(_ routine: Routine, in scope: Scope) -> Value {
    if capturedScopes.last !== scope { capturedScopes.append(scope) }
    return .closure(Closure(routine: routine, scope: scope))
  }
}
