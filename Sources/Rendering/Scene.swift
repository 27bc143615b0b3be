import Cells
import NavigationModel
import Simulation

/// Everything that one frame shows, as plain values. ``Picture`` turns it into cells.
public struct Scene: Sendable {
  /// What fills the middle of the frame.
  public enum Arrangement: String, Sendable, CaseIterable {
    /// The devices, with panes beside them.
    case screen
    /// The layers pulled apart, with the view tree.
    case layers
    /// The device with the view tree, for a terminal too narrow to show the layers as well.
    case tree
    /// The devices and nothing else.
    case device
  }

  /// What drives time.
  public enum Badge: String, Sendable {
    case live = "LIVE"
    case drag = "DRAG"
    case paused = "PAUSED"
    case replay = "REPLAY"
    case loop = "LOOP"
  }

  /// One device.
  public struct Lane: Sendable {
    public var snapshot: Snapshot
    /// What sets it apart from the others.
    public var title: String
    /// Why it did not follow them.
    public var note: String?
    public var marks: Marks

    public init(_ snapshot: Snapshot, title: String, note: String? = nil, marks: Marks = Marks()) {
      (self.snapshot, self.title, self.note, self.marks) = (snapshot, title, note, marks)
    }
  }

  /// What is drawn over a device. Layers go by their identifiers.
  public struct Marks: Sendable {
    public var chosenControl: Int?
    /// Controls that their pages keep in view when rows are short.
    public var keptInView: Set<Int> = []
    public var selectedLayer: Int?
    /// The point of the window that is being asked about.
    public var probe: Point?
    /// The last key and what it did, for a recording.
    public var keyLabel: String?

    public init() {}
  }

  /// The whole session. Times are in seconds since launch.
  public struct Timeline: Sendable {
    public var duration: Double = 0
    public var playhead: Double = 0
    /// Oldest first.
    public var marks: [(time: Double, isRefusal: Bool)] = []
  }

  /// The first lane's notable events around the playhead, oldest first.
  struct Events {
    var past: [Event] = []
    var coming: [Event] = []
  }

  /// The progress of one transition, from 0 to 1, at each of its frames.
  public struct Curve: Sendable {
    public var progress: [Float] = []
    /// The playhead's place among them.
    public var frame: Int = 0
  }

  /// A list over everything else.
  public struct Menu: Sendable {
    /// One entry.
    public struct Item: Sendable {
      public let name: String
      public let detail: String
      public let isHeading: Bool

      public init(_ name: String, _ detail: String = "", isHeading: Bool = false) {
        (self.name, self.detail, self.isHeading) = (name, detail, isHeading)
      }
    }

    public let title: String
    public let items: [Item]
    /// The chosen item or, in a list that is only read, the first that shows.
    public let selection: Int
    public let isPickable: Bool

    public init(title: String, items: [Item], selection: Int, isPickable: Bool) {
      (self.title, self.items, self.selection, self.isPickable) = (
        title, items, selection, isPickable
      )
    }
  }

  /// The line above the hints.
  public enum Status: Sendable {
    case plain(String)
    case warning(String)
    /// What has been typed, and what could complete it.
    case prompt(String, completions: [String])
  }

  public var size: GridSize
  public var depth: ColorDepth
  /// At least one. The panes describe the first.
  public var lanes: [Lane]
  public var arrangement: Arrangement = .screen
  /// The app and its options, for the header.
  public var titles: [String] = []
  public var badge: Badge = .live
  /// Simulated seconds to a real second.
  public var speed: Double = 1
  /// A word from the program that is no part of a recording, such as that one is being made.
  public var banner: String?
  var events: Events = Events()
  public var timeline: Timeline = Timeline()
  public var curve: Curve = Curve()
  /// A heading and its paragraph, such as a tour's caption, or the answers to "why".
  public var notes: [(heading: String, text: String)] = []
  public var status: Status = .plain("")
  /// Keys and what they do, most useful first. The last always shows.
  public var hints: [(key: String, action: String)] = []
  public var menu: Menu?

  public init(size: GridSize, depth: ColorDepth, lanes: [Lane]) {
    (self.size, self.depth, self.lanes) = (size, depth, lanes)
  }

  /// Takes from the first lane's whole `log` as many events as could show.
  public mutating func takeEvents(from log: [Event]) {
    let count: Int = lanes[0].snapshot.eventCount
    (events.past, events.coming) = ([], [])
    for event in log.prefix(count).reversed() where event.isNotable {
      guard events.past.count < size.rows else { break }
      events.past.append(event)
    }
    events.past.reverse()
    for event in log.dropFirst(count) where event.isNotable {
      guard events.coming.count < size.rows / 3 else { break }
      events.coming.append(event)
    }
  }
}
