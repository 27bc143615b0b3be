import Checker
import FaultyApps
import Testing

/// When a finding is an error, when a warning, and when there is none.
struct CertaintyTests {
  /// `Home` hides the bar each time and `Detail` shows it once; `extra` goes into `Detail`.
  static func cancelBug(_ extra: String = "", beside others: String = "") -> SmallApp {
    SmallApp(
      """
      class Home: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          navigationController?.isNavigationBarHidden = true
        }
      }
      class Detail: UIViewController {
        override func viewDidLoad() {
          navigationController?.isNavigationBarHidden = false
        }
        \(extra)
      }
      \(others)
      """)
  }

  private func cancelFinding(in app: SmallApp) throws -> Finding {
    let findings: [Finding] = try app.check().findings.filter { $0.rule == .stateAfterCancel }
    #expect(findings.count == 1)
    return try #require(findings.first)
  }

  @Test func anUnreadWriteToTheSamePropertyMakesAWarning() throws {
    let finding: Finding = try cancelFinding(
      in: Self.cancelBug(
        """
        override func viewWillAppear(_ animated: Bool) {
          Chrome.current.host?.setNavigationBarHidden(false, animated: animated)
        }
        """))
    #expect(finding.severity == .warning)
    #expect(finding.message.contains("App.swift:11"))
  }

  @Test func anUnreadWriteElsewhereOrToSomethingElseDoesNot() throws {
    let app: SmallApp = Self.cancelBug(
      "func style() { Chrome.current.bar.navigationBar.prefersLargeTitles = true }",
      beside: """
        class Other: UIViewController {
          override func viewDidLoad() { Chrome.host.setNavigationBarHidden(true, animated: true) }
        }
        """)
    #expect(try app.check().unread.count == 2)
    #expect(try cancelFinding(in: app).severity == .error)
  }

  @Test func aConditionThatDecidesItMakesAWarning() throws {
    let finding: Finding = try cancelFinding(
      in: Self.cancelBug(
        """
        override func viewWillAppear(_ animated: Bool) {
          if Session.isGuest {
            navigationController?.navigationBar.tintColor = nil
          } else {
            navigationController?.isNavigationBarHidden = false
          }
        }
        """))
    #expect(finding.severity == .warning)
    #expect(finding.message.contains("Session.isGuest"))
  }

  @Test func aConditionThatOnlyGuardsThePushDoesNot() throws {
    let source: String = Self.cancelBug().source().replacing(
      "navigationController?.pushViewController(Detail()",
      with: "guard Form.isValid else { return }\nnavigationController?.pushViewController(Detail()")
    let findings: [Finding] = try SmallApp.check(["App.swift": source]).findings
    #expect(findings.first?.rule == .stateAfterCancel && findings.first?.severity == .error)
  }

  @Test func screensThatNoLinkReachesAreSearchedAsAGuess() throws {
    let report: Report = try SmallApp.withUnreachedBug.check()
    let finding: Finding = try #require(report.findings.first { $0.rule == .stateAfterCancel })
    #expect(finding.severity == .warning && finding.options.root == "Lost")
    #expect(report.exploredScreens == 5)
  }

  @Test func aSecondWayToAScreenIsTriedToo() throws {
    let app: SmallApp = SmallApp(
      """
      class Home: UIViewController {
        @IBAction func openPlain() { navigationController?.pushViewController(Detail(), animated: true) }
        @IBAction func openLarge() {
          let detail = Detail()
          detail.isLarge = true
          navigationController?.pushViewController(detail, animated: true)
        }
      }
      class Detail: UIViewController {
        var isLarge = false
        override func viewWillAppear(_ animated: Bool) {
          if isLarge { navigationController?.navigationBar.prefersLargeTitles = true }
        }
      }
      """)
    let findings: [Finding] = try app.check().findings
    #expect(findings.map(\.rule) == [.stateAfterPop] && findings.first?.locations.first?.line == 12)
  }

