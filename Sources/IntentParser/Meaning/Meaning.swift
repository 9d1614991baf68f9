/// What a reading asks for, as values.
///
///     let meaning = try PhraseParser(grammar: .english).parse("taxi 30 with Anna", people: ["Anna"]).best.meaning
///     if meaning.mood == nil, let entry = meaning.record?.entries.first {
///       print(entry.amount?.value, entry.companions)
///     }
///
/// Amounts, days and people are as they were spoken: only the books know the currency, today and who is in a group.
/// At most one of `record`, `edit` and `balance` is set; for any other intent, see `Reading.name`. Later releases may
/// add intents, properties and static members, so give a `switch` over any of these types a `default`.
public struct Meaning: Sendable, Equatable {
  /// How a phrase falls short of a command or a statement.
  public struct Mood: Sendable, Hashable, CustomStringConvertible {
    /// "did I pay Anna", "who owes whom?"
    public static let question = Mood(description: "question")
    /// "I might delete the taxi"
    public static let plan = Mood(description: "plan")
    /// "I didn't pay the 30"
    public static let denial = Mood(description: "denial")
    /// "the bike is worth 80"
    public static let remark = Mood(description: "remark")

    /// The name of the static member.
    public let description: String
  }

  /// Set when the phrase asks, plans, denies or remarks. Such a phrase should change nothing.
  public let mood: Mood?
  /// Words that bear on money, such as a number or a name, and that the reading has no place for, as typed.
  public let unplacedWords: [String]
  /// Set when the phrase tells of new entries.
  public private(set) var record: Record?
  /// Set when the phrase is about an entry that is in the books.
  public private(set) var edit: Edit?
  /// Set when the phrase is about who owes whom.
  public private(set) var balance: Balance?

  fileprivate init(_ reading: Reading) {
    let isDeclined = reading.intent.details.contains { $0.certainty == .none }
    mood = reading.mood.map { Mood(description: $0.rawValue) } ?? (isDeclined ? .remark : nil)
    unplacedWords = reading.strays.map(\.text)
    switch reading.intent {
    case .record(let intent): record = Record(entries: intent.entries.map(Entry.init))
    case .edit(let intent): edit = Edit(intent)
    case .balance(let intent): balance = Balance(intent)
    default: break
    }
  }
}

extension Reading {
  /// The reading's intent, mood and unplaced words.
  public var meaning: Meaning { Meaning(self) }
}
