import ExpenseModel
import ExpenseStore
import IntentParser

extension LimitIntent {
  /// Of several stretches of leftover words, one that names an expense is the name and the rest is chatter.
  func spokenName(_ parser: PhraseParser) -> String? {
    let runs = details.wording.description?.split(separator: ", ").map(String.init) ?? []
    return name ?? runs.first { parser.category(of: $0) != nil } ?? runs.last
  }
}

extension Desk {
  func amount(of intent: LimitIntent, usually currency: Currency?) throws -> Money {
    guard let spoken = intent.details.amount else {
      throw Prompt(.budget(.limitAmount)).accepting { request, reading, _ in
        // "50 a week" reads as a schedule when it stands alone.
        guard case .limit(var intent) = request.intent, case .schedule(let answer) = reading.intent,
          answer.action == .add, answer.details.wording.description == nil, reading.strays.isEmpty
        else { return false }
        intent.details.merge(answer.details)
        intent.recurrence.merge(answer.recurrence)
        request.intent = .limit(intent)
        return true
      }
    }
    let named = intent.details.spokenCurrencies
    let currency = try named.isEmpty ? currency ?? currencyOrHome([]) : currencyOrHome(named)
    // "two fifty" is as likely 250 as 2.50 when it is a limit, but "twelve fifty" a week is small change.
    let small = try money(spoken, in: currency, isCostly: false)
    let isBrief = [.day, .week].contains(intent.recurrence.unit) && !intent.details.wording.isCostly
    let isPlain = intent.action == .afford || isBrief && small.minor >= 10 * currency.minorPerUnit
    return try positive(isPlain ? small : money(spoken, in: currency, isCostly: true))
  }

  /// When a limit starts afresh. Unless a day is spoken, that is when the calendar's own period does.
  func renewal(_ intent: LimitIntent, keeping old: Recurrence? = nil) throws -> Recurrence? {
    let spoken = intent.recurrence
    let implied: TimeUnit? = !spoken.weekdays.isEmpty ? .week : spoken.days.isEmpty ? nil : .month
    guard !intent.isOneOff else { return nil }
    guard let unit = spoken.unit ?? implied ?? old.map({ $0.unit == .week ? .week : .month }) else { return nil }
    var terms = spoken
    terms.unit = unit
    let (length, step) = try terms.length()
    let start =
      try intent.start.map { try day($0, $0.day == nil && step == .week && length > 1 ? .ahead : .back) }
      ?? (step == .week ? today.startOfWeek : calendarSpan(unit).lowerBound)
    let recurrence = Recurrence(every: length, step, anchor: start, days: step == .week ? spoken.weekdays : spoken.days)
    guard recurrence.isSound, recurrence.days.count <= 1 else { throw Refusal.budget(.unclearRecurrence) }
    guard let day = intent.start?.day, step == .month else { return recurrence }
    return Recurrence(every: length, step, anchor: start, days: [day])
  }

  /// The limits that a name could mean. The open group's come before the user's own, and those before the rest.
  func candidates(_ intent: LimitIntent, named name: String?) throws -> [Limit] {
    var found = try limits(in: intent.details.group.map { try group($0).id })
    if intent.details.isPersonal { found.removeAll { $0.scope != nil } }
    if let name { found = try limits(named: name, among: found) }
    let open = try books.openGroup()
    return [open, nil].lazy.map { scope in found.filter { $0.scope == scope } }.first { !$0.isEmpty } ?? found
  }

  func limit(_ intent: LimitIntent, named name: String?) throws -> Limit {
    let found = try candidates(intent, named: name)
    guard let first = found.first else { throw Refusal.budget(.noSuchLimit(name)) }
    guard found.count > 1 else { return first }
    if let chosen = found.first(where: { $0.id == request.chosenRecord }) { return chosen }
    throw choice(among: found.map { ($0.id, Words(folded: $0.words), $0.scope) }, asking: .whichLimit(found))
  }

  /// Asks which of some records is meant. The answer is a position, a name or a group.
  func choice(among items: [(id: Identifier, name: Words, group: Identifier?)], asking question: BudgetQuestion)
    -> Prompt
  {
    let options = items.map { item in
      let isOnlyOne = items.count { $0.group == item.group } == 1
      return Prompt.Option(isOnlyOne ? item.group.map { .group($0) } ?? .personal : .listed) {
        $0.chosenRecord = item.id
      }
    }
    return Prompt(.budget(question), options: options).accepting { request, reading, line in
      let named = reading.intent.details.first?.amount == nil ? Words(line).pick(from: items, by: \.name) : []
      let numbered = Int(line).flatMap { (1...items.count).contains($0) ? items[$0 - 1] : nil }
      guard let item = numbered ?? (named.count == 1 ? named[0] : nil) else { return false }
      request.chosenRecord = item.id
      return true
    }
  }
}

extension SpokenRecurrence {
  /// The interval in days, weeks or months.
  func length() throws -> (count: Int, unit: Recurrence.Unit) {
    let count = count ?? 1
    guard !isContradictory, (1...Recurrence.intervalLimit).contains(count), let unit else {
      throw Refusal.budget(.unclearRecurrence)
    }
    return switch unit {
    case .day: (count, .day)
    case .week, .weekend: (count, .week)
    case .fortnight: (count * 2, .week)
    case .month: (count, .month)
    case .quarter: (count * 3, .month)
    case .year: (count * 12, .month)
    }
  }
}

extension Request {
  /// The limit or schedule that the user picked from those offered.
  var chosenRecord: Identifier? {
    get {
      switch intent {
      case .limit(let intent): intent.choice.flatMap(Identifier.init(text:))
      case .schedule(let intent): intent.choice.flatMap(Identifier.init(text:))
      default: nil
      }
    }
    set {
      if case .limit(var chosen) = intent {
        chosen.choice = newValue?.text
        intent = .limit(chosen)
      } else if case .schedule(var chosen) = intent {
        chosen.choice = newValue?.text
        intent = .schedule(chosen)
      }
    }
  }
}
