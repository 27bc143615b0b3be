import Checker
import Foundation
import Simulation
import Synchronization

/// What the checker has found, so that no search is made twice. Replays on any thread can share one.
final class ReportCache: Sendable {
  private struct Question: Hashable {
    let app: AppDescription
    var options: SimulationOptions
    let folder: URL?
  }

  private let reports: Mutex<[Question: Report]> = Mutex([:])

  /// Searches if need be, or waits for the thread that is searching.
  func report(on app: AppDescription, options: SimulationOptions, folder: URL?) throws -> Report {
    var question: Question = Question(app: app, options: options, folder: folder)
    // The checker tries every version, whichever is showing.
    question.options.ios = 0
    return try reports.withLock { reports in
      if let known = reports[question] { return known }
      let report: Report = try Checker(app: app, options: options, folder: folder).run()
      reports[question] = report
      return report
    }
  }
}
