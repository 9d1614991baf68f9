import ExpenseActions
import ExpenseModel
import ExpenseReplies
import TestSupport
import Testing

struct InstructionTests {
  private let day: Day

  init() throws { day = try #require(Day(iso: "2026-03-17")) }

  private func money(_ text: String, _ code: String = "EUR") throws -> Money {
    let currency = try #require(Currency(code))
    return try #require(Money(decimal: text, currency: currency))
  }

  private func shares(_ parts: KeyValuePairs<String, String>) throws -> [Booking.Share] {
    try parts.map { Booking.Share(person: $0.key, amount: try money($0.value)) }
  }

  @Test func anInstructionStoresWhatItsPhraseWould() throws {
    let spoken = try Home.world("Anna paid 10 for dinner in Flat yesterday", "paid Anna 2 in Flat yesterday")
    let typed = try Home.world()
    let reply = try typed.conversation.perform([
      .expense(money("10"), "dinner", on: day, paidBy: "Anna", sharedBy: ["me", "Anna", "Ben"], in: "Flat"),
      .transfer(money("2"), from: "Sam", to: "Anna", on: day, in: "Flat"),
    ])
    #expect(reply.status == .done)
    #expect(try typed.entries == spoken.entries)
    #expect(try typed.conversation.balance(in: "Flat").json == spoken.say("who owes whom in Flat").json)
  }

  @Test func aTurnIsOneStepForUndo() throws {
    let home = try Home()
    let conversation = try home.conversation
    let lunch = Instruction.expense(try money("20"), "lunch", on: day, sharedBy: ["me", "Tom"], in: "Ski")
    #expect(conversation.perform([.createGroup("Ski", members: ["Tom"]), lunch, lunch]).status == .done)
    #expect(try home.net() == ["me": "20.00", "Tom": "-20.00"])
    #expect(conversation.undo().status == .done)
    #expect(try home.entries.isEmpty)
    #expect(conversation.redo().status == .done)
    #expect(try home.entries.count == 2)
  }

  @Test func aBookingThatWasReadCanBeRevisedAndDeleted() throws {
    let home = try Home.world("taxi 30 with Anna #work", "coffee 3 on March 1st")
    let conversation = try home.conversation
    let listed = conversation.entries(from: day).actions.flatMap(\.entries)
    #expect(listed.map(\.description) == ["taxi"])
    var taxi = try #require(listed.first)
    taxi.owed = try shares(["Sam": "10", "Anna": "20"])
    #expect(conversation.perform([.revise(taxi)]).status == .done)
    #expect(try home.net()["Anna"] == "-20.00")
    #expect(try home.entries.last?["tags"] == ["work"])
    // The new shares are kept in proportion, and not split evenly again.
    #expect(try home.done("change the taxi to 60")["entry"]["owed"]["Anna"] == "40.00")
    #expect(conversation.perform([.delete(taxi.number)]).status == .done)
    #expect(try home.entries.count == 1)
  }

  @Test func aRevisionKeepsItsPeopleWhenAnotherHasTakenTheirName() throws {
    let home = try Home("lunch 20 split with Anna", "Anna paid me 10", "remove Anna", "add Ben", "rename Ben to Anna")
    var lunch = try #require(try home.conversation.entries().actions.first?.entries.first)
    lunch.description = "brunch"
    #expect(try home.conversation.perform([.revise(lunch)]).status == .done)
    #expect(try home.net().isEmpty)
  }

  @Test func aNameIsTheSameInAnyCaseAndWithSpacesRoundIt() throws {
    let home = try Home.world()
    let reply = try home.conversation.perform([
      .createGroup(" Ski ", members: ["Me", "anna "]),
      .expense(money("8"), "wax", on: day, sharedBy: ["ME", " Anna"], in: "Ski"),
    ])
    #expect(reply.actions.last?.entries.first?.owed.map(\.person) == ["Sam", "Anna"])
    #expect(try home.net() == ["Sam": "4.00", "Anna": "-4.00"])
    #expect(try home.conversation.entries(from: day, to: day.advanced(by: -1)).status == .refused)
  }

  @Test func aBadInstructionIsRefusedWithItsCauseAndStoresNothing() throws {
    let home = try Home.world()
    let ten = try money("10")
    func booking(_ kind: Booking.Kind, paid: [Booking.Share], owed: [Booking.Share]) -> Instruction {
      .record(Booking(kind, ten, "x", on: day, paid: paid, owed: owed))
    }
    let own = try shares(["me": "10"])
    let cases: [(instruction: Instruction, cause: String)] = [
      (booking(.expense, paid: own, owed: try shares(["Anna": "9"])), "The shares add up to €9.00"),
      (booking(.expense, paid: [], owed: own), "The payments add up to €0.00"),
      (booking(.expense, paid: own, owed: try shares(["Anna": "11", "Ben": "-1"])), "less than nothing"),
      (booking(.expense, paid: own, owed: [.init(person: "me", amount: try money("10", "USD"))]), "EUR and USD"),
      (booking(.transfer, paid: own, owed: try shares(["Anna": "5", "Ben": "5"])), "one person to one other"),
      (.transfer(ten, from: "me", to: "Sam", on: day), "same person"),
      (.expense(try money("0"), "x", on: day), "more than zero"),
      (.expense(ten, "x", on: day, sharedBy: []), "nobody"),
      (.expense(ten, "x", on: day, paidBy: "Ana"), "I don't know Ana"),
      (.expense(ten, "x", on: day, in: "Oslo"), "no group called Oslo"),
      (.expense(ten, "x", on: day, sharedBy: ["Will"], in: "Flat"), "Will is not in Flat"),
      (.createGroup("flat", members: []), "already in use"),
      (.addPerson(" "), "can't be a name"),
      (.expense(ten, String(repeating: "x", count: 70_000), on: day), "bytes at most"),
      (.expense(ten, "x", on: day, paidBy: ""), "I don't know"),
      (.delete(99), "No entry matches"),
    ]
    for (instruction, cause) in cases {
      let reply = try home.conversation.perform([.expense(ten, "fine", on: day), instruction])
      #expect(reply.status == .refused && reply.say.contains(cause), "\(reply.say)")
    }
    #expect(try home.entries.isEmpty)
  }

  @Test func aDryRunStoresNothingAndAnOpenQuestionStaysOpen() throws {
    let home = try Home.world()
    var surroundings = try Surroundings(variables: home.variables)
    surroundings.isDryRun = true
    let tea = Instruction.expense(try money("2"), "tea", on: day)
    #expect(Conversation(surroundings).perform([tea]).status == .done)
    #expect(try home.entries.isEmpty)

    try home.say("got coffee")
    #expect(try home.conversation.perform([tea]).status == .done)
    #expect(try home.done("3.50")["description"] == "coffee")
  }
}
