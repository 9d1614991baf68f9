import ExpenseModel
import Foundation
import Platform
import TestSupport
import Testing

extension Faults {
  /// What several processes reach for at once goes to one of them.
  struct ClaimTests {
    private static let atOnce = #"for copy in 1 2 3 4; do "$@" & done; wait"#
    private static let rounds = 1...Faults.size(small: 2, large: 40)

    @Test(arguments: rounds)
    func anOpenQuestionIsAnsweredOnce(round: Int) throws {
      let home = try Home()
      try home.run("got groceries")
      try home.shell(Self.atOnce, "--yes", "--reply", "42")
      #expect(try home.checkedAmounts() == [4200])
    }

    @Test func aQuestionThatWasAnsweredElsewhereIsNotAnsweredAgain() throws {
      let home = try Home()
      try home.say("got groceries")
      try home.run("--reply", "42")
      #expect(try home.say("45").say.hasPrefix("That question has already been answered"))
      #expect(try home.checkedAmounts() == [4200])
    }

    @Test(arguments: rounds)
    func aReminderIsGivenOnce(round: Int) throws {
      let home = try Home()
      try home.say("remind me at 9pm to log my spending")
      try home.done("no")
      home.restart(at: "2026-03-18T21:03:00")
      #expect(try home.shell(Self.atOnce, "--remind").output == "Reminder: log my spending.\n")
    }

    /// That lock is what keeps a write apart from another process's checkpoint.
    @Test(.enabled(if: Files.exists("/proc/locks")), arguments: ["taxi 30", "restore from ~/files/stick"])
    func nothingIsWrittenToTheLogWithoutTheFoldersLock(line: String) throws {
      let home = try Home("tea 2")
      try home.done("back up to " + home.file("stick"))
      try home.done("bus 3")
      home.restart()
      var lock = FolderLock(home.path, isShared: true)
      let child = try home.spawn([Home.program, "--yes", line], streams: Array(repeating: "/dev/null", count: 3))
      try waitUntilBlocked(child)
      #expect(lock != nil && Files.size(home.path + "/books.sqlite-wal") == 0)
      lock = nil
      #expect(home.wait(for: child) == 0)
      #expect(try home.checkedAmounts() == (line == "taxi 30" ? [200, 300, 3000] : [200]))
    }

    /// Linux lists who waits for a lock.
    private func waitUntilBlocked(_ child: pid_t) throws {
      while try !Files.readText("/proc/locks").split(separator: "\n").contains(where: {
        $0.contains("-> FLOCK") && $0.contains(" \(child) ")
      }) {
        var status: Int32 = 0
        try #require(waitpid(child, &status, WNOHANG) == 0, "it ended without waiting for the lock")
        usleep(5000)
      }
    }
  }
}
