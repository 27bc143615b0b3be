import Foundation

/// A colour in Björn Ottosson's Oklab space, in which equal steps look about equally large.
struct Oklab {
  /// The light that each of sRGB's levels gives, from 0 to 1.
  private static let light: [Float] = (0...255).map { (level: Int) -> Float in
    let share: Float = Float(level) / 255
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4)
  }

  /// From 0 for black to 1 for white.
  let lightness: Float
  /// From green to red.
  let a: Float
  /// From blue to yellow.
  let b: Float
  /// The distance from grey.
  let chroma: Float

  init(_ color: RGB) {
    let channels: SIMD3<Float> = SIMD3(
      Self.light[Int(color.red)], Self.light[Int(color.green)], Self.light[Int(color.blue)])
    let cones: SIMD3<Float> = SIMD3(
      cbrt((channels * SIMD3(0.41222, 0.53633, 0.05145)).sum()),
      cbrt((channels * SIMD3(0.21190, 0.68070, 0.10740)).sum()),
      cbrt((channels * SIMD3(0.08830, 0.28172, 0.62998)).sum()))
    lightness = (cones * SIMD3(0.21045, 0.79362, -0.00407)).sum()
    a = (cones * SIMD3(1.97800, -2.42859, 0.45059)).sum()
    b = (cones * SIMD3(0.02590, 0.78277, -0.80867)).sum()
    chroma = (a * a + b * b).squareRoot()
  }
}
