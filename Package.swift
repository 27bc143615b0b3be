// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The folder in which the toolchain keeps its own SwiftParser and SwiftSyntax.
let syntaxLibraries: String = {
  struct TargetInfo: Decodable {
    struct Paths: Decodable { let runtimeResourcePath: String }
    let paths: Paths
  }
  let (compiler, output): (Process, Pipe) = (Process(), Pipe())
  compiler.executableURL = URL(filePath: "/usr/bin/env")
  compiler.arguments = [Context.environment["SWIFT_EXEC"] ?? "swiftc", "-print-target-info"]
  compiler.standardOutput = output
  guard (try? compiler.run()) != nil, let data = try? output.fileHandleForReading.readToEnd(),
    let info = try? JSONDecoder().decode(TargetInfo.self, from: data)
  else { fatalError("swiftc must be on the PATH, to tell where SwiftParser is") }
  return info.paths.runtimeResourcePath + "/host"
}()

let imageLibraries: [Target.Dependency] = ["CFontconfig", "CFreeType", "CGif", "CPng"].map {
  .target(name: $0, condition: .when(traits: ["Images"]))
}

let homebrewNcurses: [String] = ["/opt/homebrew/opt/ncurses", "/usr/local/opt/ncurses"]

let package: Package = Package(
  name: "navsim",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "navsim", targets: ["navsim"]),
    .library(name: "NavigationModel", targets: ["NavigationModel"]),
    .library(name: "Techniques", targets: ["Techniques"]),
  ],
  traits: [
    .trait(name: "Images", description: "GIF and PNG, with giflib, libpng, FreeType and fontconfig")
  ],
  targets: [
    // UIKit, and what runs on it.
    .target(name: "NavigationModel"),
    .target(name: "Techniques", dependencies: ["NavigationModel"]),
    .target(name: "Simulation", dependencies: ["NavigationModel", "Techniques", "Spelling"]),
    .target(name: "Demos", dependencies: ["Simulation"]),
    .testTarget(name: "NavigationModelTests", dependencies: ["NavigationModel"]),
    .target(
      name: "SimulationTestSupport", dependencies: ["Demos"], path: "Tests/SimulationTestSupport"),
    .target(name: "TechniqueExample", dependencies: ["Techniques"], path: "Tests/TechniqueExample"),
    .testTarget(
      name: "TechniquesTests", dependencies: ["SimulationTestSupport", "TechniqueExample"]),
    .testTarget(name: "SimulationTests", dependencies: ["SimulationTestSupport", "AppReader"]),

    // Reading apps.
    .target(
      name: "AppReader", dependencies: ["NavigationModel", "Simulation"],
      linkerSettings: [
        .unsafeFlags(["-L", syntaxLibraries, "-Xlinker", "-rpath", "-Xlinker", syntaxLibraries])
      ]),
    .testTarget(name: "AppReaderTests", dependencies: ["AppReader"]),

    // Finding faults.
    .target(name: "Checker", dependencies: ["NavigationModel", "Simulation", "Techniques"]),
    .target(name: "FaultyApps", dependencies: ["Checker"], path: "Tests/FaultyApps"),
    .testTarget(
      name: "CheckerTests", dependencies: ["AppReader", "Checker", "Demos", "FaultyApps"]),

    // Drawing.
    .target(name: "Cells"),
    .testTarget(name: "CellsTests", dependencies: ["Cells"]),
    .target(name: "Rendering", dependencies: ["Cells", "Simulation"]),
    .testTarget(name: "RenderingTests", dependencies: ["Rendering", "SimulationTestSupport"]),

    // The terminal.
    .target(
      name: "CNcurses",
      // macOS's own ncurses is too old for 24-bit colour, and Homebrew's is off the search paths.
      cSettings: [
        .unsafeFlags(homebrewNcurses.map { "-I\($0)/include" }, .when(platforms: [.macOS]))
      ],
      linkerSettings: [
        .linkedLibrary("ncursesw"),
        .unsafeFlags(homebrewNcurses.map { "-L\($0)/lib" }, .when(platforms: [.macOS])),
      ]),
    .target(name: "Terminal", dependencies: ["Cells", "CNcurses"]),
    .target(
      name: "TerminalTestSupport", dependencies: ["Cells"], path: "Tests/TerminalTestSupport"),
    .executableTarget(
      name: "TerminalFixture", dependencies: ["Terminal", "TerminalTestSupport"],
      path: "Tests/TerminalFixture"),
    .testTarget(
      name: "TerminalTests", dependencies: ["Terminal", "TerminalTestSupport", "TerminalFixture"]),
    .target(name: "Arguments", dependencies: ["Cells", "Spelling"]),
    .testTarget(name: "ArgumentsTests", dependencies: ["Arguments"]),
    .target(name: "Spelling"),
    .testTarget(name: "SpellingTests", dependencies: ["Spelling"]),

    // Files.
    .systemLibrary(name: "CFontconfig", pkgConfig: "fontconfig"),
    .systemLibrary(name: "CFreeType", pkgConfig: "freetype2"),
    .systemLibrary(name: "CGif"),
    .systemLibrary(name: "CPng", pkgConfig: "libpng"),
    .target(name: "ImageExport", dependencies: ["Cells"] + imageLibraries),
    .target(name: "Export", dependencies: ["Cells", "ImageExport"]),
    .testTarget(name: "ExportTests", dependencies: ["Export", "ImageExport"] + imageLibraries),

    // The program.
    .target(name: "Workbench", dependencies: ["Checker", "Demos", "Rendering"]),
    .testTarget(
      name: "WorkbenchTests", dependencies: ["SimulationTestSupport", "Workbench"],
      exclude: ["Sessions"]),
    .target(name: "CFolderWatch"),
    .executableTarget(
      name: "navsim",
      dependencies: ["AppReader", "Arguments", "CFolderWatch", "Export", "Terminal", "Workbench"],
      exclude: ["Documentation.docc"]),
    .testTarget(
      name: "NavsimTests", dependencies: ["navsim", "FaultyApps", "TerminalTestSupport"]),

    // Measuring.
    .executableTarget(
      name: "Benchmarks",
      dependencies: [
        "AppReader", "SimulationTestSupport", "Terminal", "TerminalTestSupport", "Workbench",
      ], path: "Tests/Benchmarks"),
    .executableTarget(
      name: "EmptyProgram", dependencies: ["AppReader", "Export", "Terminal"],
      path: "Tests/EmptyProgram"),
  ]
)

