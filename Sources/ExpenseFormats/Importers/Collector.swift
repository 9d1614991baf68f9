import ExpenseModel

/// Gathers a file's rows as entries, with the rounding and the identifiers that every importer needs.
struct Collector {
  /// A row that says who paid and for whom. Each side is divided by its weights.
  struct Bill {
    var amount: Money
    var isRepayment = false
    var payers: [(name: String, weight: Ratio)]
    var sharers: [(name: String, weight: Ratio)]
    /// What was handed over, where `amount` is its worth in the group's currency.
    var original: Money?
  }

  private struct Account: Hashable {
    let person: Identifier
    let currency: Currency
  }

  /// Stands for the user in a file that has no name for them.
  static let owner = Identifier(high: 0, low: 1)
  /// Exact shares are reckoned in this many parts of a smallest unit.
  static let grain: Int128 = 1_000_000_000

  var file: ImportedFile
  private var people: [String: Identifier] = [:]
  private var occurrences = Occurrences()
  private var repeated = RepeatedParts()
  /// How much less than their exact shares each person has been given so far.
  private var shortfalls: [Account: Int128] = [:]

  init(_ format: ImportedFile.Format, expecting count: Int = 0) {
    file = ImportedFile(format)
    file.entries.reserveCapacity(count)
  }

  mutating func person(_ name: String, at place: FilePlace) throws(FormatFault) -> Identifier {
    if let known = people[name] { return known }
    guard !name.isEmpty else { throw FormatFault(.nobody, at: place) }
    guard file.people.count < Entry.sharerLimit else { throw FormatFault(.tooManyPeople, at: place) }
    return enrol(name, as: name.meansOwner ? Self.owner : Identifier(naming: name.lowercased()))
  }

  /// Someone in a list of members, where "Yo" and "Io" are two people although each says "me".
  mutating func member(_ name: String, at place: FilePlace) throws(FormatFault) -> Identifier {
    guard people[name] == nil, file.owner != nil, name.meansOwner else { return try person(name, at: place) }
    return enrol(name, as: Identifier(naming: name.lowercased()))
  }

  private mutating func enrol(_ name: String, as id: Identifier) -> Identifier {
    people[name] = id
    if id == Self.owner { file.owner = id }
    if !file.people.contains(where: { $0.id == id }) {
      // In another app's file, "Me" may turn out to be somebody else, who then needs the name.
      file.people.append(Person(id: id, name: id == Self.owner && file.format == .quickspend ? "" : name))
    }
    return id
  }

  /// Whole units as money, noting any rounding.
  mutating func money(_ units: Ratio, _ currency: Currency, at place: FilePlace) throws(FormatFault) -> Money {
    try Money(written: units, currency, at: place, noting: &file.remarks)
  }

  /// Books a bill at its worth in the group's currency, as the app did, so that payments in that currency clear it.
  mutating func convert(_ bill: inout Bill, to worth: Ratio?, in currency: Currency, at place: FilePlace)
    throws(FormatFault)
  {
    guard let worth, currency != bill.amount.currency, bill.amount.minor != 0 else { return }
    let converted = try money(bill.amount.minor < 0 ? worth.magnitude.negated : worth.magnitude, currency, at: place)
    guard converted.minor != 0 else { return }
    bill.original = bill.amount.magnitude
    bill.amount = converted
  }

  /// Rounds exact parts to a total. Odd units go to whoever is furthest behind, so that balances never drift
  /// from those of a tool that rounds only at the end.
  mutating func round(_ exact: [(person: Identifier, grains: Int128)], to total: Money) -> [Share] {
    let floors = exact.map { $0.grains / Self.grain - ($0.grains % Self.grain < 0 ? 1 : 0) }
    var shares = zip(exact, floors).map { Share($0.person, Int($1)) }
    let inexact = exact.indices.filter { exact[$0].grains % Self.grain != 0 }
    func account(_ index: Int) -> Account { Account(person: exact[index].person, currency: total.currency) }
    for index in inexact { shortfalls[account(index), default: 0] += exact[index].grains - floors[index] * Self.grain }
    let queue = inexact.sorted { shortfalls[account($0), default: 0] > shortfalls[account($1), default: 0] }
    for index in queue.prefix(max(0, total.minor - shares.total)) {
      shares[index].minor += 1
      shortfalls[account(index), default: 0] -= Self.grain
    }
    return shares
  }

