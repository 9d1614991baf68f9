import ExpenseModel
import Foundation
import Platform
import TestSupport
import Testing

extension Faults {
  struct DiskTests {
    /// In a namespace of its own, anyone may mount a small disk. Not every system allows one.
    private static let namespace = ["unshare", "--map-root-user", "--mount"]
    private static let canMount =
      (try? Home().shell(#"mkdir "$HOME" && mount -t tmpfs none "$HOME""#, under: namespace).status) == 0

    @Test(.enabled(if: canMount), arguments: ["recording", "import", "first use"])
    func aFullDiskIsNamedAndLosesNothing(work: String) throws {
      // The books go to a small disk with so many KiB to spare, and come back for checking.
      let script = """
        set -e; disk=$HOME/files/disk; mkdir -p "$disk"; mount -t tmpfs -o size=2m none "$disk"
        [ ! -e "$HOME/books.sqlite" ] || mv "$HOME/books.sqlite" "$disk"
        head -c "${SPARE}K" /dev/zero >"$disk/spare"; cat /dev/zero >"$disk/filler" 2>/dev/null || rm "$disk/spare"
        QUICKSPEND_HOME=$disk "$@" && status=0 || status=$?
        cp "$disk"/books.sqlite* "$HOME"; exit $status
        """
      var statuses: Set<Int32> = []
      for spare in Array(stride(from: 0, to: 200, by: Faults.size(small: 40, large: 4))) + [1200] {
        let home = try work == "first use" ? Home() : Home("tea 2")
        home.restart()
        home.variables["SPARE"] = String(spare)
        let before = work == "first use" ? 0 : 1
        let (line, added) = work == "import" ? ("import " + (try home.statement(rows: 100)), 100) : ("taxi 30", 1)
        let run = try home.shell(script, line, under: Self.namespace)
        statuses.insert(run.status)
        #expect(run.status == 0 || run.output.contains("No space left on device"), "\(spare) KiB: \(run)")
        #expect(try home.checkedAmounts().count == before + (run.status == 0 ? added : 0), "\(spare) KiB: \(run)")
      }
      #expect(statuses == [0, 1])
    }

    /// "killed" leaves the last turn in the write-ahead log, and "old" books are in the first release's format.
    @Test(.enabled(if: canMount), arguments: ["full", "read-only"], ["closed", "killed", "old"])
    func questionsAreAnsweredWithNoRoom(disk: String, state: String) throws {
      let script = """
        set -e; disk=$HOME/files/disk; mkdir -p "$disk"; mount -t tmpfs -o size=2m none "$disk"
        cp "$HOME/books.sqlite" "$disk"; [ ! -e "$HOME/books.sqlite-wal" ] || cp "$HOME/books.sqlite-wal" "$disk"
        if [ $DISK = full ]; then cat /dev/zero >"$disk/filler" 2>/dev/null || true; else mount -o remount,ro "$disk"; fi
        QUICKSPEND_HOME=$disk "$@"
        """
      let home = try Home(copying: state == "old" ? Fixture.all()[0].path + "/books" : nil)
      if state != "old" { for line in ["lunch 20 with Anna", "gym 40 every Friday"] { try home.done(line) } }
      let twin = try Home(copying: home.path)
      let questions = ["who owes whom", "show all entries", "check the books"]
      let expected = try twin.pipe(questions)
      if state == "closed" { home.restart() }
      #expect((Files.size(home.path + "/books.sqlite-wal") ?? 0 > 0) == (state == "killed"))
      home.variables["DISK"] = disk
      if state != "old" { home.variables["QUICKSPEND_NOW"] = "2026-03-21T09:00:00" }
      let lines = (questions + ["taxi 30"]).joined(separator: "\n")
      let run = try home.shell(script, "--json", under: Self.namespace, input: lines)
      let replies = try run.output.split(separator: "\n").map { try JSON(parsing: String($0)) }
      try #require(replies.count == 4, "\(run)")
      #expect(replies.prefix(3).map(\.["actions"][0]) == expected, "\(run)")
      #expect(state == "old" || replies[0]["say"].string?.hasPrefix("1 scheduled bill is due and not counted") == true)
      #expect(replies[3]["say"].string?.contains(disk == "full" ? "No space left" : "Read-only") == true, "\(run)")
    }

    @Test func aLimitOnFileSizeIsNamedAndLosesNothing() throws {
      let home = try Home("tea 2")
      home.restart()
      let run = try home.shell(#"ulimit -f 8; exec "$@""#, "taxi 30")
      #expect(run.status == 1 && run.output.contains("File too large"), "\(run)")
      #expect(try home.checkedAmounts() == [200])
    }

    @Test func aFailedExportLeavesTheOldFile() throws {
      let home = try Home()
      try home.pipe(["import " + home.statement(rows: 900)])
      let path = try home.file("out.json", "old")
      let run = try home.shell(#"ulimit -f 80; exec "$@""#, "--yes", "export to " + path)
      #expect(run.status == 1 && run.output.contains("out.json: File too large"), "\(run)")
      #expect(try home.text(of: path) == "old")
      #expect(
        try FileManager.default.contentsOfDirectory(atPath: home.file("")).sorted() == ["out.json", "statement.csv"])
    }

    @Test(arguments: [("", ""), ("/books.sqlite", ""), ("", "/new")])
    func aPlaceThatIsReadOnlyIsNamed(locked: String, folder: String) throws {
      let home = try Home("tea 2")
      home.restart()
      // Permissions bind root only once it has given up its privileges.
      let wrapper = getuid() == 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : []
      let script = """
        chmod a-w "$HOME\(locked)"; QUICKSPEND_HOME=$HOME\(folder) "$@"; status=$?; chmod u+w "$HOME\(locked)"; exit $status
        """
      let run = try home.shell(script, "taxi 30", under: wrapper)
      #expect(run.status == 1 && run.output.contains(home.path) && run.output.contains("Permission denied"), "\(run)")
      if folder.isEmpty {
        #expect(try home.shell(script, "how much did I spend", under: wrapper).output.contains("€2.00"))
      }
      #expect(try home.shell(#"exec "$@""#, "bus 3", under: wrapper).status == 0)
      #expect(try home.checkedAmounts() == [200, 300])
    }
  }
}
