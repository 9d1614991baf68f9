import ExpenseActions

extension Reply {
  /// What a question asks for. Slots may be added, so a `switch` over them needs a `default`.
  public struct Slot: Sendable, Hashable, CustomStringConvertible {
    /// How much.
    public static let amount = Slot(.amount)
    /// What it was for.
    public static let description = Slot(.description)
    /// Which currency.
    public static let currency = Slot(.currency)
    /// Who paid.
    public static let payer = Slot(.payer)
    /// Who shares.
    public static let people = Slot(.people)
    /// Which one person.
    public static let person = Slot(.person)
    /// Which day.
    public static let date = Slot(.date)
    /// Which group.
    public static let group = Slot(.group)
    /// Which entry.
    public static let entry = Slot(.entry)
    /// Yes or no.
    public static let confirm = Slot(.confirm)
    /// What kind of entry, such as a cost or a loan.
    public static let kind = Slot(.kind)
    /// Which of two readings of the phrase.
    public static let reading = Slot(.reading)
    /// How large a tip.
    public static let tip = Slot(.tip)
    /// An exchange rate.
    public static let rate = Slot(.rate)
    /// Which limit.
    public static let limit = Slot(.limit)
    /// Which schedule, or how often.
    public static let schedule = Slot(.schedule)
    /// What time of day.
    public static let time = Slot(.time)
    /// Which file or folder.
    public static let path = Slot(.path)
    /// Whether a file's dates put the day or the month first.
    public static let order = Slot(.order)
    /// How a table's columns are to be read.
    public static let column = Slot(.column)

    private let slot: Question.Slot

    init(_ slot: Question.Slot) { self.slot = slot }

    /// The slot's name in JSON, such as "amount".
    public var description: String { slot.rawValue }
  }

  /// What the open question asks for: this turn's, or one that a side question left open.
  ///
  ///     conversation.say("got groceries").openSlot == .amount
  public var openSlot: Slot? {
    if case .question(let question, _) = content { return Slot(question.slot) }
    return stillOpen.map { Slot($0.question.slot) }
  }
}
