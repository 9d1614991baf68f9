import ExpenseActions
import ExpenseModel
import Grammars

/// Why something about a group's members, its kitty or its settling was not done.
struct GroupRefusalText {
  let voice: Voice

  func sentence(_ refusal: GroupRefusal) -> String {
    switch refusal {
    case .leavesBeforeJoining(let person, let group, let joins, let leaves):
      Say.leavesBeforeJoining(
        person: voice.name(person).sentenceCased, group: voice.groupName(group), joins: voice.date(joins),
        leaves: voice.date(leaves))
    case .nobodyThere(let group, let days): Say.nobodyThere(group: voice.groupName(group), when: voice.when(days) ?? "")
    case .kittyShort(let group, let holds, let wanted)
    where !holds.isEmpty && !holds.contains { $0.currency == wanted.currency }:
      Say.kittyHoldsOther(group: voice.groupName(group), holds: voice.plain(holds), wanted: wanted.currency.code)
    case .kittyShort(let group, let holds, let wanted):
      Say.kittyShort(group: voice.groupName(group), holds: voice.plain(holds), wanted: voice.plain(wanted))
    case .kittyEmpty(let group): Say.kittyOfIsEmpty(group: voice.groupName(group))
    case .noGroup: Say.needsGroup
    case .nothingToReshare(let group): Say.nothingToReshare(group: voice.groupName(group))
    case .notCouple: Say.notCouple
    case .moreDaysThanCovered(let person, let days, let covered):
      Say.moreDaysThanCovered(person: voice.name(person), days: days, covered: covered)
    case .nothingToRequest(let person):
      person.map { Say.nothingToRequestOf(person: voice.properName($0)) } ?? Say.nothingToRequest
    case .badPayTo(let text, let isAccountNumber):
      isAccountNumber ? Say.badIBAN(text: voice.excerpt(text)) : Say.badPayTo
    case .whichPair(let group): Say.whichPair(group: voice.groupName(group))
    }
  }
}
