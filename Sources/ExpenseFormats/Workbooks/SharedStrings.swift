/// The texts that a workbook's cells refer to by number, kept in one buffer.
final class SharedStrings: XMLListener {
  private var text: [UInt8] = []
  private var ends: [UInt32] = [0]
  private var current = RichText()
  private let allowance: MemoryAllowance

  init(allowance: MemoryAllowance) { self.allowance = allowance }

  subscript(index: Int) -> Bytes? {
    guard index >= 0, index < ends.count - 1 else { return nil }
    return text[Int(ends[index])..<Int(ends[index + 1])]
  }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) { current.open(name) }

  func close(_ name: String, text piece: Bytes) throws(FormatFault) {
    guard name == "si" else { return try current.close(name, text: piece) }
    try allowance.spend(current.bytes.count + MemoryLayout<UInt32>.size)
    text += current.bytes
    ends.append(UInt32(text.count))
    current = RichText()
  }
}
