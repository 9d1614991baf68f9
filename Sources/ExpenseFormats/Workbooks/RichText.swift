/// Gathers a text from its runs, without the readings that Japanese workbooks put above them.
struct RichText {
  private static let escapeLength = "_x000D_".utf8.count

  private(set) var bytes: [UInt8] = []
  private var isPhonetic = false

  mutating func open(_ name: String) {
    if name == "rPh" { isPhonetic = true }
  }

  mutating func close(_ name: String, text: Bytes) throws(FormatFault) {
    if name == "rPh" { isPhonetic = false }
    guard name == "t", !isPhonetic else { return }
    bytes += Self.unescaped(text)
    guard bytes.count <= ImportedFile.rowByteLimit else { throw FormatFault(.rowTooLong) }
  }

  /// Characters that XML cannot hold are written as "_x000D_".
  static func unescaped(_ text: Bytes) -> [UInt8] {
    var plain: [UInt8] = []
    var rest = text
    while let start = rest.firstIndex(of: UInt8(ascii: "_")) {
      plain += rest[..<start]
      rest = rest[start...]
      var units: [UInt16] = []
      while let unit = escapedUnit(rest.prefix(escapeLength)) {
        units.append(unit == 0 ? UInt16(UInt8.space) : unit)
        rest = rest.dropFirst(escapeLength)
      }
      plain += String(decoding: units, as: UTF16.self).utf8
      if units.isEmpty { plain.append(rest.removeFirst()) }
    }
    return plain + rest
  }

  private static func escapedUnit(_ escape: Bytes) -> UInt16? {
    guard escape.count == escapeLength, escape.starts(with: "_x".utf8), escape.last == UInt8(ascii: "_") else {
      return nil
    }
    return UInt16(escape.dropFirst(2).dropLast().text, radix: 16)
  }
}
