/// A UUID. It names a person, group, entry, change or device alike on every device.
package struct Identifier: Hashable, Comparable, Sendable {
  package let high: UInt64
  package let low: UInt64

  package init(high: UInt64, low: UInt64) {
    self.high = high
    self.low = low
  }

  /// The same identifier for the same name on every device, so that two devices make one record and not two.
  package init(naming name: String, within parent: Identifier? = nil) {
    // FNV-1a in 128 bits. It guards against accidents, not attackers.
    var hash: UInt128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d
    for byte in Array((parent?.text ?? "").utf8) + name.utf8 + repeatElement(0, count: 8) {
      hash = (hash ^ UInt128(byte)) &* (1 << 88 + 0x13b)
    }
    self.init(high: UInt64(hash >> 64) & ~0xf000 | 0x8000, low: UInt64(truncatingIfNeeded: hash) >> 2 | 1 << 63)
  }

  /// Reads 32 hexadecimal digits.
  package init?(text: String) {
    guard text.utf8.count == 32 else { return nil }
    var value: UInt128 = 0
    for byte in text.utf8 {
      switch byte {
      case 48...57: value = value << 4 | UInt128(byte - 48)
      case 97...102: value = value << 4 | UInt128(byte - 87)
      default: return nil
      }
    }
    self.init(high: UInt64(value >> 64), low: UInt64(truncatingIfNeeded: value))
  }

  package var text: String {
    String(unsafeUninitializedCapacity: 32) { buffer in
      for index in 0..<32 {
        let digit = UInt8((index < 16 ? high : low) >> UInt64(60 - index % 16 * 4) & 15)
        buffer[index] = digit + (digit < 10 ? 48 : 87)
      }
      return 32
    }
  }

  package static func < (left: Self, right: Self) -> Bool { (left.high, left.low) < (right.high, right.low) }
}

/// Makes version 7 UUIDs in rising order, which keeps inserts at the end of SQLite's indexes.
package struct IdentifierSource: Sendable {
  private var tick: UInt64 = 0
  private var random = UInt64.random(in: 0 ... .max)

  package init() {}

  package mutating func next(milliseconds: Int) -> Identifier {
    tick = max(tick + 1, UInt64(max(0, milliseconds)) << 12)
    // An odd step visits every value, so one random seed serves a whole import.
    random &+= 0x9e37_79b9_7f4a_7c15
    return Identifier(high: (tick >> 12) << 16 | 0x7000 | tick & 0xfff, low: random >> 2 | 1 << 63)
  }
}
