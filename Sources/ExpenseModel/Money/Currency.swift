/// An ISO 4217 currency.
///
///     Currency("jpy")?.code  // "JPY"
public struct Currency: Hashable, Comparable, Sendable {
  /// The three letters of the code, the first highest. Books compare and hash millions of these.
  private let letters: UInt32

  /// Fails for anything that is not an ISO 4217 code, in either case. A code withdrawn long ago, such as "DEM", must
  /// be in capitals, since many of those are also words.
  public init?(_ code: String) {
    guard code.utf8.count == 3 else { return nil }
    letters = CodeList.pack(code.utf8.lazy.map(Self.capital))
    guard Self.codes.contains(letters) || (isWithdrawn && code == self.code) else { return nil }
  }

  /// Whether it ended so long ago that it counts only where a file calls it a currency.
  package var isWithdrawn: Bool { Self.withdrawnCodes.contains(letters) }

  /// The three capital letters, such as "EUR".
  public var code: String {
    String(unsafeUninitializedCapacity: 3) { bytes in
      for index in 0..<3 { bytes[index] = UInt8(truncatingIfNeeded: letters >> (16 - 8 * index)) }
      return 3
    }
  }

  /// How many digits follow the decimal mark: 0 for yen, 3 for dinars.
  public var decimals: Int {
    if Self.withNoDecimals.contains(letters) { return 0 }
    if Self.withThreeDecimals.contains(letters) { return 3 }
    return Self.withFourDecimals.contains(letters) ? 4 : 2
  }

  private static let withNoDecimals = CodeList(
    "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF", "ADP BEF BYB BYR ESP GRD ITL LUF MGF PTE TRL"
  )
  private static let withThreeDecimals = CodeList("BHD IQD JOD KWD LYD OMR TND")
  private static let withFourDecimals = CodeList("CLF UYW")

  /// How many of the smallest unit make one whole unit.
  package var minorPerUnit: Int { (0..<decimals).reduce(1) { power, _ in power * 10 } }

  /// Currencies sort by their codes.
  public static func < (left: Self, right: Self) -> Bool { left.letters < right.letters }

  private static func capital(_ byte: UInt8) -> UInt8 {
    let place = byte &- UInt8(ascii: "a")
    return place < 26 ? UInt8(ascii: "A") + place : byte
  }
}

extension Currency: CustomStringConvertible {
  /// The code.
  public var description: String { code }
}
