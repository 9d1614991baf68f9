import ExpenseModel
import TestSupport
import Testing

struct ExportTests {
  static let awkward = ["=1+1", "'quoted", "a; b, \"c\"", "007", "* (x) | é", "@home", "-5"]

  /// Books with entries of every kind, some with descriptions that formats trip over.
  static func books(seed: Int) throws -> Home {
    var random = Seeded(seed)
    let home = try Home.world()
    try home.done("import " + home.file("rates.csv", "Date,USD,GBP\n2026-01-02,1.0870,0.85\n"))
    for index in 0..<14 {
      let amount = "\(100 + index * 13).\(random.number(10...99)) " + random.pick(["EUR", "USD", "KWD"])
      let phrase = random.pick([
        "dinner # in Flat", "Anna paid # for the hotel in Lisbon", "lent Will #", "got paid # salary",
        "taxi # split 70/30 with Priya", "returned the shoes, got # back", "coffee # yesterday",
      ])
      try home.done(phrase.replacing("#", with: amount))
    }
    let rows = awkward.map { "2026-01-01,\"\($0.replacing("\"", with: "\"\""))\",1 EUR\n" }
    try home.done("import " + home.file("awkward.csv", "Date,What,Cost\n" + rows.joined()))
    return home
  }

  @Test(arguments: [(1, "csv", "en_IE"), (2, "csv", "de_DE"), (3, "json", "en_IE"), (4, "json", "en_US")])
  func exportThenImportGivesTheSameBooks(seed: Int, ending: String, locale: String) throws {
    let (home, fresh) = (try Self.books(seed: seed), try Home())
    home.variables["LANG"] = locale
    home.restart()
    let path = try home.file("books." + ending)
    try home.done("export to " + path)
    #expect(try fresh.done("import " + path)["added"].int == 21)
    func entries(_ home: Home) throws -> [[JSON.Member]] {
      try home.entries.map { $0.members.filter { $0.key != "id" } }
    }
    #expect(try entries(fresh) == entries(home))
    for code in ["EUR", "USD", "KWD"] { #expect(try fresh.net(code) == home.net(code)) }
    #expect(try home.done("import " + path)["added"].int == 0)
    guard ending == "json" else { return }
    try fresh.done("export to " + fresh.file("again.json"))
    func lines(_ text: String) -> Int { text.split(separator: "\n").count }
    #expect(try lines(fresh.text(of: fresh.file("again.json"))) == lines(home.text(of: path)))
  }

  @Test func aFormulaIsExportedAsTextAndComesBackUnchanged() throws {
    let (home, fresh) = (try Home(), try Home())
    try home.done("import " + home.file("rates.csv", "Date,USD,GBP\n2026-01-02,2,0.85\n"))
    try home.done("import " + home.file("a.csv", "Date,What,Cost\n2026-03-18,=1+1,$8\n"))
    let path = try home.file("out.csv")
    try home.done("export to " + path)
    #expect(try home.text(of: path).contains("2026-03-18,'=1+1,8.00,USD,4.00,EUR,"))
    try fresh.done("import " + path)
    #expect(try fresh.entries.map { $0["description"] } == ["=1+1"])
  }

  @Test(arguments: ["hledger", "ledger"])
  func theJournalHasTheSameBalances(program: String) throws {
    let home = try Self.books(seed: 5)
    let path = try home.file("books.journal")
    try home.done("export to " + path)
    home.variables["LANG"] = "C.UTF-8"
    for code in ["EUR", "USD", "KWD"] {
      let only = program == "ledger" ? ["--limit", "commodity == \"\(code)\""] : ["cur:" + code]
      let run = try home.execute([program, "-f", path, "balance", "--flat", "--no-total", "^People"] + only)
      #expect(run.errors.isEmpty)
      let owing = run.output.split(separator: "\n").map { $0.split(separator: " ").map(String.init) }
      let found = Dictionary(uniqueKeysWithValues: owing.map { (String($0[2].dropFirst(7)), -JSON($0[0]).minor) })
      #expect(try found == home.net(code).filter { $0.key != "Sam" }.mapValues { JSON($0).minor })
    }
    #expect(try home.execute([program, "-f", path, "payees"]).output.contains("* (x) | é".prefix(5)))
  }

  @Test func aGroupOrAPeriodIsExportedAlone() throws {
    let home = try Home.world("wifi 30 in Flat", "therapy 80", "hat 9 on 3 February", "lent Will 5")
    let path = try home.file("flat.json")
    #expect(try home.done("export Flat to " + path)["entries"].int == 1)
    #expect(try !home.text(of: path).contains("Will") && !home.text(of: path).contains("therapy"))
    #expect(try home.done("export last month to " + home.file("february.csv"))["entries"].int == 1)
    #expect(try home.done("export therapy to " + home.file("health.csv"))["entries"].int == 1)
  }

  @Test func aFileIsReplacedOnlyAfterAsking() throws {
    let home = try Home("coffee 3")
    let path = try home.file("old.csv", "mine")
    #expect(try home.say("export to " + path).say == "\(path) exists. Replace it?")
    try home.done("no")
    try home.run("--dry-run", "--yes", "export to", path)
    #expect(try home.text(of: path) == "mine")
    try home.run("--yes", "export to", path)
    #expect(try home.text(of: path).contains("coffee"))
  }

  @Test func anEntryUnderADamagedKindIsNotDroppedInSilence() throws {
    let home = try Home.world("tea 3")
    let path = home.path + "/books.json"
    try home.done("export to \(path)")
    let damaged = try String(contentsOfFile: path, encoding: .utf8).replacing(
      "\"kind\":\"entry\"", with: "\"kind\":\"entri\"")
    try damaged.write(toFile: path, atomically: true, encoding: .utf8)
    let reply = try Home().say("import \(path)")
    #expect(reply.status == .refused && reply.say.contains("line"), "\(reply.say)")
  }
}
