import ExpenseModel
import IntentParser

/// Sees one receipt in "Target 85, groceries 40, clothes 45", which reads as three entries.
struct ItemisedReceipt {
  let context: TurnContext

  /// The intent as it was, unless one price is the sum of the others. Separate costs can add up by chance, so the user
  /// is asked unless the phrase has the look of a receipt too.
  func joining(_ intent: RecordIntent) throws -> RecordIntent {
    guard intent.entries.allSatisfy(\.isPlainCost) else { return intent }
    if let unfused = unfused(intent.entries), let joined = joined(at: 0, in: unfused) { return joined.intent }
    guard intent.entries.count > 2 else { return intent }
    let isWholeBill = context.parser.clues(in: context.speech.firstLine).has(.wholeBill)
    if isWholeBill, let joined = joined(at: intent.entries.count - 1, in: intent.entries) { return joined.intent }
    guard let joined = joined(at: 0, in: intent.entries) else { return intent }
    if isWholeBill || looksLikeReceipt(intent.entries) { return joined.intent }
    if context.answers.isConfirmed(.areSeparateCosts) { return intent }
    let options = [
      Prompt.Option(.yes, meaning: .record(joined.intent)), Prompt.Option(.no, deciding: .areSeparateCosts, true),
    ]
    throw Prompt(.isOneBill(joined.total), options: options)
  }

  /// Dictation runs the bill into its first part: "Carrefour seventy euros fifty for food and twenty for clothes".
  private func unfused(_ entries: [EntryDetails]) -> [EntryDetails]? {
    guard entries.count > 1, case .apply(.plus, let whole, .subunits(let first))? = entries[0].amount?.sum,
      let words = entries[0].wording.description?.split(separator: ", ", maxSplits: 1), words.count == 2
    else { return nil }
    var bill = entries[0]
    bill.amount?.sum = whole
    bill.wording.description = String(words[0])
    var part = entries[0]
    part.amount?.sum = .number(first)
    part.wording.description = String(words[1])
    return [bill, part] + entries.dropFirst()
  }

  /// The entry at a position, with the others as its parts, if they add up to it.
  private func joined(at position: Int, in entries: [EntryDetails]) -> (intent: RecordIntent, total: Money)? {
    var items = entries
    var receipt = items.remove(at: position)
    // "one fifty" may be either of its values.
    let readings = [{ try context.amounts.money($0, in: $1) }, context.amounts.most].map { value in
      ([receipt] + items).compactMap { try? price(of: $0, likeThatOf: receipt, by: value) }
    }
    guard let total = readings.first(where: { $0.count == entries.count && $0.dropFirst().totals() == [$0[0]] })?.first,
      items.allSatisfy({ isOwnCost($0) && ($0.payers.isEmpty || $0.payers == receipt.payers) })
    else { return nil }
    for item in items {
      if let amount = item.amount {
        receipt.parts.append(SpokenPart(.amount(amount), label: item.wording.description ?? ""))
      }
      receipt.account = receipt.account ?? item.account
    }
    receipt.certainty = .sure
    return (RecordIntent(entries: [receipt]), total)
  }

  /// A part has no sharers of its own, but a child's shoes are the family's cost like the rest.
  private func isOwnCost(_ item: EntryDetails) -> Bool {
    guard item.sharing.namesPeople, let roster = try? context.roster else { return !item.sharing.isSplit }
    let named = item.sharing.beneficiaries.flatMap(roster.candidates)
    return !item.sharing.isSplit && !named.isEmpty && named.allSatisfy { roster.person($0)?.role == .dependant }
  }

  /// The first is a shop, or is put the other way round from the rest.
  private func looksLikeReceipt(_ entries: [EntryDetails]) -> Bool {
    let wording = entries[0].wording
    let isTurnedRound = !leadsWithPrice(entries[0]) && entries.dropFirst().allSatisfy(leadsWithPrice)
    return isTurnedRound || wording.place != nil || wording.description.map(context.parser.isShop) == true
  }

  private func leadsWithPrice(_ details: EntryDetails) -> Bool {
    let line = context.speech.firstLine
    guard let price = details.amount.flatMap({ line.firstRange(of: $0.text) }),
      let thing = details.wording.description.flatMap(line.firstRange)
    else { return false }
    return price.lowerBound < thing.lowerBound
  }

  private func price(
    of details: EntryDetails, likeThatOf receipt: EntryDetails, by value: (SpokenAmount, Currency) throws -> Money
  ) throws -> Money? {
    let named = details.spokenCurrencies + receipt.spokenCurrencies
    return try details.amount.map { try value($0, context.currencies.namedOrHome(named)) }
  }
}

extension EntryDetails {
  fileprivate var isPlainCost: Bool {
    kind == nil && each == nil && adjustments.isEmpty && parts.isEmpty && wording.description != nil
  }
}
