import ExpenseActions
import ExpenseModel
import ExpenseReplies
import TestSupport
import Testing

/// A reply's typed actions, and that they say what its JSON says.
struct ReplyActionTests {
  @Test func anExpenseComesBackAsValues() throws {
    let action = try #require(try Home().say("groceries 42 euros split with Anna yesterday").actions.first)
    let booking = try #require(action.entries.first)
    let euro = try #require(Currency("EUR"))
    let half = try #require(Money(decimal: "21", currency: euro))
    #expect(action.kind == .expense)
    #expect(booking.kind == .expense)
    #expect(booking.amount.minorUnits == 4200)
    #expect(booking.day == Day(year: 2026, month: 3, day: 17))
    #expect(booking.owed == [Booking.Share(person: "me", amount: half), Booking.Share(person: "Anna", amount: half)])
  }

  @Test func aSlotStaysOpenThroughASideQuestion() throws {
    let home = try Home.world()
    let question = try home.say("got groceries")
    #expect(question.openSlot == .amount)
    #expect(question.actions.isEmpty)
    let aside = try home.say("who owes whom")
    #expect(aside.openSlot == .amount)
    #expect(aside.actions.map(\.kind) == [.balance])
    #expect(try home.say("42").openSlot == nil)
  }

  @Test func valuesAgreeWithTheJSON() throws {
    let home = try Home.world()
    let statement = try home.file("bank.csv", "Date,Description,Amount,Currency\n2026-02-20,Lidl,-12.50,EUR\n")
    let other = try Home()
    let folder = try other.file("shared")
    let files = ["import \(statement)", "import \(statement)", "share Flat through \(folder)", "sync"]
    var seen: Set<ReplyAction.Kind> = []
    for line in Self.conversation.split(separator: "\n").map(String.init) + files {
      let reply = try home.say(line)
      try #require(reply.status == .done, "\(line) → \(reply.say)")
      let listed = try JSON(parsing: reply.json)["actions"].elements
      #expect(reply.actions.count == listed.count, "\(line)")
      for (action, json) in zip(reply.actions, listed) {
        seen.insert(action.kind)
        #expect(Agreement(json: json).differences(from: action) == [], "\(line)")
      }
    }
    let wanted: Set<ReplyAction.Kind> = [
      .expense, .transfer, .income, .refund, .edit, .delete, .list, .balance, .summaryStatus, .spending, .incomeStatus,
      .leftoverStatus, .overviewStatus, .tip, .convert, .limitSet, .limitStatus, .affordStatus, .scheduleAdd,
      .scheduleList, .import, .sync, .undo, .help,
    ]
    #expect(wanted.subtracting(seen) == [])
  }

  private static let conversation = """
    hello
    1 USD is 0.92 EUR
    coffee 3.50 and a sandwich 6
    hotel 400 in Lisbon
    Ben paid 90 for internet in Flat
    taxi 30 dollars with Anna on 3 February
    dinner 61 euros split with Priya
    actually it was 65
    Priya paid me back 10
    got paid 2400 salary
    refund 20 euros for shoes
    delete the coffee
    undo
    show all entries
    my biggest expenses
    who owes whom
    how much does Anna owe me
    why does Anna owe me
    summary of Lisbon
    how much did I spend this month
    how much did I spend on coffee
    how much did I spend this year in euros
    how much did Lisbon cost
    spending by category
    spending by month
    average spending per month
    compare this month with last month
    how much did I earn this month
    income minus spending this month
    overview
    what's 18% tip on 64.50 for three people
    how much is 30 dollars in euros
    set groceries limit to 400 a month
    set fun money to 100 a week, rolling over
    move 50 from groceries to fun money
    how much is left for groceries
    can I afford 600 for groceries
    rent 900 on the 1st of every month
    gym 10 every Wednesday
    electricity every month around the 12th
    save 300 a month
    skip the next rent
    show my schedules
    what bills are due
    add Tom
    what can I say
    """
}
