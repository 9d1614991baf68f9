/// XXH64 with a seed of zero. It catches damage, not forgery: whoever can write the folder can write any change.
package enum Checksum {
  private static let primes: (UInt64, UInt64, UInt64, UInt64, UInt64) = (
    0x9e37_79b1_85eb_ca87, 0xc2b2_ae3d_27d4_eb4f, 0x1656_67b1_9e37_79f9, 0x85eb_ca77_c2b2_ae63, 0x27d4_eb2f_1656_67c5
  )

  static let digitCount = 16

  /// Always `digitCount` hexadecimal digits.
  package static func of(_ bytes: ArraySlice<UInt8>) -> String {
    let digits = String(bytes.withUnsafeBytes(hash), radix: 16)
    return String(repeating: "0", count: digitCount - digits.count) + digits
  }

  private static func hash(_ bytes: UnsafeRawBufferPointer) -> UInt64 {
    let (p1, p2, p3, p4, p5) = primes
    var offset = 0
    func rotated(_ value: UInt64, _ bits: UInt64) -> UInt64 { value &<< bits | value &>> (64 - bits) }
    func round(_ lane: UInt64, _ input: UInt64) -> UInt64 { rotated(lane &+ input &* p2, 31) &* p1 }
    func word() -> UInt64 {
      offset += 8
      return bytes.loadUnaligned(fromByteOffset: offset - 8, as: UInt64.self).littleEndian
    }
    var hash = p5
    if bytes.count >= 32 {
      var (a, b, c, d) = (p1 &+ p2, p2, UInt64(0), 0 &- p1)
      while offset + 32 <= bytes.count {
        (a, b, c, d) = (round(a, word()), round(b, word()), round(c, word()), round(d, word()))
      }
      hash = rotated(a, 1) &+ rotated(b, 7) &+ rotated(c, 12) &+ rotated(d, 18)
      for lane in [a, b, c, d] { hash = (hash ^ round(0, lane)) &* p1 &+ p4 }
    }
    hash &+= UInt64(bytes.count)
    while offset + 8 <= bytes.count { hash = rotated(hash ^ round(0, word()), 27) &* p1 &+ p4 }
    if offset + 4 <= bytes.count {
      let half = UInt64(bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self).littleEndian)
      hash = rotated(hash ^ (half &* p1), 23) &* p2 &+ p3
      offset += 4
    }
    for byte in bytes[offset...] { hash = rotated(hash ^ (UInt64(byte) &* p5), 11) &* p1 }
    hash = (hash ^ hash >> 33) &* p2
    hash = (hash ^ hash >> 29) &* p3
    return hash ^ hash >> 32
  }
}
