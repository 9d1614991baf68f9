import ExpenseModel
import Foundation
import Testing

/// The values that are read and written by hand-tuned arithmetic, checked against plainer ways.
struct ValueTests {
  @Test func daysAgreeWithTheSystemCalendar() throws {
    for number in Array(stride(from: -719_162, through: 2_932_896, by: 997)) + Array(19_700...20_900) {
      var (seconds, system) = (time_t(number * 86_400), tm())
      gmtime_r(&seconds, &system)
      let day = Day(number: number)
      try #require(
        day.iso == String(format: "%04d-%02d-%02d", system.tm_year + 1900, system.tm_mon + 1, system.tm_mday))
      try #require(Day(iso: day.iso) == day)
    }
  }

  @Test(arguments: [
    "", "2026-03", "2026-03-18-1", "2026--18", "2026-02-30", "2026-03-1x", "99999999999999999999-01-01",
  ])
  func whatIsNoDayIsRefused(text: String) { #expect(Day(iso: text) == nil) }

  @Test func identifiersAreLowerCaseHexadecimal() {
    let id = Identifier(high: 0x0123_4567_89ab_cdef, low: 0xfedc_ba98_7654_3210)
    #expect(id.text == "0123456789abcdeffedcba9876543210")
    #expect(Identifier(text: id.text) == id)
    for stray in "/:`gA" { #expect(Identifier(text: id.text.dropLast() + String(stray)) == nil) }
  }

  @Test func ratiosReduceOnBothSidesOf64Bits() throws {
    #expect(Ratio(text: "-150/100")?.text == "-3/2")
    #expect(["", "1/", "/2", "1/0", "1/2/3"].compactMap(Ratio.init(text:)).isEmpty)
    #expect(try Ratio(.max, over: 6) * Ratio(12, over: .max) == Ratio(2))
  }

  @Test func longTextSurvivesJSON() throws {
    let value: JSON = [
      "text": JSON(String(repeating: "é\"\\\n\u{1b}x", count: 500)), "list": [JSON(-1), .bool(true), .null],
    ]
    #expect(try JSON(parsing: value.text) == value)
  }

  @Test func aRateHoldsAcrossYearsThatHaveNone() throws {
    let (euro, dollar) = (try #require(Currency("eur")), try #require(Currency("USD")))
    let stored = try [("2024-12-30", 3), ("2021-06-01", 2)].map { text, ratio in
      let day = try #require(Day(iso: text))
      var series = RateSeries(CurrencyPair(euro, dollar), year: day.parts.year)
      series.rates[day] = Ratio(ratio)
      return try #require(
        Array(series.fields.text.utf8).withUnsafeBytes { StoredRates(id: series.id, scope: nil, fields: $0) })
    }
    let found = try ["2020-01-01", "2021-06-01", "2023-01-01", "2024-12-29", "2026-01-01"].map {
      RateTable(stored).convert(Money(100, euro), to: dollar, on: try #require(Day(iso: $0)))
    }
    #expect(found.map { $0?.money.minor } == [200, 200, 200, 200, 300])
    #expect(found.map { $0?.isEarly } == [true, false, false, false, false])
  }
}
