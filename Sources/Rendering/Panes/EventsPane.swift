import Cells
import NavigationModel
import Simulation

extension CellGrid {
  /// The newest events and, fainter, any that are still to come.
  mutating func drawEvents(_ events: Scene.Events, in area: Region) {
    var region: Region = area
    write(heading: "Events", taking: &region)
    let coming: ArraySlice<Event> = events.coming.prefix(region.rows / 3)
    let past: ArraySlice<Event> = events.past.suffix(region.rows - coming.count)
    let shown: [Event] = Array(past) + coming
    let newest: Double? = past.last?.time
    let showsTime: Bool = region.columns >= 38
    let nameWidth: Int = Swift.min(
      shown.reduce(0) { Swift.max($0, $1.screen?.columns ?? 0) },
      Swift.max(8, region.columns - (showsTime ? 28 : 20)), 24)
    for (line, event) in shown.enumerated() {
      let isPast: Bool = line < past.count
      let isNewest: Bool = isPast && event.time == newest
      var spans: [Span] = [
        Span(line == past.count - 1 ? "▸" : " ", Theme.accent),
        Span(showsTime ? event.time.fixed(2).padded(to: 6) : "", Theme.faint),
        Span(
          (event.screen ?? "").screenName(fitting: nameWidth).padded(to: nameWidth + 1), Theme.quiet
        ),
      ]
      spans += Self.describe(event, isNewest: isNewest, columns: region.columns)
      if !isPast { for index in spans.indices { spans[index].color = Theme.faint } }
      write(spans, in: region, line: line)
    }
  }

  /// The visible stacks, with a screen that is being popped in brackets.
  mutating func drawStacks(of snapshot: Snapshot, in area: Region) {
    let room: Int = Swift.max(area.columns / 3, 16)
    let leaving: String? = snapshot.transition.flatMap {
      $0.operation == .pop ? "(\($0.from.screenName(fitting: room)))" : nil
    }
    for (line, stack) in snapshot.stacks.enumerated() {
      var names: [String] = stack.suffix(13).map { $0.screenName(fitting: room) }
      if let leaving, stack.last == snapshot.transition?.to { names.append(leaving) }
      var text: String = names.suffix(12).joined(separator: " › ")
      while text.columns > area.columns - 7 && names.count > 1 {
        names = names.suffix(Swift.min(names.count - 1, 12))
        text = "… › " + names.joined(separator: " › ")
      }
      write(
        [Span(line == 0 ? "Stack  " : "       ", Theme.quiet, .bold), Span(text)], in: area,
        line: line)
    }
  }

  private static func describe(_ event: Event, isNewest: Bool, columns: Int) -> [Span] {
    let author: String? = event.origin.position?.description ?? event.origin.technique
    guard let property = event.property else {
      let color: RGB = event.name.isRefusal ? Theme.warning : isNewest ? Theme.text : Theme.quiet
      return [
        Span(event.name.rawValue, color), Span(event.detail.map { " " + $0 } ?? "", Theme.faint),
      ]
    }
    // The line to blame is the point, so the property's long name gives way to it.
    let name: String = property.split(separator: ".").last.map(String.init) ?? property
    let short: String = name == "isNavigationBarHidden" && columns < 70 ? "hidden" : name
    let write: Span = Span("\(short) = \(event.detail ?? "") ", Theme.accent)
    let credit: Span = Span(author.map { $0 + " " } ?? "", Theme.author)
    return columns < 44 && event.origin.position != nil ? [credit, write] : [write, credit]
  }
}
