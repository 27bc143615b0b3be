import Cells

extension CellGrid {
  /// A list in a box over the middle of `area`. Returns the lines of each item, with its number.
  mutating func drawMenu(_ menu: Scene.Menu, over area: Region) -> [(region: Region, item: Int)] {
    // A longer name gets a line of its own, and so needs no room beside the details.
    let room: Int = Swift.min(30, area.columns / 3)
    let nameWidth: Int = menu.items.reduce(0) {
      Swift.max($0, $1.detail.isEmpty || $1.name.columns > room ? 0 : $1.name.columns)
    }
    let natural: Int = menu.items.reduce(menu.title.columns + 14) {
      Swift.max($0, $1.detail.isEmpty ? $1.name.columns : nameWidth + 2 + $1.detail.columns)
    }
    // A margin of a column or two would only show the device's edge as a second border.
    let wanted: Int = Swift.min(natural + 6, 110)
    let width: Int = wanted > area.columns - 6 ? area.columns : wanted

    var lines: [(item: Int, name: String, detail: String)] = []
    for (number, item) in menu.items.enumerated() {
      let isWholeLine: Bool = item.detail.isEmpty || item.name.columns > nameWidth
      if isWholeLine {
        let pieces: [String] = item.name.wrapped(to: Swift.max(1, width - 6))
        lines += (pieces.isEmpty ? [""] : pieces).map { (number, $0, "") }
      }
      for (index, piece) in item.detail.wrapped(to: Swift.max(1, width - 8 - nameWidth))
        .enumerated()
      {
        lines.append(
          (number, (index == 0 && !isWholeLine ? item.name : "").padded(to: nameWidth + 2), piece))
      }
    }

    let height: Int = Swift.min(lines.count + 2, area.rows)
    let box: Region = Region(
      column: area.column + (area.columns - width) / 2, row: area.row + (area.rows - height) / 3,
      columns: width, rows: height)
    fill(box, with: Theme.panel)
    outline(box, Theme.faint)
    var body: Region = box.inset(columns: 2, rows: 1)
    let anchor: Int = lines.firstIndex { $0.item == menu.selection } ?? 0
    let first: Int = Swift.max(
      0, Swift.min(menu.isPickable ? anchor - body.rows / 2 : anchor, lines.count - body.rows))
    let border: Region = box.inset(columns: 2, rows: 0)
    write([Span(" \(menu.title) ", Theme.text, .bold)], in: border)
    if first + body.rows < lines.count {
      write([], trailing: [Span(" ↓ more ", Theme.accent)], in: border, line: height - 1)
    }
    return lines.dropFirst(first).prefix(body.rows).enumerated().map { offset, line in
      let region: Region = body.takeTop(1)
      let item: Scene.Menu.Item = menu.items[line.item]
      let isSelected: Bool = menu.isPickable && line.item == menu.selection
      if isSelected { fill(region, with: RGB(0x2E4468)) }
      let color: RGB =
        item.isHeading ? Theme.quiet : item.detail.isEmpty ? Theme.text : Theme.accent
      write(
        [
          Span(
            isSelected && first + offset == anchor ? "▸ " : item.isHeading ? "" : "  ", Theme.accent
          ),
          Span(line.name, color, item.isHeading || isSelected ? .bold : []), Span(line.detail),
        ], in: region)
      return (region, line.item)
    }
  }
}
