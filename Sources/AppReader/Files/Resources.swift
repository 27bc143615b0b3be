import Foundation
import NavigationModel
import Simulation

/// What an app keeps outside its code and storyboards: translations, colours and its first screen.
struct Resources {
  /// English, or else the base language or the first that there is.
  private(set) var strings: [String: String] = [:]
  /// The names of their files, without extensions.
  private(set) var stringTables: Set<String> = []
  /// The storyboard that an `Info.plist` starts with, and that file's path.
  private(set) var mainStoryboard: (name: String, namedIn: String)?
  private(set) var unread: [Unread] = []
  private let colorSets: [String: AppFile]

  init(_ files: [AppFile]) {
    colorSets = Dictionary(
      files.filter { $0.kind == .colorSet }.map { file in
        (
          Self.key(
            String(
              file.path.split(separator: "/").dropLast().last?.dropLast(".colorset".count) ?? "")),
          file
        )
      }
    ) { first, _ in first }
    let tables: [AppFile] = files.filter { $0.kind == .strings }
    let language: String? = (["en.lproj/", "Base.lproj/", "en-"] + tables.map(\.path).prefix(1))
      .first { language in tables.contains { $0.path.contains(language) } }
    for file in tables where file.path.contains(language ?? "") || !file.path.contains(".lproj/") {
      stringTables.insert(file.stem)
      strings.merge(Self.translations(in: file)) { first, _ in first }
    }
    let lists: [AppFile] = files.filter { $0.kind == .infoPlist }.sorted {
      $0.path.count < $1.path.count
    }
    for file in lists where mainStoryboard == nil {
      mainStoryboard = Self.storyboardName(in: Self.propertyList(file), depth: 0).map {
        ($0, file.path)
      }
    }
    unread = files.filter { $0.kind == .objectiveC }.compactMap(Self.decline)
  }

  /// A colour of an asset catalog, by its name or the symbol that Xcode makes of it.
  func color(named name: String) -> Color? {
    guard !colorSets.isEmpty, let text = try? colorSets[Self.key(name)]?.text(),
      let set = try? JSONDecoder().decode(ColorSet.self, from: Data(text.utf8)),
      let light = set.colors.first(where: { $0.appearances == nil })?.rgba
    else { return nil }
    let dark: RGBA? = set.colors.first { $0.appearances?.map(\.value) == ["dark"] }?.rgba
    return Color(light: light, dark: dark, name: name.oneLine)
  }

  private static func key(_ name: String) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }

  private static func propertyList(_ file: AppFile) -> Any? {
    guard let text = try? file.text(), text.utf8.count(where: { "<{(".utf8.contains($0) }) < 20_000,
      !text.containsBytes(of: "<!ENTITY")
    else { return nil }
    return try? PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
  }

  private static func translations(in file: AppFile) -> [String: String] {
    guard file.path.hasSuffix(".xcstrings") else {
      return propertyList(file) as? [String: String] ?? [:]
    }
    guard let text = try? file.text(),
      let catalog = try? JSONDecoder().decode(StringCatalog.self, from: Data(text.utf8))
    else { return [:] }
    return catalog.strings.compactMapValues { entry in
      (entry.localizations?["en"] ?? entry.localizations?[catalog.sourceLanguage])?.stringUnit?
        .value
    }
  }

  private static func storyboardName(in list: Any?, depth: Int) -> String? {
    if let array = list as? [Any] { return storyboardName(in: array.first, depth: depth + 1) }
    guard let dictionary = list as? [String: Any], depth < 8 else { return nil }
    let inner: [String] = [
      "UIApplicationSceneManifest", "UISceneConfigurations", "UIWindowSceneSessionRoleApplication",
    ]
    return inner.lazy.compactMap { storyboardName(in: dictionary[$0], depth: depth + 1) }.first
      ?? (dictionary["UISceneStoryboardFile"] ?? dictionary["UIMainStoryboardFile"]) as? String
  }

  /// An Objective-C file is listed if it has to do with screens.
  private static func decline(_ file: AppFile) -> Unread? {
    let text: String = (try? file.text()) ?? ""
    let writes: Bool = ["avigationBar", "navigationItem", "interactivePop"].contains(
      where: text.containsBytes)
    guard writes || text.containsBytes(of: "ViewController") else { return nil }
    return Unread(
      position: SourcePosition(file: file.path, line: 1), reason: "Objective-C is not read",
      aspects: writes ? .any : [],
      className: file.stem.hasSuffix("ViewController") && !file.stem.contains("+") ? file.stem : nil
    )
  }
}

private struct ColorSet: Decodable {
  struct Variant: Decodable {
    struct Appearance: Decodable { let value: String }
    struct Definition: Decodable { let components: [String: String]? }

    let appearances: [Appearance]?
    let color: Definition?

    /// Xcode writes a channel as a fraction, as a whole number up to 255, or in hexadecimal.
    var rgba: RGBA? {
      func channel(_ name: String) -> Double? {
        guard let text = color?.components?[name] ?? color?.components?["white"] else { return nil }
        return Double(text).map { text.contains(".") ? $0 : $0 / 255 }
      }
      guard let red = channel("red"), let green = channel("green"), let blue = channel("blue")
      else { return nil }
      return RGBA(
        red: red, green: green, blue: blue,
        alpha: color?.components?["alpha"].flatMap(Double.init) ?? 1)
    }
  }

  let colors: [Variant]
}

private struct StringCatalog: Decodable {
  struct Entry: Decodable { let localizations: [String: Localization]? }
  struct Localization: Decodable { let stringUnit: Unit? }
  struct Unit: Decodable { let value: String }

  let sourceLanguage: String
  let strings: [String: Entry]
}
