extension Array {
  /// The first index at which a test holds that, once it holds, does so to the end; else `endIndex`.
  func firstIndex(whereFromNowOn holds: (Element) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while low < high {
      let middle: Int = (low + high) / 2
      if holds(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
