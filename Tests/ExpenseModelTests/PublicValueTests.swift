import ExpenseModel
import Testing

/// Money and days as a library user makes them.
struct PublicValueTests {
  @Test(arguments: [
    ("42", "EUR", 4200), ("42.5", "EUR", 4250), ("-0.05", "EUR", -5), ("2400", "JPY", 2400), ("1.234", "KWD", 1234),
    ("9999999999.99", "EUR", 999_999_999_999),
  ])
  func aDecimalIsReadExactly(text: String, code: String, minorUnits: Int) throws {
    let currency = try #require(Currency(code))
    let money = try #require(Money(decimal: text, currency: currency))
    #expect(money.minorUnits == minorUnits)
    #expect(Money(decimal: money.decimal, currency: currency) == money)
  }

  @Test(arguments: [
    "", "-", ".", "1.", ".5", "1.234", "1,50", "1.2.3", "+1", "--1", " 1", "1e3", "١٢", "10000000000",
    "99999999999999999999999",
  ])
  func anythingElseIsNoMoney(text: String) throws {
    let euro = try #require(Currency("EUR"))
    #expect(Money(decimal: text, currency: euro) == nil)
  }

  @Test func minorUnitsStayInRange() throws {
    let euro = try #require(Currency("eur"))
    #expect(Money(minorUnits: 4250, currency: euro)?.description == "42.50 EUR")
    #expect(Money(minorUnits: .min, currency: euro) == nil)
    #expect(Money(minorUnits: .max, currency: euro) == nil)
  }

  @Test func onlyRealDaysCanBeMade() throws {
    let day = try #require(Day(iso: "2024-02-29"))
    #expect([day.year, day.month, day.day] == [2024, 2, 29])
    #expect(Day(year: 2026, month: 2, day: 29) == nil)
    #expect(Day(year: .max, month: .max, day: .min) == nil)
    #expect(Day(iso: "2026-03-99999999999999999999") == nil)
  }

  @Test func daysStopAtTheEndsOfTheCalendar() throws {
    let day = try #require(Day(year: 2026, month: 2, day: 28))
    #expect(day.advanced(by: 1).description == "2026-03-01")
    #expect(day.advanced(by: .max).iso == "9999-12-31")
    #expect(day.advanced(by: .min).iso == "0001-01-01")
  }
}
