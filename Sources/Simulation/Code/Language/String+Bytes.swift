import Foundation

/// Questions about source text that need no Unicode tables, and are asked too often to wait for them.
extension String {
  /// Whether it starts with a capital, as a type's name does.
  package var isCapitalized: Bool {
    guard let byte = utf8.first, byte < 0x80 else { return first?.isUppercase == true }
    return byte &- UInt8(ascii: "A") < 26
  }

  /// Whether the bytes of `word` occur in the text.
  package func containsBytes(of word: String) -> Bool {
    withCString { strstr($0, word) != nil }
  }
}
