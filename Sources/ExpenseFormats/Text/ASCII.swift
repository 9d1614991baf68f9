/// Names for the bytes that files are cut at.
extension UInt8 {
  static var space: UInt8 { UInt8(ascii: " ") }
  static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
  static var quote: UInt8 { UInt8(ascii: "\"") }
  static var apostrophe: UInt8 { UInt8(ascii: "'") }
  static var ampersand: UInt8 { UInt8(ascii: "&") }
  static var comma: UInt8 { UInt8(ascii: ",") }
  static var fullStop: UInt8 { UInt8(ascii: ".") }
  static var slash: UInt8 { UInt8(ascii: "/") }
  static var colon: UInt8 { UInt8(ascii: ":") }
  static var semicolon: UInt8 { UInt8(ascii: ";") }
  static var lessThan: UInt8 { UInt8(ascii: "<") }
  static var greaterThan: UInt8 { UInt8(ascii: ">") }

  var isASCII: Bool { self < 0x80 }
  var isDigit: Bool { digitValue < 10 }
  /// Any byte of a character beyond ASCII counts as a letter.
  var isLetter: Bool { lowercased &- UInt8(ascii: "a") < 26 || !isASCII }
  var isDecimalMark: Bool { self == .fullStop || self == .comma }

  /// It means nothing for a byte that is no digit.
  var digitValue: UInt8 { self &- UInt8(ascii: "0") }
  /// It means nothing for a byte that is no letter.
  var lowercased: UInt8 { self | 0x20 }
}
