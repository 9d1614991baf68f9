import Foundation
import Platform
import TestSupport
import Testing

struct BackupFlagTests {
  @Test func theDueBackupIsMadeInSilence() throws {
    let home = try Home.world("coffee 3.50")
    home.restart(at: "2026-03-19T08:00:00")
    let backup = home.path + "/backups/daily-2026-03-19.quickspend"

    #expect(try home.run("--dry-run", "--back-up-if-due").status == 0)
    #expect(!FileManager.default.fileExists(atPath: backup))

    let run = try home.run("--back-up-if-due")
    #expect(run.status == 0)
    #expect(run.output + run.errors == "")
    #expect(FileManager.default.fileExists(atPath: backup))
  }

  @Test func aFailureGoesToStandardError() throws {
    let home = try Home.world("coffee 3.50")
    let stick = try home.file("stick")
    try home.done("always back up to " + stick)
    try FileManager.default.removeItem(atPath: stick)

    let run = try home.run("--back-up-if-due")
    #expect(run.status == 1)
    #expect(run.output == "")
    #expect(run.errors.contains("No such file or directory"))
  }

  @Test func oneProcessKeepsTheMirrorHoweverManyTurnsAsk() throws {
    let rows = (1...600).map { "2026-03-01,shop \($0),-\($0) EUR\n" }.joined()
    let home = try Home.world()
    try home.done("import " + home.file("many.csv", "Date,Description,Amount\n" + rows))
    let stick = try home.file("stick")
    try home.done("always back up to " + stick)
    home.restart()
    // Each process is started through `nice`, which here counts them.
    let nice = try home.file("nice", "#!/bin/sh\necho >>\"$0.log\"\nexec \"$@\"\n")
    chmod(nice, 0o700)
    home.variables["PATH"] = [nice.replacing("/nice", with: ""), home.environment["PATH"] ?? ""].joined(separator: ":")

    let lines = Array((1...20).map { "lunch \($0)\n" }.joined().utf8)
    let run = try Files.locking(home.path + "/backups/.lock") { try home.run(input: lines) }
    #expect(run.status == 0)
    func mirrored() throws -> Int { try home.text(of: stick + "/quickspend.csv").ranges(of: "lunch").count }
    for _ in 1...2400 where try mirrored() < 20 { usleep(50_000) }
    #expect(try mirrored() == 20)
    #expect(try home.text(of: nice + ".log") == "\n")
  }
}
