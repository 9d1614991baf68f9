import ExpenseModel
import TestSupport
import Testing

struct ImportTests {
  static func statement(_ rows: String...) -> String {
    "Date,Payee,Amount (EUR)\n" + rows.joined(separator: "\n") + "\n"
  }

  @Test func likeRowsOnThreeDaysImportedTwiceAreThree() throws {
    let home = try Home()
    let path = try home.file("a.csv", Self.statement("2026-03-01,Bus,-2", "2026-03-02,Bus,-2", "2026-03-03,Bus,-2"))
    #expect(try home.done("import " + path)["added"].int == 3)
    #expect(try home.done("import " + path)["skipped"].int == 3)
    #expect(try home.entries.map { $0["category"].string } == ["transport", "transport", "transport"])
  }

  @Test func twoCoffeesInOneFileAreTwoAndAnOverlapAddsOnlyTheRest() throws {
    let (home, coffee) = (try Home(), "2026-03-01,Coffee,-3.50")
    let path = try home.file("a.csv", Self.statement(coffee, coffee))
    try home.done("import " + path)
    try home.done("import " + path)
    #expect(try home.entries.count == 2)
    let action = try home.done("import " + home.file("b.csv", Self.statement(coffee, coffee, coffee)))
    #expect([action["added"].int, action["skipped"].int] == [1, 2])
  }

  @Test func undoingAnImportStillNamesThoseWhoWentWithIt() throws {
    let home = try Home("my name is Sam")
    try home.done("import " + home.file("trip.csv", "Date,What,Cost,Paid by,For whom\n2026-03-01,Inn,€8,Anna,Sam\n"))
    #expect(
      try home.say("undo").say
        == "Undone: removed Inn €8.00 in Trip on 1 March, paid by Anna, for you; removed the group Trip.")
  }

  @Test func anUndoneImportComesBackButADeletedRowDoesNot() throws {
    let home = try Home("my name is Ana")
    let phrase = try "import " + home.file("cabin-trip_2026.csv", SampleFile.splitwise)
    #expect(try home.done(phrase)["group"] == "Cabin Trip")
    try home.done("undo")
    #expect(try home.entries.isEmpty)
    #expect(try home.done(phrase + " into Hills")["added"].int == 2)
    #expect(try home.net() == ["Ana": "-500.00", "Bo": "-560.00", "Cy": "1060.00"])
    try home.done("delete the cabin")
    #expect(try home.done(phrase)["added"].int == 0)
    try home.done("check the books")
  }

  @Test func itAsksOnlyWhatTheFileCannotTell() throws {
    let home = try Home()
    home.variables["HOME"] = try home.file("")
    _ = try home.file("Anna's 2 files.csv", "Date,What,Amount\n01/02/2026,Hat,9\n02/02/2026,Pen,2\n03/02/2026,Bo,-4\n")
    _ = try home.file("trip.csv", SampleFile.splitwise)
    try home.play(
      """
      > import ~/Anna's 2 files.csv
      In Anna's 2 files.csv, is “01/02/2026” day first or month first?
      > day first
      I would read Anna's 2 files.csv like this:
        01/02/2026  Hat  9 out
        02/02/2026  Pen  2 out
        03/02/2026  Bo    4 in
      Are the positive amounts money that you spent?
      > yes
      Anna's 2 files.csv does not say what currency it is in. Which is it?
      > euros
      Imported 3 entries from Anna's 2 files.csv (table), 1 February to 3 February. Money out: €11.00. Money in: €4.00.
      > import "~/trip.csv" into Hills
      Which one is you: Ana, Bo or Cy? Or say “none”.
      > I'm Bo
      Imported 2 entries from trip.csv (Splitwise export) into Hills, 1 March to 2 March. Added Ana and Cy. \
      The file's own totals agree.
      """)
    #expect(try home.done("how much did I spend in March")["totals"].strings == ["EUR": "560.00"])
  }

  @Test func aRowLikeASpokenEntryIsOfferedOnce() throws {
    let home = try Home.world("groceries 42 split with Anna")
    let phrase = try "import " + home.file("a.csv", Self.statement("2026-03-17,ALDI,-42", "2026-03-15,LIDL,-42"))
    #expect(try home.say(phrase).say.hasPrefix("1 row looks like what you already recorded: “ALDI” and groceries"))
    #expect(try home.done("yes")["matched"].int == 1)
    #expect(try home.done(phrase)["skipped"].int == 2)
    try home.done("undo")
    try home.say(phrase)
    #expect(try home.done("no")["added"].int == 2)
  }

  @Test func aStatementIntoAGroupIsShared() throws {
    let home = try Home.world()
    try home.done("import \(home.file("a.csv", Self.statement("2026-03-01,Gas,-30"))) into Flat")
    #expect(try home.net() == ["Sam": "20.00", "Anna": "-10.00", "Ben": "-10.00"])
  }

  @Test func aFaultOrADryRunChangesNothing() throws {
    let home = try Home("my name is Sam")
    let bad = try home.file("bad.csv", Self.statement("2026-03-01,Bus,-2", "2026-03-02,Bus,two"))
    #expect(try home.say("import " + bad).say == "\(bad), line 3: “two” is not an amount. Nothing was imported.")
    let good = try home.file("good.csv", SampleFile.splitwise)
    #expect(try home.run("--dry-run", "--yes", "import", good).output.hasPrefix("Imported 2 entries"))
    #expect(try home.entries.isEmpty)
  }

  @Test func pathsCompleteWithTab() throws {
    let home = try Home()
    let path = try home.file("my bank.csv", "")
    #expect(try home.conversation.completions(of: "ba", in: "import " + path.dropLast(6)) == ["bank.csv"])
    let start = home.path + "/fi"
    #expect(try home.conversation.completions(of: start, in: "export to " + start) == [home.path + "/files/"])
    for lead in ["join ", "share Flat through "] {
      #expect(try home.conversation.completions(of: start, in: lead + start) == [home.path + "/files/"])
    }
  }

  @Test func aSplitwiseTotalThatDiffersIsReported() throws {
    let home = try Home("my name is Ana")
    let reply = try home.say("import " + home.file("a.csv", SampleFile.splitwise.replacing("-500.00", with: "-490.00")))
    #expect(reply.say.contains("The total on line 6 gives Ana -€490.00, but the rows come to -€500.00."))
  }
}
