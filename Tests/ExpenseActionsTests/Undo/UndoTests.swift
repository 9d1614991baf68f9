import ExpenseModel
import TestSupport
import Testing

@testable import ExpenseStore

struct UndoTests {
  @Test func aPostedBillKeepsItsSharer() throws {
    let home = try Home("gym 40 every Friday with Chloe")
    home.restart(at: "2026-03-21T10:00:00")
    let said = try home.say("undo").say
    #expect(said.contains("Undone: stopped the schedule for gym €40.00 every week on Friday, split with Chloe."))
    #expect(
      said.hasSuffix("The entry that it posted stays. Chloe stays in the books, being named in other entries or bills.")
    )
    #expect(try home.net() == ["me": "20.00", "Chloe": "-20.00"])
    try home.done("check the books")
    try home.done("redo")
    #expect(try home.done("show my schedules")["schedules"].elements.count == 1)
  }

  @Test(arguments: [true, false])
  func someoneElsesEntryKeepsItsSharer(arrivesFirst: Bool) throws {
    let flat = try Flatmates()
    try flat.sam.done("add Tom to Flat")
    try flat.settle()
    try flat.anna.done("dinner 80")
    if arrivesFirst { try flat.settle() }
    try flat.sam.done("undo")
    for _ in 1...2 { try flat.settle() }
    for home in [flat.sam, flat.anna] {
      #expect(try home.net() == ["Anna": "60.00", "Sam": "-20.00", "Ben": "-20.00", "Tom": "-20.00"])
      #expect(try home.done("milk 3")["owed"].strings["Tom"] == nil)
      try home.done("check the books")
    }
  }

  @Test func anEntryThatComesBackBringsItsPeopleGroupAndAccount() throws {
    let home = try Home("new group Ski with Tom", "taxi 30 on the Visa", "undo", "undo")
    let entry = try home.done("undelete 1")["entry"]
    #expect(entry["group"] == "Ski" && entry["account"] == "Visa" && entry["owed"]["Tom"] == "15.00")
    #expect(try home.done("soup 10 in Ski")["owed"].strings == ["me": "5.00", "Tom": "5.00"])
    try home.done("check the books")
  }

  @Test func theCheckSeesWhatDanglesAndBothRepairAndMigrationMendIt() throws {
    for isMigrated in [false, true] {
      let home = try Home("lunch 20 with Chloe")
      try home.withBooks { books in try books.delete(#require(books.roster().people.last)) }
      #expect(try home.say("check the books").say.contains("names a person who is gone"))
      if isMigrated {
        let laterTables = ["arrivals", "messages", "inbox_files"].map { "DROP TABLE \($0);" }.joined()
        try home.withBooks {
          try $0.database.script(laterTables + "DROP INDEX entries_for_sums; PRAGMA user_version = 3")
        }
        home.restart()
      } else {
        try home.done("repair the books")
      }
      try home.done("check the books")
      #expect(try home.net()["Chloe"] == "-10.00")
    }
  }

  @Test func anEntryOutOfARemovedEnvelopeCountsWhereItBelongs() throws {
    let home = try Home(
      "set coffee limit to 50 a month", "set fun limit to 80 a month", "coffee 5 from the fun envelope")
    #expect(try home.done("how much is left for coffee")["limits"][0]["left"] == "50.00")
    try home.done("remove the fun limit")
    #expect(try home.done("how much is left for coffee")["limits"][0]["left"] == "45.00")
  }

  @Test(arguments: [
    ("taxi 30 with Anna", "removed taxi €30.00, split with Anna"), ("add Tom", "forgot Tom"),
    ("add Will to Flat", "took Will out of Flat"), ("new group Ski with Anna", "removed the group Ski"),
    ("Flat is a joint account", "ended the joint account in Flat, so its debts count"),
    ("archive Flat", "reopened Flat"), ("rename Ben to Benji", "renamed Benji to Ben"),
    ("merge Will and Ben", "made Will and Ben two people again"), ("my currency is GBP", "set your currency to EUR"),
    ("set groceries limit to 400 a month", "removed the limit on groceries"),
    ("save 3000 for Disney", "removed the goal Disney"), ("1 USD is 0.92 EUR", "removed a rate between EUR and USD"),
    ("checking has 4250", "removed the account checking"),
    ("always file Tesco under groceries", "forgot that “Tesco” goes under groceries"),
    ("in Flat we split 50/25/25", "changed the weights that Flat splits by: Ben 1, Anna 1 and you 1"),
  ])
  func undoSaysWhatItTakesBack(phrase: String, words: String) throws {
    let said = try Home.world(phrase).say("undo").say
    #expect(said.hasPrefix("Undone: ") && said.contains(words), "\(said)")
  }
}
