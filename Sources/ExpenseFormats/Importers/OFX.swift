import ExpenseModel

/// Open Financial Exchange statements: version 1, whose values have no closing tags, and version 2.
enum OFX {
  static func read(_ bytes: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> ImportedFile {
    var collector = Collector(.ofx)
    collector.file.owner = Collector.owner
    var account: [String: String] = [:]
    var open: (line: Int, values: [String: String])?
    for tag in Markup(bytes) {
      if ["STMTTRN", "/STMTTRN", "/BANKTRANLIST", "/OFX"].contains(tag.name), let finished = open {
        try add(finished.values, of: account, at: .line(finished.line), hints: hints, to: &collector)
        open = nil
      }
      switch tag.name {
      case "/OFX": return collector.file
      case "STMTTRN": open = (tag.line, [:])
      case "STMTRS", "CCSTMTRS": account = [tag.name: ""]
      case "CURDEF", "ACCTID": if open == nil { account[tag.name] = tag.text }
      default: if tag.name.first != "/" { open?.values[tag.name] = tag.text }
      }
    }
    throw FormatFault(.cutShort, line: bytes.line(at: bytes.count))
  }

  private static func add(
    _ values: [String: String], of account: [String: String], at place: FilePlace, hints: ImportedFile.Hints,
    to collector: inout Collector
  ) throws(FormatFault) {
    let posted = values["DTPOSTED"] ?? ""
    let written = values["TRNAMT"] ?? ""
    guard let day = WrittenDay(posted.bytes.prefix { $0 != UInt8(ascii: "[") })?.day(.yearFirst) else {
      throw FormatFault(posted.isEmpty ? .noDate : .badDate(posted), at: place)
    }
    guard let figure = Figure(written.bytes), let value = figure.value(decimalMark: figure.lastMark) else {
      throw FormatFault(.badAmount(written), at: place)
    }
    // Under ORIGCURRENCY the amount has been converted already; under CURRENCY it has not.
    let code = (values["CURRENCY"] != nil ? values["CURSYM"] : nil) ?? account["CURDEF"] ?? ""
    let amount = try collector.money(value, hints.currency(written: code, at: place), at: place)
    guard amount.minor != 0 else { return collector.file.remarks.append(.leftOut(place)) }
    let texts = [values["NAME"], values["MEMO"]].compactMap { $0 }.filter { !$0.isEmpty }
    var entry = Entry(
      own: amount, on: day, texts.first ?? "", labels: [values["TRNTYPE"] ?? ""] + texts.dropFirst(),
      isCard: account["CCSTMTRS"] != nil)
    entry.note = texts.dropFirst().first { $0 != texts[0] }
    let key = values["FITID"].flatMap { $0.isEmpty ? nil : (account["ACCTID"] ?? "") + " " + $0 }
    try collector.add(entry, key: key, at: place)
  }
}
