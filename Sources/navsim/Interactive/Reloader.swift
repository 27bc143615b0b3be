import AppReader
import Foundation
import Simulation
import Workbench

/// Reads the user's app again whenever one of its files is saved.
final class Reloader {
  private let reader: AppReader
  /// Those of the last good read.
  private lazy var folders: Set<String> = reader.folders
  private var folderWatch: FolderWatch?
  /// Whether the files on disk have an error, so that an earlier state of them is running.
  private var isStale: Bool = false

  init(_ reader: AppReader) { self.reader = reader }

  /// One is readable after a save.
  var descriptors: [Int32] { folderWatch.map { [$0.descriptor] } ?? [] }
  var banner: String? { isStale ? "LAST GOOD SAVE" : nil }

  /// Starts to wait for the next save.
  func watch() { folderWatch = FolderWatch(folders) }

  /// Gives `workbench` the app as it now is, or says what is wrong with it.
  func reload(_ workbench: Workbench, on clock: FrameClock) {
    // An editor saves in several moves, and only the last leaves a whole file.
    Thread.sleep(forTimeInterval: 0.03)
    watch()
    guard reader.hasChanges else { return }
    do {
      let app: AppDescription = try reader.read()
      folders = reader.folders
      watch()
      workbench.update(to: clock.now)
      try workbench.reload(app)
      isStale = false
    } catch {
      isStale = true
      workbench.send(.say("\(error)"))
    }
  }
}
