/// The bytes that reading and writing JSON look for.
extension UInt8 {
  static var space: UInt8 { UInt8(ascii: " ") }
  static var quote: UInt8 { UInt8(ascii: "\"") }
  static var backslash: UInt8 { UInt8(ascii: "\\") }

  var isPrintableASCII: Bool { self &- .space <= UInt8(ascii: "~") - .space }
}
