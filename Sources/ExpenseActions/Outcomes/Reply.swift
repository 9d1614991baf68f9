import ExpenseModel

/// What one turn came to. `ExpenseReplies` turns it into a sentence, a screen of text or JSON.
public struct Reply: Sendable {
  /// Whether a turn did what was asked.
  public enum Status: String, Sendable {
    /// It was carried out, and any change is on disk.
    case done
    /// Something is missing or unsure. Nothing has changed.
    case question
    /// It cannot be done. Nothing has changed.
    case refused
  }

  package indirect enum Content: Sendable {
    case done([Outcome])
    /// `misses` counts the answers in a row that could not be used.
    case question(Question, misses: Int)
    case refused(Refusal)
  }

  /// A question with the names that it was first asked with, which include those its request has yet to store.
  package struct Asked: Sendable {
    package let question: Question
    package let roster: Roster
  }

  /// After this many answers that could not be used, a question says how to leave it.
  package static let missesUntilWayOut = 2

  package var content: Content
  package var notices: [Notice] = []
  /// The question that is still open after a side question was answered.
  package var stillOpen: Asked?
  package var context: Context
  /// The answers that the open question offers; nil if none is open.
  package var choices: [Choice]?
  /// Where in the log this turn ends, if undo can take it back. It is worked out only for a key.
  package var undoMark: Int?

  /// Whether the turn did what was asked.
  public var status: Status {
    switch content {
    case .done: .done
    case .question: .question
    case .refused: .refused
    }
  }

  package var outcomes: [Outcome] { if case .done(let outcomes) = content { outcomes } else { [] } }

  package var isReport: Bool { if case .report? = outcomes.first { true } else { false } }
  package var isGoodbye: Bool { if case .talk(.goodbye)? = outcomes.first { true } else { false } }
  /// What lets in the phones that this turn made keys for.
  package var passes: [Pass] {
    outcomes.compactMap { if case .key(.made(_, let pass)) = $0 { pass } else { nil } }
  }

  package var droppedAnEntry: Bool { notices.contains { if case .dropped = $0 { true } else { false } } }

  /// What is needed to put names and figures into words.
  package struct Context: Sendable {
    package var roster: Roster
    package var today: Day
    package var homeCurrency: Currency?
    package var openGroup: Identifier?
    package var moneyRegion: Region
    package var dateRegion: Region
    package var isDryRun: Bool
    /// The rates among the currencies in use.
    package var rates: RateTable
  }
}
