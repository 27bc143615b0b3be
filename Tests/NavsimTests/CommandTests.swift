import Foundation
import TerminalTestSupport
import Testing

struct CommandTests {
  @Test func traceGivesTheContractsFrame() throws {
    let lines: [[String: Any]] = try Navsim.objects(
      "trace", "playground", "--steps", "push Plain", "--json")
    let frames: [[String: Any]] = lines.filter { $0["kind"] as? String == "frame" }
    #expect(frames.count == 30)
    let frame: [String: Any] = try #require(frames.first { $0["time"] as? Double == 0.1 })
    let screens: [[String: Any]] = try #require(frame["screens"] as? [[String: Any]])
    #expect(screens.map { $0["name"] as? String } == ["Home", "Plain"])
    #expect(screens.map { (($0["x"] as? Double ?? 0) * 10).rounded() } == [-642, 1789])
    #expect(frame["stacks"] as? [[String]] == [["Home", "Plain"]])
    #expect(frame["barHidden"] as? Bool == false && frame["width"] as? Int == 393)
  }

  @Test func aRefusalIsAnEventAndNoError() throws {
    let lines: [[String: Any]] = try Navsim.objects(
      "trace", "playground", "--steps", "push Hidden; drag 40%", "--json")
    let refusal: [String: Any] = try #require(
      lines.first { $0["name"] as? String == "swipeRefused" })
    #expect(refusal["screen"] as? String == "Hidden")
    #expect(refusal["reason"] as? String == "the navigation bar is hidden")
  }

  @Test func traceNamesTheLineThatWrote() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write(
      "class A: UIViewController {\n  override func viewWillAppear(_ animated: Bool) {\n    navigationController?.isNavigationBarHidden = true\n  }\n}\n",
      to: "A.swift")
    let write: [String: Any]? = try Navsim.objects("trace", folder["A.swift"], "--json").first {
      $0["name"] as? String == "barWrite"
    }
    #expect(write?["file"] as? String == "A.swift" && write?["line"] as? Int == 3)
  }

  @Test func aPoppedScreenCannotReachTheBarFromViewDidDisappear() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write(
      """
      class A: UIViewController {
        func open() { navigationController?.pushViewController(B(), animated: true) }
      }
      class B: UIViewController {
        override func viewWillAppear(_ animated: Bool) { navigationController?.isNavigationBarHidden = true }
        override func viewDidDisappear(_ animated: Bool) { navigationController?.isNavigationBarHidden = false }
      }
      """, to: "App.swift")
    let lines: [[String: Any]] = try Navsim.objects(
      "trace", folder["App.swift"], "--steps", "push B; pop", "--json")
    #expect(lines.last?["barHidden"] as? Bool == true)
  }

  @Test func aFindingFailsTheCheckUntilItIsInTheBaselineAndItsStepsShowIt() throws {
    let (app, folder): (String, ScratchFolder) = (
      Navsim.checkout + "/Assets/Examples/Recipes", try ScratchFolder()
    )
    let outcome: ChildProcess.Outcome = try Navsim.run("check", app, "--format", "json")
    #expect(outcome.status == 2)
    let report: [String: Any]? =
      try JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any]
    let finding: [String: Any] = try #require((report?["findings"] as? [[String: Any]])?.first)
    #expect(finding["rule"] as? String == "state-after-cancel")
    let lines: [[String: Any]] = try Navsim.objects(
      "trace", app, "--steps", try #require(finding["steps"] as? String), "--json")
    #expect(lines.last?["barHidden"] as? Bool == true)

    #expect(try Navsim.run("check", app, "--write-baseline", folder["known.json"]).status == 0)
    #expect(
      try Navsim.run("check", app, "--strict", "--baseline", folder["known.json"]).status == 0)
    #expect(
      try Navsim.run("check", "stock").status == 0
        && Navsim.run("check", "stock", "--strict").status == 2)
  }

  @Test func aBaselineIsWrittenThroughALinkButOnlyOverABaseline() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try FileManager.default.createSymbolicLink(atPath: folder["link"], withDestinationPath: "real")
    func write() throws -> Int {
      try Navsim.run("check", "stock", "--ios", "17", "--write-baseline", folder["link"]).status
    }
    #expect(try write() == 0 && write() == 0 && folder.text(of: "real").contains("bar-snaps"))
    try folder.write("mine", to: "real")
    #expect(try write() == 1 && folder.text(of: "link") == "mine")
  }

  @Test func screensListsLinks() throws {
    let listing: [String: Any] = try Navsim.objects("screens", "playground", "--json")[0]
    let home: [String: Any] = try #require((listing["screens"] as? [[String: Any]])?.first)
    #expect(home["name"] as? String == "Home" && home["title"] as? String == "Home")
    #expect(
      (home["links"] as? [[String: String]])?.map { $0["to"] } == [
        "Plain", "Hidden", "Large", "Tinted", "LeftItem",
      ])
    #expect((listing["unread"] as? [Any])?.isEmpty == true)
  }

  @Test(arguments: [
    ("App.swift", "class Stack: UINavigationController {}"), ("App.swift", "struct Model {}"),
    ("Main.storyboard", "<navigationController id='a' sceneMemberID='viewController'/>"),
    (
      "Main.storyboard",
      "<viewControllerPlaceholder id='a' storyboardName='Other' sceneMemberID='viewController'/>"
    ),
  ])
  func screensFailsIfNoneCouldBeRead(name: String, content: String) throws {
    let folder: ScratchFolder = try ScratchFolder()
    let storyboard: String =
      "<document initialViewController='a'><scenes><scene><objects>\(content)</objects></scene></scenes></document>"
    try folder.write(name == "App.swift" ? content : storyboard, to: name)
    let outcome: ChildProcess.Outcome = try Navsim.run("screens", folder.path, "--json")
    #expect(outcome.status == 1 && outcome.errors.contains(": no s"), "\(outcome.errors)")
  }

  @Test(arguments: [
    (["playgrund"], 1, "did you mean 'playground'?"), (["lsit"], 64, "did you mean 'list'?"),
    (["playground"], 1, "needs a terminal"), (["trace"], 64, "APP"),
    (["trace", "playground", "--technique", "fakebar"], 64, "fake-bar"),
    (["trace", "playground", "--without", "observer"], 1, "add --technique fake-bar"),
    (["trace", "playground", "--ios", "nan"], 64, "--ios"),
    (
      ["frame", "playground", "--steps", "back\npush Plian"], 1,
      "--steps:2: 'push Plian': there is no screen 'Plian'; did you mean 'Plain'?"
    ),
    (["playground", "--steps", "push Plain at 9%\nback\ntap A\ntap B"], 1, "--steps:3: 'tap A'"),
    (
      ["compare", "stock", "--ios", "14", "--ios", "26", "--steps", "tap A"], 1,
      "--steps:1: 'tap A'"
    ),
    (["frame", "playground", "--size", "0x-1"], 64, "--size"),
    (["frame", "playground", "--steps-file", "/dev/zero"], 1, "larger than the limit"),
    (["record", "playground", "-o", "/nowhere/a.cast"], 1, "/nowhere/a.cast"),
    (["record", "playground", "-o", "a.cast", "--fps", "inf"], 64, "--fps"),
    (["play", "/nowhere.navsession"], 1, "No such file"),
    (["compare", "playground"], 64, "two of"),
  ])
  func badInputIsNamed(arguments: [String], status: Int, message: String) throws {
    let outcome: ChildProcess.Outcome = try ChildProcess.run([Navsim.path] + arguments)
    #expect(outcome.status == status)
    #expect(outcome.errors.contains(message), "\(outcome.errors)")
  }

  @Test func aStepFileAsPeopleSaveItGivesTheSameTrace() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write("\u{FEFF}# 滑动\r\nPUSH “Plain”\r\n\r\nDrag 40 %\r\nCancel", to: "我的 steps.TXT")
    #expect(
      try Navsim.run("trace", "playground", "--steps-file", folder["我的 steps.TXT"]).output
        == Navsim.run("trace", "playground", "--steps", "push Plain; drag 40%; cancel").output)
  }

  @Test func aRangeMayStartAtTheVeryEndOfTheLongestSession() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try ChildProcess.output(of: [Navsim.path, "record", "stock", "-o", folder["a.navsession"]])
    try folder.write(
      folder.text(of: "a.navsession").replacing("1.000 end", with: "86400 pause"),
      to: "a.navsession")
    try ChildProcess.output(of: [
      Navsim.path, "play", folder["a.navsession"], "--from", "86400.2", "-o", folder["a.txt"],
    ])
    #expect(try folder.text(of: "a.txt").contains("PAUSED"))
  }

  @Test func aClosedPipeEndsItQuietly() throws {
    let steps: String = String(repeating: "push Plain; pop;", count: 200)
    let outcome: ChildProcess.Outcome = try ChildProcess.run([
      "sh", "-c", "'\(Navsim.path)' trace playground --steps '\(steps)' | head -1",
    ])
    #expect(outcome.errors.isEmpty && outcome.output.split(separator: "\n").count == 1)
  }

  @Test func aSessionKeepsTheStringsThatShowAndNoOthers() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try folder.write(
      """
      class A: UIViewController {
        func open() {
          let next = B(model: Model(heading: "Shown", password: "secret 1"), key: "secret 2", api: API("secret 3"))
          navigationController?.pushViewController(next, animated: true)
        }
      }
      struct Model { let heading: String; let password: String }
      class B: UIViewController {
        init(model: Model, key: String, api: API) {
          super.init(nibName: nil, bundle: nil)
          title = model.heading
        }
      }
      """, to: "App.swift")
    try ChildProcess.output(of: [
      Navsim.path, "record", folder["App.swift"], "--steps", "push B", "-o", folder["a.navsession"],
    ])
    #expect(try !folder.text(of: "a.navsession").contains("secret"))
    try ChildProcess.output(of: [
      Navsim.path, "play", folder["a.navsession"], "-o", folder["a.txt"],
    ])
    #expect(try folder.text(of: "a.txt").contains("Shown"))
  }

  @Test func aSessionOpensWithoutItsSourceAndExportsTheSameBytes() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let title: String = "<a> & \\\"设置\\\" 😀\\u{1B}[2J"
    try folder.write(
      "class A: UIViewController {\n  // a secret\n  override func viewDidLoad() { title = \"\(title)\" }\n}\n",
      to: "A.swift")
    #expect(
      try Navsim.run("record", folder["A.swift"], "--size", "60x16", "-o", folder["a.navsession"])
        .status == 0)
    try FileManager.default.removeItem(atPath: folder["A.swift"])
    #expect(
      try !folder.text(of: "a.navsession").contains("secret")
        && !folder.text(of: "a.navsession").contains(folder.path))
    for name in ["1", "2"] {
      let outputs: [String] = ["cast", "svg", "txt"].flatMap { ["-o", folder["\(name).\($0)"]] }
      try ChildProcess.output(of: [Navsim.path, "play", folder["a.navsession"]] + outputs)
    }
    for format in ["cast", "svg", "txt"] {
      #expect(try folder.text(of: "1.\(format)") == folder.text(of: "2.\(format)"))
    }
    #expect(try folder.text(of: "1.txt").contains("<a> & \"设置\" 😀"))
    #expect(try !folder.text(of: "1.txt").contains("\u{1B}"))
    try ChildProcess.output(of: ["xmllint", "--noout", folder["1.svg"]])
  }
}
