import ExpenseModel
import IntentParser

/// A new day, currency or account. It is quick to make to thousands of entries, since nobody's share is worked out.
struct PlainChange {
  private let day: Day?
  private let currency: Currency?
  private let links: AccountLinks

  /// Nil if the details say anything else.
  init?(_ details: EntryDetails, in turn: Turn) throws {
    var rest = details
    rest.date = nil
    rest.currency = nil
    rest.account = nil
    guard !rest.saysMoreThanWords, details.wording.description == nil, details.wording.note == nil else { return nil }
    day = try details.date.map { try turn.days.ofEntry($0) }
    currency = try turn.currencies.named(details.spokenCurrencies)
    links = AccountLinks(turn: turn, details: details)
  }

  /// Nil for an entry that needs more thought: a transfer, or one whose minor units would change.
  func made(to old: Entry) throws -> Entry? {
    guard old.kind != .transfer else { return nil }
    var new = old
    if let day { try new.move(to: day, in: links.turn.roster) }
    if let currency, currency != old.amount.currency {
      guard currency.decimals == old.amount.currency.decimals else { return nil }
      new.amount = Money(old.amount.minor, currency)
      new.charged = nil
      new.plan = []
    }
    try links.apply(to: &new)
    return new
  }
}
