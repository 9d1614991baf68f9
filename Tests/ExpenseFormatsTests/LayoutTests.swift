import ExpenseFormats
import ExpenseModel
import Foundation
import TestSupport
import Testing

/// The layouts of many banks, apps and home-made tables, none of which the importer knows by name.
struct LayoutTests {
  @Test(arguments: ["banks", "apps", "own"])
  func everyLayoutGivesItsTotals(kind: String) throws {
    let text = try String(contentsOf: Home.root.appendingPathComponent("Tests/Layouts/\(kind).txt"), encoding: .utf8)
    let layouts = text.components(separatedBy: "=== ").dropFirst()
    try #require(!layouts.isEmpty)
    for layout in layouts {
      let parts = layout.split(separator: "\n", maxSplits: 1).map(String.init)
      let words = parts[0].split(separator: " ").map(String.init)
      let file = try ImportedFile(text: parts[1], currency: words[2])
      let found = try ([words[0]] + summary(of: file)).joined(separator: " ")
      #expect(found == parts[0])
    }
  }

  @Test(arguments: [
    "Date,Counterparty,Source name,Amount\n2026-03-01,Sam,Acme,20\n2026-03-02,Lidl,Sam,-5\n",
    "Datum;Zahlungspflichtige*r;Zahlungsempfänger*in;Betrag\n01.03.26;Acme;Sam;20\n02.03.26;Sam;Lidl;-5\n",
    "Bezeichnung Auftragskonto;Buchungstag;Name;Betrag\nGiro;01.03.26;Acme;20\nGiro;02.03.26;Lidl;-5\n",
  ])
  func aRowIsNamedAfterTheOtherSide(text: String) throws {
    #expect(try ImportedFile(text: text).rows.map(\.description) == ["Acme", "Lidl"])
  }

  @Test func sharesThatMissTheTotalAreRefused() {
    let text = "Date,What,Amount,Paid by,Anna,Sam\n2026-03-01,Hotel,90,Anna,50,30\n"
    #expect(throws: FormatFault.self) { try ImportedFile(text: text) }
  }

  @Test func aDamagedDebitIsNamedEvenIfItIsTheOnlyOne() {
    let text = "Date,Description,Debit,Credit\n2026-03-01,Hotel,about 90,\n2026-03-02,Pay,,20\n"
    #expect(throws: FormatFault.self) { try ImportedFile(text: text) }
  }

  @Test func ticksShareEvenly() throws {
    let text = "Date,What,Amount,Paid by,Anna,Sam,Ben\n2026-03-01,Hotel,90,Anna,x,x,x\n2026-03-02,Taxi,8,Sam,,x,x\n"
    #expect(try ImportedFile(text: text).net == ["Anna": 6000, "Sam": -2600, "Ben": -3400])
  }

  private func summary(of file: ImportedFile) throws -> [String] {
    let amounts = file.entries.map(\.amount) + file.rows.map(\.amount)
    let currency = try #require(amounts.first).currency
    func sum(_ sign: Int) -> String { Money(amounts.reduce(0) { $0 + max(0, sign * $1.minor) }, currency).decimal }
    let totals =
      file.isStatement
      ? ["out", sum(-1), "in", sum(1)]
      : ["net", file.net.map { "\($0)=\(Money($1, currency).decimal)" }.sorted().joined(separator: ",")]
    let first = (file.entries.map(\.day) + file.rows.map(\.day)).min()
    return [first?.iso ?? ""] + Set(amounts.map(\.currency.code)) + totals
  }
}
