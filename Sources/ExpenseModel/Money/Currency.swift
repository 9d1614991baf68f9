/// An ISO 4217 currency.
package struct Currency: Hashable, Comparable, Sendable {
  package let code: String

  /// Fails for anything that is not an ISO 4217 code, in either case.
  package init?(_ code: String) {
    let upper = code.utf8.allSatisfy { $0 < 97 } ? code : code.uppercased()
    guard upper.utf8.count == 3, Self.codes.contains(upper) else { return nil }
    self.code = upper
  }

  /// How many digits follow the decimal mark: 0 for yen, 3 for dinars.
  package var decimals: Int {
    switch code {
    case "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "UYI", "VND", "VUV", "XAF", "XOF",
      "XPF":
      0
    case "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND": 3
    case "CLF", "UYW": 4
    default: 2
    }
  }

  /// How many of the smallest unit make one whole unit.
  package var minorPerUnit: Int { (0..<decimals).reduce(1) { power, _ in power * 10 } }

  package static func < (left: Self, right: Self) -> Bool { left.code < right.code }
}
