import NavigationModel

extension Interpreter {
  /// Tells a survey of code that restyles what screens share, at times which nothing shows. Code that
  /// also navigates has its time: that of its link.
  private func doubtTiming(
    of subject: String, changing aspects: Aspects, at position: SourcePosition, in owner: String
  ) {
    let shared: Aspects = aspects.intersection(.sharedByStack)
    guard !shared.isEmpty, !aspects.contains(.navigation) else { return }
    observer?.didDoubt(
      Unread(
        position: position, reason: "there is no telling when \(subject) runs", aspects: shared,
        className: owner))
  }

  func doubtTiming(of method: Member) {
    doubtTiming(
      of: method.name, changing: method.routine?.aspects ?? [], at: method.position,
      in: method.owner)
  }

  /// The same, for a closure that a screen hands to something other than a control as it sets up.
  func doubtTiming(of closure: Closure) {
    guard occasion.kind != .control else { return }
    let start: SourcePosition = SourcePosition(
      file: closure.scope.call.file, line: closure.routine.line)
    doubtTiming(
      of: "this closure", changing: closure.aspects, at: start, in: closure.scope.call.owner)
  }

  /// The same, for a method that is named to a notification centre, a timer or `perform`. A
  /// control's is labelled `action`.
  func doubtSelectors(in arguments: [Argument], of object: Value) {
    for argument in arguments where argument.label != "action" {
      guard case .selector(let name) = argument.value,
        let method = typeName(of: object).flatMap({ members(name, of: $0).first })
      else { continue }
      doubtTiming(of: method.member)
    }
  }

  /// Tells a survey of a navigation controller whose class is a library's.
  func doubtStack(ofClass type: String, at position: SourcePosition) {
    guard type != Receiver.navigation.rawValue, kind(of: type) != .class else { return }
    observer?.didDoubt(
      Unread(
        position: position, reason: "the class \(type) is not in the Swift source", aspects: .any,
        className: type))
  }
}

extension Aspects {
  /// What one screen can leave changed for the next.
  package static let sharedByStack: Aspects = [.barVisibility, .barLook, .largeTitles, .gesture]
}
