import Foundation

/// The oldest iOS that an app is built for.
enum DeploymentTarget {
  private static let setting: String = "IPHONEOS_DEPLOYMENT_TARGET"

  /// The lowest major version that any project or configuration file names; `nil` if none does.
  static func majorVersion(among files: [AppFile]) -> Int? {
    files.filter { $0.kind == .buildSettings }.parallelMap { file in
      ((try? file.text()) ?? "").withCString(versions)
    }.joined().min()
  }

  private static func versions(in text: UnsafePointer<CChar>) -> [Int] {
    sequence(first: strstr(text, setting)) { $0.map { strstr($0 + 1, setting) } }.compactMap {
      start in
      guard let start else { return nil }
      let value: UnsafeMutablePointer<CChar> = start + setting.utf8.count
      let digits: UnsafeMutablePointer<CChar> = value + strspn(value, " =\"\t")
      // Anything but a number, such as a variable, is set elsewhere.
      return isdigit(Int32(digits.pointee)) == 0 ? nil : strtol(digits, nil, 10)
    }
  }
}
