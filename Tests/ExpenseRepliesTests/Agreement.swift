import ExpenseActions
import ExpenseModel
import ExpenseReplies
import TestSupport

/// Compares a typed action with its JSON. The JSON says what to look for, so a value that was left out differs too.
struct Agreement {
  let json: JSON

  /// The names of the fields that differ.
  func differences(from action: ReplyAction) -> [String] {
    var found = differing(["type": JSON(action.kind.description)])
    found += compare(action.entries, with: entries, by: fields)
    found += compare(action.limits, with: objects(under: ["limits"], orSelfWith: "rolls_over"), by: fields)
    found += compare(action.schedules, with: objects(under: ["schedules", "bills"], orSelfWith: "every"), by: fields)
    found += compare(action.balance?.payments ?? [], with: json["transfers"].elements, by: fields)
    found += compare(action.totals?.parts ?? [], with: json["parts"].elements, by: fields)
    found += differing(totals(of: action))
    if has("net") { found += differing(action.balance.map(fields)) }
    if has("topic") { found += differing(action.scope.map(fields)) }
    if has("against") { found += Agreement(json: json["against"]).differing(action.totals?.comparedWith.map(fields)) }
    if has("tip") { found += differing(action.tip.map(fields)) }
    if has("result") { found += differing(action.conversion.map(fields)) }
    if has("added") {
      found += differing(["added": JSON(action.importCounts?.added), "skipped": JSON(action.importCounts?.skipped)])
    }
    found += differing(["sent": JSON(action.syncCounts?.sent), "received": JSON(action.syncCounts?.received)])
    return found
  }

  private func has(_ key: String) -> Bool { json.members.contains { $0.key == key } }

  private var entries: [JSON] {
    has("entry") ? [json["entry"]] : objects(under: ["entries", "posted"], orSelfWith: "owed")
  }

  private func objects(under keys: [String], orSelfWith mark: String) -> [JSON] {
    has(mark) ? [json] : keys.flatMap { json[$0].elements }
  }

  private func differing(_ expected: JSON?) -> [String] {
    guard let expected else { return ["a missing value"] }
    return expected.members.filter { json[$0.key] != $0.value }.map(\.key)
  }

  private func compare<Value>(_ values: [Value], with objects: [JSON], by fields: (Value) -> JSON) -> [String] {
    guard values.count == objects.count else { return ["the number of \(Value.self)"] }
    return zip(values, objects).flatMap { Agreement(json: $1).differing(fields($0)) }
  }

  private func byCode(_ amounts: [Money]?) -> JSON {
    guard let amounts else { return .null }
    return .object(amounts.map { JSON.Member($0.currency.code, JSON($0.decimal)) })
  }

  private func byName(_ shares: [Booking.Share]) -> JSON {
    .object(shares.map { JSON.Member($0.person, JSON($0.amount.decimal)) })
  }

  private func fields(_ money: Money) -> JSON {
    ["amount": JSON(money.decimal), "currency": JSON(money.currency.code)]
  }

  private func totals(of action: ReplyAction) -> JSON {
    let totals = action.totals
    var fields: JSON = ["group_totals": byCode(totals?.groupAmounts), "average": byCode(totals?.average)]
    fields[action.kind == .overviewStatus ? "spent" : "totals"] = byCode(totals?.amounts)
    fields["earned"] = byCode(totals?.earned)
    if has("spent") { fields["spent"] = byCode(totals?.spent) }
    if action.kind == .spending { fields["count"] = JSON(totals?.count) }
    return fields
  }

  private func fields(_ booking: Booking) -> JSON {
    var fields = fields(booking.amount)
    fields["type"] = JSON(booking.kind.description)
    fields["id"] = JSON(booking.number)
    fields["date"] = JSON(booking.day)
    fields["description"] = JSON(booking.description)
    fields["category"] = JSON(booking.category)
    fields["note"] = JSON(booking.note)
    fields["group"] = JSON(booking.group)
    fields["paid"] = byName(booking.paid)
    fields["owed"] = byName(booking.owed)
    return fields
  }

  private func fields(_ balance: ReplyAction.Balance) -> JSON {
    var net: JSON = [:]
    for share in balance.net { net[share.amount.currency.code][share.person] = JSON(share.amount.decimal) }
    return ["person": JSON(balance.person), "group": JSON(balance.group), "net": net]
  }

  private func fields(_ payment: ReplyAction.Payment) -> JSON {
    var fields = fields(payment.amount)
    fields["from"] = JSON(payment.from)
    fields["to"] = JSON(payment.to)
    return fields
  }

  private func fields(_ scope: ReplyAction.Scope) -> JSON {
    ["from": JSON(scope.from), "to": JSON(scope.to), "topic": JSON(scope.topic), "group": JSON(scope.group)]
  }

  private func fields(_ part: ReplyAction.Part) -> JSON {
    ["name": JSON(part.name), "from": JSON(part.from), "to": JSON(part.to), "totals": byCode(part.amounts)]
  }

  private func fields(_ tip: ReplyAction.Tip) -> JSON {
    var fields: JSON = ["bill": JSON(tip.bill.decimal), "tip": JSON(tip.tip.decimal)]
    fields["total"] = JSON(tip.total.decimal)
    fields["each"] = JSON(tip.each?.decimal)
    return fields
  }

  private func fields(_ conversion: ReplyAction.Conversion) -> JSON {
    var fields = fields(conversion.amount)
    fields["result"] = JSON(conversion.result.decimal)
    fields["result_currency"] = JSON(conversion.result.currency.code)
    return fields
  }

  private func fields(_ limit: ReplyAction.Limit) -> JSON {
    var fields = fields(limit.amount)
    fields["name"] = JSON(limit.name)
    fields["group"] = JSON(limit.group)
    fields["left"] = JSON(limit.left.decimal)
    fields["from"] = JSON(limit.from)
    fields["to"] = JSON(limit.to)
    fields["rolls_over"] = .bool(limit.rollsOver)
    if limit.renewal?.count ?? 1 == 1 { fields["period"] = JSON(limit.renewal?.unit.description) }
    return fields
  }

  private func fields(_ schedule: ReplyAction.Schedule) -> JSON {
    var fields: JSON = ["amount": JSON(schedule.amount?.decimal), "currency": JSON(schedule.currency.code)]
    fields["description"] = JSON(schedule.description)
    fields["kind"] = JSON(schedule.kind?.description ?? "saving")
    fields["group"] = JSON(schedule.group)
    fields["every"] = JSON(schedule.interval.count)
    fields["unit"] = JSON(schedule.interval.unit.description)
    fields["next"] = JSON(schedule.next)
    fields["until"] = JSON(schedule.until)
    fields["paused"] = .bool(schedule.isPaused)
    return fields
  }
}
