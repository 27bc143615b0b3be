import Cells
import NavigationModel
import Simulation

/// A scene as cells, and where its parts came to lie.
public struct Picture {
  /// The least that the simulator can be drawn in.
  public static let minimumSize: GridSize = GridSize(columns: 40, rows: 14)

  /// The narrowest that the panes beside a device may get.
  private static let paneColumns: Int = 30

  public private(set) var grid: CellGrid
  /// One for each lane that is showing.
  public private(set) var devices: [DeviceGeometry] = []
  /// The cells that stand for each layer, by its identifier.
  public private(set) var layers: [(region: Region, id: Int)] = []
  public private(set) var menuItems: [(region: Region, item: Int)] = []
  /// The session's track.
  public private(set) var timeline: Region?

  public init(_ scene: Scene) {
    grid = CellGrid(size: scene.size, background: Theme.backdrop)
    var region: Region = Region(columns: scene.size.columns, rows: scene.size.rows)
    let least: GridSize =
      scene.arrangement == .device
      ? GridSize(columns: 12 * scene.lanes.count, rows: 8) : Self.minimumSize
    guard region.columns >= least.columns, region.rows >= least.rows else {
      let notice: String =
        "Too small: \(region.columns)x\(region.rows). navsim needs \(least.columns)x\(least.rows)."
      grid.write(paragraph: notice, Theme.warning, taking: &region)
      return
    }
    guard scene.arrangement != .device else {
      _ = drawDevices(scene, in: region.inset(columns: 1, rows: 0), leaving: 0)
      return
    }
    grid.drawHeader(of: scene, in: region.takeTop(1))
    let hintLine: Region = region.takeBottom(1)
    // The devices keep their size, so a long message covers the tracks and then the devices' feet.
    var aboveHints: Region = region
    let statusLine: Region = region.takeBottom(1)
    var tracks: Region = region.takeBottom(1)
    let moving: Snapshot = (scene.lanes.first { $0.snapshot.transition != nil } ?? scene.lanes[0])
      .snapshot
    grid.drawProgress(of: moving, in: tracks.takeLeft(min(48, tracks.columns * 3 / 5), gap: 2))
    timeline = grid.drawTimeline(scene.timeline, in: tracks)

    if scene.arrangement == .screen {
      drawPanes(scene, in: drawDevices(scene, in: region, leaving: Self.paneColumns + 2))
    } else {
      drawInspector(scene, in: region)
    }
    let moreHints: [(key: String, action: String)] = grid.drawHints(scene.hints, in: hintLine)
    if !grid.drawStatus(scene.status, taking: &aboveHints) {
      _ = grid.drawHints(moreHints, in: statusLine)
    }
    if let menu = scene.menu { menuItems = grid.drawMenu(menu, over: region) }
  }

  /// The size of a picture that holds these devices and nothing else, at most `limit`.
  public static func size(ofDevices snapshots: [Snapshot], within limit: GridSize) -> GridSize {
    let heading: Int = snapshots.count > 1 ? 1 : 0
    let slot: Region = Region(
      columns: (limit.columns - 2) / snapshots.count - heading, rows: limit.rows - heading)
    let size: GridSize = DevicePicture.size(of: snapshots[0], within: slot)
    return GridSize(
      columns: (size.columns + heading) * snapshots.count + 2, rows: size.rows + heading)
  }

