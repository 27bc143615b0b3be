import SwiftParser
import SwiftSyntax
import Synchronization

/// The syntax trees of the sketches so far. About half of the parser's work would be on one of them.
final class TreeCache: Sendable {
  private struct Key: Hashable {
    let type: ObjectIdentifier
    let bytes: [UInt8]

    func hash(into hasher: inout Hasher) { bytes.withUnsafeBytes { hasher.combine(bytes: $0) } }
  }

  /// In bytes. A longer sketch seldom comes up again.
  private static let sizeLimit: Int = 120

  private let trees: Mutex<[Key: Syntax]> = Mutex([:])

  /// The sketch as one node; `nil` if it has a syntax error.
  func node<Node: SyntaxParseable>(_ type: Node.Type, of sketch: Sketch) -> Node? {
    let key: Key = Key(type: ObjectIdentifier(type), bytes: sketch.bytes)
    if let known = trees.withLock({ $0[key] }) { return known.hasError ? nil : known.as(type) }
    let node: Node = SyntaxCheck.parse(sketch.bytes[...], as: type)
    if sketch.bytes.count <= Self.sizeLimit { trees.withLock { $0[key] = Syntax(node) } }
    return node.hasError ? nil : node
  }
}
