import ExpenseModel
import Foundation
import Platform
import TestSupport
import Testing

@testable import ExpenseStore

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

    @Test func whileMakingTheBooks() throws {
      var (killer, purchases) = (Killer(), Purchases())
      while killer.kills < Self.kills {
        let (home, said) = (try Home(), purchases.next(1))
        let confirmed = try killer.run(said.map(\.line), in: home)
        try expect(home.checkedAmounts(), toHold: [], and: confirmed, of: said.flatMap(\.amounts))
      }
      report("first use", killer)
    }

    /// The books are the first release's, with someone deleted who still owes, as its undo could leave them.
    @Test func whileMigrating() throws {
      let start = try Home(copying: Fixture.all()[0].path + "/books")
      let file = try Database(path: start.path + "/books.sqlite")
      try file.script(Self.deletingAnna)
      file.close()
      let (before, net) = (try Home(copying: start.path).checkedAmounts(), try Home(copying: start.path).net())
      try #require(net["Anna"] != nil)
      var (killer, inside) = (Killer(), 0)
      while killer.kills < Self.kills {
        let home = try Home(copying: start.path)
        let backup = "\(home.path)/backups/before-format-\(Schema.migrations.count).quickspend"
        // The migration is a small part of a run, so every other kill is aimed at it.
        _ = try killer.run(["who owes whom"], in: home, cue: killer.runs.isMultiple(of: 2) ? backup : nil)
        let hasBegun = Files.names(in: home.path + "/backups").contains { $0.hasPrefix("before-format") }
        if hasBegun, try format(ofCopyOf: home) == 1 { inside += 1 }
        #expect(try home.checkedAmounts() == before && home.net() == net)
        #expect(BackupLabel(at: backup)?.entryCount == before.count)
      }
      if Faults.areLarge { #expect(inside > 0, "no kill fell inside the migration") }
      report("migration", killer, "\(inside) inside it")
    }

    /// Opening the books themselves would recover their log before the program does.
    private func format(ofCopyOf home: Home) throws -> Int? {
      let copy = try Home(copying: home.path)
      return try withExtendedLifetime(copy) {
        try Database(path: copy.path + "/books.sqlite").int("PRAGMA user_version")
      }
    }

    private static let deletingAnna = """
      CREATE TEMP TABLE anna AS SELECT id FROM records WHERE kind = 'person' AND instr(fields, '"Anna"');
      INSERT INTO changes (id, device, clock, scope, kind, record, fields)
      SELECT randomblob(16), device, max(clock) + 1, NULL, 'person', record, '{"deleted":true}' FROM changes
      WHERE record IN anna GROUP BY record;
      DELETE FROM records WHERE id IN anna;
      """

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