  /// Draws the lanes side by side, leaving `wanted` columns if they can spare them. Returns the rest.
  private mutating func drawDevices(_ scene: Scene, in area: Region, leaving wanted: Int) -> Region
  {
    var region: Region = area
    let count: Int = scene.lanes.count
    let natural: Int = DevicePicture.size(of: scene.lanes[0].snapshot, within: region).columns
    // A phone keeps its scale before the panes get any room; only a wide device shrinks for them.
    let share: Int = max(
      (region.columns - wanted) / count, min(natural, count == 1 ? 48 : 49, region.columns / count))
    let columns: Int = min(natural, count > 1 ? share - 1 : share)
    if wanted == 0 || region.columns - (columns + 1) * count < Self.paneColumns - 4 {
      _ = region.takeLeft(max(0, region.columns - (columns + 1) * count + 1) / 2)
    }
    for lane in scene.lanes {
      var slot: Region = region.takeLeft(columns, gap: 1)
      if count > 1 { grid.write([Span(" " + lane.title, Theme.text, .bold)], in: slot.takeTop(1)) }
      let picture: DevicePicture = DevicePicture(
        snapshot: lane.snapshot, depth: scene.depth, marks: lane.marks)
      let geometry: DeviceGeometry = picture.draw(on: &grid, within: slot)
      devices.append(geometry)
      guard let note = lane.note else { continue }
      let lines: [String] = note.wrapped(to: max(1, geometry.screen.columns - 2))
      var box: Region = geometry.screen
      _ = box.takeBottom(2)
      box = box.takeBottom(lines.count)
      grid.fill(box, with: Theme.warning)
      box = box.inset(columns: 1, rows: 0)
      grid.write(paragraph: note, Theme.backdrop, taking: &box)
    }
    _ = region.takeLeft(1)
    return region
  }

  private mutating func drawPanes(_ scene: Scene, in area: Region) {
    var region: Region = area
    region.columns -= 1
    guard region.columns >= 20 else { return }
    let snapshot: Snapshot = scene.lanes[0].snapshot
    let gap: Int = region.rows >= 26 ? 1 : 0
    for (heading, text) in scene.notes {
      grid.write(heading: heading, taking: &region)
      grid.write(paragraph: text, Theme.text, taking: &region)
      _ = region.takeTop(region.rows > 12 ? 1 : 0)
    }
    grid.drawStacks(of: snapshot, in: region.takeBottom(max(1, snapshot.stacks.count), gap: gap))
    let entries: [Outline.Entry] = Outline.summary(of: snapshot)
    // A steady height, so that the events do not jump when a transition adds layers.
    let height: Int = min(max(entries.count + 1, 9), max(region.rows * 2 / 3, 2))
    if region.rows >= 8 {
      grid.drawLayerSummary(
        entries, of: snapshot, in: region.takeTop(height, gap: gap).limited(to: 60))
    }
    if region.rows >= 10 {
      grid.drawCurve(
        scene.curve, in: region.takeTop(min(max(region.rows / 4, 3), 7), gap: gap).limited(to: 60))
    }
    grid.drawEvents(scene.events, in: region)
  }

  private mutating func drawInspector(_ scene: Scene, in area: Region) {
    var region: Region = area
    let lane: Scene.Lane = scene.lanes[0]
    let hasRoomForAll: Bool = region.columns >= 130
    if scene.arrangement == .tree || hasRoomForAll {
      let columns: Int = min(48, hasRoomForAll ? region.columns * 2 / 7 : region.columns / 2)
      let picture: DevicePicture = DevicePicture(
        snapshot: lane.snapshot, depth: scene.depth, marks: lane.marks)
      devices = [picture.draw(on: &grid, within: region.takeLeft(columns, gap: 1))]
    }
    if scene.arrangement == .layers || hasRoomForAll {
      _ = region.takeLeft(1)
      let view: ExplodedView = ExplodedView(
        snapshot: lane.snapshot, depth: scene.depth, selected: lane.marks.selectedLayer)
      layers = view.draw(on: &grid, in: region.takeLeft(region.columns * 11 / 20, gap: 1))
    }
    if let selected = lane.snapshot.layers.first(where: { $0.id == lane.marks.selectedLayer }) {
      grid.drawDetails(of: selected, in: region.takeBottom(6, gap: region.rows > 24 ? 1 : 0))
    }
    if region.rows >= 34 {
      grid.drawEvents(scene.events, in: region.takeBottom(region.rows / 3, gap: 1))
    }
    layers += grid.drawTree(of: lane.snapshot, selected: lane.marks.selectedLayer, in: region)
  }
}

extension Region {
  fileprivate func limited(to width: Int) -> Region {
    Region(column: column, row: row, columns: min(columns, width), rows: rows)
  }
}
