import Foundation
import Platform
import TestSupport
import Testing

struct WholeFileTests {
  private struct Interruption: Error {}

  private func permissions(of path: String) throws -> Int? {
    try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int
  }

  @Test func aFileIsPrivateUnlessItIsShared() throws {
    let home = try Home()
    try Files.write([1], to: home.file("mine"), durably: true)
    try Files.stream(to: home.file("streamed")) { try $0("text") }
    try Files.write([1], to: home.file("ours"), for: .sharers, durably: false)
    #expect(try permissions(of: home.file("mine")) == 0o600)
    #expect(try permissions(of: home.file("streamed")) == 0o600)
    #expect(try permissions(of: home.file("ours")) == permissions(of: home.file("ordinary", "text")))
  }

  @Test(arguments: [(Audience.owner, "file.\(getpid()).tmp"), (Audience.sharers, ".file.tmp")])
  func aLinkInTheDraftsPlaceIsNotFollowed(audience: Audience, draft: String) throws {
    let home = try Home()
    let other = try home.file("other", "untouched")
    try FileManager.default.createSymbolicLink(atPath: home.file(draft), withDestinationPath: other)
    try Files.write(Array("new".utf8), to: home.file("file"), for: audience, durably: false)
    #expect(try home.text(of: other) == "untouched")
    #expect(try home.text(of: home.file("file")) == "new")
    #expect(try FileManager.default.contentsOfDirectory(atPath: home.file("")).sorted() == ["file", "other"])
  }

  @Test func anInterruptedWriteLeavesTheOldFileAndNoDraft() throws {
    let home = try Home()
    let path = try home.file("file", "old")
    #expect(throws: Interruption.self) {
      try Files.stream(to: path) { emit in
        try emit(String(repeating: "new", count: 100_000))
        throw Interruption()
      }
    }
    #expect(try home.text(of: path) == "old")
    #expect(try FileManager.default.contentsOfDirectory(atPath: home.file("")) == ["file"])
  }

  @Test func aLongStreamArrivesWholeAndInOrder() throws {
    let home = try Home()
    let lines = (0..<20_000).map { "é \($0)\n" }
    try Files.stream(to: home.file("file")) { emit in try lines.forEach(emit) }
    #expect(try home.text(of: home.file("file")) == lines.joined())
  }
}
