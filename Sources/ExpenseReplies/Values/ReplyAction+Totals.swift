import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// Sums of money, each with one amount for each currency. A sum of nothing has no amounts.
  public struct Totals: Sendable, Equatable {
    /// What was asked for, which is `totals` in JSON. For an overview, the month's spending.
    public let amounts: [Money]
    /// What was spent, where the question sets it against income.
    public internal(set) var spent: [Money]?
    /// What was earned, where the question sets it against spending.
    public internal(set) var earned: [Money]?
    /// What everyone spent together, where `amounts` is the user's share of that.
    public internal(set) var groupAmounts: [Money]?
    /// The average, if it was asked for.
    public internal(set) var average: [Money]?
    /// The number of entries, if it was asked for.
    public internal(set) var count: Int?
    /// The parts of a breakdown, which add up to `amounts`.
    public internal(set) var parts: [Part] = []
    /// The other period of a comparison.
    public internal(set) var comparedWith: Part?

    init(_ amounts: [Money]) { self.amounts = amounts }
  }

  /// The sum for one category, group or description, or for one period.
  public struct Part: Sendable, Equatable {
    /// Nil for a period, and for what has no category or group.
    public let name: String?
    /// The first day of a period.
    public let from: Day?
    /// The last day of a period.
    public let to: Day?
    /// One amount for each currency.
    public let amounts: [Money]

    init(_ key: Breakdown.Key, amounts: [Money]) {
      self.amounts = amounts
      switch key {
      case .name(let name):
        self.name = name.isEmpty ? nil : name
        from = nil
        to = nil
      case .days(let period):
        name = nil
        from = period.from
        to = period.to
      }
    }
  }

  /// What a question was narrowed to. Each is nil if it was not named.
  public struct Scope: Sendable, Equatable {
    /// The first day.
    public let from: Day?
    /// The last day, which is included.
    public let to: Day?
    /// A category, a tag, or words of the description.
    public let topic: String?
    /// The group's name.
    public let group: String?

    init(_ scope: ExpenseActions.Scope, roster: Roster) {
      from = scope.period.from
      to = scope.period.to
      topic = scope.subject
      group = roster.group(scope.group)?.name
    }
  }
}
