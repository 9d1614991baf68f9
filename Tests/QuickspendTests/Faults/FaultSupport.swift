import ExpenseModel
import Foundation
import TestSupport
import Testing

/// The suites that put the built program through faults, small unless asked.
enum Faults {
  /// Set by `make faults`.
  static let areLarge = ProcessInfo.processInfo.environment["QUICKSPEND_FAULTS"] == "large"

  static func size(small: Int, large: Int) -> Int { areLarge ? large : small }
}

/// Lines that each record two entries, to be stored together or not at all. No two entries have the same amount.
struct Purchases {
  static let entriesPerLine = 2
  private var last = 1000

  mutating func next(_ count: Int) -> [(line: String, amounts: [Int])] {
    (0..<count).map { _ in
      last += Self.entriesPerLine
      let (first, second) = (Money(last - 1, Currency("EUR")!), Money(last, Currency("EUR")!))
      return ("coffee \(first.decimal) with Anna and a sandwich \(second.decimal) with Anna", [last - 1, last])
    }
  }
}

extension Home {
  /// Has the built program take these lines, each of which must be carried out, and returns their first actions.
  @discardableResult
  func pipe(_ lines: [String], sourceLocation: SourceLocation = #_sourceLocation) throws -> [JSON] {
    let run = try run("--json", "--yes", input: Array(lines.joined(separator: "\n").utf8))
    try #require(run.status == 0, "\(run.output.prefix(2000))\(run.errors)", sourceLocation: sourceLocation)
    return try run.output.split(separator: "\n").map { try JSON(parsing: String($0))["actions"][0] }
  }

  /// The amounts in the books, sorted, as a new process finds them after "check the books" has passed.
  func checkedAmounts(sourceLocation: SourceLocation = #_sourceLocation) throws -> [Int] {
    try pipe(["check the books", "show all entries"], sourceLocation: sourceLocation)[1]["entries"].elements
      .map(\.["amount"].minor).sorted()
  }

  /// Runs a shell script, in which "$@" stands for the built program with these arguments.
  @discardableResult
  func shell(_ script: String, _ arguments: String..., under wrapper: [String] = [], input: String = "") throws -> Run {
    try execute(wrapper + ["sh", "-c", script, "sh", Self.program] + arguments, input: Array(input.utf8))
  }

  /// A statement in which every row has an amount of its own.
  func statement(rows: Int) throws -> String {
    let lines = (1...rows).map { "2026-02-\((1 + $0 % 28).padded(to: 2)),Shop \($0),-\($0).50,EUR\n" }
    return try file("statement.csv", "Date,Description,Amount,Currency\n" + lines.joined())
  }
}
