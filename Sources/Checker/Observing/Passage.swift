import NavigationModel

/// The frames on either side of a transition's start and end, and one in between.
struct Passage {
  /// What shows at one instant.
  struct Glimpse {
    /// In the middle of the bar's row of buttons.
    let barPaint: Paint
    let look: BarAppearance
    /// The page that is watched.
    let page: ViewController
    /// Where its view starts in its container, and where the safe area does, in points.
    let pageTop: Double
    let contentTop: Double
    let isBarHidden: Bool
    let visibilityWriter: Origin
    let stylingWriters: [String: Origin]
  }

  /// Two frames with no time between them.
  struct Cut {
    let before: Glimpse
    let after: Glimpse
    let isAtStart: Bool

    /// How far the page's content moves down, in points.
    var jump: Double {
      guard before.page === after.page else { return 0 }
      let content: Double = after.contentTop - before.contentTop
      return abs(content) > 1 ? content : after.pageTop - before.pageTop
    }

    var hasJump: Bool { abs(jump) > 1 }

    /// Who changed the first of those properties of the bar that was changed, if any was.
    func writer(among properties: [String]) -> Origin? {
      properties.first { after.stylingWriters[$0] !== before.stylingWriters[$0] }
        .flatMap { after.stylingWriters[$0] }
    }
  }

  /// A place where neither a page nor anything opaque lies over the window.
  struct Gap {
    let isUnderBar: Bool
  }

  /// The step that made the transition, counted from 0.
  let step: Int
  var cuts: [Cut] = []
  var gap: Gap?
}
