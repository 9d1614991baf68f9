import ExpenseActions
import ExpenseModel
import TestSupport
import Testing

extension Home {
  var entryDays: [String] { get throws { try entries.compactMap { $0["date"].string } } }
}

struct ScheduleTests {
  @Test func aShortMonthShiftsNothingAfterIt() throws {
    let home = try Home.world("rent 900 every month starting 31 January 2027")
    home.restart(at: "2027-05-01T09:00:00")
    #expect(try home.entryDays == ["2027-01-31", "2027-02-28", "2027-03-31", "2027-04-30"])
  }

  @Test func catchingUpTwicePostsOnceAndNamesTheSchedule() throws {
    let home = try Home.world("gym 35 every month starting 1 July")
    home.restart(at: "2026-07-02T09:00:00")
    #expect(try home.conversation.opening().text == "Posted gym €35.00 yesterday.")
    home.restart()
    #expect(try home.conversation.opening().text.isEmpty)
    #expect(try home.entryDays == ["2026-07-01"])
    #expect(try home.say("I paid the gym").say == "Already in the books as entry 1: gym €35.00 yesterday.")
  }

  @Test func aBillToComeIsNotInTodaysBalance() throws {
    let home = try Home.world("rent 900 on the 1st of every month, split with Anna")
    #expect(try home.done("who owes whom")["transfers"].elements.isEmpty)
    #expect(try home.done("what bills are due")["bills"][0]["next"] == "2026-04-01")
    home.restart(at: "2026-04-01T00:01:00")
    #expect(try home.done("who owes whom")["transfers"][0]["amount"] == "450.00")
  }

  @Test func aDeletedPostingStaysAwayAndUndoMeansTheUsersOwnTurn() throws {
    let home = try Home.world("rent 900 on the 1st of every month", "coffee 3")
    home.restart(at: "2026-04-01T09:00:00")
    #expect(try home.say("undo").say.contains("coffee"))
    try home.done("delete the rent")
    try home.done("rent goes up to 950")
    home.restart(at: "2026-05-01T09:00:00")
    #expect(try home.entries.map { [$0["date"], $0["amount"]] } == [["2026-05-01", "950.00"]])
  }

  @Test func undoTakesBackAScheduleWithItsFirstPosting() throws {
    let home = try Home.world("gym 35 on the 18th of every month", "undo")
    home.restart(at: "2026-04-20T09:00:00")
    #expect(try home.entries.isEmpty)
  }

  @Test func payingEarlySettlesTheBillUnlessThatIsUndone() throws {
    let home = try Home.world("rent 900 on the 1st of every month, split with Anna")
    home.restart(at: "2026-03-30T09:00:00")
    #expect(try home.done("I paid the rent")["owed"].strings == ["Sam": "450.00", "Anna": "450.00"])
    home.restart(at: "2026-04-29T09:00:00")
    try home.done("paid rent 900")
    try home.done("undo")
    home.restart(at: "2026-05-02T09:00:00")
    #expect(try home.entryDays == ["2026-03-30", "2026-05-01"])
  }

  @Test func anotherAmountAsksWhetherItIsTheBill() throws {
    let home = try Home.world("yoga 12 every Wednesday")
    #expect(try home.say("yoga 14").say == "Is this the scheduled yoga, due today?")
    #expect(try home.done("yes")["entry"]["amount"] == "14.00")
    try home.say("yoga 15")
    try home.done("no")
    try home.done("yoga mat 12")
    #expect(try home.entries.map { $0["amount"] } == ["14.00", "15.00", "12.00"])
  }

  @Test func aBillAmongOtherEntriesIsSettledToo() throws {
    let home = try Home.world("netflix 13 monthly on the 20th", "netflix 13 and coffee 3")
    home.restart(at: "2026-03-21T09:00:00")
    #expect(try home.entries.count == 2)
  }

