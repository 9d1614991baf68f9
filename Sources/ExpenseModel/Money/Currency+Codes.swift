extension Currency {
  /// The currency of a country, by its ISO 3166 code.
  package init?(country: String) {
    guard country.utf8.count == 2 else { return nil }
    let code: String? =
      switch country {
      case "CC", "CX", "HM", "KI", "NF", "NR", "TV": "AUD"
      case "LI": "CHF"
      case "FO", "GL": "DKK"
      case "AD", "AT", "AX", "BE", "BG", "BL", "CY", "DE", "EE", "ES", "FI", "FR", "GF", "GP", "GR", "HR", "IE", "IT",
        "LT", "LU", "LV", "MC", "ME", "MF", "MQ", "MT", "NL", "PM", "PT", "RE", "SI", "SK", "SM", "TF", "VA", "YT":
        "EUR"
      case "GG", "GS", "IM", "JE": "GBP"
      case "PS": "ILS"
      case "EH": "MAD"
      case "BV", "SJ": "NOK"
      case "CK", "NU", "PN", "TK": "NZD"
      case "AS", "BQ", "EC", "FM", "GU", "IO", "MH", "MP", "PR", "PW", "SV", "TC", "TL", "UM", "VG", "VI": "USD"
      case "CF", "CG", "CM", "GA", "GQ", "TD": "XAF"
      case "AG", "AI", "DM", "GD", "KN", "LC", "MS", "VC": "XCD"
      case "CW", "SX": "XCG"
      case "BF", "BJ", "CI", "GW", "ML", "NE", "SN", "TG": "XOF"
      case "NC", "PF", "WF": "XPF"
      default: CodeList(Self.national).code(startingWith: country)
      }
    self.init(code ?? "")
  }

  static let codes = CodeList(national, others)
  static let withdrawnCodes = CodeList(withdrawn)

  /// Codes that begin with the code of the country that uses them.
  private static let national: StaticString = """
    AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CLP CNY
    COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR ILS
    INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT
    MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR
    SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES
    VND VUV WST YER ZAR ZMW ZWG
    """

  /// Shared currencies, funds, metals, and codes withdrawn recently enough to be in old books.
  private static let others: StaticString = """
    ANG BGN BOV CHE CHW CLF COU CUC EUR HRK MXV SLL SVC USN UYI UYW VED XAF XAG XAU XBA XBB XBC XBD XCD XCG XDR XOF
    XPD XPF XPT XSU XUA ZWL
    """

  /// Currencies that ended with the euro or since, which only old files hold.
  private static let withdrawn: StaticString = """
    ADP AFA ATS AZM BEF BGL BYB BYR CSD CYP DEM ECS EEK ESP FIM FRF GHC GRD GWP IEP ITL LTL LUF LVL MGF MRO MTL MZM
    NLG PTE ROL RUR SDD SIT SKK SRG STD TMM TRL VEB VEF YUM ZMK ZWD ZWN ZWR
    """
}

/// Three-letter codes, each packed into a number and kept in order.
struct CodeList {
  private let sorted: [UInt32]

  /// Each list has one space or line break between its codes.
  init(_ lists: StaticString...) {
    sorted = lists.flatMap { list in
      list.withUTF8Buffer { bytes in stride(from: 0, to: bytes.count, by: 4).map { Self.pack(bytes[$0..<$0 + 3]) } }
    }.sorted()
  }

  static func pack(_ letters: some Sequence<UInt8>) -> UInt32 { letters.reduce(0) { $0 << 8 | UInt32($1) } }

  func contains(_ code: UInt32) -> Bool {
    var low = 0
    var high = sorted.count
    while low < high {
      let middle = (low + high) >> 1
      if sorted[middle] < code { low = middle + 1 } else { high = middle }
    }
    return low < sorted.count && sorted[low] == code
  }

  func code(startingWith twoLetters: String) -> String? {
    let start = Self.pack(twoLetters.utf8)
    return sorted.first { $0 >> 8 == start }.map { twoLetters + String(Unicode.Scalar(UInt8(truncatingIfNeeded: $0))) }
  }
}
