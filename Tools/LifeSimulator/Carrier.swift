import ExpenseStore
import Platform

/// Copies a device's own files to another device's folders, as Syncthing or git would.
enum Carrier {
  /// Says whether it brought anything.
  @discardableResult
  static func carry(from source: Home, to target: Home, folders: [String], isLate: Bool = false) throws -> Bool {
    var hasWorked = false
    for folder in folders {
      let own = files(in: folder, of: source).filter { !source.brought.contains($0) }
      let present = Set(files(in: folder, of: target))
      let missing = own.filter { !present.contains($0) }
      for (index, file) in missing.reversed().enumerated() where !isLate || index.isMultiple(of: 2) {
        try Files.makeFolder(target.path + "/" + folder)
        let bytes = try Files.read(source.path + "/" + file)
        try Files.write(isLate ? withOtherLineEnds(bytes) : bytes, to: target.path + "/" + file, durably: false)
        target.brought.insert(file)
        hasWorked = true
      }
    }
    return hasWorked
  }

  private static func files(in folder: String, of home: Home) -> [String] {
    Files.names(in: home.path + "/" + folder).filter { $0.hasSuffix(SyncFile.ending) }.map { folder + "/" + $0 }
  }

  private static func withOtherLineEnds(_ bytes: [UInt8]) -> [UInt8] {
    bytes.flatMap { $0 == UInt8(ascii: "\n") ? Array("\r\n".utf8) : [$0] }
  }
}
