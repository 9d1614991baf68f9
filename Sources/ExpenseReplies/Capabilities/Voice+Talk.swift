import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

extension Voice {
  func passage(_ outcome: TalkOutcome) -> Passage {
    switch outcome {
    case .help(let subject): Passage(said: Say.helpSpoken, shown: Say.helpPages[subject ?? "", default: Say.help].lines)
    case .welcome: Passage(said: Say.helpSpoken, shown: Say.welcome.lines)
    case .reversed(let reversal, let isRedo):
      Passage(isRedo ? Say.redone(what: words(reversal)) : Say.undone(what: words(reversal)))
    case .cancelled: Passage(Say.cancelled)
    case .repeated: Passage(Say.nothingSaidYet)
    case .hello: Passage(Say.hello)
    case .thanks: Passage(Say.thanks)
    case .goodbye: Passage(Say.goodbye)
    }
  }

  func action(_ outcome: TalkOutcome) -> JSON? {
    switch outcome {
    case .help(let subject): ["type": "help", "text": JSON(Say.helpPages[subject ?? "", default: Say.help])]
    case .reversed(_, let isRedo): ["type": isRedo ? "redo" : "undo"]
    default: nil
    }
  }

  /// People and a group that came with an entry go with it, and then have no names.
  private func describe(removed entry: Entry) -> String {
    let isKnown = entry.people.allSatisfy { context.roster.person($0) != nil }
    guard !isKnown || entry.group != nil && context.roster.group(entry.group) == nil else { return describe(entry) }
    return (entry.description.isEmpty ? "" : excerpt(entry.description) + " ") + money(entry.amount)
  }

  private func words(_ reversal: Reversal) -> String {
    guard reversal.entryCount <= 3 else { return Say.reversalMany(count: reversal.entryCount) }
    let entries = reversal.entries.compactMap { before, after in
      guard let after else { return before.map { Say.reversalRemoved(entry: describe(removed: $0)) } }
      return before == nil ? Say.reversalRestored(entry: describe(after)) : Say.reversalChanged(entry: describe(after))
    }
    guard entries.isEmpty else { return entries.joined(separator: "; ") }
    return reversal.others.compactMap(\.name).first { !$0.isEmpty }.map { Say.reversalOf(name: $0) }
      ?? Say.reversalOther
  }
}

extension Say {
  /// The pages of help, by the subject that the grammar gives.
  package static var helpPages: [String: String] {
    [
      "": help, "splits": helpSplits, "groups": helpGroups, "balances": helpBalances, "fixing": helpFixing,
      "reports": helpReports, "currencies": helpCurrencies, "budget": helpBudget, "files": helpFiles, "sync": helpSync,
    ]
  }
}
