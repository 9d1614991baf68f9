import ExpenseActions
import ExpenseModel
import Grammars

/// Who bears an entry, in few words however many they are: "everyone but Ben, about £2.37 each".
struct SharesText {
  /// From this many members on, naming each one's debt is more than anyone can take in.
  private static let crowd = 5

  let voice: Voice

  /// Whether an entry is better read back by its shares than by its debts.
  func isAmongMany(_ entry: Entry) -> Bool {
    guard let group = entry.group, entry.kind == .expense, !voice.roster.isJoint(group) else { return false }
    return entry.owed.count > 2
      && max(entry.owed.count, voice.roster.members(of: group, on: entry.day).count) >= Self.crowd
  }

  /// "Ben paid £14.20 for ice creams in Croatia: everyone but Tom, about £2.37 each".
  func readBack(_ entry: Entry) -> String {
    let voice = voice.about(entry)
    let payer = entry.paid.count > 1 ? voice.list(voice.shares(entry.paid, of: entry)) : voice.names(entry.paid.people)
    let thing = [
      entry.description.isEmpty ? Say.untitledExpense : voice.excerpt(entry.description), voice.account(of: entry),
    ]
    let paid = Say.paidFor(
      payer: payer, amount: voice.money(entry.amount), thing: thing.compactMap { $0 }.joined(separator: " "))
    return voice.placing(entry, called: paid) + ": " + byExceptions(entry)
  }

  /// "you and Anna, €450.00 each", or "you €450.00; Anna and Ben, €225.00 each".
  func byName(_ entry: Entry) -> String {
    bands(of: entry).map { clause(voice.names($0.people), $0, in: entry) }.joined(separator: "; ")
  }

  /// "By days: you 59, Anna 59 and Ben 45.", where the shares are just that.
  func days(of entry: Entry) -> String? {
    guard let rule = entry.split, rule.covered != nil, rule.reach == .named, !rule.isEven, let group = entry.group
    else { return nil }
    let counts = rule.parts.compactMap { part -> String? in
      guard case .weight(let days, extra: 0) = part.claim, voice.roster.weight(of: part.person, in: group) == .one
      else { return nil }
      return voice.name(part.person) + " " + days.text
    }
    return counts.count == rule.parts.count ? Say.splitByDays(counts: voice.list(counts)) : nil
  }

  private func byExceptions(_ entry: Entry) -> String {
    let bands = bands(of: entry)
    let members = entry.group.map { voice.roster.members(of: $0, on: entry.day) } ?? []
    let absent = members.filter { !entry.owed.people.contains($0) }
    guard let most = bands.max(by: { $0.count < $1.count }), most.count > 2, absent.count < most.count,
      most.people.allSatisfy(members.contains)
    else { return byName(entry) }
    let all = absent.isEmpty ? Say.everyone : Say.everyoneBut(people: voice.names(absent))
    guard bands.count > 1 else { return clause(all, most, in: entry) }
    let apart = bands.filter { $0 != most }.map { clause(voice.names($0.people), $0, in: entry) }
    return ((absent.isEmpty ? [] : [all]) + apart + [clause(Say.theOthers, most, in: entry)]).joined(separator: "; ")
  }

  /// Shares that differ by no more than an odd cent go together.
  private func bands(of entry: Entry) -> [[Share]] {
    var bands: [[Share]] = []
    for person in entry.owed.people {
      let share = Share(person, entry.owed.minor(of: person))
      if let index = bands.firstIndex(where: { $0.allSatisfy { abs($0.minor - share.minor) <= 1 } }) {
        bands[index].append(share)
      } else {
        bands.append([share])
      }
    }
    return bands
  }

  private func clause(_ people: String, _ band: [Share], in entry: Entry) -> String {
    let mean = voice.plain(Money((band.total * 2 + band.count) / (band.count * 2), entry.amount.currency))
    guard band.count > 1 else { return people + " " + mean }
    return people + ", " + (band.allSatisfy { $0.minor == band[0].minor } ? Say.amountEach : Say.aboutEach)(mean)
  }
}
