import ExpenseModel
import TestSupport
import Testing

/// Random trips, with members coming and going, a couple, a kitty and three currencies.
struct GroupPropertyTests {
  private static let names = ["Tom", "Jess", "Ben", "Aoife", "Chloe", "José"]
  private static let currencies = ["EUR", "GBP", "JPY"]

  private struct Trip {
    let home: Home
    /// The days of March on which each was there, kept apart from the program's own account of it.
    var days: [String: ClosedRange<Int>] = [:]

    func people(on day: Int) -> Set<String> { Set(days.filter { $0.value.contains(day) }.keys) }
  }

  private struct Payment: Hashable {
    let from: String
    let to: String
    let amount: String
  }

  @Test(arguments: 1...12)
  func aTripSettlesOnce(seed: Int) throws {
    var random = Seeded(seed)
    let trip = try Self.trip(&random)
    let home = trip.home

    let shared = try home.entries.filter { $0["type"] == "expense" && $0["description"] != "late bill" }
    #expect(shared.count > 10)
    for entry in shared {
      let day = try #require(entry["date"].day).day
      #expect(Set(entry["owed"].members.map(\.key)).isSubset(of: trip.people(on: day)), "\(entry.text)")
    }

    let target = random.pick(Self.currencies)
    for question in ["who owes whom", "who owes whom in \(target)"] {
      for net in try home.done(question)["net"].members {
        #expect(net.value.members.map(\.value.minor).reduce(0, +) == 0)
      }
    }

    if seed.isMultiple(of: 2) { try home.done("settle Trip in \(target)") }
    var plan = try Self.plan(of: home, in: target)
    #expect((1..<trip.days.count).contains(plan.count))
    for payment in plan.shuffled(using: &random) {
      let payer = payment.from == "Sam" ? "I" : payment.from
      try home.done("\(payer) paid \(payment.to == "Sam" ? "me" : payment.to) \(payment.amount) \(target)")
      plan.removeAll { $0 == payment }
      #expect(try Set(Self.plan(of: home, in: target)) == Set(plan))
    }
    #expect(try home.done("who owes whom")["transfers"].elements.isEmpty)
    try home.done("check the books")
  }

  private static func plan(of home: Home, in currency: String) throws -> [Payment] {
    try home.done("who owes whom in \(currency)")["transfers"].elements.map {
      Payment(from: $0["from"].string ?? "", to: $0["to"].string ?? "", amount: $0["amount"].string ?? "")
    }
  }

  private static func trip(_ random: inout Seeded) throws -> Trip {
    var trip = Trip(home: try Home("my name is Sam", "new trip Trip with Tom, Jess, Ben, Aoife, Chloe and José"))
    let home = trip.home
    try home.done("Chloe and José pay as one")
    for day in [1, 6, 12] {
      try home.done("on \(day) March 1 EUR was 0.\(random.number(80...89)) GBP")
      try home.done("on \(day) March 1 EUR was \(random.number(150...170)) JPY")
    }
    trip.days["Sam"] = 1...18
    for name in names {
      let stay = random.number(1...8)...random.number(10...18)
      try home.done("\(name) joined on \(stay.lowerBound) March")
      if stay.upperBound < 18 { try home.done("\(name) left on \(stay.upperBound) March") }
      trip.days[name] = stay
    }
    try home.done("everyone put 200 EUR in the kitty on 9 March")
    for number in 1...25 { try spend(number, on: trip, &random) }
    try home.done("Tom paid \(random.number(20...90)) EUR for the late bill, split between Tom, Jess and Ben")
    try home.done("hand back the kitty")
    return trip
  }

  private static func spend(_ number: Int, on trip: Trip, _ random: inout Seeded) throws {
    let day = random.number(1...18)
    let currency = random.pick(currencies)
    let amount =
      currency == "JPY" ? "\(random.number(900...9000))" : "\(random.number(9...60)).\(random.number(10...99))"
    let others = trip.people(on: day).subtracting(["Sam"]).sorted()
    let thing = random.pick(["dinner", "taxi", "groceries", "tickets"])
    var lines = ["I paid \(amount) \(currency) for \(thing)", "\(thing) \(number).37 EUR from the kitty"]
    if !others.isEmpty {
      lines.append("\(random.pick(others)) paid \(amount) \(currency) for \(thing)")
      lines.append("\(random.pick(others)) paid \(amount) \(currency) for \(thing), except \(random.pick(others))")
    }
    if try trip.home.say("on \(day) March 2026 \(random.pick(lines))").status == .question {
      try trip.home.done("cancel")
    }
  }
}