  /// A negative bill is money coming back. Nil for a bill of nothing, which is noted as left out.
  mutating func entry(_ bill: Bill, on day: Day, _ description: String, at place: FilePlace) throws(FormatFault)
    -> Entry?
  {
    guard bill.amount.minor != 0 else {
      file.remarks.append(.leftOut(place))
      return nil
    }
    let isBack = bill.amount.minor < 0
    let paid = try divide(bill.amount, among: bill.payers, sign: -1, at: place)
    let owed = try divide(bill.amount, among: bill.sharers, sign: 1, at: place)
    let costKind: Entry.Kind = isBack ? .refund : .expense
    let isReversed = isBack && bill.isRepayment
    var entry = Entry(
      id: Self.owner, kind: bill.isRepayment ? .transfer : costKind, amount: bill.amount.magnitude,
      paid: isReversed ? owed : paid, owed: isReversed ? paid : owed, day: day, description: description)
    entry.charged = bill.original
    if !bill.isRepayment, bill.sharers.allSatisfy({ $0.weight == bill.sharers[0].weight }), owed.count > 1 {
      entry.split = SplitRule(parts: owed.map { SplitRule.Part($0.person) })
    }
    return entry
  }

  /// Adds an entry under an identifier made from what it says and from how many like it came before.
  mutating func add(_ entry: consuming Entry, at place: FilePlace) throws(FormatFault) {
    guard entry.isSound else { throw FormatFault(.unbalanced, at: place) }
    let fingerprint = Fingerprint(
      entry.amount, isExpense: entry.kind == .expense, entry.description, payers: entry.paid.people)
    entry.id = occurrences.next(fingerprint.identifier(on: entry.day))
    entry.origin = .imported
    if let category = entry.category, category.isEmpty { entry.category = nil }
    repeated.share(in: &entry)
    file.entries.append(entry)
  }

  /// `sign` is how a share moves the person's cost.
  private mutating func divide(
    _ amount: Money, among parts: [(name: String, weight: Ratio)], sign: Int, at place: FilePlace
  ) throws(FormatFault) -> [Share] {
    guard let weights = try? parts.map(\.weight).sum(), weights.isPositive, !parts.contains(where: \.weight.isNegative)
    else { throw FormatFault(.nobody, at: place) }
    var exact: [(person: Identifier, grains: Int128)] = []
    for part in parts {
      guard let share = try? Ratio(sign * amount.minor) * part.weight / weights,
        let grains = try? share * Ratio(Int(Self.grain))
      else { throw FormatFault(.tooLarge, at: place) }
      exact.append((try person(part.name, at: place), grains.numerator / grains.denominator))
    }
    return round(exact, to: Money(sign * amount.minor, amount.currency)).map { Share($0.person, abs($0.minor)) }
      .merged()
  }
}

extension ImportedFile {
  /// Whether one of its people is called "Me" or the like, which is no name to give the user.
  package func isCalledMe(_ person: Identifier) -> Bool { person == Collector.owner }
}

extension String {
  /// Whether a name says "me". It goes into fingerprints, so it forgives only the accents that 1.0.0 did here, and Mẹ
  /// and Yō stay names.
  fileprivate var meansOwner: Bool {
    let forgiven = "ćčęěıłőśšşș".unicodeScalars
    let hasRareLetter = lowercased().unicodeScalars.contains { scalar in
      scalar.value > 0xff && scalar.properties.isAlphabetic && !forgiven.contains(scalar)
    }
    return !hasRareLetter && Sayings.me.isWhole(Words(self))
  }

  /// A category as a file gives it; nil for one such as "General" that says nothing.
  var asCategory: String? { isEmpty || Sayings.noCategory.isWhole(Words(self)) ? nil : self }
}
