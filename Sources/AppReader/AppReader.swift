import Simulation

/// Reads a storyboard, a Swift file or an app's folder into an `AppDescription`. It only ever reads:
/// nothing of the app is compiled or executed. Use one reader from one thread at a time.
public final class AppReader {
  private let path: String
  private var cache: FileCache = FileCache()
  private var hasSucceeded: Bool = false
  /// The files as the last read found them.
  private var listing: [AppFile]?

  public init(path: String) {
    self.path = path
  }

  /// How many files the last read handed to a parser, whole or in part.
  package var parsedFileCount: Int { cache.parsed.count }

  /// Whether a file has been saved, added or removed since the last read. It lists the folder again.
  public var hasChanges: Bool { (try? AppFolder(path: path))?.files != listing }

  /// The folders that held its files at the last read, to watch for saves.
  public var folders: Set<String> {
    Set(
      (listing ?? []).map {
        String($0.location.dropLast($0.location.reversed().prefix { $0 != "/" }.count))
      })
  }

  /// Reads the app, or reads again what has changed since the last time.
  ///
  /// - Parameter progress: Is told the share of the work that is done, as a number of the app's
  ///   files, on any thread but one call at a time.
  /// - Throws: A `ReadError` if there is nothing to show, or if a file that is the whole app, or that
  ///   has changed since the last good read, is broken. Other broken files are listed as unread.
  public func read(progress: (@Sendable (_ done: Int, _ total: Int) -> Void)? = nil) throws
    -> AppDescription
  {
    listing = nil
    let folder: AppFolder = try AppFolder(path: path)
    listing = folder.files
    let meter: Progress = Progress(
      total: folder.files.count { $0.kind == .swift || $0.kind == .storyboard }, report: progress)
    try cache.update(folder, isStrict: hasSucceeded || folder.isSingleFile, progress: meter)
    let trees: TreeCache = TreeCache()
    let app: AppDescription = try Assembly(folder: folder, contents: cache.contents).app {
      requests, index, sieve in
      cache.lower(requests, of: index, sieve: sieve, trees: trees, progress: meter)
    }
    hasSucceeded = true
    meter.finish()
    return app
  }

  /// Parses each of the app's Swift files whole, on one thread, and returns how many there are.
  /// This is what reading is measured against.
  package func parseEveryFile() throws -> Int {
    let files: [AppFile] = try AppFolder(path: path).files.filter { $0.kind == .swift }
    return files.parallelMap(threads: 1) {
      _ = SyntaxCheck.parse(Array(((try? $0.text()) ?? "").utf8))
    }.count
  }
}
