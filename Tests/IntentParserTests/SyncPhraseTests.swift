import Grammars
import IntentParser
import Testing

struct SyncPhraseTests {
  private func reading(_ phrase: String) throws -> Reading {
    try PhraseParser(grammar: .english).parse(phrase, people: ["Sam", "Anna"], groups: ["Flat"]).best
  }

  @Test(arguments: [
    "/tmp/tmp.8aB-in/x_1", "~/Sync/flat", "../Anna's flat/2026-03-18", "shared-books/flat", "/mnt/as/please",
    "./20 euros",
    "~/Library/Mobile Documents/com~apple~CloudDocs/Flat", "/srv/café/", "/tmp/a-as-b/c",
  ])
  func aFolderIsKeptAsTyped(path: String) throws {
    for (phrase, name) in [
      ("share Flat through \(path)", nil), ("please share everything via \"\(path)\"", nil), ("join \(path)", nil),
      ("join \(path) as Anna", "Anna"), ("join \(path) as Mary Jane please", "Mary Jane"),
    ] {
      guard case .sync(let intent) = try reading(phrase).intent else {
        Issue.record("not about sharing: \(phrase)")
        continue
      }
      #expect(intent.path == path && intent.name == name && intent.leftover == nil, "\(phrase)")
    }
  }

  @Test(arguments: [
    "join gym 40", "share taxi 20 with Anna", "sync cable 9.99", "share everything with Anna", "join fee 1/2 of 30",
  ])
  func expensesAreNotTakenForSharing(phrase: String) throws { #expect(try !reading(phrase).name.hasPrefix("sync")) }
}
