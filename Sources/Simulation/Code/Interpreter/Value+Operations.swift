extension Value {
  var negated: Value {
    if case .flag(let flag) = self { return .flag(!flag) }
    var unknown: Unknown = unknown ?? Unknown(text: spelling)
    unknown.isNegated.toggle()
    return .unknown(unknown)
  }

  /// `self == other`.
  func compared(to other: Value) -> Value {
    if let verdict = equals(other) { return .flag(verdict) }
    if case .flag(let flag) = other { return flag ? self : negated }
    // A volatile property's first value says what is likely; a helper's argument does not.
    var likely: Bool? = text == nil && caseName == nil ? unknown?.guess?.equals(other) : nil
    // Swift warns where `.none` is tested on an optional, so it is seldom one.
    if case .symbol(let symbol) = self, symbol.mayBeWrapped, other.isNone { likely = true }
    return .unknown(
      Unknown(text: "\(spelling) == \(other.spelling)", guess: likely.map(Value.flag)))
  }

  /// `self && other`, with both sides evaluated.
  func and(_ other: Value) -> Value {
    if case .flag(let flag) = self { return flag ? other : self }
    if case .flag(let flag) = other { return flag ? self : other }
    return .unknown("\(spelling) && \(other.spelling)")
  }

  func contains(_ value: Value) -> Value {
    let verdicts: [Bool?] = items?.map { $0.equals(value) } ?? [nil]
    if verdicts.contains(true) { return .flag(true) }
    return verdicts.contains(nil)
      ? .unknown("\(spelling) contains \(value.spelling)") : .flag(false)
  }

  /// A deadline from now, or an interval: `.now()`, `.milliseconds(300)` or a plain number.
  var seconds: Double? {
    if let number { return number }
    guard case .symbol(let symbol) = self else {
      return unknown?.text == "DispatchTime.now()" ? 0 : nil
    }
    let units: [String: Double] = ["seconds": 1, "milliseconds": 1e-3, "microseconds": 1e-6]
    guard let amount = symbol.arguments?[0].number else { return symbol.name == "now" ? 0 : nil }
    return units[symbol.name].map { $0 * amount }
  }

  func applying(_ sign: String, _ other: Value) -> Value {
    let result: Value? =
      switch (sign, self, other) {
      case ("==", _, _), ("===", _, _): compared(to: other)
      case ("!=", _, _), ("!==", _, _): compared(to: other).negated
      case (_, .number(let left), .number(let right)):
        Self.arithmetic(sign, left, right) ?? bitwise(sign, other)
      case ("+", _, _) where seconds != nil && other.seconds != nil:
        .number((seconds ?? 0) + (other.seconds ?? 0))
      case ("+", .text(let left), .text(let right)):
        .text(String((left + right).prefix(Interpreter.sizeLimit)))
      case ("+", .list(let left), .list(let right)):
        .list(Array((left + right).prefix(Interpreter.sizeLimit)))
      default: nil
      }
    return result
      ?? .unknown(
        Unknown(
          text: "\(spelling) \(sign) \(other.spelling)",
          guess: sign == "+" ? (text ?? other.text).map(Value.text) : nil))
  }

  /// `self[key]`.
  func element(at key: Value) -> Value {
    if let items, let index = key.integer, items.indices.contains(index) { return items[index] }
    if case .table(let pairs) = self, key.unknown == nil {
      return pairs.first { $0.key.equals(key) == true }?.value ?? .null
    }
    return isNull ? .null : .unknown("\(spelling)[\(key.spelling)]")
  }

  /// The collection after `self[key] = value`.
  func replacing(_ key: Value, by value: Value) -> Value {
    if var items, let index = key.integer, items.indices.contains(index) {
      items[index] = value
      return .list(items)
    }
    guard case .table(let pairs) = self else { return unknown == nil ? .unknown(spelling) : self }
    return .table(
      pairs.filter { $0.key.equals(key) != true }.suffix(Interpreter.sizeLimit) + [(key, value)])
  }

  /// The value after a method that changes it in place.
  func mutated(by method: String, _ arguments: Arguments) -> Value {
    if method == "toggle" { return negated }
    guard var items, items.count < Interpreter.sizeLimit else { return .unknown(spelling) }
    let index: Int? = (arguments["at"] ?? arguments["atIndex"])?.integer
    switch (method, index) {
    case ("append", _), ("add", _):
      items += arguments["contentsOf"].map { $0.items ?? [$0] } ?? [arguments[0]]
    case ("insert", let index?) where (0...items.count).contains(index):
      items.insert(arguments[0], at: index)
    case ("remove", let index?) where items.indices.contains(index):
      items.remove(at: index)
    case ("removeLast", _), ("popLast", _):
      items.removeLast(min(max(arguments[0].integer ?? 1, 0), items.count))
    case ("removeAll", _) where arguments.all.isEmpty:
      items = []
    default:
      return .unknown(spelling)
    }
    return .list(items)
  }

  private static func arithmetic(_ sign: String, _ left: Double, _ right: Double) -> Value? {
    func finite(_ number: Double) -> Value? { number.isFinite ? .number(number) : nil }
    return switch sign {
    case "+": finite(left + right)
    case "-": finite(left - right)
    case "*": finite(left * right)
    case "/": finite(left / right)
    case "%": finite(left.truncatingRemainder(dividingBy: right))
    case "<": .flag(left < right)
    case "<=": .flag(left <= right)
    case ">": .flag(left > right)
    case ">=": .flag(left >= right)
    default: nil
    }
  }

  private func bitwise(_ sign: String, _ other: Value) -> Value? {
    guard let left = integer, let right = other.integer else { return nil }
    let isShort: Bool = (0...Interpreter.sizeLimit).contains(right - left)
    return switch sign {
    case "&": .number(Double(left & right))
    case "|": .number(Double(left | right))
    case ">>": .number(Double(left >> right))
    case "<<": .number(Double(left << right))
    case "..<" where isShort: .list((left..<right).map { .number(Double($0)) })
    case "..." where isShort: .list((left...right).map { .number(Double($0)) })
    default: nil
    }
  }
}
