import ExpenseModel
import Grammars
import IntentParser

/// Splits a cost by how many of its days each sharer was there, as the books know it or as the phrase says.
struct DaysLived {
  /// The longest that one bill can cover: about ten years.
  private static let dayLimit = 3660

  let draft: Draft

  private var turn: Turn { draft.turn }
  private var sharing: Sharing { draft.details.sharing }

  /// Those who share the entry unless it names others: whoever was there on its day, or on any that it covers.
  func members(of group: Identifier) throws -> [Identifier] {
    guard let covered = try covered() else { return try draft.members(of: group) }
    let roster = try turn.roster
    return roster.allMembers(of: group).filter { roster.days(of: $0, in: group, during: covered) > 0 }
  }

  func period(in group: Identifier) throws -> Period {
    let day = try draft.day(in: group)
    return Period(try covered() ?? day...day)
  }

  func rule(for sharers: [Identifier], in group: Identifier?) throws -> SplitRule {
    guard sharing.ratio.isEmpty || sharing.ratio.count == sharers.count else { throw turn.speech.notUnderstood }
    var spoken = Dictionary(zip(sharers, try sharing.ratio.map { try $0.ratio.rounded() })) { first, _ in first }
    let length = try covered()?.count ?? nights
    for portion in sharing.portions {
      guard let (count, isAway) = sharing.days(in: portion) else { throw turn.speech.notUnderstood }
      for person in try draft.people(in: portion, among: sharers) {
        if let length, count > length {
          throw Refusal.group(.moreDaysThanCovered(person, days: count, covered: length))
        }
        spoken[person] = try isAway ? max(0, days(of: person, in: group) - count) : count
      }
    }
    let parts = try sharers.map { person in
      let weight = try spoken.isEmpty ? group.map { try turn.roster.weight(of: person, in: $0) } : nil
      let days = try Ratio(spoken[person] ?? days(of: person, in: group))
      return SplitRule.Part(person, .weight(try days * (weight ?? .one), extra: 0))
    }
    return SplitRule(parts: parts)
  }

  /// "February's gas", where February had other members than today, may be theirs. Nil if it is not.
  func asLateBill(in group: Identifier?) throws -> Draft? {
    let details = draft.details
    guard let group, try turn.roster.hasMoves(group), !details.sharing.isSpoken, draft.dueDay == nil,
      details.date == nil || sharing.covering != nil
    else { return nil }
    guard let covering = sharing.covering ?? namedMonth else { return nil }
    var late = draft
    late.details.sharing.isByDays = true
    late.details.sharing.covering = covering
    let lived = DaysLived(draft: late)
    let members = try lived.members(of: group)
    guard let days = try lived.covered(), days.lowerBound < turn.today.startOfMonth,
      days.lowerBound > turn.today.adding(months: -7),
      try !members.isEmpty && members != draft.members(of: group)
    else { return nil }
    let isTheirs = try turn.decide(
      .isLateBill(draft.index), asking: .isLateBill(days, members: members), index: draft.index)
    return isTheirs ? late : nil
  }

  /// Someone with no count of their own was there on every day that they were a member.
  private func days(of person: Identifier, in group: Identifier?) throws -> Int {
    guard let covered = try covered() else {
      if nights == nil, listsEveryStay { return 0 }
      guard let nights else { throw whichDays }
      return nights
    }
    let days = try group.map { try turn.roster.days(of: person, in: $0, during: covered) } ?? covered.count
    // Nobody sleeps there on their last day.
    return sharing.isByNights ? max(0, days - 1) : days
  }

  /// Those who give their own nights, too, have listed everyone who stayed.
  private var listsEveryStay: Bool {
    let people = sharing.portions.flatMap(\.people)
    return people.count > 1 && people.contains(.me)
      && sharing.portions.allSatisfy { sharing.days(in: $0)?.isAway == false }
  }

  /// The month in "feb water" or "the gas for January". One that the description gives, an edit reads there too.
  private var namedMonth: SpokenPeriod? {
    let wording = draft.details.wording
    let words = Words(wording.description, wording.note, draft.original?.description).all
    let months = Say.months.plainWords.enumerated().filter { _, month in
      words.contains { $0 == month || ($0.count == 3 && month.hasPrefix($0)) }
    }
    return months.count == 1 ? SpokenPeriod(month: months[0].offset + 1) : nil
  }

  /// "for 4 nights", which says how many and not which.
  private var nights: Int? {
    guard let spoken = sharing.covering, spoken.relation == nil, let count = spoken.count else { return nil }
    return turn.today.distance(to: turn.today.adding(count, spoken.unit ?? .day))
  }

  /// What a rule is to remember of the days. Uneven shares that are not by days would be taken for counts of them.
  func daysToKeep(by rule: SplitRule) throws -> ClosedRange<Day>? {
    try sharing.isByDays ? covered() : rule.reach != .named || rule.isEven ? spokenDays() : nil
  }

  /// The days that the phrase says the cost is for, or that were said of the entry being corrected.
  private func spokenDays() throws -> ClosedRange<Day>? {
    guard nights == nil, let period = try sharing.covering.map(turn.periods.period) ?? draft.original?.split?.covered
    else {
      return nil
    }
    guard let from = period.from, let to = period.to, (0..<Self.dayLimit).contains(from.distance(to: to)) else {
      throw whichDays
    }
    return from...to
  }

  private func covered() throws -> ClosedRange<Day>? {
    guard sharing.isByDays, nights == nil else { return nil }
    if let spoken = try spokenDays() { return spoken }
    guard sharing.portions.isEmpty, let month = try namedMonth.map(turn.periods.period), let from = month.from else {
      return nil
    }
    return from...from.endOfMonth
  }

  private var whichDays: Prompt {
    Prompt(.daysCovered, index: draft.index).accepting { [index = draft.index] request, reading, _ in
      guard let answer = reading.intent.details.first, request.intent.details.indices.contains(index) else {
        return false
      }
      var covering = answer.sharing.covering
      if case .number(let count)? = answer.amount?.sum, let days = count.whole, (1...Self.dayLimit).contains(days) {
        covering = covering ?? SpokenPeriod(days: days)
      }
      request.intent.details[index].sharing.covering = covering
      return covering != nil
    }
  }
}
