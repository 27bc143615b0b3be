import NavigationModel

/// Fills a page's view: placed elements where they belong, and the rest in a scrolling column.
struct PageBuilder {
  let page: ViewController
  let factory: ScreenFactory

  func build(_ description: ScreenDescription, in view: View) {
    if let color = description.backgroundColor { view.backgroundColor = color }
    let list: ScrollView = ScrollView(in: page.application)
    list.fillsSuperview = true
    view.addSubview(list)
    page.contentScrollView = list

    var flowing: [ElementView] = []
    var placed: [(element: ElementView, placement: Placement?)] = []
    for element in description.elements {
      let made: ElementView = make(element)
      if let outlet = element.outlet { page.connect(outlet, to: made.view) }
      if element.placement == nil && element.kind != .bar {
        flowing.append(made)
        list.addSubview(made.view)
      } else {
        placed.append((made, element.placement))
        view.addSubview(made.view)
      }
    }

    let elements: [ElementView] = flowing + placed.map(\.element)
    func write(on background: Color?) {
      let ink: Ink = Ink(on: background)
      for element in elements { element.write(in: ink) }
    }
    write(on: description.backgroundColor)
    view.observe(.backgroundColor) { write(on: $0.backgroundColor) }

    view.layoutOverrides.add { [unowned page, unowned view] _, proceed in
      proceed(())
      let insets: EdgeInsets = view.safeAreaInsets
      let row: Rect =
        page.navigationController?.buttonRow(in: page) ?? page.application.standardBarFrame
      // A frame that the app's code has set stays.
      for (element, placement) in placed where element.view.writers.frame.position == nil {
        element.place(
          at: placement?.frame(in: view.frame.size, safeArea: insets, barRow: row) ?? row)
      }
      // The column starts below whatever a storyboard has pinned to the top.
      let pinned: [Rect] = description.scene == nil ? [] : placed.map(\.element.view.frame)
      var y: Double = pinned.filter { $0.y < view.frame.height / 3 }.reduce(0) {
        max($0, $1.maxY - insets.top)
      }
      for element in flowing {
        y += element.flow(at: y, width: view.frame.width, safeArea: insets)
      }
      list.contentHeight = y
    }
  }

  private func make(_ element: Element) -> ElementView {
    guard element.kind == .bar else {
      return ElementView(
        element, in: page.application,
        action: factory.action(for: element.link, from: page))
    }
    let bar: NavigationBar = NavigationBar(in: page.application, name: "own bar")
    let item: NavigationItem = NavigationItem()
    factory.configure(item, as: element.barItem ?? ItemDescription(), of: page)
    bar.setItems([item])
    bar.styling.barTintColor = element.color ?? bar.styling.barTintColor
    return ElementView(wrapping: bar)
  }
}
