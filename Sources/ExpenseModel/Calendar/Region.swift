/// What a POSIX locale name such as "en_IE.UTF-8" says about money and dates. The locale need not be installed.
package struct Region: Hashable, Sendable {
  package let language: String
  package let country: String

  package init(localeName: String) {
    let parts = localeName.prefix { $0 != "." && $0 != "@" }.split { $0 == "_" || $0 == "-" }
    language = parts.first?.lowercased() ?? ""
    country = parts.count > 1 ? parts[parts.count - 1].uppercased() : ""
  }

  package var currency: Currency? { Currency(country: country) }

  /// When the year for personal income tax starts.
  package var taxYearStart: (month: Int, day: Int) {
    switch country {
    case "GB": (4, 6)
    case "IN", "NZ", "HK": (4, 1)
    case "AU", "PK", "BD": (7, 1)
    case "ZA": (3, 1)
    default: (1, 1)
    }
  }

  /// Whether "3/2" is the second of March.
  package var putsMonthFirst: Bool { habits.putsMonthFirst }
  package var usesDecimalComma: Bool { habits.usesDecimalComma }

  var habits: LocaleHabits { LocaleHabits(language: language, country: country) }
}