  @Test func aVariableBillAsksForItsAmount() throws {
    try Home.world("electricity every month around the 12th in Flat").play(
      """
      @ 2026-04-13T09:00:00
      > 84
      Electricity came due yesterday. How much was it?
      Is this the scheduled electricity, due yesterday?
      > yes
      Electricity €84.00 in Flat. Anna and Ben each owe you €28.00.
      That settles the one due yesterday.
      > what's due this week
      No bills are due until 19 April.
      """)
  }

  @Test func skippedPausedAndEndedBillsAreNotPosted() throws {
    let home = try Home.world("gym 35 on the 1st of every month", "skip the next gym")
    home.restart(at: "2026-05-10T09:00:00")
    try home.done("pause the gym")
    home.restart(at: "2026-07-10T09:00:00")
    try home.done("resume the gym")
    try home.done("end the gym in September")
    home.restart(at: "2026-12-10T09:00:00")
    #expect(try home.entryDays == ["2026-05-01", "2026-08-01", "2026-09-01"])
  }

  @Test func movingTheDayDoesNotPostAMonthTwice() throws {
    let home = try Home.world("rent 900 on the 18th of every month")
    #expect(try home.done("change the rent schedule to the 25th")["next"] == "2026-04-25")
    home.restart(at: "2026-04-26T09:00:00")
    #expect(try home.entryDays == ["2026-03-18", "2026-04-25"])
  }

  @Test func oddCentsGoRound() throws {
    let home = try Home.world("wifi 10 on the 1st of every month in Flat")
    home.restart(at: "2026-06-02T09:00:00")
    #expect(try home.entries.map { $0["owed"]["Anna"].minor }.reduce(0, +) == 1000)
  }

  @Test func aClockThatJumpedAsksFirst() throws {
    let home = try Home.world("rent 900 on the 1st of every month")
    home.restart(at: "2031-03-18T09:00:00")
    #expect(try home.say("show all entries").say.hasPrefix("Is today really 18 March 2031? 60 scheduled entries"))
    home.restart(at: "2026-04-02T09:00:00")
    #expect(try home.entryDays == ["2026-04-01"])
    home.restart(at: "2031-03-18T09:00:00")
    try home.done("skip the missed bills")
    home.restart(at: "2031-04-02T09:00:00")
    #expect(try home.entryDays == ["2026-04-01", "2031-04-01"])
  }

  @Test func anArchivedGroupHoldsItsBills() throws {
    let home = try Home.world("wifi 30 on the 1st of every month in Flat", "archive Flat")
    home.restart(at: "2026-04-02T09:00:00")
    #expect(try home.entries.isEmpty)
    #expect(try home.say("show my schedules").say.contains("on hold"))
  }

  @Test func aDryRunPostsNothing() throws {
    let home = try Home.world("rent 900 on the 1st of every month")
    home.restart(at: "2026-04-02T09:00:00")
    try home.run("--dry-run", "coffee 3")
    #expect(try home.conversation.opening().text.hasPrefix("Posted rent"))
  }

  @Test func spendingMoneyShowsItsSum() throws {
    let home = try Home.world(
      "salary 2400 on the 25th of every month", "rent 900 on the 1st of every month, split with Anna",
      "save 200 a month", "electricity every month around the 12th")
    home.restart(at: "2026-03-27T09:00:00")
    try home.play(
      """
      > groceries 50
      Posted salary €2,400.00 on Wednesday 25 March.
      Groceries €50.00.
      > how much can I spend until payday
      You can spend €1,700.00 until payday on 25 April, which is €58.62 a day.
           Income   €2,400.00
        -  Bills      €450.00
        -  Savings    €200.00
        -  Spent       €50.00
        =  Left     €1,700.00
      That leaves out electricity, of no known amount.
      """)
    home.restart(at: "2026-04-02T09:00:00")
    #expect(try home.done("how much can I spend until payday")["left"] == "1700.00")
    #expect(try home.done("how much did I spend")["totals"].strings == ["EUR": "500.00"])
  }
}
