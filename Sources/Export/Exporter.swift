import Cells
import Foundation
import ImageExport

/// Writes one run of frames to any number of files, each in the format that its extension names.
///
/// No file appears or changes until ``finish(duration:)``. To give up, let go of the exporter.
public final class Exporter {
  private let size: GridSize
  private let existing: ExistingFilePolicy
  private var outputs: [Output] = []
  /// The time of the newest frame, in seconds.
  private var latest: Double?
  /// Once bytes are lost no file can be whole, even if the caller carries on.
  private var failure: ExportError?

  /// Checks every output, so that a mistake is reported before any work is done.
  ///
  /// - Parameters:
  ///   - paths: The files to write.
  ///   - size: The size of every grid to come.
  ///   - scale: Pixels of a GIF or PNG, in multiples of 10 by 20 a cell. By default a GIF has 1 and
  ///     a PNG has 2.
  ///   - existing: What to do when a name is taken.
  public init(
    paths: [String], size: GridSize, scale: Int? = nil, existing: ExistingFilePolicy = .replace
  ) throws(ExportError) {
    guard ExportLimits.cells.contains(size.columns), ExportLimits.cells.contains(size.rows) else {
      throw .unsupportedSize(size)
    }
    if let scale, !ExportLimits.scale.contains(scale) { throw .unsupportedScale(scale) }
    (self.size, self.existing) = (size, existing)
    for path in paths {
      guard let format = ExportFormat(path: path) else { throw .unknownFormat(path: path) }
      let file: OutputFile = try newFile(at: path)
      let writer: any FormatWriter = try format.writer(for: path, size: size, scale: scale)
      outputs.append(Output(file: file, writer: writer, isAnimated: format.isAnimated))
    }
  }

  /// Writes one file that is already made, whole or not at all, in place of any old one.
  public static func write(_ bytes: Data, to path: String) throws(ExportError) {
    var file: OutputFile = try OutputFile(path: path, policy: .replace)
    try file.append(bytes)
    _ = try OutputFile.commit([file])
  }

  /// Whether any output keeps more than the last frame.
  public var isAnimated: Bool { outputs.contains(where: \.isAnimated) }

  /// Adds a file that is already made, and plays for `duration` seconds, to appear with the others.
  public func attach(_ bytes: Data, lasting duration: Double = 0, as path: String)
    throws(ExportError)
  {
    let writer: Attachment = Attachment(bytes: bytes, duration: duration)
    outputs.append(Output(file: try newFile(at: path), writer: writer, isAnimated: false))
  }

  /// Adds a frame, no earlier than the one before. A still keeps only the last.
  public func append(_ frame: TimedGrid, toStillsOnly: Bool = false) throws(ExportError) {
    guard frame.grid.size == size else { throw .sizeChanged(from: size, to: frame.grid.size) }
    try advance(to: frame.seconds)
    try write(skippingAnimations: toStillsOnly) { writer throws(ImageFailure) in
      try writer.append(frame)
    }
  }

  /// Ends the recording at `duration` seconds and puts every file in place.
  ///
  /// Call it from the main thread, where it can put off Ctrl-C for the moment that this takes.
  public func finish(duration: Double) throws(ExportError) -> [ExportedFile] {
    guard latest != nil || outputs.allSatisfy({ $0.writer is Attachment }) else { throw .noFrames }
    try advance(to: duration)
    defer { outputs = [] }
    try write { writer throws(ImageFailure) in try writer.finish(at: duration) }
    return zip(outputs, try OutputFile.commit(outputs.map(\.file))).map { output, path in
      ExportedFile(
        path: path, frames: output.writer.frameCount, duration: output.writer.duration,
        bytes: output.file.byteCount)
    }
  }

  private func newFile(at path: String) throws(ExportError) -> OutputFile {
    let file: OutputFile = try OutputFile(path: path, policy: existing)
    if outputs.contains(where: { $0.file.target.path == file.target.path }) {
      throw .namedTwice(path: path)
    }
    return file
  }

  private func advance(to seconds: Double) throws(ExportError) {
    // Times that are summed in different ways can differ in their last digits.
    let earliest: Double = max(0, (latest ?? 0) - 1e-9)
    guard seconds >= earliest, seconds <= Double(ExportLimits.hours * 3600) else {
      throw .badTime(seconds: seconds)
    }
    latest = seconds
  }

  private func write(
    skippingAnimations: Bool = false,
    _ encode: (inout any FormatWriter) throws(ImageFailure) -> Data
  )
    throws(ExportError)
  {
    if let failure { throw failure }
    do {
      for index in outputs.indices where !(skippingAnimations && outputs[index].isAnimated) {
        try outputs[index].write(encode)
      }
    } catch {
      failure = error
      throw error
    }
  }
}

private struct Attachment: FormatWriter {
  let bytes: Data
  let duration: Double
  let frameCount: Int = 0

  func append(_ frame: TimedGrid) -> Data { Data() }

  func finish(at seconds: Double) -> Data { bytes }
}

private struct Output {
  var file: OutputFile
  var writer: any FormatWriter
  let isAnimated: Bool

  mutating func write(_ encode: (inout any FormatWriter) throws(ImageFailure) -> Data)
    throws(ExportError)
  {
    let bytes: Data
    do {
      bytes = try encode(&writer)
    } catch {
      throw .cannotDraw(path: file.path, error)
    }
    try file.append(bytes)
  }
}
