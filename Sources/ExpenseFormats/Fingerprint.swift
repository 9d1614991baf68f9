import ExpenseModel

/// FNV-1a in 128 bits, blind to the case of ASCII letters. It is part of the stored format: rows are known by it.
struct Fingerprint {
  private var hash: UInt128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d

  init(_ amount: Money, isExpense: Bool, _ words: String, payers: [Identifier]) {
    mix(amount.currency.code)
    mix(UInt64(amount.minor) << 1 | (isExpense ? 0 : 1))
    mix(words)
    // A sum, so that the order of the columns does not matter.
    mix(payers.reduce(0) { $0 &+ $1.low &* 3 })
  }

  init(_ phrase: String) { mix(phrase) }

  private mutating func mix(_ value: UInt64) { hash = (hash ^ UInt128(value)) &* (1 << 88 + 0x13b) }

  private mutating func mix(_ text: String) {
    for byte in text.utf8 { mix(UInt64(byte.isASCII && byte.isLetter ? byte.lowercased : byte)) }
    mix(0)
  }

  /// The day leads, so that the rows of a statement land side by side in the books' indexes.
  func identifier(on day: Day?) -> Identifier {
    var last = self
    for _ in 0..<8 { last.mix(UInt64(last.hash >> 64)) }
    let lead = UInt64(day.map { $0.number + 1 << 16 } ?? 0) << 44
    return Identifier(
      high: (lead | UInt64(last.hash >> 84)) & ~0xf000 | 0x8000,
      low: UInt64(truncatingIfNeeded: last.hash) >> 2 | 1 << 63)
  }
}

/// Tells like rows apart by how many came before.
struct Occurrences {
  private var seen: Set<Identifier> = []
  /// How often each came again after its first time.
  private var repeats: [Identifier: UInt64] = [:]

  mutating func expect(_ count: Int) { seen.reserveCapacity(count) }

  mutating func next(_ id: Identifier) -> Identifier {
    guard !seen.insert(id).inserted else { return id }
    let count = repeats[id, default: 0] + 1
    repeats[id] = count
    return Identifier(high: id.high, low: id.low ^ count)
  }
}
