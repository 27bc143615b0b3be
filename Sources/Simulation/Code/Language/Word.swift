/// An identifier as a hash, so that megabytes of source can be indexed, and names looked up as code
/// runs, without making or comparing strings.
public struct Word: Hashable, Sendable, ExpressibleByStringLiteral {
  @usableFromInline let value: UInt64

  @inlinable init(value: UInt64) { self.value = value }

  /// From the identifier in UTF-8.
  @inlinable package init(_ bytes: UnsafeBufferPointer<UInt8>) {
    let raw: UnsafeRawBufferPointer = UnsafeRawBufferPointer(bytes)
    var hash: UInt64 = Self.mix(UInt64(raw.count))
    var (offset, tail): (Int, UInt64) = (0, 0)
    while raw.count - offset > 8 {
      hash = Self.mix(hash ^ raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
      offset += 8
    }
    if raw.count >= 8 {
      tail = raw.loadUnaligned(fromByteOffset: raw.count - 8, as: UInt64.self)
    } else {
      for byte in bytes { tail = tail << 8 | UInt64(byte) }
    }
    value = Self.mix(hash ^ tail)
  }

  @inlinable package init(_ text: String) {
    var text: String = text
    self = text.withUTF8 { Word($0) }
  }

  @inlinable public init(stringLiteral text: String) { self.init(text) }

  /// Folds the two halves of a 128-bit product, so that every bit reaches every other.
  @inlinable static func mix(_ bits: UInt64) -> UInt64 {
    let product: (high: UInt64, low: UInt64) =
      (bits ^ 0xCBF2_9CE4_8422_2325).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    return product.high ^ product.low
  }

  @inlinable public static func == (left: Word, right: Word) -> Bool { left.value == right.value }

  /// Sets and dictionaries ask this in place of running `Hasher` over what is a hash already.
  @inlinable public func _rawHashValue(seed: Int) -> Int {
    Int(truncatingIfNeeded: Self.mix(value ^ UInt64(truncatingIfNeeded: seed)))
  }

  /// The name as a function's, which differs from a property's of the same spelling.
  @inlinable package var called: Word { dot(Word(value: 1)) }

  /// The name as the target of an assignment.
  @inlinable package var assigned: Word { dot(Word(value: 2)) }

  /// The name as a member of something that is not `self`.
  @inlinable package var foreign: Word { Word(value: 3).dot(self) }

  /// The pair `self.member`.
  @inlinable package func dot(_ member: Word) -> Word { Word(value: value &* 31 &+ member.value) }
}

extension Set<Word> {
  @inlinable package func contains(name: String) -> Bool { !isEmpty && contains(Word(name)) }
}
