import AppReader
import Terminal
import Workbench

/// Joins a workbench to a terminal and the wall clock.
final class SimulatorLoop {
  private var workbench: Workbench
  private let terminal: Terminal
  private let reloader: Reloader?
  private let saver: Saver
  private var clock: FrameClock

  init(_ workbench: Workbench, in terminal: Terminal, reader: AppReader?) {
    (self.workbench, self.terminal) = (workbench, terminal)
    (reloader, saver) = (reader.map(Reloader.init), Saver(in: terminal))
    clock = FrameClock(startingAt: workbench.clock)
  }

  func run() -> ExitStatus {
    workbench.send(.size(terminal.size))
    terminal.present(workbench, banner: nil)
    reloader?.watch()
    while terminal.ending == nil && turn() {}
    let ending: Ending? = terminal.ending
    let isSaved: Bool = saver.stopRecording(workbench)
    terminal.close()
    for line in saver.log { Console.report(line) }
    ending?.endProcess()
    return isSaved ? .success : .failure
  }

  /// Draws, sleeps and takes input. Returns whether to go on.
  private func turn() -> Bool {
    workbench.update(to: clock.now)
    if saver.recording?.isFull(at: workbench.clock) == true { saver.stopRecording(workbench) }
    terminal.present(workbench, banner: saver.banner(at: workbench.clock) ?? reloader?.banner)
    let timeout: Double? =
      workbench.isAnimating
      ? clock.untilNextFrame : saver.recording.map { _ in clock.untilNext(every: 1) }
    let activity: Terminal.Activity = terminal.wait(
      timeout: timeout, alsoWatching: reloader?.descriptors ?? [])
    if !activity.readable.isEmpty { reloader?.reload(workbench, on: clock) }
    for event in activity.events {
      workbench.update(to: clock.now)
      switch workbench.handle(event) {
      case nil: break
      case .quit: return false
      case .toggleRecording: toggleRecording()
      case .saveStill: saver.saveStills(of: workbench)
      case .export(let fileExtension, let view):
        saver.exportLastRecording(of: workbench, as: fileExtension, view: view)
      }
    }
    return true
  }

  private func toggleRecording() {
    if saver.recording != nil {
      saver.stopRecording(workbench)
    } else if let recorded = saver.startRecording(from: workbench) {
      (workbench, clock) = (recorded, FrameClock())
    }
  }
}
