import AppReader
import Cells
import FaultyApps
import Foundation
import Simulation
import TerminalTestSupport
import Testing
import Workbench

struct FindingsMenuTests {
  /// Each search reads the comments that silence findings, so a new comment shows whether one ran.
  @Test func aSearchIsMadeAgainOnlyWhenItsInputsChange() throws {
    let (folder, source): (ScratchFolder, String) = (
      try ScratchFolder(), SmallApp.withUnreachedBug.source()
    )
    try folder.write(source, to: "App.swift")
    let app: AppDescription = try AppReader(path: folder.path).read()
    let bench: Workbench = try Workbench(
      app: app, options: [SimulationOptions()], size: GridSize(columns: 100, rows: 30))
    bench.sourceFolder = URL(filePath: folder.path)
    var isListed: Bool { bench.grid().lines.contains { $0.contains("state-after-cancel") } }
    bench.send(.menu(.findings))
    try folder.write(source.replacing("\n", with: " // navsim:ignore\n"), to: "App.swift")
    #expect(isListed)
    bench.send(.rerun([SimulationOptions(ios: 26)]))
    #expect(isListed)
    try bench.reload(app)
    #expect(!isListed)
  }
}
