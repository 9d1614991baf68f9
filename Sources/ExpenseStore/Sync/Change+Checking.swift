import ExpenseModel

/// What a change from a folder must satisfy. Each is judged alone, so every device keeps the same ones in any order.
extension Change {
  static let clockLimit = 1 << 62
  private static let fieldLimit = 1000
  private static let nameLimit = 4000
  private static let kindLengths = 1...64
  private static let visibleASCII = UInt8(ascii: "!")...UInt8(ascii: "~")
  private static let minutesOfDay = 0..<24 * 60
  /// A payment of a plan may sum up many entries, so it may be larger than any one.
  private static let plannedAmounts = 0..<Money.limit * 1000
  /// These are read without regard to scope, so a group's folder may not bring them.
  private static let personalKinds = [
    Person.kind, Preferences.kind, Shortcut.kind, Category.kind, CategoryRule.kind, Rating.kind,
  ]

  func belongs(to group: Identifier) -> Bool {
    scope == group && (kind == Entry.kind || !Self.personalKinds.contains(kind))
  }

  var isSound: Bool {
    let members = fields.members
    // A derived change has its time, negated, for a clock.
    let earliestClock = -(Self.clockLimit >> Self.counterBits)
    guard (earliestClock...Self.clockLimit).contains(clock), record != .blank, scope != .blank else { return false }
    guard Self.kindLengths.contains(kind.utf8.count), kind.utf8.allSatisfy(Self.visibleASCII.contains) else {
      return false
    }
    guard (1...Self.fieldLimit).contains(members.count), Set(members.lazy.map(\.key)).count == members.count else {
      return false
    }
    switch kind {
    case Entry.kind: return members.allSatisfy(isSoundInEntry)
    case Group.kind: return scope == record && (!sets("name") || hasName)
    case MemberName.kind, Person.kind: return !sets("name") || hasName
    case RateSeries.kind: return isSoundInRates
    default: return true
    }
  }

  /// The receipts that the change gives an entry.
  var receipts: [String] { kind == Entry.kind ? fields["receipts"].elements.compactMap(\.string) : [] }

  private var hasName: Bool { fields["name"].string.map { $0.utf8.count <= Self.nameLimit } ?? false }

  private func isSoundInEntry(_ field: JSON.Member) -> Bool {
    switch field.key {
    case Self.moneyField:
      guard let entry = Entry(id: record, scope: scope, fields: [field.key: field.value, "day": "1970-01-01"]) else {
        return false
      }
      return entry.charged?.minor ?? 1 > 0 && entry.plan.count <= Entry.sharerLimit
        && entry.plan.allSatisfy { Self.plannedAmounts.contains($0.minor) }
        && entry.split?.parts.count ?? 0 <= Entry.sharerLimit
    case "day": return field.value.day != nil
    case "minute": return field.value.isNull || field.value.int.map(Self.minutesOfDay.contains) == true
    case "receipts": return field.value.elements.allSatisfy { $0.string?.isPlainFileName == true }
    default: return true
    }
  }

  /// A series' identifier derives from its scope, so that a group's rates cannot take the place of the user's own.
  private var isSoundInRates: Bool {
    guard sets("pair") else { return true }
    guard let pair = fields["pair"].string.flatMap(CurrencyPair.init(text:)) else { return false }
    return fields.members.compactMap { Day(iso: $0.key) }.allSatisfy {
      RateSeries(pair, year: $0.parts.year, scope: scope).id == record
    }
  }
}

extension String {
  private static let fileNameLengths = 1...160

  /// Whether this names a file inside a folder, and can name nothing else.
  var isPlainFileName: Bool {
    Self.fileNameLengths.contains(utf8.count) && !hasPrefix(".")
      && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }
  }
}
