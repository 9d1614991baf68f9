import ExpenseModel

/// What the user has said of a table's layout, which is remembered for the next file that looks the same.
package struct LayoutAnswer: Sendable, Equatable {
  package enum Role: String, Sendable, CaseIterable {
    case date, description, amount, out, `in`, balance, direction, fee
  }

  /// Counted from zero.
  package var columns: [Role: Int] = [:]
  /// What the column of directions says of money in.
  var incomingMark: String?
  package var isPositiveSpending: Bool?
  package var isMonthFirst: Bool?
  /// Which way the oldest row went, where only the balance gives the signs. That is so of one file alone.
  var isFirstRowIncoming: Bool?

  package init() {}

  var namesMoney: Bool { [.amount, .out, .in].contains { columns[$0] != nil } }

  /// With what is said later in the place of what was said before.
  package func updated(by later: LayoutAnswer) -> LayoutAnswer {
    var answer = later
    let kept = columns.filter { !later.namesMoney || [.date, .description].contains($0.key) }
    answer.columns.merge(kept) { new, _ in new }
    if !later.namesMoney {
      answer.incomingMark = later.incomingMark ?? incomingMark
      answer.isPositiveSpending = later.isPositiveSpending ?? isPositiveSpending
    }
    answer.isMonthFirst = later.isMonthFirst ?? isMonthFirst
    return answer
  }

  package var stored: JSON {
    let roles = Role.allCases.compactMap { role in columns[role].map { JSON.Member(role.rawValue, JSON($0)) } }
    let all: JSON = [
      "columns": .object(roles), "incoming": JSON(incomingMark),
      "positive_is_spending": isPositiveSpending.map(JSON.bool) ?? .null,
      "month_first": isMonthFirst.map(JSON.bool) ?? .null,
    ]
    return all.withoutNulls
  }

  package init(stored: JSON) {
    func flag(_ key: String) -> Bool? { stored[key].isNull ? nil : stored[key].isTrue }
    for role in Role.allCases {
      columns[role] = stored["columns"][role.rawValue].int.flatMap { $0 >= 0 ? $0 : nil }
    }
    incomingMark = stored["incoming"].string
    isPositiveSpending = flag("positive_is_spending")
    isMonthFirst = flag("month_first")
  }
}

/// A table that can be read in more than one way, none of which it proves.
package struct LayoutDoubt: Sendable, Equatable {
  /// A row as one reading has it, in the file's own spelling.
  package struct Row: Sendable, Equatable {
    package let day: String
    package let text: String
    package let amount: String
    package let isIncoming: Bool
  }

  package struct Offer: Sendable, Equatable {
    package let answer: LayoutAnswer
    package let rows: [Row]
  }

  static let rowsShown = 4

  /// The likeliest first.
  package let offers: [Offer]
  /// The first is likely enough for `--yes` to take it.
  package let isLikely: Bool
  /// All that is open is whether positive amounts are spending, as the first offer has it.
  package let isOfSign: Bool
  /// All empty in a file with no headings.
  package let titles: [String]
  /// The columns that could hold the money.
  package let rivals: [Int]
}

extension LayoutDoubt.Row {
  init(_ row: StatementRow, isIncoming: Bool) {
    self.init(day: row.day.iso, text: row.text, amount: row.amount.decimal, isIncoming: isIncoming)
  }
}
