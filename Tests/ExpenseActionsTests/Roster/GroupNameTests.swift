import TestSupport
import Testing

struct GroupNameTests {
  @Test(arguments: ["Club", "Gym", "Dinner"])
  func aGroupThatIsNamedLikeAnExpenseStillTakesAndLosesMembers(name: String) throws {
    let home = try Home("my name is Sam", "new group \(name) with Tom", "taxi 50")
    #expect(try home.done("add Zoe to " + name)["type"] == "person.add")
    #expect(try home.done("remove Zoe from " + name)["type"] == "person.remove")
  }
}
