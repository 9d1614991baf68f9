import ExpenseFormats
import ExpenseModel
import Foundation

/// The input is a file for one importer. If it can be read, it is then imported as a dry run.
struct ImportHarness: Harness {
  private let name: String
  private let format: ImportedFile.Format
  private let scratch = Scratch()

  init(format name: String) {
    guard let format = name == "legs" ? .journal : ImportedFile.Format(rawValue: name) else {
      fatalError("there is no harness “\(name)”")
    }
    self.name = name
    self.format = format
  }

  func seeds() throws -> [[UInt8]] {
    guard format == .quickspend else { return try Project.files(in: "Fuzz/Seeds/\(name)").map(Array.init) }
    let world = Scratch.world()
    return try ["", "Flat "].flatMap { part in
      try ["csv", "json"].map { ending in
        let path = "\(world.path)/export.\(ending)"
        world.conversation(isDryRun: false).checked("export \(part)to \(path)")
        return Array(try Data(contentsOf: URL(fileURLWithPath: path)))
      }
    }
  }

  func test(_ input: [UInt8]) -> Bool {
    var hints = ImportedFile.Hints()
    hints.currency = Currency("EUR")
    hints.today = Day(year: 2026, month: 3, day: 18)
    guard let file = try? ImportedFile(reading: input, hints: hints) else { return true }
    demand(file.entries.allSatisfy(\.isSound), "an entry does not add up")
    demand(file.statements.flatMap(\.rows).allSatisfy { $0.role != nil }, "a row has no role")
    scratch.write(input, to: "input.csv")
    let conversation = scratch.conversation(isDryRun: true)
    if conversation.checked("import ~/input.csv in EUR").status == .question {
      conversation.checked(file.people.first?.name.filter { $0 != "/" } ?? "yes")
    }
    // What has turned into another format is that importer's to explore.
    return file.format == format || (file.format, format) == (.cospend, .ihatemoney)
  }
}
