/// One way to understand a phrase.
public struct Reading: Sendable {
  /// Some words of the phrase, and what took them.
  public struct Part: Sendable, Equatable {
    /// The words as typed.
    public let text: String
    /// The slots that the words filled, such as "amount" or "payer".
    public let slots: [String]
    /// The file and line of the clause that took the words, or nil if none did.
    public let rule: String?
  }

  /// The name of the intent as the grammar has it, such as "record" or "balance.show".
  public let name: String
  /// Lower is likelier.
  public let cost: Int
  /// Every word of the phrase, in order, with its owner.
  public let parts: [Part]

  package var intent: Intent
  package let strays: [Stray]
  /// Set when the phrase asks, plans or denies instead of telling.
  package var mood: Mood?
  /// One for each entry or command. An intent that only answers has none.
  package let judgements: [Judgement]
}

/// Why a phrase that names an entry or a command should still change nothing.
package enum Mood: String, CaseIterable, Sendable {
  case question, plan, denial, remark
}

/// The likeliest reading of a phrase, and the next.
public struct Interpretation: Sendable {
  /// The cheapest reading.
  public let best: Reading
  /// The cheapest reading that means something else, if there is one.
  public let runnerUp: Reading?
  /// The other readings that score just as the best does, each with an intent or a mood of its own.
  package let ties: [Reading]
}
