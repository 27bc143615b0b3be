import Simulation

/// What has been made of each storyboard and Swift file, kept for as long as the file is unchanged.
struct FileCache {
  enum Content: Sendable {
    case storyboard(Storyboard?)
    case source(Outline)
    case fault(ReadError)
  }

  private(set) var contents: [AppFile: Content] = [:]
  /// The paths of the files that were parsed, whole or in part, since the last update began.
  private(set) var parsed: Set<String> = []
  private var declarations: [String: [Int: Declaration]] = [:]

  /// Reads the files that are new or have changed. With `isStrict`, each Swift file among them is
  /// parsed whole, and any fault is thrown and leaves the cache as it was.
  mutating func update(_ folder: AppFolder, isStrict: Bool, progress: Progress) throws(ReadError) {
    let files: [AppFile] = folder.files.filter { $0.kind == .storyboard || $0.kind == .swift }
    let fresh: [AppFile] = files.filter { contents[$0] == nil }
    let earlier: [String: Content] = Dictionary(contents.map { ($0.key.path, $0.value) }) {
      first, _ in first
    }
    let isOnlyFile: Bool = folder.isSingleFile
    progress.begin(steps: fresh.count)
    let results: [Content] = fresh.parallelMap { file in
      defer { progress.advance() }
      do throws(ReadError) {
        guard file.kind == .swift else {
          return .storyboard(try Storyboard(file, isOnlyFile: isOnlyFile))
        }
        let outline: Outline = Outline.of(path: file.path, text: try file.text())
        if let offset = outline.deepBracket {
          throw ReadError(
            file: file.path, line: outline.position(at: offset).line,
            cause: "more square brackets in a row than the limit of \(Limits.bracketRun)")
        }
        if isStrict { try Self.check(outline, against: earlier[file.path]) }
        return .source(outline)
      } catch {
        return .fault(error)
      }
    }
    parsed = Set(fresh.filter { isStrict || $0.kind == .storyboard }.map(\.path))
    if isStrict { for case .fault(let fault) in results { throw fault } }
    let current: Set<AppFile> = Set(files)
    contents = contents.filter { current.contains($0.key) }.merging(zip(fresh, results)) { $1 }
    for file in fresh { declarations[file.path] = nil }
  }

  /// Lowers what matters of each declaration in its context, parsing only what has not been yet.
  mutating func lower(
    _ requests: [Selection.Request], of index: CodeIndex, sieve: Sieve, trees: TreeCache,
    progress: Progress
  ) -> [Lowerer.Result] {
    progress.begin(steps: requests.count)
    let results: [(kept: Declaration?, lowered: Lowerer.Result)] = requests.parallelMap {
      [declarations] request in
      defer { progress.advance() }
      let entry: CodeIndex.Entry = index.entries[request.entry]
      let outline: Outline = index.outlines[entry.file]
      var declaration: Declaration =
        declarations[outline.path]?[entry.number] ?? Declaration(entry.span, of: outline)
      let count: Int = declaration.parseCount
      // In a bar's own code, any name could be one of the bar's.
      let isInBar: Bool = index.receiver(ofEntry: request.entry)?.isPartOfBar == true
      let lowered: Lowerer.Result = declaration.lowered(
        through: isInBar ? nil : sieve, in: request.context, trees: trees)
      return (declaration.parseCount > count ? declaration : nil, lowered)
    }
    for (request, result) in zip(requests, results) where result.kept != nil {
      let entry: CodeIndex.Entry = index.entries[request.entry]
      let path: String = index.outlines[entry.file].path
      declarations[path, default: [:]][entry.number] = result.kept
      parsed.insert(path)
    }
    return results.map(\.lowered)
  }

  /// Code in an old dialect never parses cleanly, so only errors that an edit has added count.
  private static func check(_ outline: Outline, against earlier: Content?) throws(ReadError) {
    var errors: [(offset: Int, message: String)] = SyntaxCheck.errors(
      in: SyntaxCheck.parse(outline.bytes))
    if !errors.isEmpty, case .source(let old)? = earlier {
      for (_, message) in SyntaxCheck.errors(in: SyntaxCheck.parse(old.bytes)) {
        if let index = errors.firstIndex(where: { $0.message == message }) {
          errors.remove(at: index)
        }
      }
    }
    guard let error = errors.first else { return }
    throw ReadError(
      file: outline.path, line: outline.position(at: error.offset).line, cause: error.message)
  }
}