// Run-time checks of exclusive access take a tenth of a frame and of a replay. Debug builds, and so
// the tests, keep them.
for target in package.targets
where ["NavigationModel", "Simulation", "AppReader", "Checker", "Workbench"].contains(target.name) {
  target.swiftSettings = [
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
  ]
}

// libFuzzer supplies its main, so no ordinary build could link it, and navsim becomes its library.
if Context.environment["NAVSIM_FUZZ"] != nil,
  let index = package.targets.firstIndex(where: { $0.name == "navsim" })
{
  let program: Target = package.targets[index]
  package.targets[index] = .target(
    name: "navsim", dependencies: program.dependencies, exclude: program.exclude + ["main.swift"])
  package.products.removeAll { $0.name == "navsim" }
  package.targets.append(
    .executableTarget(
      name: "Fuzzer", dependencies: ["navsim"], path: "Tests/Fuzzer", exclude: ["run"]))
}

// SwiftPM rebuilds a target only when a direct dependency changes, and so would leave it with the old
// layout of a type from further down. So each target names all that it depends on.
for _ in package.targets {
  for target in package.targets {
    let known: [String] = target.dependencyNames
    let further: [String] = package.targets.filter { known.contains($0.name) }
      .flatMap(\.dependencyNames)
    target.dependencies += Set(further).subtracting(known).sorted().map { .byName(name: $0) }
  }
}

// Whatever imports the reader must be able to find the modules that it imports.
for target in package.targets
where (target.dependencyNames + [target.name]).contains("AppReader") {
  target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(["-I", syntaxLibraries])]
}

extension Target {
  /// Its dependencies that have no condition.
  var dependencyNames: [String] {
    dependencies.compactMap { if case .byNameItem(let name, nil) = $0 { name } else { nil } }
  }
}
