import ExpenseModel
import TestSupport
import Testing

struct ReconcilingTests {
  static let bank = """
    Date,Description,Amount,Balance
    02/03/2026,STANDING ORDER TO LARCH LETTINGS RENT,-900.00,1100.00
    04/03/2026,CARD PAYMENT TO TESCO STORES 3297 DUBLIN,-42.00,1058.00
    06/03/2026,ATM WITHDRAWAL 0412 MAIN ST,-100.00,958.00
    11/03/2026,POS 1003 MULBERRY VETS 0071,-65.00,893.00
    16/03/2026,DIRECT DEBIT ELECTRIC IRELAND,-83.12,809.88
    20/03/2026,BOI CARD SERVICES DD,-310.00,499.88
    25/03/2026,ACME LTD PAYROLL,2431.18,2931.06
    27/03/2026,POS 2603 LIDL 0231,-31.76,2899.30

    """
  static let card = """
    Trans Date,Post Date,Description,Amount,Balance
    07/03/2026,09/03/2026,SQ *LUIGIS TRATTORIA,55.20,365.20
    10/03/2026,11/03/2026,SHOE BARN 0042,80.00,445.20
    14/03/2026,16/03/2026,SHOE BARN 0042,-30.00,415.20
    21/03/2026,21/03/2026,PAYMENT RECEIVED - THANK YOU,-310.00,105.20
    23/03/2026,24/03/2026,SHELL 1142,20.00,125.20

    """

  /// Sam and Anna share their money, each on a device of their own.
  private func household() throws -> (sam: Home, anna: Home) {
    let sam = try Home()
    let anna = try Home()
    let folder = try sam.file("shared")
    for home in [sam, anna] { home.variables["HOME"] = try sam.file("") }
    sam.restart(at: "2026-02-28T09:00:00")
    for line in [
      "my name is Sam", "new group Home with Anna", "Home is a joint account", "checking has 2000",
      "I owe 310 on the Visa",
      "rent 900 on the 1st of every month from checking", "salary 2400 on the 25th of every month",
      "share Home through " + folder,
    ] {
      try sam.done(line)
    }
    anna.restart(at: "2026-03-10T18:00:00")
    for line in ["join \(folder) as Anna", "vet 65"] { try anna.done(line) }
    let said = [
      ("03", "groceries 42"), ("07", "dinner at Luigi's 48 on the Visa"), ("08", "coffee 3.50 in cash"),
      ("22", "dentist 60 from checking"), ("22", "haircut 20"), ("26", "lidl 32"),
    ]
    for (day, line) in said {
      sam.restart(at: "2026-03-\(day)T20:00:00")
      try sam.done(line)
    }
    _ = try sam.file("bank.csv", Self.bank)
    _ = try sam.file("card.csv", Self.card)
    return (sam, anna)
  }

