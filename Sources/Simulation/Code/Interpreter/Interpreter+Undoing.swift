import NavigationModel

/// A moment in a run, to which the app's variables and its appearance proxy can be taken back.
package struct Checkpoint {
  fileprivate let assignmentCount: Int
  fileprivate let newest: [Word: Instance]
  fileprivate let proxy: (styling: BarStyling, writers: [String: Origin], lastingWrites: Int)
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
    return Checkpoint(
      assignmentCount: journal?.count ?? 0, newest: newest,
      proxy: (proxy.styling, application.proxyWriters, lastingProxyWrites))
  }

  /// Takes back the assignments since, running no observers.
  func revert(to checkpoint: Checkpoint) {
    while journal?.count ?? 0 > checkpoint.assignmentCount, let last = journal?.popLast() {
      last.holder.fields[last.property.key] = last.old
      if last.isFirst { last.holder.assigned.removeAll { $0 === last.property } }
    }
    newest.merge(checkpoint.newest) { $1 }
    guard lastingProxyWrites == checkpoint.proxy.lastingWrites else { return }
    proxy.styling = checkpoint.proxy.styling
    application.proxyWriters = checkpoint.proxy.writers
  }

  func store(_ value: Value, in property: Definition, of holder: Instance) {
    let isFirst: Bool = !holder.assigned.contains { $0 === property }
    if journal != nil, !isSettingUp(holder, property) {
      journal?.append(
        Assignment(
          holder: holder, property: property, old: holder.fields[property.key], isFirst: isFirst))
    }
    holder.fields[property.key] = value
    if isFirst { holder.assigned.append(property) }
  }

  /// Whether the running code is of the kind that runs only once, so that what it assigns must stay:
  /// it makes the object, loads a view, or works out a property's first value.
  private func isSettingUp(_ holder: Instance, _ property: Definition) -> Bool {
    holder.turn == turn && !property.isStatic
      || application.origin.callback == LifecycleCallback.viewDidLoad.rawValue
      || isMakingFirstValue
  }

  var isMakingFirstValue: Bool { running.contains { $0.member.kind == .stored } }
}
