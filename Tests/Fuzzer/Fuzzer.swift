import AppReader
import Arguments
import Cells
import Demos
import Foundation
import Simulation
import Workbench

@testable import navsim

/// libFuzzer's entry. FUZZ_TARGET names what gets the bytes; anything may throw, but nothing may trap.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes: Data = Data(bytes: start, count: count)
  let text: String = String(decoding: bytes, as: UTF8.self)
  switch ProcessInfo.processInfo.environment["FUZZ_TARGET"] {
  case "steps":
    guard let steps = try? StepParser.steps(in: text), let app = Demo.named("playground")?.app
    else { break }
    run(app, steps: steps.filter { if case .wait = $0.action { false } else { true } })
  case "session":
    guard let session = try? Session(text: text), let player = try? SessionPlayer(session) else {
      break
    }
    player.seek(to: min(session.duration, 20))
    var viewing: Viewing = Viewing()
    viewing.size = GridSize(columns: 80, rows: 24)
    _ = player.workbench.grid(viewing)
  case "arguments":
    // Each argument ends in a new line.
    check(
      arguments: text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(
        String.init))
  case .some(let fileExtension):
    let path: String = NSTemporaryDirectory() + "/navsim-fuzz-\(getpid()).\(fileExtension)"
    defer { unlink(path) }
    guard (try? bytes.write(to: URL(filePath: path))) != nil,
      let app = try? AppReader(path: path).read()
    else { break }
    run(
      app,
      steps: app.screens.prefix(3).flatMap {
        [Step(.push($0.name)), Step(.hold(0.4)), Step(.release())]
      })
  case nil:
    break
  }
  return 0
}

private func run(_ app: AppDescription, steps: [Step]) {
  guard
    let bench = try? Workbench(
      app: app, options: [SimulationOptions()], size: GridSize(columns: 80, rows: 24))
  else { return }
  for step in steps.prefix(12) { bench.send(.step(step)) }
  bench.send(.skip)
  _ = bench.grid()
}

/// Parses a command line, and checks each of its values as the commands do. It opens no file.
private func check(arguments: [String]) {
  guard case .run(let invocation) = try? Navsim.program.parse(arguments) else { return }
  let devices: [SimulationOptions] = (try? RunOptions.several.devices(of: invocation)) ?? []
  if let app = invocation.positionals.first.flatMap(Demo.named)?.app {
    for options in devices.prefix(4) { _ = try? Scenario(app: app, options: options) }
  }
  if !invocation.has(Script.file) { _ = try? Script(invocation) }
  let outputs: [String] = invocation.values(of: FilmOptions.output(isRequired: false))
  _ = try? FilmOptions.rate(of: invocation, for: outputs)
  _ = try? FilmOptions.size(of: invocation)
  _ = try? FilmOptions.speed(of: invocation)
  _ = try? FilmOptions.range(of: invocation, within: 10)
  _ = FilmOptions.scale(of: invocation)
}
