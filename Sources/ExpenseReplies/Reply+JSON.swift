import ExpenseActions
import ExpenseModel

extension Reply {
  /// The reply as one line of JSON, as docs/json.md describes it.
  public var json: String {
    let passages = passages(on: Screen())
    var reply: JSON = ["status": JSON(status.rawValue)]
    if case .question(let question, _) = content { reply["slot"] = JSON(question.slot.rawValue) }
    reply["say"] = JSON(passages.map(\.said).joined(separator: " ").printable)
    if status == .done {
      let voice = Voice(context: context, screen: Screen())
      reply["actions"] = .array(outcomes.compactMap(voice.action))
    }
    if let stillOpen { reply["open_slot"] = JSON(stillOpen.slot.rawValue) }
    if case .grammarMistakes(let lines)? = notices.first { reply["grammar_mistakes"] = JSON(lines) }
    return reply.text
  }
}

extension Voice {
  /// What scripts are told of an outcome; nil for one that is only talk.
  func action(_ outcome: Outcome) -> JSON? {
    switch outcome {
    case .entry(let outcome): action(outcome)
    case .balance(let outcome): action(outcome)
    case .roster(let outcome): action(outcome)
    case .report(let outcome): action(outcome)
    case .rate(let outcome): action(outcome)
    case .filing(let outcome): action(outcome)
    case .setting(let outcome): action(outcome)
    case .talk(let outcome): action(outcome)
    case .sync(let outcome): action(outcome)
    case .file(let outcome): action(outcome)
    case .budget(let outcome): action(outcome)
    case .tip(let tip):
      JSON.object([
        .init("type", "tip"), .init("bill", JSON(tip.bill.decimal)), .init("tip", JSON(tip.tip.decimal)),
        .init("total", JSON(tip.total.decimal)),
        .init("each", JSON(tip.each?.decimal)), .init("currency", JSON(tip.bill.currency.code)),
      ]).withoutNulls
    }
  }

  func json(_ entry: Entry) -> JSON {
    func shares(_ shares: [Share]) -> JSON {
      .object(shares.map { .init(properName($0.person), JSON(Money($0.minor, entry.amount.currency).decimal)) })
    }
    let always: JSON = [
      "type": JSON(entry.kind.rawValue), "id": JSON(entry.number), "amount": JSON(entry.amount.decimal),
      "currency": JSON(entry.amount.currency.code), "date": JSON(entry.day), "description": JSON(entry.description),
      "category": JSON(entry.category), "group": json(group: entry.group), "paid": shares(entry.paid),
      "owed": shares(entry.owed),
    ]
    let whenSet: JSON = [
      "note": JSON(entry.note), "place": JSON(entry.place), "time": JSON(entry.minuteOfDay.map(time)),
      "tags": entry.tags.isEmpty ? .null : .array(entry.tags.map(JSON.string)),
      "charged": JSON(entry.charged?.decimal), "charged_currency": JSON(entry.charged?.currency.code),
    ]
    return .object(always.members + whenSet.withoutNulls.members)
  }

  func json(group: Identifier?) -> JSON { JSON(context.roster.group(group)?.name) }
  func json(totals: [Money]) -> JSON { .object(totals.map { .init($0.currency.code, JSON($0.decimal)) }) }
}
