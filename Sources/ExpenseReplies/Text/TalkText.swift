import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// Help and small talk.
struct TalkText {
  let voice: Voice

  static func helpPage(on subject: String?) -> String { Say.helpPages[subject ?? "", default: Say.help] }

  func passage(_ outcome: TalkOutcome) -> Passage {
    switch outcome {
    case .help(let subject): Passage(said: Say.helpSpoken, shown: Self.helpPage(on: subject).lines)
    case .welcome: Passage(said: Say.helpSpoken, shown: Say.welcome.lines)
    case .reversed(let reversal, let isRedo):
      ReversalText(voice: voice.knowing(reversal.roster)).passage(reversal, isRedo: isRedo)
    case .cancelled: Passage(Say.cancelled)
    case .repeated: Passage(Say.nothingSaidYet)
    case .hello: Passage(Say.hello)
    case .thanks: Passage(Say.thanks)
    case .goodbye: Passage(Say.goodbye)
    }
  }
}

extension Say {
  /// The pages of help, by the subject that the grammar gives.
  package static var helpPages: [String: String] {
    [
      "": help, "splits": helpSplits, "balances": helpBalances, "groups": helpGroups, "moves": helpMoves,
      "fixing": helpFixing, "reports": helpReports, "categories": helpCategories, "currencies": helpCurrencies,
      "budget": helpBudget, "bills": helpBills, "household": helpHousehold, "files": helpFiles, "backups": helpBackups,
      "sync": helpSync, "phone": helpPhone, "settings": helpSettings, "guest": helpGuest,
    ]
  }
}
