import ExpenseModel
import Testing

struct LocaleTableTests {
  @Test(arguments: [
    ("en_IE.UTF-8", "€123,456.50"), ("de_DE@euro", "123.456,50 €"), ("de_CH", "€123’456.50"),
    ("fr_FR", "123\u{a0}456,50 €"), ("nl_NL", "€123.456,50"), ("en_IN", "€1,23,456.50"), ("en_DK", "€123.456,50"),
    ("sr_RS@latin", "123.456,50 €"), ("es_GT", "€123,456.50"), ("id_ID", "€123.456,50"), ("zu_ZA", "€123,456.50"),
    ("en_DE", "123.456,50 €"), ("de", "123.456,50 €"), ("C", "€123,456.50"), ("", "€123,456.50"),
  ])
  func amounts(locale: String, text: String) throws {
    let region = Region(localeName: locale)
    #expect(MoneyStyle(region).text(Money(12_345_650, try #require(Currency("EUR")))) == text)
    #expect(region.usesDecimalComma == text.contains(",50"))
  }

  @Test(arguments: ["en_US", "en_CA", "fr_CA", "en_PH", "ja_JP", "hu_HU", "lt_LT", "de_US", "zh-Hans-CN"])
  func monthFirst(locale: String) { #expect(Region(localeName: locale).putsMonthFirst) }

  @Test(arguments: ["en_GB", "es_US", "sv_SE", "de_AT", "en_DK", "en_HK", "en", "POSIX", "nonsense_ÅÅÅÅ"])
  func dayFirst(locale: String) { #expect(!Region(localeName: locale).putsMonthFirst) }
}
