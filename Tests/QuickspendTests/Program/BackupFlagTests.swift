import Foundation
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
}
