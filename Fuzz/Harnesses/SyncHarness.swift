import ExpenseModel
import ExpenseStore
import Foundation
import Platform

/// The input is a file of changes without its first line. It gets a good checksum, and new books join its folder.
struct SyncHarness: Harness {
  private static let questions = [
    "who owes whom", "show all entries", "how much did I spend this month", "how much is left", "what bills are due",
    "show groups", "tea 3 split with Ben", "settle up with Ben", "sync",
  ]

  private let scratch = Scratch()

  /// Whole files, and for speed their people with each other change alone.
  func seeds() throws -> [[UInt8]] {
    try ["Flat", "everything"].flatMap { part -> [[UInt8]] in
      let world = Scratch.world()
      world.conversation(isDryRun: false).checked("share \(part) through ~/shared")
      let name = Files.names(in: world.path + "/shared").first { $0.hasSuffix(SyncFile.ending) } ?? ""
      let lines = try Files.readText("\(world.path)/shared/\(name)").split(separator: "\n").dropFirst()
      let roster = lines.filter { line in ["{", "person", "group", "member"].contains { line.hasPrefix($0) } }
      let files = [Array(lines)] + lines.filter { !roster.contains($0) }.map { roster + [$0] }
      return files.map { Array(($0.joined(separator: "\n") + "\n").utf8) }
    }
  }

  func test(_ input: [UInt8]) -> Bool {
    _ = try? SyncFile(reading: input)
    guard let end = input.firstIndex(of: 10), let fields = try? JSON(parsing: Array(input[..<end])),
      let device = fields["device"].identifier, let user = fields["user"].identifier, let time = fields["written"].int
    else { return true }
    let header = SyncFile.Header(device: device, user: user, group: fields["group"].identifier, written: time)
    let (name, bytes) = SyncFile.make(header, body: Array(input[(end + 1)...]))
    // A line that is turned away has no effect, so such a file is only a smaller one.
    guard let file = try? SyncFile(reading: bytes), file.rejected == 0 else { return true }
    scratch.empty()
    scratch.write(bytes, to: "shared/" + name)
    let conversation = scratch.conversation(isDryRun: false)
    let joining = header.group == nil ? "restore everything from ~/shared" : "join ~/shared as Anna"
    guard conversation.checked(joining).status == .done else { return true }
    for question in Self.questions {
      conversation.checked(question)
      conversation.cancel()
    }
    let check = conversation.checked("check the books")
    demand(check.status == .done, check.say)
    return true
  }
}
