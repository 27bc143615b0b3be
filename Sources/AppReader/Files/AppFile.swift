import Foundation

/// One file of an app, as it was when its folder was listed.
struct AppFile: Hashable, Sendable {
  /// What a file holds, going by its name.
  enum Kind: Sendable {
    case storyboard, swift, objectiveC, infoPlist, strings, colorSet, buildSettings

    init?(path: String) {
      let name: String = path.lowercased()
      switch name.split(separator: ".").last {
      case "storyboard": self = .storyboard
      case "swift" where !name.hasSuffix("/package.swift"): self = .swift
      case "m", "mm": self = .objectiveC
      case "plist" where name.hasSuffix("info.plist"): self = .infoPlist
      case "pbxproj", "xcconfig": self = .buildSettings
      case "strings", "xcstrings": self = .strings
      case "json" where name.hasSuffix(".colorset/contents.json"): self = .colorSet
      default: return nil
      }
    }
  }

  /// Relative to the app's folder.
  let path: String
  /// The path that opens it.
  let location: String
  let kind: Kind
  /// In bytes.
  let size: Int
  let modified: Date

  /// Its name without folder or extension.
  var stem: String { URL(filePath: location).deletingPathExtension().lastPathComponent }

  /// Its contents, whichever Unicode encoding they were saved in.
  func text() throws(ReadError) -> String {
    let limit: Int =
      kind == .storyboard || kind == .buildSettings ? Limits.storyboardSize : Limits.fileSize
    guard size <= limit else {
      throw ReadError(file: path, cause: "the file is larger than the limit of \(limit >> 20) MB")
    }
    var encoding: String.Encoding = .utf8
    do {
      return try String(contentsOfFile: location, usedEncoding: &encoding)
    } catch {
      let isReadable: Bool = FileManager.default.isReadableFile(atPath: location)
      throw ReadError(
        file: path, cause: isReadable ? "the file is not Unicode text" : "the file cannot be opened"
      )
    }
  }
}

extension String {
  /// How many leading folders two paths share: the measure of which namesake is meant.
  func sharedFolders(with other: String) -> Int {
    zip(split(separator: "/"), other.split(separator: "/")).prefix { $0 == $1 }.count
  }
}
