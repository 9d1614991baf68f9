import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import Testing

/// A scratch folder to share through, with what a carrier would do to it.
final class Folder {
  private let holder: Home
  let path: String

  init() throws {
    holder = try Home()
    path = holder.path + "/shared"
    try Files.makeFolder(path)
  }

  var names: [String] { Files.names(in: path).filter { $0.hasSuffix(SyncFile.ending) } }

  /// Every byte in the folder, names included.
  var contents: String {
    get throws {
      try FileManager.default.subpathsOfDirectory(atPath: path).map {
        $0 + ((try? Files.readText("\(path)/\($0)")) ?? "")
      }
      .joined()
    }
  }

  func read(_ name: String) throws -> [UInt8] { try Files.read("\(path)/\(name)") }
  func put(_ bytes: some Sequence<UInt8>, as name: String) throws {
    try Files.write(Array(bytes), to: "\(path)/\(name)", durably: false)
  }

  /// Copies the files that the other folder lacks.
  func carry(to other: Folder) throws {
    for name in Set(names).subtracting(other.names) { try other.put(read(name), as: name) }
  }

  /// The names of the files that appear while `work` runs.
  func added(by work: () throws -> Void) rethrows -> [String] {
    let before = Set(names)
    try work()
    return names.filter { !before.contains($0) }
  }
}

/// Sam and Anna share Flat with Ben. Each has a copy of the folder, and nothing moves between them until `carry`.
struct Flatmates {
  let (sam, anna): (Home, Home)
  let (samsFolder, annasFolder): (Folder, Folder)

  /// Sam says `lines` in Flat before sharing it.
  init(_ lines: String...) throws {
    (samsFolder, annasFolder) = (try Folder(), try Folder())
    (sam, anna) = (try Home("my name is Sam", "new group Flat with Anna and Ben"), try Home())
    for line in lines + ["share Flat through \(samsFolder.path)"] { try sam.done(line) }
    try samsFolder.carry(to: annasFolder)
    try anna.done("join \(annasFolder.path) as Anna")
    try settle()
  }

  func carry() throws {
    try samsFolder.carry(to: annasFolder)
    try annasFolder.carry(to: samsFolder)
  }

  /// Carries and syncs, and returns what each was told.
  @discardableResult
  func settle() throws -> (sam: String, anna: String) {
    try carry()
    return (try sam.say("sync").say, try anna.say("sync").say)
  }
}

extension Home {
  /// Reaches past the conversation to the books, for records that no phrase here makes.
  @discardableResult
  func withBooks<Value>(_ work: (Books) throws -> Value) throws -> Value {
    let books = try Books(folder: path) { $0.lowercased() }
    try books.begin(at: conversation.surroundings.clock(), writing: true)
    let value = try work(books)
    try books.commit()
    return value
  }

  /// The entries without their local numbers, in an order that every device shares.
  var ledger: [String] {
    get throws {
      try entries.map { entry in
        let shares = ["paid", "owed"].map {
          entry[$0].strings.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
        }
        return (["description", "amount", "category"].map { entry[$0].string ?? "-" } + shares.joined()).joined(
          separator: ", ")
      }.sorted()
    }
  }
}
