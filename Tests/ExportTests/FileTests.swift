import Cells
import Export
import Foundation
import Testing

struct FileTests {
  let folder: Folder
  let grid: CellGrid = CellGrid("new")

  init() throws { folder = try Folder() }

  private func exporter(_ names: String...) throws -> Exporter {
    let exporter: Exporter = try Exporter(paths: names.map { folder[$0] }, size: grid.size)
    try exporter.append(TimedGrid(seconds: 0, grid: grid))
    return exporter
  }

  @Test func oneRunWritesSeveralFormatsInAnyLetterCase() throws {
    let files: [ExportedFile] = try exporter("a.TXT", "b.Svg", "c.cast").finish(duration: 2)
    #expect(try folder.names() == ["a.TXT", "b.Svg", "c.cast"])
    #expect(files.map(\.bytes) == (try folder.names().map { try folder.bytes($0).count }))
    #expect(files.map(\.duration) == [0, 0, 2])
  }

  @Test func nothingHasANameUntilTheEndSoAKillLeavesNothing() throws {
    try folder.write("old", to: "a.cast")
    try withExtendedLifetime(try exporter("a.cast", "b.cast")) { () throws in
      #expect(try folder.names() == ["a.cast"])
    }
    #expect(try folder.names() == ["a.cast"])
    #expect(try folder.text("a.cast") == "old")
  }

  @Test func oneOutputFailingAtTheEndLeavesTheOthersOldFilesWhole() throws {
    try folder.write("old", to: "a.txt")
    try FileManager.default.createDirectory(
      atPath: folder["gone"], withIntermediateDirectories: true)
    let running: Exporter = try exporter("a.txt", "gone/b.txt")
    try FileManager.default.removeItem(atPath: folder["gone"])
    #expect(throws: ExportError.cannotWrite(path: folder["gone/b.txt"], code: ENOENT)) {
      try running.finish(duration: 1)
    }
    #expect(try folder.names() == ["a.txt"])
    #expect(try folder.text("a.txt") == "old")
  }

  @Test(arguments: [
    ("b.mp4", "b.mp4: unknown format; end the name in one of .cast, .gif, .png, .svg, .txt"),
    ("b\u{1B}", "b␛: unknown format"),
    ("none/b.txt", "none/b.txt: cannot write: its folder does not exist"),
    ("folder.txt", "folder.txt: cannot write: it is a folder or a device, not a file"),
    ("folder.txt/../a.txt", "a.txt: named twice as an output"),
    (String(repeating: "b", count: 300) + ".txt", "cannot write: file name too long"),
  ])
  func aBadOutputIsRefusedBeforeAnyWork(name: String, message: String) throws {
    try FileManager.default.createDirectory(
      atPath: folder["folder.txt"], withIntermediateDirectories: true)
    let error: ExportError? = #expect(throws: ExportError.self) {
      try Exporter(paths: [folder["a.txt"], folder[name]], size: grid.size)
    }
    #expect(error?.description.contains(message) == true)
    #expect(try folder.names() == ["folder.txt"])
  }

  @Test(arguments: [-1, .nan, .infinity, 1e300, 0.5])
  func timeRunsForwardWithinItsLimit(seconds: Double) throws {
    let running: Exporter = try exporter("a.cast")
    try running.append(TimedGrid(seconds: 1, grid: grid))
    #expect(throws: ExportError.self) {
      try running.append(TimedGrid(seconds: seconds, grid: grid))
    }
    #expect(throws: ExportError.self) { try running.finish(duration: seconds) }
  }

  @Test func framesMustExistAndShareASize() throws {
    let other: CellGrid = CellGrid("longer")
    #expect(throws: ExportError.sizeChanged(from: grid.size, to: other.size)) {
      try exporter("a.cast").append(TimedGrid(seconds: 1, grid: other))
    }
    #expect(throws: ExportError.noFrames) {
      try Exporter(paths: [folder["a.txt"]], size: grid.size).finish(duration: 1)
    }
  }

  @Test func replacingKeepsLinksAndPermissions() throws {
    _ = try folder.run("echo old >real.txt && chmod 600 real.txt && ln -s real.txt link.txt")
    try folder.export([(0, grid)], to: "link.txt")
    #expect(try folder.text("real.txt") == "new\n")
    #expect(try folder.run("readlink link.txt; find real.txt -perm 600") == "real.txt\nreal.txt\n")
  }

  @Test(arguments: [
    ("mkdir d && ln -s d/real.txt link.txt", "link.txt", "d/real.txt"),
    ("mkdir d && ln -s real.txt d/next && ln -s d/next link.txt", "link.txt", "d/real.txt"),
    ("mkdir -p d/e && ln -s d/e link", "link/../real.txt", "d/real.txt"),
  ])
  func aFileIsMadeWhereItsLinksLead(setUp: String, path: String, real: String) throws {
    _ = try folder.run(setUp)
    let links: String = try folder.run("find . -type l")
    try Exporter.write(Data("new".utf8), to: folder["."] + "/" + path)
    #expect(try folder.text(real) == "new")
    #expect(try folder.run("find . -type l") == links)
  }

  @Test(arguments: ["link.txt", "nowhere/real.txt"])
  func aLinkThatLeadsNowhereIsLeftAsItIs(destination: String) throws {
    _ = try folder.run("ln -s \(destination) link.txt")
    #expect(throws: ExportError.self) { try Exporter.write(Data(), to: folder["link.txt"]) }
    #expect(try folder.run("readlink link.txt") == destination + "\n")
  }

  @Test func racingExportsThatKeepOldFilesEachGetTheirOwnName() async throws {
    try folder.write("old", to: "a.txt")
    let path: String = folder["a.txt"]
    try await withThrowingTaskGroup { group in
      for digit in 2...9 {
        group.addTask {
          let grid: CellGrid = CellGrid(String(digit))
          let exporter: Exporter = try Exporter(paths: [path], size: grid.size, existing: .keep)
          try exporter.append(TimedGrid(seconds: 0, grid: grid))
          let taken: String = try exporter.finish(duration: 0)[0].path
          #expect(try String(contentsOfFile: taken, encoding: .utf8) == "\(digit)\n")
        }
      }
      try await group.waitForAll()
    }
    #expect(try folder.names() == (2...9).map { "a-\($0).txt" } + ["a.txt"])
    #expect(try folder.text("a.txt") == "old")
  }

  @Test(arguments: ExportFormat.allCases.filter(\.isAvailable))
  func theSameFramesGiveTheSameBytes(format: ExportFormat) throws {
    let frames: [(Double, CellGrid)] = (10..<30).map {
      (Double($0) / 50, CellGrid("╭\($0) 设置 😀▌░⣿"))
    }
    try folder.export(frames, to: "a.\(format)")
    try folder.export(frames, to: "b.\(format)")
    #expect(try folder.bytes("a.\(format)") == folder.bytes("b.\(format)"))
  }

  #if Images
    @Test func anOverLargePictureStatesTheLimits() {
      let error: ExportError? = #expect(throws: ExportError.self) {
        try Exporter(paths: [folder["a.gif"]], size: GridSize(columns: 1000, rows: 500))
      }
      let message: String =
        "10000x10000 pixels is too large; the limits are 16384 a side and 64 million in all"
      #expect(error?.description.hasSuffix(message) == true)
    }
  #else
    @Test func aBuildWithoutImagesSaysHowToGetThem() {
      let error: ExportError? = #expect(throws: ExportError.self) { try exporter("a.gif") }
      #expect(error?.description.contains("swift build --traits Images") == true)
    }
  #endif
}
