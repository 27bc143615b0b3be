/// The bounds on what is read, each far above what real apps need.
enum Limits {
  /// In bytes, for a storyboard or an Xcode project.
  static let storyboardSize: Int = 32 << 20
  /// In bytes, for every other kind of file.
  static let fileSize: Int = 2 << 20
  /// Levels of XML elements.
  static let elementDepth: Int = 200
  /// Levels of folders.
  static let folderDepth: Int = 64
  /// Files and folders looked at.
  static let folderEntries: Int = 200_000
  /// Storyboard references that lead to references, and containers within containers.
  static let sceneDepth: Int = 32
  /// Controllers that one container holds from the start.
  static let controllers: Int = 500
  /// In bytes, for one function or property.
  static let declarationSize: Int = 200 << 10
  /// Levels of blocks and expressions.
  static let codeDepth: Int = 64
  /// Square brackets that open one after another. The parser's time doubles with each.
  static let bracketRun: Int = 8
  /// Characters that are kept of a string literal.
  static let textLength: Int = 120
  /// Superclasses and protocols of one type.
  static let lineageLength: Int = 100
  /// Calls that are followed back from a write, to find what leads to it.
  static let callerDepth: Int = 24
  /// Definitions that are followed from a write, to find the values that it needs.
  static let valueDepth: Int = 4
  /// Calls from one object to another among those that are followed back from a write.
  static let objectDepth: Int = 3
  /// In bytes, for a function that is read only for the value that it gives.
  static let helperSize: Int = 1_000
  /// Lines of cases, for an enumeration that has nothing to do with screens.
  static let enumerationSize: Int = 16
}
