import ExpenseActions
import ExpenseModel
import Grammars

/// Someone joining or leaving, and what follows from a change of members.
struct MoveText {
  let voice: Voice

  func passage(_ move: MemberMove) -> Passage {
    let person = voice.properName(move.person)
    let group = voice.groupName(move.group)
    let isUser = move.person == voice.user
    switch (move.isJoining ? move.stay.from.map(day) : nil, move.stay.to.map(day)) {
    case (let from?, let to?): return Passage(Say.memberBetween(person: person, group: group, from: from, to: to))
    case (let from?, nil):
      return Passage(
        isUser ? Say.youFrom(group: group, day: from) : Say.memberFrom(person: person, group: group, day: from))
    case (nil, let to):
      let last = to ?? ""
      return Passage(
        isUser ? Say.yourLastDay(group: group, day: last) : Say.memberLastDay(person: person, group: group, day: last))
    }
  }

  func passage(_ consequences: Consequences) -> Passage {
    var sentences = consequences.bills.compactMap(sentence)
    if !consequences.owings.isEmpty { sentences.append(Say.stillToSettle(debts: voice.debts(consequences.owings))) }
    return Passage(lines: sentences.map { Line($0) })
  }

  /// "Ben (until 31 March)", for a list of the members from now on.
  func member(_ person: Identifier, of group: Identifier) -> String {
    let stay = voice.roster.membership(of: person, in: group)?.stays.last
    let since = stay?.from.flatMap { $0 > voice.today ? Say.memberSince(day: day($0)) : nil }
    let days = [since, stay?.to.map { Say.memberUntil(day: day($0)) }].compactMap { $0 }
    return days.isEmpty ? voice.name(person) : "\(voice.name(person)) (\(days.joined(separator: " ")))"
  }

  private func sentence(_ next: Consequences.NextBill) -> String? {
    let schedule = next.bill.schedule
    guard let due = next.bill.day else { return nil }
    let name = voice.excerpt(schedule.name)
    if next.bill.isBlocked { return Say.billStops(name: name, day: voice.date(due)).sentenceCased }
    let people = schedule.split.parts.map { voice.roster.canonical($0.person) }
    guard next.isChanged else {
      let isOfAll = schedule.scope.map { Set(voice.roster.members(of: $0, on: due)) == Set(people) } == true
      return isOfAll && schedule.split.reach == .standing
        ? nil : Say.billStays(name: name, people: voice.names(people)).sentenceCased
    }
    let entry = schedule.minor.flatMap { try? schedule.entry(on: due, minor: $0).renaming(voice.roster.canonical) }
    let shares = entry.map(SharesText(voice: voice).byName) ?? voice.names(people)
    return Say.billFollows(name: name, day: voice.date(due), shares: shares).sentenceCased
  }

  private func day(_ day: Day) -> String { day == voice.today ? Say.today : voice.date(day) }
}
