import Foundation
import Platform
import TestSupport
import Testing

/// One-line calls leave their last changes in the write-ahead log.
struct ShortLogTests {
  private let home: Home
  private var log: String { home.path + "/books.sqlite-wal" }

  init() throws {
    home = try Home.world("taxi 30")
    home.restart()
  }

  @Test func theLogStaysShortAndACopyOfTheFolderHasEverything() throws {
    var sizes: [Int] = []
    for price in 1...14 {
      #expect(try home.run("lunch \(price)").status == 0)
      sizes.append(Files.size(log) ?? 0)
      #expect(try Home(copying: home.path).entries.count == price + 1)
    }
    #expect(sizes.contains(0) && sizes.contains { $0 > 0 })
    #expect(sizes.allSatisfy { $0 < 384 << 10 })
  }

  @Test func aConversationLeavesOneFile() throws {
    #expect(try home.run("lunch 12").status == 0)
    #expect(Files.exists(log))
    #expect(try home.run(input: Array("coffee 3\n".utf8)).status == 0)
    #expect(!Files.exists(log))
  }

  @Test func theLogIsNotLaidOverABackupThatWasCopiedIntoPlace() throws {
    let backup = try home.file("taxi.quickspend")
    #expect(try home.run("back up to " + backup).status == 0)
    #expect(try home.run("lunch 12").status == 0)
    let bytes = try Files.read(backup)
    try Data(bytes).write(to: URL(fileURLWithPath: home.path + "/books.sqlite"))

    let run = try home.run("coffee 3")
    #expect(run.status == 1 && run.output.contains("books.sqlite-wal"))
    #expect(Array(try Data(contentsOf: URL(fileURLWithPath: home.path + "/books.sqlite"))) == bytes)
    #expect(try home.run("--yes", "restore from " + backup).status == 0)
    #expect(try home.entries.count == 1)
  }
}
