import ExpenseReplies
import TestSupport
import Testing

struct LocaleTests {
  @Test(arguments: [("de_DE.UTF-8", "1.234,50 €"), ("en_IN", "₹1,234.50"), ("en_US.UTF-8", "$1,234.50")])
  func amountsPrintAsTheLocaleWritesThem(locale: String, text: String) throws {
    let home = try Home()
    home.variables["LANG"] = locale
    #expect(try home.say("laptop 1234.50").say == "Laptop \(text).")
  }
}
