import NavigationModel
import Simulation
import Testing

/// Each case makes the title of `B` come out as "yes" by another feature of Swift.
struct LanguageTests {
  @Test(arguments: [
    (#"title = "y" + "es""#, ""),
    (#"let day: Date? = .none; title = day == nil && nil == day ? "yes" : "no""#, ""),
    (
      #"title = Store().mode == nil ? "yes" : "no""#,
      "enum Mode { case none, edit }\nclass Store { let mode: Mode? = .none }"
    ),
    (
      "title = 详情().title",
      #"class 详情: UIViewController { init() { super.init(); title = "yes" } }"#
    ),
    (
      "title = lower().title",
      #"class lower: UIViewController { init() { super.init(); title = "yes" } }"#
    ),
    (#"let word: String? = .none; title = word ?? "yes""#, ""),
    (
      #"let size: Size? = .none; title = size == nil ? "yes" : "no""#,
      "enum Size { case short, long }"
    ),
    (
      #"let style: UITableViewCell.SelectionStyle = .none; let held = [style].first; if let held { title = "yes" }"#,
      ""
    ),
    (
      #"["no"].forEach { word in title = word }; title = word"#,
      #"extension B { var word: String { "yes" } }"#
    ),
    (#"let next: A? = .none; if let next { title = "no" } else { title = "yes" }"#, ""),
    (#"let word: String? = .some("yes"); title = word"#, ""),
    (#"title = presentedViewController == .none && parent != .none ? "yes" : "no""#, ""),
    (#"switch presentedViewController { case .none: title = "yes"; default: title = "no" }"#, ""),
    (
      #"let mode: Mode = .none; title = mode == .none && mode != .all ? "yes" : "no""#,
      "enum Mode { case none, all }"
    ),
    (#"let n = 2 + 3 * 4; title = n == 14 ? "yes" : "no""#, ""),
    (#"let part = "e"; self.navigationItem.title = "y\(part)s""#, ""),
    (
      #"guard let nav = navigationController, nav.viewControllers.count > 1 else { return }; title = "yes""#,
      ""
    ),
    (
      #"if navigationController?.topViewController is A { title = "no" } else { title = "yes" }"#,
      ""
    ),
    (
      #"if navigationController?.viewControllers.contains(where: { $0 is A }) == true { title = "yes" }"#,
      ""
    ),
    (
      #"if #available(iOS 26, *) { title = "no" } else if #available(iOS 13.0, *) { title = "yes" }"#,
      ""
    ),
    ("\n#if os(macOS)\ntitle = \"no\"\n#elseif !DEBUG\ntitle = \"yes\"\n#endif", ""),
    (#"defer { title = "yes" }; title = "no""#, ""),
    (#"DispatchQueue.main.async { [weak self] in self?.title = "yes" }; title = "no""#, ""),
    (#"for word in ["no", "yes", "never"] { title = word; if word == "yes" { break } }"#, ""),
    (#"func name(_ text: String) { title = text }; name("yes")"#, ""),
    (#"do { try load(); title = "yes" } catch { title = "no" }"#, ""),
    (#"title = NSLocalizedString("yes", comment: "")"#, ""),
    (
      #"name(as: "yes")"#,
      #"extension UIViewController { func name(as text: String, loud: Bool = false) { navigationItem.title = loud ? "YES" : text } }"#
    ),
    (
      "name()",
      #"protocol Named {}; extension B: Named {}; extension Named where Self: UIViewController { func name() { title = "yes" } }"#
    ),
    (
      "Namer.shared.name(self)",
      #"class Namer { static let shared = Namer(); func name(_ screen: UIViewController) { screen.navigationItem.title = "yes" } }"#
    ),
    ("title = Strings.answer", #"enum Strings { static let answer = "yes" }"#),
    (
      "name(.long(2))",
      #"enum Size { case short, long(Int) }; extension B { func name(_ size: Size) { switch size { case .short: title = "no"; case .long(let n) where n > 1: title = "yes"; default: break } } }"#
    ),
    (#"var words = [String](); words.append("yes"); title = words[0]"#, ""),
    (#"var words = [Int: String](); words[1] = "yes"; title = words[1]"#, ""),
    (#"let words = NSMutableArray(); words.add("yes"); title = Array(words).first"#, ""),
    (
      "name(.yes)",
      "enum Answer: String { case no, yes }; extension B { func name(_ answer: Answer) { title = answer.rawValue } }"
    ),
    (
      #"name("yes")"#,
      #"extension B { func name(_ text: String, _ rest: Any...) { title = text } }"#
    ),
    (
      #"name("yes")"#,
      #"extension B { func name(_ number: Int) { title = "no" }; func name(_ text: String) { title = text } }"#
    ),
    (
      "ask()",
      #"extension B { func ask() { title = "yes"; if Server.isBusy { retry() } }; func retry() { ask() } }"#
    ),
    (#"var other = ""; (other, title) = ("no", "yes")"#, ""),
    (
      #"var mine = Look.usual; mine.title = "no"; title = Look.usual.title"#,
      #"struct Look { var title = "yes"; static let usual = Look() }"#
    ),
    (#"title = self.isMember(of: UIViewController.self) ? "no" : "yes""#, ""),
    (
      #"let pan = navigationController?.interactivePopGestureRecognizer; title = pan is UIPanGestureRecognizer && !(pan is UITapGestureRecognizer) ? "yes" : "no""#,
      ""
    ),
    (
      #"DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(300)) { self.title = "yes" }; DispatchQueue.main.asyncAfter(deadline: DispatchTime.now() + 0.2) { self.title = "no" }"#,
      ""
    ),
    ("title = Answer.yes.rawValue", "enum Answer: String { case no, yes }"),
    ("title = Answer.yes.rawValue", "enum Answer: String {\n  case `default`\n  case yes\n}"),
  ])
  func runs(body: String, rest: String) throws {
    let app: AppDescription = try app(b: onLoad(body), rest)
    #expect(try app.run("push B").item?.title == "yes")
    #expect(app.unread == [])
  }

  @Test func superRunsTheBaseClassWhereItIsCalled() throws {
    let source: String = """
      class Base: UIViewController {
        var name: String { "base" }
        override func viewWillAppear(_ animated: Bool) { title = name }
      }
      class Late: Base {
        override var name: String { "late" }
        override func viewWillAppear(_ animated: Bool) { title = "early"; super.viewWillAppear(animated) }
      }
      class Silent: Base { override func viewWillAppear(_ animated: Bool) {} }
      """
    #expect(try app(source).run { $0.root = "Late" }.item?.title == "late")
    #expect(try app(source).run { $0.root = "Silent" }.item?.title == nil)
  }

  @Test func initialisersAndObserversRun() throws {
    let b: String = """
      var hides = false { didSet { navigationItem.hidesBackButton = hides } }
      init() { super.init(nibName: nil, bundle: nil); hidesBottomBarWhenPushed = true }
      """
    let run: Simulation = try app(b: b + "\n" + onLoad("hides = true")).run("push B")
    #expect(run.item?.hidesBackButton == true && run.activeScreen?.hidesBottomBarWhenPushed == true)
  }

  @Test func availabilityFollowsTheChosenVersion() throws {
    let app: AppDescription = try app(
      b: onLoad(#"if #available(iOS 15, *) { title = "new" } else { title = "old" }"#))
    #expect(try app.run("push B") { $0.ios = 14 }.item?.title == "old")
  }

  @Test func commentsAndStringsAreNotCode() throws {
    let body: String =
      ##"/* { /* } */ title = "no" */ _ = "} \("{") // "; _ = #"\("#; title = "yes" // }"##
    #expect(try app(b: onLoad(body)).run("push B").item?.title == "yes")
  }

  @Test func oneQuestionGetsOneAnswerThroughoutAClass() throws {
    let app: AppDescription = try app(
      b: """
        override func viewWillAppear(_ animated: Bool) {
          if Settings.isImmersive { navigationController?.isNavigationBarHidden = true }
        }
        override func viewWillDisappear(_ animated: Bool) {
          if !Settings.isImmersive { return }
          navigationController?.isNavigationBarHidden = false
        }
        """)
    #expect(app.program?.choices.map(\.id) == ["B: Settings.isImmersive"])
    for answer in [true, false] {
      let run: Simulation = try app.run("push B") { $0.answers["B: Settings.isImmersive"] = answer }
      #expect(run.isBarHidden == answer)
      try run.run(Step(.pop))
      #expect(run.isBarHidden == false)
    }
  }

  @Test func eachCaseOfASwitchIsALink() throws {
    let a: String = """
      func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {
        let next: UIViewController
        switch path.row { case 0: next = C(); case 1: next = D(); default: return }
        show(next, sender: nil)
      }
      """
    let app: AppDescription = try app(
      a: a, "class C: UIViewController {}\nclass D: UIViewController {}")
    #expect(app["A"]?.links.compactMap(\.link.destination).sorted() == ["B", "C", "D"])
    #expect(try app.run("tap D").stacks == [["A", "D"]])
  }

  @Test func aCallbackThatNavigatesWaitsToBeTapped() throws {
    let app: AppDescription = try app(
      b: onLoad(
        "Session.onLogout { self.navigationController?.popToRootViewController(animated: true) }"))
    let link: (label: String, link: Link) = try #require(app["B"]?.links.first)
    #expect(link.link.isGuessed)
    #expect(try app.run("push B").stacks == [["A", "B"]])
    #expect(try app.run("push B; tap \(link.label)").stacks == [["A"]])
  }
}
