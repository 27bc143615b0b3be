import Foundation

/// The files that make up an app, in a stable order, without its dependencies and tests.
struct AppFolder {
  /// The folder's name, or the single file's.
  let name: String
  let isSingleFile: Bool
  private(set) var files: [AppFile] = []
  /// The parts that could not be listed.
  private(set) var faults: [ReadError] = []
  private var visited: Set<String> = []
  private var entryCount: Int = 0

  private static let foreignFolders: Set<String> = [
    "Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules", "fastlane", "Specs",
    "xcuserdata", "xcshareddata",
    "tests",
  ]
  private static let foreignSuffixes: [String] = [
    "Tests", "-tests", "_tests", ".xcworkspace", ".framework", ".xcframework",
    ".imageset",
    ".appiconset", ".playground", ".docc",
  ]

  /// Lists a folder, or takes one storyboard or Swift file for the whole app.
  init(path: String) throws(ReadError) {
    let given: URL = URL(filePath: path).standardizedFileURL
    let location: String = given.resolvingSymlinksInPath().path
    guard let status = FileStatus(of: location) else {
      throw ReadError(file: path, cause: "there is no such file or folder")
    }
    isSingleFile = !status.isFolder
    name = (isSingleFile ? given.deletingPathExtension() : given).lastPathComponent
    guard isSingleFile else {
      try list(location, as: "", depth: 0)
      return
    }
    add(location, as: given.lastPathComponent, status: status)
    guard files.first?.kind == .storyboard || files.first?.kind == .swift else {
      throw ReadError(file: path, cause: "expected a .storyboard file, a .swift file or a folder")
    }
  }

  private mutating func list(_ folder: String, as prefix: String, depth: Int) throws(ReadError) {
    let path: String = prefix.isEmpty ? name : String(prefix.dropLast())
    guard depth <= Limits.folderDepth else {
      let cause: String = "folders nest deeper than the limit of \(Limits.folderDepth)"
      return faults.append(ReadError(file: path, cause: cause))
    }
    guard visited.insert(folder).inserted else {
      return faults.append(ReadError(file: path, cause: "a link to a folder that is already read"))
    }
    guard let entries = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      return faults.append(ReadError(file: path, cause: "the folder cannot be opened"))
    }
    entryCount += entries.count
    guard entryCount <= Limits.folderEntries else {
      throw ReadError(file: name, cause: "more files than the limit of \(Limits.folderEntries)")
    }
    var links: [String] = []
    for entry in entries.sorted() where !Self.isForeign(entry) {
      guard let status = FileStatus(of: folder + "/" + entry) else { continue }
      if status.isLink {
        links.append(entry)
      } else {
        try visit(folder + "/" + entry, as: prefix + entry, status: status, depth: depth)
      }
    }
    // Links come last, so that a file is known by its own path where it has one.
    for link in links {
      let target: String = URL(filePath: folder + "/" + link).resolvingSymlinksInPath().path
      guard !folder.hasPrefix(target.hasSuffix("/") ? target : target + "/") else {
        faults.append(ReadError(file: prefix + link, cause: "a link to a folder that contains it"))
        continue
      }
      guard let status = FileStatus(of: target) else { continue }
      try visit(target, as: prefix + link, status: status, depth: depth)
    }
  }

  private mutating func visit(
    _ location: String, as path: String, status: FileStatus, depth: Int
  ) throws(ReadError) {
    if status.isFolder {
      try list(location, as: path + "/", depth: depth + 1)
    } else {
      add(location, as: path, status: status)
    }
  }

  private mutating func add(_ location: String, as path: String, status: FileStatus) {
    guard status.isFile, let kind = AppFile.Kind(path: "/" + path),
      visited.insert(location).inserted
    else { return }
    files.append(
      AppFile(
        path: path, location: location, kind: kind, size: status.size, modified: status.modified))
  }

  private static func isForeign(_ entry: String) -> Bool {
    entry.hasPrefix(".") || entry.hasSuffix("Tests.swift") || foreignFolders.contains(entry)
      || foreignSuffixes.contains(where: entry.hasSuffix)
  }
}
