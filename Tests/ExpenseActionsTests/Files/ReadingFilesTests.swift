import ExpenseModel
import TestSupport
import Testing

/// What the user can say about a file, and files that are no bank's.
struct ReadingFilesTests {
  private func home() throws -> Home {
    let home = try Home("my name is Sam", "my currency is EUR")
    home.variables["HOME"] = try home.file("")
    home.restart()
    return home
  }

  @Test(arguments: ["column 4", "the amount is column 4", "no, column D is the amount", "4"])
  func aColumnIsNamedOnceForItsLayout(answer: String) throws {
    let home = try home()
    _ = try home.file("a.csv", "2026-03-01,Zorb,1.50,20.00\n2026-03-02,Quux,2.25,31.00\n")
    _ = try home.file("b.csv", "2026-03-09,Frob,0.75,12.00\n2026-03-10,Quux,9.25,17.00\n")
    #expect(try home.say("import ~/a.csv in EUR").openSlot == .column)
    #expect(try home.say(answer).say.hasSuffix("are the positive amounts money that you spent?"))
    #expect(try home.done("yes")["money_out"]["EUR"] == "51.00")
    let next = try home.say("import ~/b.csv in EUR").say
    #expect(next.contains("Money out: €29.00") && next.contains("I read the columns as you said before."))
  }

  @Test func columnsCanBeNamedBeforehand() throws {
    let home = try home()
    _ = try home.file("a.csv", "Kv,Qz,Yv,Zj,Vq\n2026-03-01,Alpha,Zorb,,20\n2026-03-02,Beta,Quux,31,\n")
    try home.done("import ~/a.csv in EUR with money out in Vq and the description in column 3")
    let entries = try home.entries.map { [$0["type"], $0["description"]] }
    #expect(entries == [["expense", "Zorb"], ["income", "Quux"]])
    #expect(try home.say("import ~/a.csv with the amount in Total").say.contains("there is no column “total”"))
  }

  @Test func decliningEveryReadingImportsNothing() throws {
    let home = try home()
    _ = try home.file("a.csv", "2026-03-01,Zorb,,20\n2026-03-02,Quux,31,\n")
    #expect(try home.run("--yes", "import ~/a.csv in EUR").status == 3)
    try home.say("import ~/a.csv in EUR")
    try home.say("no")
    #expect(try home.say("no").say.hasPrefix("I have no other way to read a.csv."))
    #expect(try home.entries.isEmpty)
  }

  @Test func anotherEncodingPutsTheNamesRight() throws {
    let home = try home()
    _ = try home.file("a.csv", bytes: Array("Date;Text;Amount\n2026-03-01;Caf".utf8) + [0xe8] + Array(" Lu;-2\n".utf8))
    #expect(try home.done("import ~/a.csv in EUR as windows-1250")["encoding"] == "WINDOWS-1250")
    #expect(try home.done("import ~/a.csv in EUR as latin-1")["updated"].int == 1)
    #expect(try home.entries.map { $0["description"] } == ["Cafè Lu"])
    #expect(try home.say("import ~/a.csv as iso-9").say.contains("cannot be read as ISO-9"))
  }

  @Test func aDiaryIsBookedUnderItsHeadings() throws {
    let home = try home()
    try home.done("add Anna")
    let diary = """
      My spending
      # 30 December 2025
      - coffee 3.50 and a sandwich 6
      Lovely weather
      ## Fri 2 Jan
      market 12
      lunch 20 with Anna
      should I spend 50 on shoes
      2026-02-14 flowers 15
      Feb 20: taxi 9 with Zed
      Sun 22
      tea 2
      Total for the week 11

      """
    let action = try home.done("import " + home.file("notes.txt", diary))
    #expect(action["left_out"] == [JSON(1), JSON(4), JSON(13)])
    #expect(action["waiting"] == [JSON(8), JSON(10)])
    let entries = try home.entries.map { "\($0["date"].string ?? "") \($0["amount"].string ?? "")" }
    #expect(
      entries == [
        "2025-12-30 3.50", "2025-12-30 6.00", "2026-01-02 12.00", "2026-01-02 20.00", "2026-02-14 15.00",
        "2026-02-22 2.00",
      ])
    #expect(try home.net() == ["Sam": "10.00", "Anna": "-10.00"])
    #expect(try home.done("import " + home.file("notes.txt", diary + "bus 2\n"))["added"].int == 1)
    for _ in 1...2 { try home.done("undo") }
    #expect(try home.entries.isEmpty)
    #expect(try home.done("what is waiting")["waiting"].elements.isEmpty)
  }

  @Test func aLaterExportUpdatesWhatWasEditedThere() throws {
    func export(_ rows: String...) -> String {
      "Date,Description,Category,Cost,Currency,Sam,Anna\n" + rows.joined(separator: "\n") + "\n"
    }
    let home = try home()
    let rent = "2026-03-01,Rent,Rent,900.00,EUR,450.00,-450.00"
    let first = export(
      rent, "2026-03-02,Pub,General,20.00,EUR,10.00,-10.00", "2026-03-03,Taxi,Taxi,8.00,EUR,-4.00,4.00")
    let later = export(
      rent, "2026-03-04,Pub,General,20.00,EUR,20.00,-20.00", "2026-03-05,Gas,Gas,30.00,EUR,15.00,-15.00")
    try home.done("import \(home.file("a.csv", first)) into Flat")
    try home.done("change the rent to 1000")
    #expect(try home.say("import " + home.file("b.csv", later)).say.hasPrefix("The file no longer has Taxi €8.00"))
    let action = try home.done("yes")
    #expect([action["added"].int, action["updated"].int, action["deleted"].int] == [1, 1, 1])
    // Neither the older export nor the later one again undoes an edit.
    for name in ["a.csv", "b.csv"] { #expect(try home.done("import " + home.file(name))["updated"].int == 0) }
    #expect(try home.net() == ["Sam": "535.00", "Anna": "-535.00"])
  }

  @Test(arguments: [("to -", "Date,"), ("as json to standard output", "{"), ("to stdout as a journal", "2026-03-18")])
  func anExportCanGoToStandardOutput(words: String, start: String) throws {
    let home = try Home("my currency is EUR", "taxi 30")
    let run = try home.run("export " + words)
    #expect(run.output.trimmingPrefix("\u{feff}").hasPrefix(start))
    #expect(run.errors == "Exported 1 entry to standard output.\n")
    let other = try Home("my currency is EUR")
    #expect(try other.done("import " + other.file("books.txt", run.output))["added"].int == 1)
  }

  @Test func theLongestRuleFilesARow() throws {
    let home = try home()
    for rule in ["Zorb under pets", "Zorb Market under groceries"] { try home.done("always file " + rule) }
    try home.done(
      "import " + home.file("a.csv", "Date,Text,Amount (EUR)\n2026-03-01,ZORB 1,-1\n2026-03-02,THE ZORB MARKET,-2\n"))
    #expect(try home.entries.map { $0["category"] } == ["pets", "groceries"])
  }
}
