import ExpenseModel
import Platform
import TestSupport
import Testing

struct CarrierTests {
  private func changeLineEnds(in folder: Folder) throws {
    for name in folder.names { try folder.put(folder.read(name).flatMap { $0 == 10 ? [13, 10] : [$0] }, as: name) }
  }

  @Test func otherLineEndsAreReadAndNothingIsWrittenAgain() throws {
    let flat = try Flatmates("groceries 90")
    try flat.anna.done("milk 3")
    try flat.carry()
    try changeLineEnds(in: flat.samsFolder)
    let before = flat.samsFolder.names
    #expect(try flat.sam.say("sync").say.hasPrefix("Anna added milk €3.00"))
    #expect(try flat.sam.say("sync").say == "Synced. Nothing new." && flat.samsFolder.names == before)
    let ben = try Home("join \(flat.samsFolder.path) as Ben")
    #expect(try ben.net() == flat.sam.net())
  }

  @Test(arguments: [(".", ".icloud"), ("", ".nextcloud")])
  func placeholdersAreNamed(start: String, end: String) throws {
    let flat = try Flatmates("groceries 90")
    try flat.anna.done("milk 3")
    try flat.carry()
    let folder = flat.samsFolder
    let files = try folder.names.map { ($0, try folder.read($0)) }
    for (name, _) in files {
      Files.remove(folder.path + "/" + name)
      try folder.put("bplist".utf8, as: start + name + end)
    }
    for _ in 1...2 {
      let said = try flat.sam.say("sync").say
      #expect(
        said.hasPrefix("1 file in \(folder.path) is only a placeholder") && said.contains("Partly synced"), "\(said)")
    }
    #expect(try folder.names.isEmpty && !flat.sam.say("hello").say.contains("placeholder"))
    #expect(try flat.sam.say("sync status").say.contains("placeholder"))
    #expect(try Home().say("join \(folder.path) as Ben").say.contains("only placeholders"))
    for (name, bytes) in files {
      Files.remove(folder.path + "/" + start + name + end)
      try folder.put(bytes, as: name)
    }
    #expect(try flat.sam.say("hello").say.hasPrefix("Anna added milk €3.00"))
  }
}
