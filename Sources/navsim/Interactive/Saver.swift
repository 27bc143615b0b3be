import Cells
import Export
import Rendering
import Terminal
import Workbench

/// Saves the simulator's recordings, exports and stills, and tells the workbench how each went.
final class Saver {
  /// The one that is being made.
  private(set) var recording: Recording?
  /// What was saved, to be said again where it outlasts the screen.
  private(set) var log: [String] = []

  private let terminal: Terminal
  private var lastRecording: Recording?

  /// `terminal` shows how far an export has come.
  init(in terminal: Terminal) { self.terminal = terminal }

  /// What the header says `time` seconds into a recording.
  func banner(at time: Double) -> String? {
    recording.map { $0.failure == nil ? "● REC \(time.clockTime)" : "● REC FAILED" }
  }

  /// Returns the workbench to carry on with, whose clock starts at 0; `nil` if it could not start.
  func startRecording(from workbench: Workbench) -> Workbench? {
    do {
      let session: Session = Session(continuing: workbench)
      // Carrying on from a replay of the file's own opening makes what is seen and what is saved one.
      let replayed: Workbench = try SessionPlayer(session).workbench
      let started: Recording = try Recording(session)
      replayed.inheritSource(from: workbench)
      started.follow(replayed)
      recording = started
      return replayed
    } catch {
      workbench.send(.say("Not recording: \(error)"))
      return nil
    }
  }

  /// Ends the recording, if one is being made. Returns whether nothing of it was lost.
  @discardableResult
  func stopRecording(_ workbench: Workbench) -> Bool {
    guard let finished = recording else { return true }
    finished.finish(at: workbench.clock)
    (recording, lastRecording, workbench.onCommand) = (nil, finished, nil)
    log.append(finished.failure ?? "Saved \(finished.stem).navsession")
    guard let cast = export(finished, of: workbench, as: "cast", view: nil) else { return false }
    workbench.send(
      .say(finished.failure ?? "Saved \(cast) and \(finished.stem).navsession. e exports a GIF"))
    return finished.failure == nil
  }

  func exportLastRecording(of workbench: Workbench, as fileExtension: String, view: ExportView) {
    stopRecording(workbench)
    guard let lastRecording else {
      return workbench.send(.say("Nothing is recorded yet: r starts"))
    }
    _ = export(lastRecording, of: workbench, as: fileExtension, view: view)
  }

  func saveStills(of workbench: Workbench) {
    let formats: [ExportFormat] = [.png, .svg, .txt]
    let grid: CellGrid = workbench.grid()
    let stem: String = Recording.freeStem()
    _ = report(to: workbench) {
      let exporter: Exporter = try Exporter(
        paths: formats.filter(\.isAvailable).map { "\(stem).\($0.rawValue)" }, size: grid.size,
        scale: nil, existing: .keep)
      try exporter.append(TimedGrid(seconds: 0, grid: grid))
      return try exporter.finish(duration: 0)
    }
  }

  /// Returns the path that it wrote.
  private func export(
    _ recording: Recording, of workbench: Workbench, as fileExtension: String, view: ExportView?
  )
    -> String?
  {
    // The ending that is being obeyed must not also cut short the saving that it asks for.
    let isInterruptible: Bool = terminal.ending == nil
    var shown: Int = 0
    return report(to: workbench) {
      let film: SessionFilm = try SessionFilm(SessionPlayer(recording.session), view: view)
      let exporter: Exporter = try Exporter(
        paths: ["\(recording.stem).\(fileExtension)"], size: film.size, existing: .keep)
      try film.run(into: exporter, rate: FilmOptions.defaultRate) { share in
        guard isInterruptible, Int(share * 20) > shown else { return }
        guard terminal.ending == nil else { throw Failure("the export was interrupted") }
        shown = Int(share * 20)
        terminal.present(workbench, banner: "Exporting \(shown * 5)%")
      }
      return try exporter.finish(duration: film.duration)
    }.first
  }

  /// Says what `write` wrote, or why it could not, and returns the paths.
  private func report(to workbench: Workbench, _ write: () throws -> [ExportedFile]) -> [String] {
    do {
      let files: [ExportedFile] = try write()
      log += files.map { "Saved \($0.summary)" }
      let names: String =
        files.count == 1 ? files[0].summary : files.map(\.path).joined(separator: ", ")
      workbench.send(.say("Saved \(names)"))
      return files.map(\.path)
    } catch {
      log.append("Not saved: \(error)")
      workbench.send(.say("Not saved: \(error)"))
      return []
    }
  }
}
