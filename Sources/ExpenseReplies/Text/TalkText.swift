import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// Help, small talk, and what undo and redo did.
struct TalkText {
  let voice: Voice

  /// More entries than this are only counted.
  private static let namedEntries = 3

  static func helpPage(on subject: String?) -> String { Say.helpPages[subject ?? "", default: Say.help] }

  func passage(_ outcome: TalkOutcome) -> Passage {
    switch outcome {
    case .help(let subject): Passage(said: Say.helpSpoken, shown: Self.helpPage(on: subject).lines)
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

  private func words(_ reversal: Reversal) -> String {
    guard reversal.entryCount <= Self.namedEntries else { return Say.reversalMany(count: reversal.entryCount) }
    let changes = reversal.entries.compactMap { change(from: $0.before, to: $0.after) }
    guard changes.isEmpty else { return changes.joined(separator: "; ") }
    guard let name = reversal.others.compactMap(\.name).first(where: { !$0.isEmpty }) else { return Say.reversalOther }
    return Say.reversalOf(name: name)
  }

  private func change(from before: Entry?, to after: Entry?) -> String? {
    switch (before, after) {
    case (nil, nil): nil
    case (let entry?, nil): Say.reversalRemoved(entry: words(removed: entry))
    case (nil, let entry?): Say.reversalRestored(entry: voice.describe(entry))
    case (_?, let entry?): Say.reversalChanged(entry: voice.describe(entry))
    }
  }

  /// People and a group that came with an entry go with it, and then have no names.
  private func words(removed entry: Entry) -> String {
    let knowsPeople = entry.people.allSatisfy { voice.roster.person($0) != nil }
    let knowsGroup = entry.group == nil || voice.roster.group(entry.group) != nil
    if knowsPeople, knowsGroup { return voice.describe(entry) }
    let amount = voice.money(entry.amount)
    return entry.description.isEmpty ? amount : voice.excerpt(entry.description) + " " + amount
  }
}

extension Say {
  /// The pages of help, by the subject that the grammar gives.
  package static var helpPages: [String: String] {
    [
      "": help, "splits": helpSplits, "groups": helpGroups, "balances": helpBalances, "fixing": helpFixing,
      "reports": helpReports, "currencies": helpCurrencies, "budget": helpBudget, "files": helpFiles, "sync": helpSync,
      "household": helpHousehold,
    ]
  }
}
