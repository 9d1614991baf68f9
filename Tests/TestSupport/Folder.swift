import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import Testing

/// A scratch folder to share through, with what a carrier would do to it.
package final class Folder {
  private let holder: Home
  package let path: String

  package init() throws {
    holder = try Home()
    path = holder.path + "/shared"
    try Files.makeFolder(path)
  }

  package var names: [String] { Files.names(in: path).filter { $0.hasSuffix(SyncFile.ending) } }

  /// Every byte in the folder, names included.
  package var contents: String {
    get throws {
      try FileManager.default.subpathsOfDirectory(atPath: path).map {
        $0 + ((try? Files.readText("\(path)/\($0)")) ?? "")
      }
      .joined()
    }
  }

  package func read(_ name: String) throws -> [UInt8] { try Files.read("\(path)/\(name)") }
  package func put(_ bytes: some Sequence<UInt8>, as name: String) throws {
    try Files.write(Array(bytes), to: "\(path)/\(name)", durably: false)
  }

  /// Copies the files that the other folder lacks.
  package func carry(to other: Folder) throws {
    for name in Set(names).subtracting(other.names) { try other.put(read(name), as: name) }
  }

  /// The names of the files that appear while `work` runs.
  package func added(by work: () throws -> Void) rethrows -> [String] {
    let before = Set(names)
    try work()
    return names.filter { !before.contains($0) }
  }
}
