import ExpenseModel
import Foundation
import TestSupport
import Testing

/// A small file of each kind that the first release misread or refused. The right values are model-labelled.
struct FaultyFileTests {
  private static let folder = Home.root.appendingPathComponent("Tests/FaultyFiles").path
  private static let cases = ((try? String(contentsOfFile: folder + "/cases.jsonl", encoding: .utf8)) ?? "")
    .split(separator: "\n").compactMap { try? JSON(parsing: String($0)) }

  /// The cases that allow a move between one's own accounts beside the entries that they list.
  private static let withMoves = ["type-with-transfer.csv", "type-with-transfer-long.csv", "marked-transfer.csv"]
  /// What the cases that give their right result in words come to: the entries, then the debts.
  private static let inWords = [
    "cospend-3dec.csv": "expense 100.00, expense 12.38; Ines 37.62, Olaf -37.62",
    "cospend.csv": "expense 100.00, transfer 50.00; ",
    "cospend-comma-name.csv": "expense 90.00; Berg, Tove -30.00, Ines 60.00, Olaf -30.00",
    "ihm-comma-name.csv": "expense 30.00, expense 90.00; Berg, Tove -15.00, Ines 45.00, Olaf -30.00",
    "spliit-v2.json": "expense 66.00, expense 20.00, expense 10.00; Ines 33.00, Olaf -33.00",
    "spliit-jo.json": "expense 30.00; Ines 20.00, Olaf -10.00, Unnamed -10.00",
    "splitwise-settle-all.csv": "expense 60.00, transfer 30.00; ",
    "splitwise-old-currency.csv": "expense 20.00, expense 60.00; Ines 30.00, Olaf Roe -30.00",
    "settleup-fx.csv": "expense 20.00, transfer 10.00; ",
    "tricount-fx.csv": "expense 90.00, transfer 45.00; ",
    "tricount-french.csv": "expense 30.00, expense 10.00, transfer 25.00; ",
    "tricount-two-groups.csv": "expense 30.00, expense 20.00; Ines 5.00, Olaf -15.00, Tove 10.00",
    "ofx-fitid-changed-b.ofx": "expense 900.00, expense 5.00; ",
    "ofx-correct.ofx": "expense 58.00; ",
    "ofx-card.ofx":
      "expense 80.00, transfer 80.00, transfer 200.00, transfer 300.00, transfer 400.00, transfer 500.00; ",
    "ofx-currency.ofx": "expense 110.00, expense 55.00; ",
    "ofx-cp1251.ofx": "expense 80.00; ",
    "ecb-portal.csv": "; ",
    "splitwise-blank-cost.csv": "; ",
  ]
  private static let sayings = [
    "splitwise-blank-cost.csv": "line 2: the row has shares but no cost",
    "no-headings-gaps.csv": "has no headings. I would read it like this",
    "ecb-portal.csv": "Imported 2 rates", "windows-1250.csv": "WINDOWS-1250", "ofx-cp1251.ofx": "CP1251",
  ]

  @Test func everyCaseIsRead() { #expect(Self.cases.count == 53) }

  @Test(arguments: cases.compactMap { $0["file"].string })
  func isReadRightly(name: String) throws {
    let test = try #require(Self.cases.first { $0["file"].string == name })
    let home = try Home()
    home.variables["LANG"] = try #require(test["lang"].string) + ".UTF-8"
    home.variables["QUICKSPEND_NOW"] = "2026-12-25T12:00:00"
    let currency = try #require(test["currency"].string)
    try home.done("my currency is " + currency)
    var said = ""
    for line in test["say"].elements.compactMap(\.string) {
      let run = try home.run("--yes", line.replacing("import ", with: "import \(Self.folder)/"))
      said = run.output + run.errors
    }
    if let saying = Self.sayings[name] { #expect(said.contains(saying)) }
    // Nothing in it says which column is the amount, so it asks.
    if name == "no-headings-gaps.csv" { _ = try home.run("--reply", "yes") }
    let entries = try home.entries.sorted {
      ($0["date"].text, $0["id"].int ?? 0) < ($1["date"].text, $1["id"].int ?? 0)
    }
    if test["right"].string == nil {
      check(entries.filter { !Self.withMoves.contains(name) || $0["type"] != "transfer" }, against: test["right"])
    } else {
      let listed = entries.map { "\($0["type"].string ?? "") \($0["amount"].string ?? "")" }.joined(separator: ", ")
      try home.done("switch to personal")
      let debts = try home.net(currency).map { "\($0) \($1)" }.sorted().joined(separator: ", ")
      #expect(listed + "; " + debts == Self.inWords[name])
    }
    if name == "ofx-cp1251.ofx" { #expect(entries.first?["description"] == "Пекарня") }
    if name == "splitwise-settle-all.csv" { #expect(try home.done("how much did I spend")["totals"]["EUR"] == "30.00") }
    try home.done("check the books")
  }

  private func check(_ entries: [JSON], against right: JSON) {
    func sum(isOut: Bool) -> Int {
      entries.filter { ($0["type"] == "expense") == isOut }.reduce(0) { $0 + $1["amount"].minor }
    }
    #expect(entries.count == right["entries"].int)
    #expect(sum(isOut: true) == right["money_out"].minor)
    #expect(sum(isOut: false) == right["money_in"].minor)
    for (list, field) in [("dates", "date"), ("types", "type"), ("descriptions", "description")]
    where !right[list].isNull {
      #expect(entries.map { $0[field] } == right[list].elements)
    }
  }

  @Test(arguments: [
    ("statement-march.csv", "6.40"), ("statement march.csv", "1.00"), ("the statement march.csv", "1.00"),
  ])
  func aFileNameIsTakenWhole(name: String, amount: String) throws {
    let home = try Home()
    _ = try home.file("march.csv", "Date,Text,Amount (EUR)\n2026-03-01,Tea,-99\n")
    _ = try home.file("statement march.csv", "Date,Text,Amount (EUR)\n2026-03-01,Tea,-1\n")
    _ = try home.file("statement-march.csv", "Date,Text,Amount (EUR)\n2026-03-01,Tea,-6.40\n")
    _ = try home.execute(["/bin/sh", "-c", "cd \"$1\" && \"$0\" import \"$2\"", Home.program, home.file(""), name])
    #expect(try home.entries.map { $0["amount"].string } == [amount])
  }
}
