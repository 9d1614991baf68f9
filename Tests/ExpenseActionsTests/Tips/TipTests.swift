import ExpenseModel
import TestSupport
import Testing

struct TipTests {
  @Test func aTipCanBeRoundedAndLogged() throws {
    let home = try Home.world()
    #expect(try home.done("what's 18% tip on 64.50 for three people")["each"] == "25.37")
    #expect(try home.done("round up each")["total"] == "78.00")
    let entry = try home.done("log that as dinner with Anna and Ben")
    #expect(try home.entries.count == 1)
    #expect(entry["owed"].strings == ["Sam": "26.00", "Anna": "26.00", "Ben": "26.00"])
  }
}
