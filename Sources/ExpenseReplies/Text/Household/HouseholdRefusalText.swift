import ExpenseActions
import ExpenseModel
import Grammars

/// Why something about accounts, goals, parts or a family's money was not done.
struct HouseholdRefusalText {
  let voice: Voice

  func sentence(_ refusal: HouseholdRefusal) -> String {
    switch refusal {
    case .noSuchAccount(let name): Say.noSuchAccount(name: voice.excerpt(name))
    case .whichAccount(let accounts): Say.whichAccount(names: voice.either(accounts.map(\.name)))
    case .accountClosed(let account): Say.accountClosed(name: account.name)
    case .accountNotEmpty(let standing):
      Say.accountNotEmpty(
        balance: AccountText(voice: voice).clause(standing).sentenceCased, name: standing.account.name)
    case .sameAccount: Say.sameAccount
    case .nothingOwed(let card): Say.accountClear(name: card.name).sentenceCased + "."
    case .noSuchGoal(let name): Say.noSuchGoal(name: voice.excerpt(name))
    case .goalInPast(let day):
      Say.goalInPast(day: voice.date(day, withYear: true), today: voice.date(voice.today, withYear: true))
    case .notEnoughSaved(let standing): Say.notEnoughSaved(name: standing.goal.name, saved: voice.plain(standing.saved))
    case .partsDiffer(let parts, let bill): Say.partsDiffer(parts: voice.plain(parts), bill: voice.plain(bill))
    case .othersPay(let person): Say.othersPay(person: voice.properName(person))
    case .dependantOwes(let person): Say.dependantOwes(person: voice.properName(person))
    case .nothingToClaim: Say.nothingToClaim
    case .nothingToGather(let group): Say.nothingToGather(group: voice.groupName(group))
    }
  }
}
