import ExpenseModel
import IntentParser

package indirect enum ReportOutcome: Sendable {
  case list(Scope, [Entry], of: Int)
  case longList(Scope, LongList)
  case spending(Scope, Tally)
  case earned(Scope, Tally)
  case leftover(Scope, Flow)
  case breakdown(Breakdown)
  case comparison(Scope, Tally, against: Period, Tally)
  case ranking(Scope, [Entry], isLargest: Bool)
  /// For each unit of time, or with none for each entry.
  case average(Scope, total: Tally, each: Tally, per: TimeUnit?)
  case latest(Scope, Entry?)
  case count(Scope, Int, Tally)
  case overview(today: Tally, month: Breakdown, Balance)
  case page(path: String, count: Int)
  case cost(Scope, whole: Tally, own: Tally)
  case outlay(Identifier, Scope, Tally)
}

/// What a question was narrowed to.
package struct Scope: Sendable {
  /// Where to look instead, when nothing matches.
  package enum Hint: Sendable {
    case word(String)
    case category(String)
    case lastSeen(Day)
  }

  package var period = Period.always
  package var topic: String?
  package var exception: String?
  package var tag: String?
  package var group: Identifier?
  package var isPersonal = false
  /// False for a topic that no entry mentions and that is not plainly a thing or a shop.
  package var isTopicUnderstood = true
  package var people: [Identifier] = []
  package var excludedPeople: [Identifier] = []
  package var excludedGroup: Identifier?
  package var payer: Identifier?
  /// Monday is 1. Empty for every day.
  package var weekdays: Set<Int> = []
  package var amount: Money?
  package var above: Money?
  package var below: Money?
  /// The currency that the answer was asked for in.
  package var currency: Currency?
  /// The totals count every member's share, as those of a joint group do.
  package var isWhole = false
  package var hint: Hint?
  package var accounts: [Account] = []
  package var isUncategorised = false
  /// What the costs in a narrowed list come to.
  package var listTotal: Tally?

  var isNarrowed: Bool {
    topic != nil || exception != nil || tag != nil || period != .always || group != nil || payer != nil || above != nil
      || below != nil || isUncategorised || !accounts.isEmpty || !people.isEmpty || !weekdays.isEmpty
  }
}

/// Money out and money in.
package struct Flow: Sendable {
  package var spent: Tally
  package var earned: Tally

  init(in currency: Currency?) {
    spent = Tally(in: currency)
    earned = Tally(in: currency)
  }

  package var leftover: Tally { earned.adding(spent, sign: -1) }
}

/// A total in parts that add up to it.
package struct Breakdown: Sendable {
  package enum Key: Hashable, Sendable {
    /// A category, a group or a description; empty for none.
    case name(String)
    case days(Period)
  }

  package enum Axis: Sendable, Equatable {
    case grouping(ReportIntent.Grouping)
    case time(TimeUnit)
  }

  package let scope: Scope
  package let axis: Axis
  package let parts: [(key: Key, flow: Flow)]
  package let total: Flow
  /// The question was about income alone.
  package let isIncome: Bool
  /// How many parts are worth naming, if not all.
  package var shownCount: Int?

  /// The side of a flow that the question was about.
  package func side(_ flow: Flow) -> Tally { isIncome ? flow.earned : flow.spent }
}
