import AppReader
import Checker
import FaultyApps
import Foundation
import Simulation

extension SmallApp {
  func check(isFixed: Bool = false) throws -> Report {
    try Self.check(["App.swift": source(isFixed: isFixed)])
  }

  /// Reads and checks those files, and holds every finding to its own steps.
  static func check(_ files: [String: String]) throws -> Report {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (name, text) in files { try Data(text.utf8).write(to: folder.appending(path: name)) }
    let app: AppDescription = try AppReader(path: folder.path).read()
    let report: Report = try Checker(app: app, folder: folder).run()
    for finding in report.findings { try finding.expectReproduction(in: app) }
    return report
  }
}
