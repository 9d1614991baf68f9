import ExpenseModel
import IntentParser

extension Draft {
  func money(_ amount: SpokenAmount, in currency: Currency) throws -> Money {
    try desk.money(amount, in: currency, isCostly: details.wording.isCostly, index: index)
  }

  /// The whole bill: the amount, times "each", with tips and discounts.
  func total(in currency: Currency, sharedBy heads: Int) throws -> Desk.Total {
    var base = Money(0, currency)
    if let amount = details.amount {
      base = try desk.positive(money(amount, in: currency))
      base.minor = try (Ratio(base.minor) * multiplier(of: base, heads: heads)).rounded()
    } else if details.payments.contains(where: { $0.amount != nil }) {
      guard details.payments.allSatisfy({ $0.amount != nil }) else {
        throw Prompt(.amount(details.entryKind), index: index)
      }
      base.minor = try statedPayments(in: currency).total
    } else {
      for portion in details.sharing.portions {
        if case .fixed(let amount) = portion.size {
          base.minor += try money(amount, in: currency).minor * portion.people.count
        }
      }
    }
    let total = try desk.total(desk.positive(base), adjustedBy: details.adjustments, index: index)
    _ = try desk.positive(total.money)
    return total
  }

  /// Who handed over how much.
  func paid(_ total: Money, by payers: [Identifier]) throws -> [Share] {
    guard !details.payments.isEmpty else {
      guard payers.count == 1 else {
        throw Refusal.paymentsDiffer(Money(original?.paid.total ?? 0, total.currency), bill: total)
      }
      return [Share(payers[0], total.minor)]
    }
    var shares = try statedPayments(in: total.currency)
    let others = try people(details.payments.filter { $0.amount == nil }.flatMap(\.people) + details.payers)
    if let last = others.first, shares.total < total.minor { shares.append(Share(last, total.minor - shares.total)) }
    guard shares.total == total.minor else {
      throw Refusal.paymentsDiffer(Money(shares.total, total.currency), bill: total)
    }
    return shares.merged()
  }

  private func statedPayments(in currency: Currency) throws -> [Share] {
    try details.payments.flatMap { payment -> [Share] in
      guard let amount = payment.amount else { return [] }
      let minor = try desk.positive(money(amount, in: currency)).minor
      return try people(payment.people).map { Share($0, minor) }
    }
  }

  /// How many times the amount is paid: once for each thing, or for each person.
  private func multiplier(of price: Money, heads: Int) throws -> Ratio {
    guard let each = details.each else { return .one }
    let count = try details.count?.ratio
    let heads = heads > 1 || details.kind == .debt ? Ratio(heads) : nil
    switch (each, count, heads) {
    case (.price, _, _): return count ?? .one
    case (.item, let count?, _), (_, let count?, nil): return count
    case (.either, let count?, let heads?) where count != heads:
      let options = [EntryDetails.Each.item, .person].map { each in
        Prompt.Option(.listed, entry: index) { $0.each = each }
      }
      throw Prompt(
        .whichValue(try [count, heads].map { try Money(units: price.units * $0, price.currency) }), index: index,
        options: options)
    case (.person, _, let heads?), (.either, _, let heads?): return heads
    case (.item, _, _): throw Prompt(.howMany, index: index)
    default: throw Prompt(.sharers(count: nil), index: index)
    }
  }
}
