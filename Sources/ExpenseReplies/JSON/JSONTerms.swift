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
    return always.followed(by: whenSet.withoutNulls)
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
