import Simulation

/// A step of a list that made sense on no device.
public struct StepFailure: Error {
  /// Its place in the list.
  public let index: Int
  public let cause: any Error
}

extension Workbench {
  /// Runs `steps` at once, from launch, up to the first that fails.
  public func skip(through steps: [Step]) throws(StepFailure) {
    var begun: Int = 0
    var failure: StepFailure?
    onStep = { [unowned self] error in
      if let error { (failure, queue) = (StepFailure(index: begun, cause: error), []) }
      begun += 1
    }
    defer { onStep = nil }
    for command in steps.map(Command.step) + [.skip] {
      send(command)
      if let failure { throw failure }
    }
  }
}
