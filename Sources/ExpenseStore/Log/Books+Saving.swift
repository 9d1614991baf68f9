import ExpenseModel

extension Books {
  package func setRotation(_ rotation: Int, among people: [Identifier]) throws {
    try setLocalValue(JSON(rotation % people.count), for: rotationKey(people))
  }

  /// Stores rates, each replacing any for the same two currencies and day. Returns how many were new or different.
  @discardableResult
  package func save(_ rates: [Rate], scope: Identifier? = nil) throws -> Int {
    var changed: [Identifier: RateSeries] = [:]
    var count = 0
    for rate in rates {
      let blank = RateSeries(CurrencyPair(rate.from, rate.to), year: rate.day.parts.year, scope: scope)
      if changed[blank.id] == nil { changed[blank.id] = try record(RateSeries.self, blank.id) ?? blank }
      let ratio = try rate.from < rate.to ? rate.ratio : .one / rate.ratio
      guard Ratio(text: ratio.text) != nil else { throw ArithmeticFault.tooLarge }
      if changed[blank.id]?.rates.updateValue(ratio, forKey: rate.day) != ratio { count += 1 }
    }
    for series in changed.values { try save(series) }
    return count
  }

  /// Stores a person as the roster gave them, without the letter that tells them from a namesake.
  package func save(shown person: Person) throws {
    var stored = person
    if try roster().person(person.id)?.name == person.name {
      stored.name = try storedRoster().person(person.id)?.name ?? person.name
    }
    try save(stored)
  }

  /// The same for a group.
  package func save(shown group: Group) throws {
    var stored = group
    if try roster().group(group.id)?.name == group.name {
      stored.name = try storedRoster().group(group.id)?.name ?? group.name
    }
    try save(stored)
  }

  /// Stores a record of any kind but an entry, unless the books hold it. Says whether it was stored.
  package func adopt(_ record: RawRecord) throws -> Bool {
    let history = try changes(of: record.id)
    guard try fate(of: record.id) != .known, history.allSatisfy({ $0.kind == record.kind && $0.scope == record.scope })
    else { return false }
    var fields = record.fields
    guard !history.isEmpty else {
      try log(derivedChange(fields, to: record.id, kind: record.kind, scope: record.scope), among: [])
      return true
    }
    fields[Change.deletedField] = .null
    try append(change(fields, to: record.id, kind: record.kind, scope: record.scope), after: history)
    return true
  }
}
