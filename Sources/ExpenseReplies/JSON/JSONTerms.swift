import ExpenseActions
import ExpenseModel

/// People, groups, entries and payments, as every action writes them.
struct JSONTerms {
  let roster: Roster

  func person(_ id: Identifier?) -> JSON { JSON(id.map(roster.scriptName)) }
  func people(_ ids: [Identifier]) -> JSON { JSON(strings: ids.map(roster.scriptName)) }
  func group(_ id: Identifier?) -> JSON { JSON(roster.group(id)?.name) }
  func entry(_ entry: Entry) -> JSON { JSON(entry.kind.actionKind, fields: fields(of: entry)) }
  func entries(_ entries: [Entry]) -> JSON { .array(entries.map(entry)) }

  func fields(of entry: Entry) -> JSON {
    let always: JSON = [
      "id": JSON(entry.number),
      "amount": JSON(amount: entry.amount),
      "currency": JSON(currency: entry.amount.currency),
      "date": JSON(entry.day),
      "description": .string(entry.description),
      "category": JSON(entry.category),
      "group": group(entry.group),
      "paid": shares(entry.paid, in: entry.amount.currency),
      "owed": shares(entry.owed, in: entry.amount.currency),
    ]
    let whenSet: JSON = [
      "note": JSON(entry.note),
      "place": JSON(entry.place),
      "time": JSON(entry.minuteOfDay.map(Digits.time)),
      "tags": entry.tags.isEmpty ? .null : JSON(strings: entry.tags),
      "charged": JSON(amount: entry.charged),
      "charged_currency": JSON(currency: entry.charged?.currency),
    ]
    guard !entry.links.isEmpty || !entry.parts.isEmpty else { return always.followed(by: whenSet.withoutNulls) }
    return always.followed(by: whenSet.followed(by: household(entry)).withoutNulls)
  }

  private func household(_ entry: Entry) -> JSON {
    func account(_ role: Link.Role) -> JSON { JSON(roster.account(entry.links[role]?.target)?.name) }
    let parts = entry.parts.map { part -> JSON in
      let amount = JSON(amount: Money(part.minor, entry.amount.currency))
      return ["category": JSON(part.category), "amount": amount, "description": JSON(part.label.nilIfEmpty)]
    }
    let isTransfer = entry.kind == .transfer
    return [
      "account": isTransfer ? .null : account(.on),
      "from_account": isTransfer ? account(.on) : .null,
      "to_account": account(.into),
      "goal": JSON(entry.links.compactMap { roster.goal($0.target) }.first?.name),
      "parts": parts.isEmpty ? .null : .array(parts),
    ]
  }

  /// Amounts by the names of their people.
  func shares(_ shares: [Share], in currency: Currency) -> JSON {
    .object(shares.map { JSON.Member(roster.scriptName(of: $0.person), JSON(amount: Money($0.minor, currency))) })
  }

  func payments(_ owings: [Owing]) -> JSON { .array(owings.map(payment)) }

  private func payment(_ owing: Owing) -> JSON {
    [
      "from": person(owing.from),
      "to": person(owing.to),
      "amount": JSON(amount: owing.amount),
      "currency": JSON(currency: owing.amount.currency),
    ]
  }
}
