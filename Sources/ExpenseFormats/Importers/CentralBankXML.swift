import ExpenseModel

/// The European Central Bank's reference rates as XML: a `Cube` for each day, and in it one for each currency.
final class CentralBankXML: XMLListener {
  private var file = ImportedFile(.ecb)
  private var day: Day?
  private var isInEnvelope = false

  static func read(_ bytes: [UInt8]) throws(FormatFault) -> ImportedFile {
    let rates = CentralBankXML()
    do {
      try XMLReader.read(bytes, telling: rates)
    } catch {
      // What only starts with "<" need not be XML at all.
      throw rates.isInEnvelope || error.cause == .xmlEntities ? error : FormatFault(.unknownKind)
    }
    guard rates.day != nil else { throw FormatFault(.unknownKind) }
    return rates.file
  }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    guard isInEnvelope || name == "Envelope" else { throw FormatFault(.unknownKind) }
    isInEnvelope = true
    guard name == "Cube" else { return }
    if let time = attributes["time"] { day = try JSON(time).writtenDay(at: .line(line)) }
    guard let code = attributes["currency"]?.tidied else { return }
    guard let day else { throw FormatFault(.noDate, line: line) }
    let written = attributes["rate"] ?? ""
    guard let value = JSON(written).decimal else { throw FormatFault(.badAmount(written), line: line) }
    try CentralBankRates.add(value, of: code, on: day, at: .line(line), to: &file)
  }

  func close(_ name: String, text: Bytes) {}
}
