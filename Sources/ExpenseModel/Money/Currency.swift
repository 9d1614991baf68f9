/// An ISO 4217 currency.
package struct Currency: Hashable, Comparable, Sendable {
  /// The three letters of the code, the first highest. Books compare and hash millions of these.
  private let letters: UInt32

  /// Fails for anything that is not an ISO 4217 code, in either case.
  package init?(_ code: String) {
    guard code.utf8.count == 3 else { return nil }
    letters = CodeList.pack(code.utf8.lazy.map { $0 &- 97 < 26 ? $0 - 32 : $0 })
    guard Self.codes.contains(letters) else { return nil }
  }

  package var code: String {
    String(unsafeUninitializedCapacity: 3) { bytes in
      for index in 0..<3 { bytes[index] = UInt8(truncatingIfNeeded: letters >> (16 - 8 * index)) }
      return 3
    }
  }

  /// How many digits follow the decimal mark: 0 for yen, 3 for dinars.
  package var decimals: Int {
    Self.whole.contains(letters) ? 0 : Self.thousandths.contains(letters) ? 3 : Self.finest.contains(letters) ? 4 : 2
  }

  private static let whole = CodeList("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF")
  private static let thousandths = CodeList("BHD IQD JOD KWD LYD OMR TND")
  private static let finest = CodeList("CLF UYW")

  /// How many of the smallest unit make one whole unit.
  package var minorPerUnit: Int { (0..<decimals).reduce(1) { power, _ in power * 10 } }

  package static func < (left: Self, right: Self) -> Bool { left.letters < right.letters }
}

extension Currency: CustomStringConvertible {
  package var description: String { code }
}
