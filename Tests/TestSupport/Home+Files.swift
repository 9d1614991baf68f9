import ExpenseModel
import Foundation
import Testing

extension Home {
  /// A path in a folder of the user's own, which goes when the home does.
  package func file(_ name: String) throws -> String {
    try FileManager.default.createDirectory(atPath: path + "/files", withIntermediateDirectories: true)
    return "\(path)/files/\(name)"
  }

  package func file(_ name: String, _ text: String) throws -> String { try file(name, bytes: Array(text.utf8)) }

  package func file(_ name: String, bytes: [UInt8]) throws -> String {
    try Data(bytes).write(to: URL(fileURLWithPath: file(name)))
    return try file(name)
  }

  package func text(of path: String) throws -> String {
    String(decoding: try Data(contentsOf: URL(fileURLWithPath: path)), as: UTF8.self)
  }

  /// Each person's balance in a currency, zeros left out.
  package func net(_ code: String = "EUR") throws -> [String: String] {
    try done("who owes whom")["net"][code].strings.filter { JSON($0.value).minor != 0 }
  }
}
