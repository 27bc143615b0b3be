import Terminal
import Workbench

extension Viewing {
  /// What suits a display.
  init(on display: DisplayCapabilities) {
    self.init(depth: display.depth, showsUnicode: display.showsUnicode)
  }
}

extension Terminal {
  /// Shows the workbench's frame, with `banner` in its header.
  func present(_ workbench: Workbench, banner: String?) {
    var viewing: Viewing = Viewing(on: capabilities)
    viewing.banner = banner
    present(workbench.grid(viewing))
  }
}
