import ExpenseModel
import TestSupport
import Testing

struct BooksPropertyTests {
  private static let names = ["Anna", "Chloe", "José"]

  private func randomLine(_ random: inout Seeded, step: Int) -> String {
    let (one, amount) = (random.pick(Self.names), "\(random.number(11...300)).\(random.number(0...99).padded(to: 2))")
    let thing = "\"thing \(step)\""
    return random.pick([
      "\(thing) \(amount) euros", "\(one) paid \(amount) euros for \(thing)", "\(thing) \(amount) euros except \(one)",
      "\(thing) \(amount) euros, \(one) counts double", "\(thing) \(amount) euros split 70/30 with \(one)",
      "\(thing) \(amount) euros, \(one) owes 10 of it", "\(thing) \(random.number(100...9000)) yen",
      "refund \(amount) euros for \(thing)", "\(one) paid me back \(amount) euros", "lent \(one) \(amount) euros",
      "actually \(random.number(20...99))", "no, \(one) paid", "delete entry \(random.number(1...step + 1))", "undo",
      "redo", "settle up with \(one)",
    ])
  }

  @Test(arguments: 0..<12)
  func moneyIsNeverMadeOrLost(seed: Int) throws {
    var random = Seeded(seed)
    let home = try Home.world("switch to Lisbon")
    var stored = 0
    for step in 0..<40 {
      if try home.say(randomLine(&random, step: step)).status == .done { stored += 1 }
      try home.conversation.cancel()
    }
    #expect(stored > 20)
    for entry in try home.entries {
      for side in ["paid", "owed"] {
        #expect(entry[side].members.reduce(0) { $0 + $1.value.minor } == entry["amount"].minor)
      }
    }
    let balance = try home.done("who owes whom")
    for currency in balance["net"].members { #expect(currency.value.members.reduce(0) { $0 + $1.value.minor } == 0) }
    for payment in balance["transfers"].elements {
      let words = ["from", "to", "amount", "currency"].map { payment[$0].string ?? "" }
      if try home.say("\(words[0]) paid \(words[1]) \(words[2]) \(words[3])").status == .question {
        try home.done("yes")
      }
    }
    #expect(try home.done("who owes whom")["transfers"].elements.isEmpty)
    try home.done("check the books")

    while try home.say("undo").status == .done {}
    #expect(try home.entries.isEmpty)
    #expect(try home.say("show groups").say.contains("Lisbon") == false)
    try home.done("check the books")
  }
}
