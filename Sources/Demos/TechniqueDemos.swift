import NavigationModel
import Simulation
import Techniques

// Each tour shows the problem first, then the cure, then what the safeguards are for.
extension Demo {
  static var timeline: Demo {
    Demo(
      app: AppDescription("timeline", technique: "fake-bar", pages: SampleApps.timeline()),
      summary: "A timeline that pushes a profile with no bar", opening: "push Profile",
      tour: fakeBarTour)
  }

  /// The demo that shows the technique of that name.
  static func showing(_ technique: String) -> Demo? {
    switch technique {
    case "stock":
      demo(
        technique, SampleApps.wallet,
        [
          Stop(
            "One bar serves both pages, so the new colour covers the old page at once.",
            "push Card at 40%"),
          Stop(
            "The same in a swipe: the page has barely moved, and the colour has gone back.",
            "push Card; drag 20%"),
        ])
    case "hide-on-appear":
      demo(
        technique, SampleApps.timeline(),
        [
          Stop(
            "The profile wants no bar, but left alone UIKit keeps it there.", "push Profile",
            technique: "stock"),
          Stop(
            "Hidden in viewWillAppear, the bar slides a full width and outruns its page.",
            "push Profile at 50%"),
          Stop("And while it is hidden, UIKit refuses the swipe.", "push Profile; drag 40%"),
        ])
    case "fake-bar":
      demo(technique, SampleApps.timeline(largeTitles: true), fakeBarTour)
    case "transparent-bar":
      demo(technique, SampleApps.recipes(), passthroughTour("a clear bar of the page's own"))
    case "transparent-buttons":
      demo(technique, SampleApps.recipes(), passthroughTour("two plain buttons"))
    case "carried-bar":
      demo(
        technique, SampleApps.timeline(),
        [
          Stop(
            "The usual way, the bar runs ahead of the page that it belongs to.",
            "push Profile at 50%", technique: "hide-on-appear"),
          Stop(
            "Here the real bar rides inside the transition, dimmed along with its page.",
            "push Profile at 50%"),
          Stop(
            "The animator brings its own swipe, which finishes only past 60%.",
            "push Profile; drag 50%"),
        ])
    case "standalone-bar":
      demo(
        technique, SampleApps.recipes(wish: BarWish(isHidden: true, color: .systemOrange)),
        [
          Stop(
            "The shared bar's titles fade in a swipe, and no edge runs through it.",
            "push Recipe; drag 50%", technique: "stock"),
          Stop(
            "With a bar of its own, the page slides as one solid piece.", "push Recipe; drag 50%"),
          Stop(
            "Unless it is top-attached, the strip behind the clock stays bare.", "push Recipe",
            without: "top-attached"),
          Stop(
            "With UIKit's own gesture delegate there is no swipe.", "push Recipe; drag 40%",
            without: "gesture-delegate"),
          Stop(
            "With no delegate at all, a swipe on the root freezes the next push.",
            "drag 30%; release; push Recipe", without: "depth-check"),
        ])
    case "item-appearance":
      demo(
        technique, SampleApps.wallet,
        [
          snapStop,
          Stop(
            "With an appearance on each item, UIKit cross-fades the bar.", "push Card; drag 50%"),
          Stop("No bar means a clear one, so the swipe lives.", "push Offer; drag 50%"),
        ])
    case "twin-bars":
      demo(
        technique, SampleApps.wallet,
        [
          snapStop,
          Stop(
            "Each page carries a copy, so the edge cuts cleanly through the bar.",
            "push Card; drag 50%"),
        ])
    case "full-screen-pop":
      demo(
        technique, SampleApps.recipes(wish: BarWish(isHidden: true, swipeStartLimit: 200)),
        [
          Stop(
            "UIKit listens only at the very edge.", "push Recipe; push Method; drag 40% from 150",
            technique: "stock"),
          Stop(
            "A pan over the whole page drives the same pop, even with the bar hidden.",
            "push Recipe; drag 40% from 150"),
          Stop("A screen can keep its far side to itself.", "push Recipe; drag 20% from 250"),
        ])
    case "bar-per-screen":
      demo(
        technique, SampleApps.wallet,
        [
          snapStop,
          Stop(
            "Each page sits in its own navigation controller, with its own real bar.",
            "push Card; drag 50%"),
        ])
    case "blended-bar":
      demo(
        technique, SampleApps.wallet,
        [
          snapStop, Stop("Here the colour follows the finger.", "push Card; drag 50%"),
          Stop("A page with no bar gets one as its header scrolls away.", "push Offer; scroll 76"),
        ])
    default: nil
    }
  }

  private static var snapStop: Stop {
    Stop(
      "Left alone, one bar takes the next colour over both pages at once.", "push Card; drag 50%",
      technique: "stock")
  }

  private static var fakeBarTour: [Stop] {
    [
      Stop(
        "Hiding the bar makes it outrun its page, and ends the title's morph.",
        "push Profile at 50%", technique: "hide-on-appear"),
      Stop("It also kills the swipe.", "push Profile; drag 40%", technique: "hide-on-appear"),
      Stop(
        "Here only the background hides. A copy rides in the page, and titles still morph.",
        "push Profile at 50%"),
      Stop("The bar was never hidden, so the swipe lives.", "push Profile; drag 50%"),
      Stop(
        "Unwatched, UIKit shows the background again by itself.", "push Profile",
        without: "observer"),
    ]
  }

  private static func passthroughTour(_ buttons: String) -> [Stop] {
    [
      Stop(
        "A hidden bar frees the top of the page, but kills the swipe.", "push Recipe; drag 40%",
        technique: "hide-on-appear"),
      Stop("An invisible bar keeps the swipe. Behind it: \(buttons).", "push Recipe; drag 40%"),
      Stop(
        "But an invisible bar still takes the tap.", "push Recipe; tap Close",
        without: "passthrough"),
      Stop("So it must let touches through.", "push Recipe; tap Close at 30%"),
    ]
  }

  private static func demo(_ technique: String, _ pages: [ScreenDescription], _ tour: [Stop])
    -> Demo
  {
    Demo(
      app: AppDescription(technique, technique: technique, pages: pages),
      summary: builtInTechniques.first { $0.name == technique }?.summary ?? "", tour: tour)
  }
}
