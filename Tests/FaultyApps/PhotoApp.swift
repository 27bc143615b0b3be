/// An app with a button near the top of a page. Only a storyboard says where a control lies.
public enum PhotoApp {
  private static func storyboard(buttonY: Int) -> String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" version="3.0" targetRuntime="iOS.CocoaTouch" initialViewController="stack">
      <scenes>
        <scene sceneID="a"><objects><navigationController sceneMemberID="viewController" id="stack">
          <connections><segue destination="home" kind="relationship" relationship="rootViewController" id="r"/></connections>
        </navigationController></objects></scene>
        <scene sceneID="b"><objects><viewController sceneMemberID="viewController" id="home" customClass="Home">
          <view key="view" id="hv"><rect key="frame" x="0" y="0" width="393" height="852"/><subviews>
            <button id="open"><rect key="frame" x="150" y="400" width="90" height="30"/>
              <state key="normal" title="Open"/>
              <connections><segue destination="photo" kind="show" id="s"/></connections>
            </button>
          </subviews></view>
        </viewController></objects></scene>
        <scene sceneID="c"><objects><viewController sceneMemberID="viewController" id="photo" customClass="Photo">
          <view key="view" id="pv"><rect key="frame" x="0" y="0" width="393" height="852"/><subviews>
            <button id="close"><rect key="frame" x="300" y="\(buttonY)" width="60" height="30"/>
              <state key="normal" title="Close"/>
              <connections><action selector="close" destination="photo" eventType="touchUpInside" id="x"/></connections>
            </button>
          </subviews></view>
        </viewController></objects></scene>
      </scenes>
    </document>
    """
  }

  /// Its files by name. Until it is fixed, the button lies under an invisible bar.
  public static func files(isFixed: Bool) -> [String: String] {
    [
      "Main.storyboard": storyboard(buttonY: isFixed ? 130 : 62),
      "App.swift": """
      class Home: UIViewController {}
      class Photo: UIViewController {
        override func viewDidLoad() {
          let look = UINavigationBarAppearance()
          look.configureWithTransparentBackground()
          navigationItem.standardAppearance = look
        }
        @IBAction func close() { navigationController?.popViewController(animated: true) }
      }
      """,
    ]
  }

  /// The storyboard with no code, and a left item in place of the back button.
  public static let storyboardWithLeftItem: [String: String] = [
    "Main.storyboard": storyboard(buttonY: 130).replacing(
      #"<view key="view" id="pv">"#,
      with: """
        <navigationItem key="navigationItem" id="n"><barButtonItem key="leftBarButtonItem" \
        title="Cancel" id="l"/></navigationItem><view key="view" id="pv">
        """)
  ]
}
