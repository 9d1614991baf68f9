import ExpenseModel
import TestSupport
import Testing

struct FilingTests {
  @Test func aCorrectionIsLearntAndOneUndoTakesBothBack() throws {
    let home = try Home.world("Hurley's 12")
    let entry = try home.done("that's groceries")["entry"]
    #expect(entry["category"] == "groceries" && entry["description"] == "Hurley's")
    #expect(try home.done("hurley's 8")["category"] == "groceries")
    try home.done("undo")
    try home.done("undo")
    #expect(try home.done("Hurley's 9")["category"] == .null)
  }

  @Test func aRuleFilesPastAndFutureEntries() throws {
    let home = try Home.world("Lidl 20", "lidless jar 3", "always file Lidl under household")
    #expect(try home.done("bread at lidl 2")["category"] == "household")
    #expect(try home.entries.map(\.["category"]) == ["household", .null, "household"])
    #expect(try home.done("show rules")["rules"][0]["words"] == "Lidl")
    try home.done("forget the rule for Lidl")
    #expect(try home.done("Lidl 7")["category"] == "groceries")
  }

  @Test func categoriesCanBeAddedRenamedAndMerged() throws {
    let home = try Home.world(
      "beer 5", "pizza 10", "yarn 4", "add a category called hobbies", "file the yarn under hobbies")
    try home.done("merge drinks into eating out")
    try home.done("rename the category eating out to treats")
    #expect(try home.done("wine 7")["category"] == "treats")
    #expect(try home.done("how much did I spend on treats")["totals"]["EUR"] == "22.00")
    let names = try home.done("show categories")["categories"].elements
    #expect(names.contains("hobbies") && names.contains("treats") && !names.contains("drinks"))
    #expect(try home.say("merge the category nonsense into treats").status == .refused)
  }

  @Test func placesAreRatedAndListedBestFirst() throws {
    let home = try Home.world("rate Luigi's 2 stars", "rate Luigi's 4 stars")
    let entry = try home.done("dinner at Chez Nous 48 at 8pm #date, 5 stars")
    #expect(
      [entry["amount"], entry["place"], entry["time"], entry["tags"][0]] == ["48.00", "Chez Nous", "20:00", "date"])
    #expect(try home.say("best rated places").say == "Chez Nous, 5 stars and Luigi's, 4 stars.")
    #expect(try home.say("rate Luigi's 9 stars").status == .refused)
  }
}
