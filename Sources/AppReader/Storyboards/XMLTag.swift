import Foundation

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// An XML element with the place where its opening tag ends.
struct XMLTag: Sendable {
  let name: String
  let attributes: [String: String]
  let line: Int
  let column: Int
  var children: [XMLTag] = []
  /// The characters inside a `<string>`.
  var text: String = ""

  subscript(attribute: String) -> String? { attributes[attribute] }

  func number(_ attribute: String) -> Double? {
    self[attribute].flatMap(Double.init).flatMap { abs($0) < 1e6 ? $0 : nil }
  }

  /// The child that stands for one property of this object.
  func property(_ key: String) -> XMLTag? { children.first { $0["key"] == key } }

  /// A text property, which is an attribute when short and a child when it has several lines.
  func string(_ key: String) -> String? {
    self[key] ?? property(key).flatMap { $0.name == "nil" ? nil : $0.text }
  }

  /// The contents of a list such as `<subviews>`.
  func list(_ name: String) -> [XMLTag] { children.first { $0.name == name }?.children ?? [] }

  /// Everything inside that passes the test, in the order of the file.
  func descendants(where isIncluded: (XMLTag) -> Bool) -> [XMLTag] {
    children.flatMap { (isIncluded($0) ? [$0] : []) + $0.descendants(where: isIncluded) }
  }

  /// The root element of a document.
  static func parse(_ saved: String, file: String) throws(ReadError) -> XMLTag {
    // The parser takes a lone carriage return for a line's end, but does not count it.
    let text: String = saved.containsBytes(of: "\r") ? withLineFeeds(saved) : saved
    // Entities need a document type, which Xcode never writes. Without one, nothing can name
    // another file or expand.
    if text.containsBytes(of: "<!DOCTYPE") {
      let line: Int? = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        .firstIndex { $0.contains("<!DOCTYPE") }
      throw ReadError(
        file: file, line: line.map { $0 + 1 }, cause: "not a storyboard: it has a DOCTYPE")
    }
    let builder: TreeBuilder = TreeBuilder()
    let parser: XMLParser = XMLParser(data: Data(withoutDeclaration(text)))
    parser.delegate = builder
    let succeeded: Bool = parser.parse()
    if succeeded, builder.faultLine == nil, let root = builder.root { return root }
    let lastLine: Int = text.utf8.dropLast().count { $0 == UInt8(ascii: "\n") } + 1
    let line: Int = builder.faultLine ?? lastLine
    let cause: String =
      switch builder.open.last {
      case _ where builder.open.count > Limits.elementDepth:
        "elements nest deeper than the limit of \(Limits.elementDepth)"
      case let tag? where line >= lastLine: "the file is cut short inside <\(tag.name)>"
      case let tag?: "malformed XML inside the <\(tag.name)> of line \(tag.line)"
      case nil where builder.root != nil: "text follows the end of the document"
      case nil: text.isEmpty ? "the file is empty" : "not a storyboard: it is not XML"
      }
    throw ReadError(file: file, line: line, cause: cause)
  }

  private static func withLineFeeds(_ text: String) -> String {
    text.split(omittingEmptySubsequences: false) { $0 == "\r\n" || $0 == "\r" }
      .joined(separator: "\n")
  }

  /// The text is decoded already, so a declared encoding must not apply again.
  private static func withoutDeclaration(_ text: String) -> Substring.UTF8View {
    let start: Substring = text.drop { $0 == "\u{FEFF}" }
    guard start.hasPrefix("<?xml"), let end = start.firstIndex(of: ">") else { return start.utf8 }
    return start[end...].dropFirst().utf8
  }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
  var open: [XMLTag] = []
  var root: XMLTag?
  var faultLine: Int?

  /// Elements that are frequent and say nothing about navigation.
  private let ignored: Set<String> = ["fontDescription", "textInputTraits", "point", "animations"]

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
    qualifiedName: String?, attributes: [String: String]
  ) {
    guard faultLine == nil else { return }
    open.append(
      XMLTag(
        name: name, attributes: attributes, line: parser.lineNumber, column: parser.columnNumber))
    if open.count > Limits.elementDepth {
      faultLine = parser.lineNumber
      parser.abortParsing()
    }
  }

  func parser(
    _ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?
  ) {
    guard faultLine == nil, let tag = open.popLast() else { return }
    if open.isEmpty {
      root = tag
    } else if !ignored.contains(name) {
      open[open.count - 1].children.append(tag)
    }
  }

  func parser(_ parser: XMLParser, foundCharacters characters: String) {
    if open.last?.name == "string" || open.last?.name == "mutableString" {
      open[open.count - 1].text += characters
    }
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    faultLine = faultLine ?? parser.lineNumber
  }
}
