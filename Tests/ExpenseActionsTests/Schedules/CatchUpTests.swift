import ExpenseActions
import ExpenseModel
import ExpenseStore
import TestSupport
import Testing

struct CatchUpTests {
  /// The two years hold 29 February 2028. The daily runs are at any hour, in a zone that changes its clocks,
  /// on a machine whose clock is sometimes set back.
  @Test(arguments: 1...2)
  func runningDailyAndRunningOnceGiveTheSameBooks(seed: Int) throws {
    var random = Seeded(seed)
    let daily = try Home.world()
    daily.restart(at: "2027-01-14T12:00:00")
    let patterns = [
      "on the 31st of every month", "on the \(random.pick(["29th", "30th"])) of every month",
      "every year on 29 February", "every \(random.number(2...5)) weeks starting Sunday",
      "every \(random.number(9...40)) days starting tomorrow", "on the last Sunday of every month",
      "every 3 months starting 30 November", "on the 1st and 15th of every month",
    ]
    for (name, pattern) in zip(["rent", "gym", "domain", "cleaner", "parking", "wifi", "bins", "phone"], patterns) {
      let sharing = random.pick(["", ", split with Anna", " in Flat", " in Lisbon"])
      try daily.done("\(name) \(random.number(10...900)).\(random.number(10...99)) \(pattern)\(sharing)")
    }
    daily.restart()
    let once = try Home(copying: daily.path)

    let start = try #require(Day(iso: "2027-01-15"))
    var surroundings = try Surroundings(variables: daily.variables)
    for day in start...(start + 730) {
      let offset = (4...10).contains(day.parts.month) ? 3600 : 0
      let seen = day < start + 730 && random.number(1...30) == 1 ? day - 2 : day
      let local = seen.number * 86_400 + random.pick([0, 86_399, random.number(0...86_399)])
      surroundings.clock = { Moment(milliseconds: (local - offset) * 1000, secondsEastOfUTC: offset) }
      #expect(Conversation(surroundings).reminders().status == .done)
    }
    for home in [daily, once] { home.restart(at: (start + 730).iso + "T12:00:00") }
    #expect(try once.entries.isEmpty)
    try once.done("catch up")

    #expect(try daily.entries.count > 150)
    #expect(try daily.entries == once.entries)
    #expect(try daily.done("who owes whom") == once.done("who owes whom"))
    #expect(try daily.entries.filter { $0["description"] == "domain" }.map { $0["date"] } == ["2028-02-29"])
  }

  @Test func aQuestionNeedsNoLockWhenNothingIsDue() throws {
    let home = try Home.world("rent 900 on the 1st of every month", "gym 5 every Friday", "undo")
    let other = try Books(folder: home.path)
    try other.begin(at: Moment(milliseconds: 0, secondsEastOfUTC: 0), writing: true)
    defer { other.rollBack() }
    #expect(try home.done("what bills are due")["bills"].elements.count == 1)
  }
}
