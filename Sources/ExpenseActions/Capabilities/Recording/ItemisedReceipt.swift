import ExpenseModel
import IntentParser

/// Sees one receipt in "Target 85, groceries 40, clothes 45", which reads as three entries.
struct ItemisedReceipt {
  let context: TurnContext

  /// The intent as it was, unless its first price is the sum of the others. Three separate costs can add up by chance,
  /// so the first must also be a shop, or be put the other way round from the rest.
  func joining(_ intent: RecordIntent) -> RecordIntent {
    guard intent.entries.count > 2, var receipt = intent.entries.first, let shop = receipt.wording.description,
      intent.entries.allSatisfy({ $0.kind == nil && $0.each == nil && $0.adjustments.isEmpty && $0.parts.isEmpty })
    else { return intent }
    let isTurnedRound = !leadsWithPrice(receipt) && intent.entries.dropFirst().allSatisfy(leadsWithPrice)
    let isWholeBill = context.parser.clues(in: context.speech.firstLine).has(.wholeBill)
    guard isTurnedRound || isWholeBill || receipt.wording.place != nil || context.parser.isShop(shop) else { return intent }
    let items = intent.entries.dropFirst()
    let prices = intent.entries.compactMap { try? price(of: $0, likeThatOf: receipt) }
    guard prices.count == intent.entries.count, prices.dropFirst().totals() == [prices[0]],
      items.allSatisfy({ !$0.sharing.namesPeople && !$0.sharing.isSplit && $0.payers == receipt.payers && $0.wording.description != nil })
    else { return intent }
    for item in items {
      if let amount = item.amount { receipt.parts.append(SpokenPart(.amount(amount), label: item.wording.description ?? "")) }
      receipt.account = receipt.account ?? item.account
    }
    receipt.certainty = .sure
    return RecordIntent(entries: [receipt])
  }

  private func leadsWithPrice(_ details: EntryDetails) -> Bool {
    let line = context.speech.firstLine
    guard let price = details.amount.flatMap({ line.firstRange(of: $0.text) }),
      let thing = details.wording.description.flatMap(line.firstRange)
    else { return false }
    return price.lowerBound < thing.lowerBound
  }

  private func price(of details: EntryDetails, likeThatOf receipt: EntryDetails) throws -> Money? {
    let named = details.spokenCurrencies + receipt.spokenCurrencies
    return try details.amount.map { try context.amounts.money($0, in: context.currencies.namedOrHome(named)) }
  }
}
