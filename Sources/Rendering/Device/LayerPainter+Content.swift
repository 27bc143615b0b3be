import Cells
import NavigationModel
import Simulation

// What one layer puts on the canvas: its fill, text and lines.
extension LayerPainter {
  /// The darkest part of a page's shadow. Nobody has measured it; this matches the recordings by eye.
  private static let shadowOpacity: Double = 0.13

  mutating func fill(
    _ area: Canvas.Clip, _ color: RGBA, of layer: Layer, in context: Context
  ) {
    let opacity: Double = Double(color.alpha) * layer.opacity
    let visible: Canvas.Clip = area.intersection(context.clip)
    canvas.fill(visible, with: RGB(color.packed), opacity: opacity, blurs: layer.content == .blur)
    // With too few colours, a bar's background is shaded: lightly if it is grey, and darker if not.
    guard depth == .monochrome || depth == .ansi8, layer.content == .blur, opacity > 0.5 else {
      return
    }
    let isGrey: Bool = abs(color.red - color.green) + abs(color.green - color.blue) < 0.15
    guard isGrey || depth == .monochrome else { return }
    canvas.trace(
      isGrey ? "░" : "▒", in: visible, color: snapshot.isDark ? .white : .black, opacity: 1)
  }

  mutating func highlight(_ index: Int, _ area: Canvas.Clip, in context: Context) {
    let layer: Layer = snapshot.layers[index]
    var marked: Canvas.Clip = area
    let lines: [Int] = snapshot.layers[index..<layer.end].compactMap {
      if case .text = $0.content { textRow(of: $0, in: context) } else { nil }
    }
    if let first = lines.min(), let last = lines.max() {
      (marked.top, marked.bottom) = (first, last + 1)
    }
    let isSnug: Bool = context.page == nil && layer.backgroundColor == nil
    if isSnug { (marked.left, marked.right) = (marked.left - 1, marked.right + 1) }
    marked = marked.intersection(context.clip)
    canvas.fill(marked, with: RGB(0x0A84FF), opacity: snapshot.isDark ? 0.3 : 0.14)
    canvas.select(marked)
    canvas.write(
      ["▸"], column: marked.left.nearest, row: marked.top, color: RGB(0x0A84FF), opacity: 0.99,
      clip: context.clip)
  }

  mutating func drawContent(of layer: Layer, _ area: Canvas.Clip, in context: Context) {
    switch layer.content {
    case .none, .blur:
      break
    case .text(let text, let font, let alignment):
      guard !text.isEmpty else { return }
      write(text, font, alignment, of: layer, row: textRow(of: layer, in: context), in: context)
    case .paragraph(let text, let alignment):
      let width: Int = max(1, (layer.windowFrame.width / scale.pointsPerColumn).nearest)
      let top: Int = map(in: context).row(at: layer.windowFrame.y).nearest - shift(in: context)
      for (line, words) in text.wrapped(to: width).enumerated() {
        write(words, .body, alignment, of: layer, row: top + line, in: context)
      }
    case .hairline:
      drawHairline(layer, area, in: context)
    case .edgeShadow:
      // The page will cover the rest of the cell that its edge falls in.
      let edge: Double = area.right.rounded(.up)
      for (offset, strength) in [(0.0, 1.0), (1.0, (edge - area.right) * 0.7)] {
        var strip: Canvas.Clip = area
        (strip.left, strip.right) = (edge - offset - 1, edge - offset)
        canvas.fill(
          strip.intersection(context.clip), with: snapshot.isDark ? .white : .black,
          opacity: Self.shadowOpacity * strength * layer.opacity.squareRoot())
      }
    }
  }

  private mutating func write(
    _ text: String, _ font: View.Font, _ alignment: View.Alignment, of layer: Layer, row: Int,
    in context: Context
  ) {
    guard row >= context.clip.top, row < context.clip.bottom else { return }
    let frame: Rect = layer.windowFrame
    let room: Int = (frame.width / scale.pointsPerColumn).nearest
    let natural: Int = (frame.width / ScreenScale.naturalPointsPerColumn).nearest
    let needed: Int = text.columns
    let first: Int =
      alignment == .trailing
      ? column(at: frame.maxX, in: context) - room : column(at: frame.x, in: context)
    var span: Range<Int> = first..<first + max(room, 0)
    var isCentred: Bool = alignment == .center
    // On a coarser scale, a label whose frame hugs its text grows into whatever is free around it.
    if needed > room && natural > room && natural <= needed + 1
      && (natural >= needed || font == .bold)
    {
      isCentred = isCentred || font == .bold
      let wanted: Int = min(natural, scale.size.columns / 2)
      var start: Int =
        first - (isCentred ? (wanted - room) / 2 : alignment == .trailing ? wanted - room : 0)
      let edge: Int = context.clip.right.nearest
      if span.upperBound <= edge { start = min(start, edge - wanted) }
      span = canvas.freePart(
        of: start..<start + wanted, around: span.lowerBound + room / 2, row: row)
    }
    let shown: String = needed > span.count ? text.truncated(to: span.count) : text
    let spare: Int = max(0, span.count - needed)
    canvas.write(
      shown.glyphs,
      column: span.lowerBound + (isCentred ? spare / 2 : alignment == .trailing ? spare : 0),
      row: row,
      color: RGB(layer.foregroundColor.packed),
      opacity: layer.opacity * Double(layer.foregroundColor.alpha),
      emphasis: font == .body ? [] : .bold, clip: context.clip)
  }

  private mutating func drawHairline(_ layer: Layer, _ area: Canvas.Clip, in context: Context) {
    var line: Canvas.Clip = area
    let glyph: Glyph
    if layer.frame.width == 0 {
      (line.left, line.right) = (Double(area.left.nearest - 1), Double(area.left.nearest))
      glyph = "▕"
    } else if let page = context.page {
      guard pages[page].rows.showsSeparators, layer.windowFrame.y > pages[page].rows.top else {
        return
      }
      glyph = "─"
    } else {
      // A bar of one row has no room for a line, and its colour must do.
      guard scale.barRows > 1 else { return }
      let isTopEdge: Bool = layer.frame.y == 0
      // A line that shares its row with the tabs' labels would show only in the gaps between them.
      let labels: Int = map(in: context).textRow(
        at: layer.windowFrame.y + snapshot.tabBarHeight / 2)
      guard !isTopEdge || labels > area.top else { return }
      (line.top, line.bottom) = isTopEdge ? (area.top, area.top + 1) : (area.top - 1, area.top)
      glyph = isTopEdge ? "▔" : "▁"
    }
    canvas.trace(
      glyph, in: line.intersection(context.clip), color: RGB(layer.foregroundColor.packed),
      opacity: layer.opacity * 0.7)
  }
}
