import Foundation

/// A file that appears whole or not at all.
///
/// While an export runs, its bytes go to a file with no name in the target's folder, so not even
/// `kill -9` leaves anything behind. Such a file cannot portably be given a name, so at the end it
/// is copied to a hidden one, which is renamed.
struct OutputFile {
  /// As the user gave it.
  let path: String
  /// Where the bytes end up. Replacing a symbolic link replaces the file that it points to.
  let target: URL
  private(set) var byteCount: Int = 0

  private let policy: ExistingFilePolicy
  private let spool: TemporaryFile

  /// Fails now if the file could not be written at the end.
  init(path: String, policy: ExistingFilePolicy) throws(ExportError) {
    var old: stat = stat()
    if stat(path, &old) != 0 {
      guard errno == ENOENT else { throw .cannotWrite(path: path, code: errno) }
    } else if policy == .replace {
      guard old.st_mode & S_IFMT == S_IFREG else { throw .notAFile(path: path) }
      guard access(path, W_OK) == 0 else { throw .cannotWrite(path: path, code: errno) }
    }
    let target: URL = try Self.location(of: path, followingLinks: policy == .replace)
    self.path = path
    self.target = target
    self.policy = policy
    spool = try withSignalsHeld { () throws(ExportError) -> TemporaryFile in
      let spool: TemporaryFile = try TemporaryFile(
        in: target.deletingLastPathComponent(), for: path)
      spool.removeName()
      return spool
    }
  }

  mutating func append(_ bytes: Data) throws(ExportError) {
    try spool.append(bytes)
    byteCount += bytes.count
  }

  /// Gives every file its name, and returns those names. All are on the disk before any is
  /// renamed, so a failure to write one harms no old file.
  static func commit(_ files: [OutputFile]) throws(ExportError) -> [String] {
    try withSignalsHeld { () throws(ExportError) -> [String] in
      var copies: [TemporaryFile] = []
      for file in files { copies.append(try file.wholeCopy()) }
      var names: [String] = []
      for (file, copy) in zip(files, copies) { names.append(try file.install(copy)) }
      return names
    }
  }

  /// Where the system would put a file of that path. `URL` would not do: it takes `..` by its
  /// spelling, and stops at a link to a file that is yet to be made.
  private static func location(of path: String, followingLinks: Bool) throws(ExportError) -> URL {
    func folder(of path: String) -> String {
      path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
    }
    var entry: String = path
    // `stat` has refused a loop of links.
    while followingLinks,
      let next = try? FileManager.default.destinationOfSymbolicLink(atPath: entry)
    {
      entry = next.hasPrefix("/") ? next : folder(of: entry) + next
    }
    guard let real = realpath(folder(of: entry) + ".", nil) else {
      throw .cannotWrite(path: path, code: errno)
    }
    defer { free(real) }
    return URL(filePath: String(cString: real), directoryHint: .isDirectory)
      .appending(path: entry.trimmingPrefix(folder(of: entry)))
  }

  private func wholeCopy() throws(ExportError) -> TemporaryFile {
    let copy: TemporaryFile = try TemporaryFile(in: target.deletingLastPathComponent(), for: path)
    try copy.fill(from: spool)
    return copy
  }

  private func install(_ copy: TemporaryFile) throws(ExportError) -> String {
    guard policy == .keep else {
      try copy.move(to: target.path)
      return path
    }
    let name: String = try claimFreeName()
    do {
      try copy.move(to: name)
    } catch {
      unlink(name)
      throw error
    }
    return name
  }

  /// Creates an empty file under the first free name. Only one process can succeed with each.
  private func claimFreeName() throws(ExportError) -> String {
    let dot: String.Index = path.lastIndex(of: ".") ?? path.endIndex
    var number: Int = 1
    while true {
      let name: String = number == 1 ? path : "\(path[..<dot])-\(number)\(path[dot...])"
      let descriptor: Int32 = open(name, O_WRONLY | O_CREAT | O_EXCL, 0o666)
      if descriptor >= 0 {
        close(descriptor)
        return name
      }
      guard errno == EEXIST else { throw .cannotWrite(path: name, code: errno) }
      number += 1
    }
  }
}
