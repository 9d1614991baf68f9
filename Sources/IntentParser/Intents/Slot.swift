/// A name that a grammar can fill, by `{slot: words}` or by `@slot=value`.
enum Slot: String, CaseIterable {
  // Numbers and money.
  case digits, value, scale, half, decimals, cents, number, subunits, currency, term, operation, amount, percent
  case denominator, adjustment, each, count, charged, alternative, above, below, base, quote, stars
  // Names.
  case known, pronoun, stranger, who, group, name, title
  // Days.
  case date, period, day, month, year, weekday, unit, offset, relation, first, second, until, time, hour, minute,
    meridiem, against
  // Entries.
  case kind, payer, payment, receiver, companion, sharer, beneficiary, excluded, named, retracted, portion, weight, rest
  case continued, item, ratio, ways, shared, treat, owner, personal, mention, evidence, note, tag, category, everything
  // A household: accounts, goals, parts of a receipt, and who earned or will pay back.
  case into, own, holding, goal, part, earner, repayer
  // A cost that is split by days: that it is, the days that it covers, and that their nights are counted.
  case days, covering, nights
  // Commands.
  case action, target, field, subject, option, path, source
  // Conditions of a question, and new texts of an edit.
  case without, account, unapplied, change
  // Limits and schedules.
  case recurrence, start, varies, envelope
  // How a clause sits in the phrase.
  case ignored, polite, queried, aside, thing, glue, mood, revision, retraction

  static let all = allCases
  static let ofEveryIntent: Set<Slot> = [
    .action, .value, .polite, .queried, .aside, .thing, .glue, .mood, .revision, .retraction,
  ]

  /// The position among all slots, which is the byte that the compiler stores a case as.
  var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }

  var shape: Shape {
    switch self {
    case .ignored, .polite, .queried, .aside, .varies, .half, .rest, .continued, .item, .shared, .personal, .everything,
      .thing, .glue, .revision, .retraction, .own, .days, .nights:
      .flag
    case .value, .scale, .denominator, .offset: .integer
    case .digits, .known, .stranger, .name, .title, .note, .tag, .category, .currency, .action, .subject, .option,
      .path, .source, .envelope, .account, .unapplied, .into, .goal, .repayer:
      .text
    case .number, .decimals, .cents, .subunits, .percent, .count, .weight, .ways, .day, .month, .year, .weekday, .first,
      .second, .hour, .minute, .stars:
      .parts([.digits, .value, .scale, .half, .decimals, .cents])
    case .amount, .term, .charged, .alternative, .above, .below, .base, .quote:
      .parts([.number, .subunits, .currency, .term, .operation])
    case .adjustment: .parts([.operation, .percent, .amount])
    case .who, .payer, .receiver, .companion, .sharer, .beneficiary, .excluded, .named, .retracted, .owner, .earner:
      .parts([.known, .pronoun, .stranger])
    case .group, .mention: .parts([.known, .name])
    case .payment: .parts([.who, .amount, .rest, .each])
    case .portion:
      .parts([.who, .amount, .percent, .weight, .number, .denominator, .rest, .operation, .item, .days, .unit, .payer])
    case .ratio: .parts([.weight, .percent])
    case .recurrence: .parts([.unit, .count, .weekday, .day, .month, .relation])
    case .date, .until, .start:
      .parts([.day, .month, .year, .weekday, .unit, .offset, .count, .relation, .first, .second])
    case .period, .against, .covering: .parts([.date, .until, .month, .year, .unit, .offset, .count, .relation])
    case .time: .parts([.hour, .minute, .meridiem, .offset])
    case .target:
      .parts([
        .number, .name, .date, .period, .amount, .who, .group, .kind, .target, .first, .second, .count, .everything,
        .shared, .rest, .above, .below, .account, .own, .category, .payer,
      ])
    case .holding: .parts([.account, .own, .name, .amount, .operation])
    case .part: .parts([.amount, .percent, .number, .denominator, .rest, .name])
    case .without: .parts([.weekday, .who, .group])
    case .change: .parts([.field, .title])
    case .operation: .choice(of: Operation.self)
    case .each: .choice(of: EntryDetails.Each.self)
    case .kind: .choice(of: EntryDetails.Kind.self)
    case .treat: .choice(of: Sharing.Treat.self)
    case .evidence: .choice(of: Evidence.self)
    case .pronoun: .choice(of: SpokenPerson.Pronoun.self)
    case .unit: .choice(of: TimeUnit.self)
    case .relation: .choice(of: TimeRelation.self)
    case .meridiem: .choice(["am", "pm"])
    case .field: .choice(of: EditIntent.Field.self)
    case .mood: .choice(of: Mood.self)
    }
  }

  /// What a slot holds. The grammar is checked against it.
  enum Shape {
    case flag, integer, text
    case choice([String])
    case parts(Set<Slot>)

    private static let integerLimit: UInt = 1_000_000_000_000

    static func choice<Choice: CaseIterable & RawRepresentable<String>>(of type: Choice.Type) -> Shape {
      .choice(Choice.allCases.map(\.rawValue))
    }

    func accepts(_ value: String) -> Bool {
      switch self {
      case .flag: value.isEmpty
      case .integer: Int(value).map { $0.magnitude <= Self.integerLimit } ?? false
      case .text: true
      case .choice(let values): values.contains(value)
      case .parts: false
      }
    }

    var expectation: String {
      switch self {
      case .flag: "no value"
      case .integer: "a whole number, as in @value=12"
      case .text: "text"
      case .choice(let values): "one of " + values.joined(separator: ", ")
      case .parts: "a pattern in braces, not a value"
      }
    }
  }
}
