import Arguments
import Cells
import Export
import Foundation
import Rendering
import Workbench

extension SessionPlayer {
  /// Writes each output of the command line, `speed` of its seconds to one of a film's, and reports them.
  func export(speed: Double, as invocation: Invocation) throws {
    let outputs: [String] = invocation.values(of: FilmOptions.output(isRequired: true))
    let copies: [String] = outputs.filter { $0.lowercased().hasSuffix(".navsession") }
    let pictures: [String] = outputs.filter { !copies.contains($0) }
    let rate: Double = try FilmOptions.rate(of: invocation, for: pictures)
    let film: SessionFilm? =
      pictures.isEmpty ? nil : try FilmOptions.film(of: self, speed: speed, in: invocation)
    let exporter: Exporter = try Exporter(
      paths: pictures, size: film?.size ?? session.size, scale: FilmOptions.scale(of: invocation))
    for path in copies {
      try exporter.attach(Data(session.text.utf8), lasting: session.duration, as: path)
    }
    let progress: ProgressLine = ProgressLine("Exporting")
    defer { progress.clear() }
    try film?.run(into: exporter, rate: rate, progress: progress.update)
    try Console.write(lines: exporter.finish(duration: film?.duration ?? 0).map(\.summary))
  }
}

extension SessionFilm {
  /// Gives `exporter` the frames, `rate` a second. `progress` gets the share that is done, from 0 to 1.
  func run(into exporter: Exporter, rate: Double, progress: (Double) throws -> Void) throws {
    if exporter.isAnimated {
      try forEachFrame(rate: rate) { frame in
        try exporter.append(TimedGrid(seconds: frame.time, grid: frame.grid, marker: frame.marker))
        try progress(duration > 0 ? frame.time / duration : 1)
      }
    }
    try exporter.append(TimedGrid(seconds: duration, grid: still.grid), toStillsOnly: true)
  }
}

extension ExportedFile {
  /// The line that reports it.
  var summary: String {
    let count: String = frames == 0 ? "" : frames == 1 ? "1 frame, " : "\(frames) frames, "
    return "\(path): \(count)\(duration > 0 ? "\(duration.fixed(2)) s, " : "")\(size)"
  }

  private var size: String {
    bytes < 1_000_000
      ? "\((Double(bytes) / 1e3).fixed(1)) kB" : "\((Double(bytes) / 1e6).fixed(1)) MB"
  }
}
