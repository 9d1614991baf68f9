import ExpenseModel
import Foundation
import TestSupport
import Testing

struct VoiceScriptTests {
  @Test func theExampleListensUntilNoQuestionIsOpen() throws {
    let home = try Home.world()
    let heard = home.path + "/heard"
    try "Got coffee.\nThree fifty, with Anna.\nTaxi 20.\n".write(toFile: heard, atomically: true, encoding: .utf8)
    let listen = "head -n 1 \(heard) && sed -i.old 1d \(heard)"
    let run = try home.execute([Home.root.path + "/Examples/voice", listen, "cat"])
    #expect(run.status == 0)
    #expect(run.output == "How much did you spend?\nCoffee €3.50, split with Anna. Anna owes you €1.75.\n")
    #expect(try home.entries.count == 1)
  }
}