  @Test(arguments: [("13.0", [[14]]), ("\"15.6\"", []), ("$(BASE)", [[14]])])
  func versionsBelowTheDeploymentTargetAreNotTried(target: String, found: [[Int]]) throws {
    let app: SmallApp = SmallApp(
      """
      class Detail: UIViewController {
        override func viewWillAppear(_ animated: Bool) {
          if #unavailable(iOS 15) { navigationController?.navigationBar.prefersLargeTitles = true }
        }
      }
      """)
    let files: [String: String] = [
      "App.swift": app.source(), "App.xcconfig": "IPHONEOS_DEPLOYMENT_TARGET = \(target)",
    ]
    #expect(try SmallApp.check(files).findings.map(\.ios) == found)
  }

  @Test func whatAnAbsentScreenGivesUpCastsNoDoubt() throws {
    let app: SmallApp = SmallApp(
      """
      class Detail: UIViewController {
        override func viewDidLoad() { navigationController?.navigationBar.prefersLargeTitles = true }
      }
      class Pager: UIViewController { override func viewDidLoad() { addChild(Detail()) } }
      """)
    let report: Report = try app.check()
    #expect(report.unread.count == 1 && report.findings.map(\.severity) == [.error])
  }

  @Test func manyPathsToOneCauseAreOneFinding() throws {
    let app: SmallApp = Self.cancelBug(
      beside: """
        class Other: Detail {}
        extension Home {
          @IBAction func other() { navigationController?.pushViewController(Other(), animated: true) }
        }
        """)
    #expect(try cancelFinding(in: app).steps.count == 3)
  }

  @Test func hidingTheBarIsSuggestedOnlyWithTheSwipeKeptAndTheRootGuarded() throws {
    let fix: Finding.Fix? = try SmallApp.check(PhotoApp.files(isFixed: false)).findings
      .first?.fix
    let code: String = try #require(fix).code.joined(separator: "\n")
    #expect(code.contains("setNavigationBarHidden(true, animated: animated)"))
    #expect(code.contains("interactivePopGestureRecognizer?.delegate = self"))
    #expect(code.contains("viewControllers.count ?? 0) > 1"))
  }

  @Test(arguments: [
    // A balanced hide and show.
    """
    class Home: UIViewController {
      override func viewWillAppear(_ animated: Bool) { navigationController?.setNavigationBarHidden(true, animated: animated) }
      override func viewWillDisappear(_ animated: Bool) { navigationController?.setNavigationBarHidden(false, animated: animated) }
    }
    """,
    // A left item on the root.
    """
    class Home: UIViewController {
      override func viewDidLoad() { navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Menu") }
    }
    """,
    // No way back, by choice.
    "class Detail: UIViewController { override func viewDidLoad() { navigationItem.hidesBackButton = true } }",
    // A swipe switched off while one screen shows.
    """
    class Third: UIViewController {
      override func viewDidAppear(_ animated: Bool) { navigationController?.interactivePopGestureRecognizer?.isEnabled = false }
      override func viewWillDisappear(_ animated: Bool) { navigationController?.interactivePopGestureRecognizer?.isEnabled = true }
    }
    """,
    // A screen that changes its own buttons when it comes back.
    """
    class Home: UIViewController {
      var hasAppeared = false
      override func viewWillAppear(_ animated: Bool) {
        if hasAppeared { navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Again") }
        hasAppeared = true
      }
    }
    """,
    // A back button of the screen's own, which puts things back first.
    """
    class Stack: UINavigationController {
      override func viewDidLoad() { interactivePopGestureRecognizer?.isEnabled = false }
    }
    class Third: UIViewController {
      override func viewDidLoad() {
        navigationController?.navigationBar.tintColor = .red
        navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Done", style: .done, target: self, action: #selector(done))
      }
      @objc func done() {
        navigationController?.navigationBar.tintColor = nil
        navigationController?.popViewController(animated: true)
      }
    }
    """,
  ])
  func correctCodeIsClean(code: String) throws {
    #expect(try SmallApp(code).check().findings.map(\.message) == [])
  }

  @Test func aCounterThatNeverStopsIsCutOffAndSaysSo() throws {
    let report: Report = try SmallApp(
      """
      class Home: UIViewController {
        var visits = 0
        override func viewWillAppear(_ animated: Bool) {
          visits += 1
          if visits > 1000 { navigationController?.navigationBar.tintColor = .red }
        }
      }
      """
    ).check()
    #expect(report.wasCut && report.summary.hasSuffix("; a bound cut the search."))
    #expect(try SmallApp("").check().summary.hasPrefix("0 errors, 0 warnings. Explored 3 of 3"))
  }
}
