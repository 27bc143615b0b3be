/// The fixed part of xterm's palette: a 6x6x6 cube from index 16, and 24 greys from 232.
///
/// The first 16 entries follow the user's theme, so they are never chosen.
@usableFromInline enum Palette256 {
  /// Below this spread of channels a colour reads as grey. The cube's steps are 40 apart, so its
  /// nearest entry would turn a faint tint into a plain one.
  private static let greyChroma: Int = 20
  /// What a squared error of hue, and one of chroma, count for beside one of lightness. The cube has
  /// few dark colours, and a navy that is too vivid is still navy.
  private static let weights: (hue: Float, chroma: Float) = (4, 0.5)

  /// The cube's entries, and then the greys.
  private static let entries: [Oklab] =
    (0..<216).map { (entry: Int) -> Oklab in
      Oklab(
        RGB(
          red: UInt8(level(of: entry / 36)), green: UInt8(level(of: entry / 6 % 6)),
          blue: UInt8(level(of: entry % 6))))
    } + (0..<24).map { (rung: UInt32) -> Oklab in Oklab(RGB((8 + 10 * rung) * 0x010101)) }

  /// The entry that looks most like `color`: a grey, or a corner of the cube's cell that holds it.
  @usableFromInline static func index(of color: RGB) -> UInt32 {
    var best: Int = nearestGrey(to: color.luma)
    guard color.chroma >= greyChroma else { return UInt32(16 + best) }
    let wanted: Oklab = Oklab(color)
    var least: Float = error(of: entries[best], for: wanted)
    let origin: Int =
      36 * step(below: color.red) + 6 * step(below: color.green) + step(below: color.blue)
    for corner in 0..<8 {
      let entry: Int = origin + 36 * (corner / 4) + 6 * (corner / 2 % 2) + corner % 2
      let error: Float = error(of: entries[entry], for: wanted)
      if error < least { (best, least) = (entry, error) }
    }
    return UInt32(16 + best)
  }

  private static func error(of entry: Oklab, for wanted: Oklab) -> Float {
    let lightness: Float = entry.lightness - wanted.lightness
    let (a, b): (Float, Float) = (entry.a - wanted.a, entry.b - wanted.b)
    // A grey has lost the hue, so all of its distance counts as that.
    let chroma: Float = entry.chroma < 0.001 ? 0 : entry.chroma - wanted.chroma
    let hueSquared: Float = a * a + b * b - chroma * chroma
    return lightness * lightness + weights.chroma * chroma * chroma + weights.hue * hueSquared
  }

  /// Its place among ``entries``.
  private static func nearestGrey(to luma: Int) -> Int {
    let rung: Int = min(max((luma - 3) / 10, 0), 23)
    let step: Int = luma < 48 ? 0 : max(1, (luma - 35) / 40)
    return abs(level(of: step) - luma) < abs(8 + 10 * rung - luma)
      ? (36 + 6 + 1) * step : 216 + rung
  }

  private static func level(of step: Int) -> Int { step == 0 ? 0 : 55 + 40 * step }

  private static func step(below value: UInt8) -> Int { min(max((Int(value) - 55) / 40, 0), 4) }
}
