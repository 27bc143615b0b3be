extension String {
  /// The text on one line, with single spaces and no control characters; `nil` if nothing is left.
  package var oneLine: String? {
    // Most is tidy ASCII, which needs no Unicode tables.
    if utf8.allSatisfy({ (32...126).contains($0) }), !" \(self) ".containsBytes(of: "  ") {
      return self
    }
    let words: [Substring] = split {
      $0.isWhitespace || $0.unicodeScalars.first?.properties.generalCategory == .control
    }
    return words.isEmpty ? nil : words.joined(separator: " ")
  }

  /// The text as a name that a step can spell: one short line, with nothing that would end the
  /// step or start a comment.
  package var stepName: String? {
    let words: [Substring] = (oneLine ?? "").prefix(60).split(separator: " ")
    return words.map { String($0.drop { $0 == "#" }.map { $0 == ";" ? "," : $0 }) }
      .joined(separator: " ").oneLine
  }

  /// The text with a capital first letter.
  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// One character that stands for the image or system bar button of this name.
  package var imageSymbol: String? {
    let words: [String] = split { !$0.isLetter }.map { $0.lowercased() }
    return words.lazy.compactMap { String.symbols[$0] }.first
  }

  private static let symbols: [String: String] = [
    "add": "+", "plus": "+", "xmark": "✕", "close": "✕", "stop": "✕", "gear": "⚙",
    "gearshape": "⚙", "settings": "⚙", "search": "⌕", "magnifyingglass": "⌕", "refresh": "↻",
    "clockwise": "↻", "compose": "✎", "pencil": "✎", "action": "↥", "share": "↥", "star": "☆",
    "heart": "♡", "ellipsis": "…", "more": "…", "back": "‹", "backward": "‹", "left": "‹",
    "menu": "≡", "checkmark": "✓", "info": "i", "play": "▶", "lefthalf": "◐",
  ]
}

/// Hands out names that differ from each other: `Name`, `Name#2`, `Name#3`.
package struct UniqueNames {
  private var taken: Set<String> = []
  private var counts: [String: Int] = [:]

  package init() {}

  /// Whether that name has been handed out.
  package func contains(_ name: String) -> Bool { taken.contains(name) }

  /// The name itself the first time, and a numbered twin after that.
  package mutating func claim(_ name: String) -> String {
    var candidate: String = name
    while !taken.insert(candidate).inserted {
      counts[name, default: 1] += 1
      candidate = "\(name)#\(counts[name, default: 1])"
    }
    return candidate
  }
}
