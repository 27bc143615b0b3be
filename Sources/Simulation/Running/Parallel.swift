import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// Maps on several threads, keeping the order. The threads are our own because parsers recurse,
  /// and the system's workers have small stacks.
  package func parallelMap<Output: Sendable>(
    threads: Int = ProcessInfo.processInfo.activeProcessorCount,
    _ transform: @escaping @Sendable (Element) -> Output
  ) -> [Output] {
    let next: Counter = Counter()
    // Each index is written by the one thread that drew it, and read only once all have ended.
    nonisolated(unsafe) let outputs: UnsafeMutableBufferPointer<Output> = .allocate(capacity: count)
    defer { outputs.deallocate() }
    let group: DispatchGroup = DispatchGroup()
    for _ in 0..<Swift.min(threads, count) {
      group.enter()
      let thread: Thread = Thread {
        while case let index = next.value.add(1, ordering: .relaxed).oldValue, index < count {
          outputs.initializeElement(at: index, to: transform(self[index]))
        }
        group.leave()
      }
      thread.stackSize = 256 << 20
      thread.start()
    }
    group.wait()
    return indices.map(outputs.moveElement)
  }
}

/// Does two things at once, the first on this thread. The second must need no deep stack.
package func inParallel<First, Element: Sendable>(
  _ first: () -> First, _ second: @escaping @Sendable () -> [Element]
) -> (First, [Element]) {
  let queue: DispatchQueue = DispatchQueue(label: "beside")
  // The queue orders the write before the read.
  nonisolated(unsafe) var result: [Element] = []
  queue.async { result = second() }
  return (first(), queue.sync { result })
}

private final class Counter: Sendable {
  let value: Atomic<Int> = Atomic(0)
}
