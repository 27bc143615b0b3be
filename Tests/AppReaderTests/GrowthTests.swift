import AppReader
import Simulation
import Testing

/// Small files that would take for ever if each level doubled the work.
struct GrowthTests {
  private func nest(_ depth: Int, _ core: String, _ wrap: (String) -> String) -> String {
    (0..<depth).reduce(core) { inner, _ in wrap(inner) }
  }

  @Test(arguments: [("let a = ", ""), ("class A ", ""), ("#if ", ""), (#"let a = "\("#, #")""#)])
  func squareBracketsInARowAreRefused(before: String, after: String) throws {
    let error: ReadError? = #expect(throws: ReadError.self) {
      try app(before + nest(40, "name") { "[\($0)]" } + after)
    }
    #expect(error?.description.contains("square brackets") == true)
  }

  @Test func fallthroughsInOneAnotherAreListed() throws {
    let body: String = nest(20, "title = name") {
      "switch n {\ncase 1: fallthrough\ndefault: \($0)\n}"
    }
    #expect(try app(b: onLoad(body)).unread.contains { $0.reason.contains("fallthrough") })
  }
}
