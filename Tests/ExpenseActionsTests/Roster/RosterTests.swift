import ExpenseModel
import TestSupport
import Testing

struct RosterTests {
  @Test func peopleCanBeNicknamedRenamedAndMerged() throws {
    let home = try Home.world("call Priya Pri", "lent Pri 10", "lent Will 5", "rename Will to William")
    #expect(
      try home.done("who owes whom")["net"]["EUR"].strings == ["Sam": "15.00", "Priya": "-10.00", "William": "-5.00"])
    try home.done("Priya and William are the same person")
    #expect(try home.done("who owes whom")["transfers"].elements.map(\.["amount"]) == ["15.00"])
  }

  @Test func twoPeopleWithOneFirstNameAreToldApartByAsking() throws {
    let home = try Home.world("add Tom Baker", "add Tom Hardy")
    #expect(try JSON(parsing: home.say("lunch 20 with Tom").json)["slot"] == "person")
    #expect(try home.done("Tom Hardy")["owed"]["Tom Hardy"] == "10.00")
  }

  @Test func anArchivedGroupTakesNothingUntilItIsBack() throws {
    let home = try Home.world("archive Flat")
    #expect(try home.say("wifi 30 in Flat").status == .refused)
    try home.done("bring back Flat")
    #expect(try home.done("wifi 30 in Flat")["group"] == "Flat")
  }
}
