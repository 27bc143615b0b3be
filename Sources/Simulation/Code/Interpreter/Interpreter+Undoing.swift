import NavigationModel

/// A moment in a run, to which the app's variables can be taken back.
package struct Checkpoint {
  fileprivate let assignmentCount: Int
  fileprivate let newest: [Word: Instance]
}

extension Interpreter {
  /// An assignment to a stored property, and how things stood before it.
  struct Assignment {
    let holder: Instance
    let property: Definition
    let old: Value?
    let isFirst: Bool
  }

  /// Assignments are noted from the first checkpoint on.
  func checkpoint() -> Checkpoint {
    if journal == nil { journal = [] }
    return Checkpoint(assignmentCount: journal?.count ?? 0, newest: newest)
  }

  /// Takes back the assignments since, running no observers.
  func revert(to checkpoint: Checkpoint) {
    while journal?.count ?? 0 > checkpoint.assignmentCount, let last = journal?.popLast() {
      last.holder.fields[last.property.key] = last.old
      if last.isFirst { last.holder.assigned.removeAll { $0 === last.property } }
    }
    newest.merge(checkpoint.newest) { $1 }
  }

  func store(_ value: Value, in property: Definition, of holder: Instance) {
    let isFirst: Bool = !holder.assigned.contains { $0 === property }
    // An object is made and a view is loaded only once, so what sets them up must stay.
    if journal != nil,
      property.isStatic
        || holder.turn != turn
          && application.origin.callback != LifecycleCallback.viewDidLoad.rawValue
    {
      journal?.append(
        Assignment(
          holder: holder, property: property, old: holder.fields[property.key], isFirst: isFirst))
    }
    holder.fields[property.key] = value
    if isFirst { holder.assigned.append(property) }
  }
}
