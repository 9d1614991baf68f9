import ExpenseModel
import Foundation
import TestSupport
import Testing

extension Faults {
  /// After SIGKILL at any moment, what was confirmed is there, nothing is half there, and the books check out.
  struct KillTests {
    private static let kills = Faults.size(small: 8, large: 250)

    @Test func whileRecording() throws {
      var (killer, purchases, unconfirmed) = (Killer(), Purchases(), 0)
      while killer.kills < Self.kills {
        let home = try Home.world()
        home.restart()
        var known: [Int] = []
        for _ in 1...8 where killer.kills < Self.kills {
          let said = purchases.next(4)
          let confirmed = try killer.run(said.map(\.line), in: home)
          let found = try home.checkedAmounts()
          try expect(found, toHold: known, and: confirmed, of: said.flatMap(\.amounts))
          unconfirmed += found.count > known.count + confirmed.count ? 1 : 0
          known = found
        }
      }
      report("recording", killer, "\(unconfirmed) between commit and reply")
    }

    @Test func whileImporting() throws {
      let (start, rows) = (try Home.world(), 200)
      start.restart()
      let holder = try Home()
      let line = "import " + (try holder.statement(rows: rows))
      var (killer, whole) = (Killer(), 0)
      while killer.kills < Self.kills {
        let home = try Home(copying: start.path)
        let isConfirmed = try !killer.run([line], in: home).isEmpty
        let found = try home.checkedAmounts().count
        #expect(found == rows || (found == 0 && !isConfirmed))
        #expect(try home.pipe([line])[0]["added"].int == rows - found)
        whole += found == rows && !isConfirmed ? 1 : 0
      }
      report("import", killer, "\(whole) between commit and reply")
    }

    /// The device that is killed is taking in the other's entries, sending its own, and now and then merging its files.
    @Test func whileSyncing() throws {
      var (killer, purchases) = (Killer(), Purchases())
      while killer.kills < Self.kills {
        let (folder, sam, anna) = (try Folder(), try Home(), try Home())
        try sam.pipe(["my name is Sam", "new group Flat with Anna", "share Flat through \(folder.path)"])
        _ = try killer.run(["join \(folder.path) as Anna"], in: anna)
        try anna.pipe(["join \(folder.path) as Anna"])
        var known: [Int] = []
        for round in 1...10 where killer.kills < Self.kills {
          let (victim, other) = round.isMultiple(of: 2) ? (sam, anna) : (anna, sam)
          let (theirs, said) = (purchases.next(1), purchases.next(2))
          func inFlat(_ line: String) -> String { line.replacing(" with Anna", with: "") }
          try other.pipe(theirs.map(\.line).map(inFlat))
          let confirmed = try killer.run(said.map(\.line).map(inFlat) + ["sync"], in: victim)
          try other.pipe(["sync"])
          let found = try victim.checkedAmounts()
          try expect(found, toHold: known + theirs.flatMap(\.amounts), and: confirmed, of: said.flatMap(\.amounts))
          #expect(try other.checkedAmounts() == found)
          known = found
        }
      }
      report("sync", killer)
    }

    /// From no books at all, and from the books of each release.
    @Test func whileMigrating() throws {
      let starts: [String?] = try [nil] + Fixture.all().map { $0.path + "/books" }
      let before = try starts.map { try Home(copying: $0).checkedAmounts() }
      var (killer, purchases) = (Killer(), Purchases())
      while killer.kills < Self.kills {
        let index = killer.runs % starts.count
        let (home, said) = (try Home(copying: starts[index]), purchases.next(1))
        let confirmed = try killer.run(said.map(\.line), in: home)
        try expect(home.checkedAmounts(), toHold: before[index], and: confirmed, of: said.flatMap(\.amounts))
      }
      report("migration", killer)
    }

    /// The turn that the kill fell in may have been stored without a reply, but only whole.
    private func expect(
      _ found: [Int], toHold known: [Int], and confirmed: [JSON], of said: [Int],
      sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
      let amounts = confirmed.filter { $0["type"] == "expense" }.map(\.["amount"].minor)
      let allowed = [amounts, Array(said.prefix(amounts.count + Purchases.entriesPerLine))].map {
        (known + $0).sorted()
      }
      try #require(allowed.contains(found), sourceLocation: sourceLocation)
    }

    private func report(_ work: String, _ killer: Killer, _ more: String...) {
      if Faults.areLarge {
        print((["\(work): \(killer.kills) kills in \(killer.runs) runs"] + more).joined(separator: ", "))
      }
    }
  }
}
