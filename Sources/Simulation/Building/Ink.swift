import NavigationModel

/// Colours that read on a page's background.
struct Ink {
  let text: Color
  let secondary: Color
  let tertiary: Color
  let tint: Color

  init(on background: Color?) {
    guard let background, background.light.alpha > 0.5 else {
      (text, secondary, tertiary, tint) = (.label, .secondaryLabel, .tertiaryLabel, .systemBlue)
      return
    }
    func contrast(_ shade: RGBA) -> RGBA { RGBA(shade.isDark ? 0xFFFFFF : 0x000000) }
    text = Color(light: contrast(background.light), dark: contrast(background.dark))
    secondary = text.interpolated(to: background, fraction: 0.4)
    let followsSystem: Bool = !background.light.isDark && background.dark.isDark
    tertiary = followsSystem ? .tertiaryLabel : text.interpolated(to: background, fraction: 0.7)
    let channels: [Float] = [background.light.red, background.light.green, background.light.blue]
    let isGrey: Bool = (channels.max() ?? 0) - (channels.min() ?? 0) < 0.15
    tint = isGrey ? .systemBlue : text
  }
}
