import Dispatch
import Synchronization

/// Frames that another core is replaying, so that they are there when stepping back reaches them.
package final class Prefetch<Frame: Sendable>: Sendable {
  package let frames: Range<Int>

  private let done: DispatchGroup = DispatchGroup()
  private let replayed: Mutex<[Int: Frame]> = Mutex([:])

  package init(_ frames: Range<Int>, replay: @escaping @Sendable (Range<Int>) -> [Int: Frame]) {
    self.frames = frames
    DispatchQueue.global().async(group: done) { [self] in
      let made: [Int: Frame] = replay(frames)
      replayed.withLock { $0 = made }
    }
  }

  /// Waits for them if need be.
  package var result: [Int: Frame] {
    done.wait()
    return replayed.withLock { $0 }
  }
}
