import Cells
import Testing

struct EncodingTests {
  private func grid(_ text: String, emphasis: Cell.Emphasis = []) -> CellGrid {
    var grid: CellGrid = CellGrid(size: GridSize(columns: 8, rows: 1), background: .white)
    grid.write(text, column: 0, row: 0, foreground: RGB(0x007AFF), emphasis: emphasis)
    return grid
  }

  private func style(_ text: UInt32, on background: UInt32, _ depth: ColorDepth) -> CellStyle {
    CellStyle(of: Cell("a", foreground: RGB(text), background: RGB(background)), depth: depth)
  }

  @Test(arguments: [
    (ColorDepth.trueColor, "\u{1B}[38;2;0;122;255;48;2;255;255;255mBack    \u{1B}[0m\n"),
    (.palette256, "\u{1B}[38;5;33;48;5;231mBack    \u{1B}[0m\n"),
    (.ansi8, "\u{1B}[34;47mBack    \u{1B}[0m\n"),
    (.monochrome, "Back\n"),
  ])
  func textUsesTheColoursOfItsDepth(depth: ColorDepth, expected: String) {
    #expect(ANSIEncoder(depth: depth).text(of: grid("Back")) == expected)
  }

  @Test func aSelectionIsReversedOnlyWhereColoursCannotShowIt() {
    let cell: Cell = grid("a", emphasis: .selected)[0, 0]
    let reversed: [ColorDepth] = ColorDepth.allCases.filter {
      CellStyle(of: cell, depth: $0).isReversed
    }
    #expect(reversed == [.monochrome, .ansi8])
  }

  @Test func anUpdateSendsOnlyWhatChanged() {
    var encoder: ANSIEncoder = ANSIEncoder(depth: .trueColor)
    _ = encoder.update(to: grid("Back"))
    #expect(encoder.update(to: grid("Back")) == "")
    #expect(encoder.update(to: grid("Pace")) == "\u{1B}[1;1HP\u{1B}[2Ce")
  }

  // Entries of xterm's 256colres.pl.
  @Test(
    arguments: [
      (0x000000, 16), (0xFFFFFF, 231), (0xFF0000, 196), (0x5F87AF, 67), (0x080808, 232),
      (0xEEEEEE, 255), (0x878787, 102), (0x808080, 244),
    ] as [(UInt32, UInt32)])
  func aPaletteColourKeepsItsIndex(color: UInt32, index: UInt32) {
    #expect(style(0, on: color, .palette256).background == index)
  }

  // 17 and 18 are xterm's navy blues, 23 its teal, 52 its dark red and 22 its dark green.
  @Test(
    arguments: [
      (0x0A3055, [17, 18]), (0x14375A, [17, 18]), (0x003366, [17, 18]), (0x173B62, [17, 18]),
      (0x014D4E, [23]), (0x5C1A1B, [52]), (0x14501E, [22]),
    ] as [(UInt32, [UInt32])])
  func aDarkColourKeepsItsHue(color: UInt32, indices: [UInt32]) {
    #expect(indices.contains(style(0, on: color, .palette256).background))
  }

  @Test(arguments: [0xF2F2F7, 0xF9F9F9, 0xE5E5EA, 0xD1D1D6, 0x8E8E93, 0x1C1C1E] as [UInt32])
  func systemGreysStayGreyHoweverDimmed(color: UInt32) {
    let greys: Set<UInt32> = Set(232...255).union([16, 59, 102, 145, 188, 231])
    for percent in 0...100 {
      let dimmed: RGB = RGB(color).blended(with: .black, opacity: Double(percent) / 100)
      #expect(greys.contains(style(0, on: dimmed.packed, .palette256).background))
    }
  }

  @Test func readableTextStaysReadableInEightColours() {
    let colors: [UInt32] = Array(stride(from: 0, through: 0xFFFFFF, by: 0x01_3579))
    for text in colors {
      let lost: [UInt32] = colors.filter { background in
        let shown: CellStyle = style(text, on: background, .ansi8)
        return RGB(text).distance(to: RGB(background)) >= 32 && shown.foreground == shown.background
      }
      #expect(lost == [])
    }
  }

  @Test(arguments: [
    ("╭─┬━╮│", "+-+=+|"), ("‹ a… ›", "< a. >"), ("▏█▂░●⣿", "|#_.*:"), ("设e\u{301}Ａ!", "??eA !"),
  ])
  func asciiKeepsEveryColumn(text: String, expected: String) {
    #expect(grid(text).asciiOnly().lines == [expected])
  }
}
