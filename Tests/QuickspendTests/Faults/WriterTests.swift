import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  struct WriterTests {
    private static let writers = 16

    @Test(arguments: 1...Faults.size(small: 1, large: 10))
    func manyWritersMakeTheBooksTogetherBesideAnOpenQuestion(round: Int) throws {
      let (home, scratch) = (try Home(), try Home())
      var purchases = Purchases()
      let shares = (1...Self.writers).map { _ in purchases.next(Faults.size(small: 2, large: 25)) }
      // Half are one conversation each, and half start a process for every line.
      let oneByOne = ["sh", "-c", #"while read -r line; do "$0" --yes "$line" || exit; done"#, Home.program]
      let children = try shares.enumerated().map { index, share in
        let streams = [
          try scratch.file("in\(index)", share.map { $0.line + "\n" }.joined()), try scratch.file("out\(index)"),
        ]
        let command = index.isMultiple(of: 2) ? [Home.program, "--yes"] : oneByOne
        return (id: try home.spawn(command, streams: streams + ["/dev/null"]), output: streams[1])
      }
      let terminal = try Terminal(home)
      try terminal.expect("> ")
      terminal.type("got stamps\r")
      try terminal.expect("spend? ")
      for child in children {
        let (status, output) = (home.wait(for: child.id), try scratch.text(of: child.output))
        #expect(status == 0, "\(output)")
      }

      let amounts = shares.joined().flatMap(\.amounts)
      terminal.type("9\r")
      try terminal.expect("Stamps €9.00.")
      terminal.type("check the books\r")
      try terminal.expect(" \(amounts.count + 1) entries")
      #expect(try home.checkedAmounts() == [900] + amounts)
      #expect(try home.net().keys.sorted() == ["Anna", "me"])
    }
  }
}
