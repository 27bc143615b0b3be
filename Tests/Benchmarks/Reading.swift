import AppReader
import Foundation
import Rendering
import TerminalTestSupport

/// Times `work` and the parsing of a whole app in turn, since a shared machine's speed drifts.
func compareWithParsing(_ app: String, _ name: String, goal: Int, _ work: () throws -> Void) throws
{
  var files: Int = 0
  let pairs: [(parsing: Double, own: Double)] = try (0..<5).map { _ in
    (try seconds { files = try AppReader(path: app).parseEveryFile() }, try seconds(work))
  }
  let ratios: [Double] = pairs.map { $0.parsing / $0.own }
  report(
    "\(files) Swift files: parsing all, \(name)",
    "\(pairs.map(\.parsing).median.ms), \(pairs.map(\.own).median.ms)")
  report(
    "  times faster: median of 5 pairs, least",
    "\(ratios.median.fixed(1)), \(ratios.percentile(0).fixed(1))", goal: "at least \(goal)")
}

/// Opening a large app, against SwiftParser parsing all of it on one thread.
func measureReading(_ app: String?) throws {
  guard let app else { return print("Give an app's folder, as in: make bench APP=path/to/App") }
  try compareWithParsing(app, "first frame", goal: 5) {
    let running: RunningSimulator = try RunningSimulator([app])
    try running.waitForFrame(after: 0)
    kill(running.process.id, SIGKILL)
    running.process.wait()
  }

  // The edit is made in a copy.
  let folder: ScratchFolder = try ScratchFolder()
  try FileManager.default.copyItem(
    atPath: URL(filePath: app).resolvingSymlinksInPath().path, toPath: folder["App"])
  let reader: AppReader = AppReader(path: folder["App"])
  guard
    let file = try reader.read().screens.compactMap(\.position?.file).first(where: {
      $0.hasSuffix(".swift")
    })
  else { return }
  try folder.write("\n" + folder.text(of: "App/" + file), to: "App/" + file)
  let reloading: Double = try seconds { _ = try reader.read() }
  report(
    "  reload after one edit: time, files parsed", "\(reloading.ms), \(reader.parsedFileCount)",
    goal: "1 file")
}
