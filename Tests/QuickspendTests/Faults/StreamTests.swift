import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  struct StreamTests {
    private static let closedPipe = #"mkfifo "$HOME/pipe"; exec 3<>"$HOME/pipe" >"$HOME/pipe" 3<&- "$@""#

    @Test(arguments: [(closedPipe, "Broken pipe"), (#""$@" >/dev/full"#, "No space"), (#""$@" >&-"#, "Bad file")])
    func aReplyThatCannotBeWrittenGoesToStandardErrorAndEndsTheRun(script: String, cause: String) throws {
      let home = try Home("tea 2")
      let run = try home.shell(script, input: "taxi 30\nbus 3\n")
      #expect(run.status == 1 && run.errors.contains(cause) && run.errors.contains("Taxi €30.00."), "\(run)")
      #expect(try home.checkedAmounts() == [200, 3000])
    }

    @Test func aReaderMayLeaveEarlyOrBeSlow() throws {
      let home = try Home()
      try home.pipe(["import " + home.statement(rows: 900)])
      let early = try home.shell(#""$@" | head -c 10"#, "--json", "show all entries")
      #expect(early.output == #"{"status":"# && early.errors.isEmpty)
      // dd sets the flag on the pipe that it shares with the program.
      let script = #"{ dd oflag=nonblock count=0 2>/dev/null; "$@"; } | { sleep 1; cat; }"#
      let slow = try home.shell(script, "--json", "show all entries")
      #expect(try JSON(parsing: slow.output)["actions"][0]["entries"].elements.count == 900)
    }

    @Test func inputThatComesLateIsWaitedFor() throws {
      let script = #"{ printf 'taxi 12'; sleep 1; echo 5; } | { dd iflag=nonblock count=0 2>/dev/null; "$@"; }"#
      #expect(try Home().shell(script).output == "Taxi €125.00.\n")
    }

    @Test func inputThatCannotBeReadIsAFailure() throws {
      let run = try Home().shell(#""$@" </"#)
      #expect(run.status == 1 && run.errors.contains("could not be read: Is a directory"))
    }

    /// Under `setsid` the terminal is not the controlling one, so the system sends no signal.
    @Test(arguments: [[], ["sh", "-c", #"trap '' HUP; setsid --wait "$0"; exit $?"#]])
    func aHangUpBooksNoHalfTypedLineAndKeepsTheQuestion(wrapper: [String]) throws {
      let home = try Home("tea 2")
      let terminal = try Terminal(home, command: wrapper + [Home.program])
      try terminal.expect("> ")
      terminal.type("bus 3\rgot a taxi\r12")
      try terminal.expect("Bus €3.00.", "spend? 12")
      terminal.hangUp()
      #expect(terminal.finish() == 128 + SIGHUP)
      #expect(try home.run("--reply", "125").output == "Taxi €125.00.\n")
      #expect(try home.checkedAmounts() == [200, 300, 12500])
    }
  }
}
