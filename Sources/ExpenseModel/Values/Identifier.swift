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
    for var part in [parent?.text ?? "", name, "\0\0\0\0\0\0\0\0"] {
      part.withUTF8 { for byte in $0 { hash = (hash ^ UInt128(byte)) &* (1 << 88 + 0x13b) } }
    }
    self.init(high: UInt64(hash >> 64) & ~0xf000 | 0x8000, low: UInt64(truncatingIfNeeded: hash) >> 2 | 1 << 63)
  }

  /// Reads 32 hexadecimal digits.
  package init?(text: String) {
    var text = text
    let halves = text.withUTF8 { bytes -> (UInt64, UInt64)? in
      guard bytes.count == 32, let high = Self.number(bytes[..<16]), let low = Self.number(bytes[16...]) else {
        return nil
      }
      return (high, low)
    }
    guard let halves else { return nil }
    self.init(high: halves.0, low: halves.1)
  }

  private static func number(_ digits: Slice<UnsafeBufferPointer<UInt8>>) -> UInt64? {
    var value: UInt64 = 0
    var isSound: Bool = true
    for byte in UnsafeBufferPointer(rebasing: digits) {
      isSound = isSound && (byte &- UInt8(ascii: "0") < 10 || byte &- UInt8(ascii: "a") < 6)
      // A letter has bit 6 set, and is worth 9 more than its low four bits.
      value = value << 4 | UInt64((byte & 15) &+ (byte >> 6) &* 9)
    }
    return isSound ? value : nil
  }

  package var text: String {
    String(unsafeUninitializedCapacity: 32) { buffer in
      for (index, quarter) in [high >> 32, high, low >> 32, low].enumerated() {
        UnsafeMutableRawBufferPointer(buffer).storeBytes(
          of: Self.digits(UInt32(truncatingIfNeeded: quarter)).bigEndian, toByteOffset: index * 8, as: UInt64.self)
      }
      return 32
    }
  }

  /// Eight hexadecimal digits at once, a byte each.
  private static func digits(_ value: UInt32) -> UInt64 {
    var spread = UInt64(value)
    spread = (spread | spread << 16) & 0x0000_ffff_0000_ffff
    spread = (spread | spread << 8) & 0x00ff_00ff_00ff_00ff
    spread = (spread | spread << 4) & 0x0f0f_0f0f_0f0f_0f0f
    let letters = (spread + 0x0606_0606_0606_0606) >> 4 & 0x0101_0101_0101_0101
    return spread + 0x3030_3030_3030_3030 + letters * 39
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(high &* 31 &+ low) }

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