  @Test func aHouseholdsMonthIsReconciledToTheCent() throws {
    let (sam, anna) = try household()
    try sam.play(
      """
      @ 2026-03-31T10:00:00
      > import ~/bank.csv
      5 rows look like what you already recorded:
        1  2 March   LARCH LETTINGS RENT    -€900.00  rent €900.00 from checking in Home on 1 March
        2  4 March   TESCO STORES            -€42.00  groceries €42.00 in Home on 3 March
        3  11 March  MULBERRY VETS           -€65.00  vet €65.00 in Home on 10 March, paid by Anna
        4  25 March  ACME LTD PAYROLL     +€2,431.18  income €2,400.00, salary in Home on Wednesday 25 March: takes \
      the bank's figure
        5  27 March  LIDL                    -€31.76  lidl €32.00 in Home on Thursday 26 March: takes the bank's \
      figure
      Are they the same? Say “yes”, “no”, or “all but 2”. I'll add the rest.
      > yes
      Imported 3 entries from bank.csv (table) into Home, 6 March to 20 March. Money out: €493.12. Money in: \
      nothing. 1 is a move between your own accounts, and neither spending nor income. Account: checking. 5 matched \
      what you had recorded. 2 took the bank's figure. The rows add up to the file's own balance, from €2,000.00 to \
      €2,899.30.
      Checking does not match: the books have €2,839.30 on 27 March and the statement €2,899.30, €60.00 apart. That \
      is just what the bank has not seen: dentist €60.00 from checking in Home on 22 March.
      The bank has not seen 2 of your entries: ask “which entries aren't on the statement”.
      > import ~/card.csv
      2 rows look like what you already recorded:
        1  7 March   LUIGIS TRATTORIA               -€55.20  dinner at Luigi's €48.00 on Visa in Home on 7 March: \
      takes the bank's figure
        2  21 March  PAYMENT RECEIVED - THANK YOU  +€310.00  BOI CARD SERVICES DD €310.00 from checking in Home on \
      20 March: one move between your accounts
      Are they the same? Say “yes”, “no”, or “all but 2”. I'll add the rest.
      > all
      Imported 3 entries from card.csv (table) into Home, 10 March to 23 March. Money out: €100.00. Money in: \
      €30.00. Account: Visa. 1 matched what you had recorded. 1 took the bank's figure. 1 was the other half of a \
      move. The rows add up to the file's own balance, from -€310.00 to -€125.20.
      Visa matches the statement: -€125.20 on 23 March.
      The bank has not seen 1 of your entries: ask “which entries aren't on the statement”.
      > which entries aren't on the statement
      2 entries are not on the statements (bank.csv and card.csv):
      Sunday 22 March
        6  dentist  -€60.00  Home, from checking, health
        7  haircut  -€20.00  Home, personal care
      > what's new from the import
      card.csv added 3 entries:
      Tuesday 10 March
        13  SHOE BARN  -€80.00  Home, on Visa, clothes, SHOE BARN 0042
      Saturday 14 March
        14  SHOE BARN  +€30.00  Home, on Visa, clothes, SHOE BARN 0042
      Monday 23 March
        15  SHELL      -€20.00  Home, on Visa, car, SHELL 1142
      > delete the dentist
      Deleted: dentist €60.00 from checking in Home on 22 March.
      > do my accounts match
      Checking matches the statement: €2,899.30 on 27 March.
      Visa matches the statement: -€125.20 on 23 March.
      The bank has not seen 1 of your entries: ask “which entries aren't on the statement”.
      > import ~/bank.csv
      Nothing new in bank.csv (table). 8 were already there. The rows add up to the file's own balance, from \
      €2,000.00 to €2,899.30.
      """)
    // 900 + 42 + 65 + 83.12 + 31.76 from the bank, 55.20 + 80 - 30 + 20 on the card, and 3.50 + 20 on neither.
    let entries = try sam.entries
    let spent = entries.reduce(0) {
      $0 + ["expense": 1, "refund": -1][$1["type"].string ?? "", default: 0] * $1["amount"].minor
    }
    #expect(spent == 127_058)
    #expect(entries.count == 14)
    anna.restart(at: "2026-03-31T11:00:00")
    let balances = try anna.done("show my accounts")["accounts"].elements.map { $0["balance"].string }
    #expect(balances == ["2899.30", "-125.20"])
    try sam.done("check the books")
  }

  @Test func theCardMayComeFirst() throws {
    let sam = try household().sam
    for file in ["card", "bank"] {
      try sam.say("import ~/\(file).csv")
      try sam.done("yes")
    }
    let moves = try sam.entries.filter { $0["type"] == "transfer" }.map {
      [$0["from_account"], $0["to_account"], $0["amount"]]
    }
    #expect(moves == [["checking", "cash", "100.00"], ["checking", "Visa", "310.00"]])
    #expect(try sam.done("does the Visa match")["matches"] == .bool(true))
    #expect(try sam.done("does checking match")["accounts"][0]["difference"] == "-60.00")
  }

  @Test(arguments: [
    ("all but 2", 4), ("yes except 2 and 5", 3), ("all except the lidl", 4), ("only 1", 1), ("1-3", 3), ("no", 0),
    ("not the second one", 4), ("yes, but 4 is different", 4), ("none of them", 0), ("all of them", 5),
  ])
  func someMatchesCanBeDeclined(answer: String, matched: Int) throws {
    let sam = try household().sam
    try sam.say("import ~/bank.csv")
    let action = try sam.done(answer)
    #expect(action["matched"].int == matched)
    #expect(action["added"].int == 8 - matched)
  }

  @Test(arguments: ["all but 9", "yes except the zebra", "coffee 3"])
  func anAnswerThatPicksNothingImportsNothing(answer: String) throws {
    let sam = try household().sam
    try sam.say("import ~/bank.csv")
    try sam.say(answer)
    #expect(try sam.say("what's new from the import").status == .refused)
  }

  @Test func oneUndoTakesBackTheRowsAndTheBanksFigures() throws {
    let sam = try household().sam
    let before = try sam.entries
    try sam.say("import ~/bank.csv")
    try sam.done("yes")
    #expect(try sam.say("undo").say.hasPrefix("Undone: removed 3 entries; changed 4 entries"))
    #expect(try sam.entries == before)
    #expect(try sam.say("import ~/bank.csv").say.hasPrefix("5 rows look like"))
  }
}
