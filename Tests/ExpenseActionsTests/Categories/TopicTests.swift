import ExpenseModel
import TestSupport
import Testing

struct TopicTests {
  private func total(on topic: String, in home: Home) throws -> String? {
    try home.done("how much did I spend on \(topic)")["totals"]["EUR"].string
  }

  @Test(arguments: [
    ("cherry", "cherries"), ("box", "boxes"), ("shelf", "shelves"), ("knife", "knives"), ("loaf", "loaves"),
    ("mango", "mangoes"), ("cookie", "cookies"), ("glove", "gloves"), ("mouse", "mice"), ("toy", "toys"),
  ])
  func eitherNumberFindsTheOther(one: String, many: String) throws {
    #expect(try total(on: many, in: Home("\(one) 6")) == "6.00")
    #expect(try total(on: one, in: Home("\(many) 6")) == "6.00")
  }

  @Test func anEntryIsFoundByItsPlural() throws {
    #expect(try Home("knife 6", "tea 2").done("delete the knives")["entry"]["amount"] == "6.00")
  }

  @Test func aLimitHearsOfItsPlural() throws {
    #expect(try Home("set fly limit to 20 a month").say("bought flies for 6").say.contains("€14.00 left"))
  }

  @Test func aWordThatOnlyLooksLikeAPluralIsNotOne() throws {
    #expect(try total(on: "tap", in: Home("tap 30", "tapes 6")) == "30.00")
  }

  @Test(arguments: [
    ("gas", ["diesel", "Texaco", "Circle K"], ["gas bill", "pasta shells", "sandwich at Texaco"]),
    ("petrol", ["gas", "fuel", "BP"], ["parking", "British Gas", "car wash at BP"]),
    ("coffee", ["lattes", "Starbucks", "Peet's"], ["coffee table", "lunch", "flight to Costa Rica"]),
    ("taxis", ["cab", "Uber", "Lyft"], ["Uber Eats", "bus", "bolts"]),
    ("eating outside", ["lunch", "pizza", "KFC"], ["Lidl", "beer", "bread"]),
    ("phone", ["Vodafone", "mobile bill", "sim card"], ["Vodafone broadband", "electricity", "headphones"]),
    ("streaming", ["Netflix", "Spotify", "Hulu"], ["Dropbox", "cinema", "prime beef"]),
    ("pharmacy", ["CVS", "chemist", "prescription"], ["dentist", "shampoo", "shoes"]),
    ("alcohol", ["wine", "pub", "tequila"], ["milk", "coffee", "vinegar"]),
  ])
  func aTopicCountsItsKin(topic: String, kin: [String], others: [String]) throws {
    let home = try Home("set \(topic) limit to 90 a month")
    for thing in kin { #expect(try home.say("spent 10 on \(thing)").say.contains("left"), "\(thing)") }
    for thing in others { #expect(try !home.say("spent 7 on \(thing)").say.contains("left"), "\(thing)") }
    #expect(try Array(home.left.values) == ["60.00"])
    #expect(try total(on: topic, in: home) == "30.00")
  }

  @Test func aMemberStandsOnlyForItself() throws {
    #expect(try total(on: "Esso", in: Home("Esso 30", "petrol 20")) == "30.00")
  }

  @Test func aLimitAnswersToItsTopicsOtherNames() throws {
    let home = try Home("set gas limit to 90 a month", "set coffee limit to 20 a month", "Esso 30")
    #expect(try home.done("how much is left for fuel")["limits"].elements.map(\.["left"]) == ["60.00"])
  }

  @Test func kinFollowACategoryThatWasRenamed() throws {
    let home = try Home("rename category car to motor", "set gas limit to 90 a month")
    #expect(try home.say("Esso 30").say.contains("€60.00 left"))
  }
}
