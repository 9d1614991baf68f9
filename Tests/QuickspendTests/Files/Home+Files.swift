import ExpenseFormats
import ExpenseModel
import Foundation
import Testing

extension Home {
  /// A path in a folder of the user's own, which goes when the home does.
  func file(_ name: String) throws -> String {
    try FileManager.default.createDirectory(atPath: path + "/files", withIntermediateDirectories: true)
    return "\(path)/files/\(name)"
  }

  func file(_ name: String, _ text: String) throws -> String { try file(name, bytes: Array(text.utf8)) }

  func file(_ name: String, bytes: [UInt8]) throws -> String {
    try Data(bytes).write(to: URL(fileURLWithPath: file(name)))
    return try file(name)
  }

  func text(of path: String) throws -> String {
    String(decoding: try Data(contentsOf: URL(fileURLWithPath: path)), as: UTF8.self)
  }

  /// Each person's balance in a currency, zeros left out.
  func net(_ code: String = "EUR") throws -> [String: String] {
    try done("who owes whom")["net"][code].strings.filter { JSON($0.value).minor != 0 }
  }
}

extension ImportedFile {
  init(text: String, currency: String? = "EUR") throws(FormatFault) {
    var hints = Hints()
    hints.currency = currency.flatMap { Currency($0) }
    try self.init(reading: Array(text.utf8), hints: hints)
  }

  /// Each entry in a line, such as "2026-03-01 expense 3.50 EUR Coffee".
  var lines: [String] {
    entries.map { "\($0.day.iso) \($0.kind) \($0.amount.decimal) \($0.amount.currency.code) \($0.description)" }
  }

  /// Each person's balance in smallest units.
  var net: [String: Int] {
    let effects = entries.flatMap(\.effects)
    return Dictionary(uniqueKeysWithValues: people.map { ($0.name, effects.minor(of: $0.id)) })
  }
}
