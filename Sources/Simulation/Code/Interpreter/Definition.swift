/// A member behind a reference, since running code hands members around all the time.
@dynamicMemberLookup
final class Definition: Sendable {
  let member: Member
  let key: Word
  /// How it is spoken of where its value is not known.
  let spelling: String

  init(_ member: Member) {
    (self.member, key) = (member, Word(member.name))
    spelling =
      member.isStatic && !member.owner.isEmpty ? "\(member.owner).\(member.name)" : member.name
  }

  @inline(__always)
  subscript<Property>(dynamicMember path: KeyPath<Member, Property>) -> Property {
    member[keyPath: path]
  }
}
