extension ImportedFile {
  /// Recognises and reads any importable file.
  package init(reading bytes: consuming [UInt8], hints: Hints = Hints()) throws(FormatFault) {
    guard bytes.count <= Self.byteLimit else { throw FormatFault(.tooLarge) }
    if let name = UnreadFormat.name(ofBytes: bytes) { throw FormatFault(.notRead(name)) }
    guard !Workbook.recognises(bytes) else {
      self = try Self.read(Workbook.grids(in: bytes), hints: hints)
      return
    }
    let declared = OFX.declaredEncoding(in: bytes)
    let text = try DecodedText(bytes, as: hints.encoding, declared: declared)
    let encoding = text.encoding
    self = try Self.read(text.utf8, hints: hints)
    self.encoding = encoding
  }

  private static func read(_ text: consuming [UInt8], hints: Hints) throws(FormatFault) -> ImportedFile {
    guard let first = text.first(where: { $0 > .space }) else { throw FormatFault(.empty) }
    if OFX.recognises(text) { return ImportedFile(.ofx, statements: try OFX.read(text, hints: hints), hints: hints) }
    if CAMT.recognises(text) { return ImportedFile(.camt, statements: try CAMT.read(text, hints: hints), hints: hints) }
    if QIF.recognises(text) {
      return ImportedFile(.qif, statements: try QIF.read(text, hints: hints).map { $0.joiningSplits() }, hints: hints)
    }
    if MT940.recognises(text) {
      return ImportedFile(.mt940, statements: try MT940.read(text, hints: hints), hints: hints)
    }
    if JournalFile.recognises(text) {
      return ImportedFile(journal: try JournalFile.read(text, hints: hints), hints: hints)
    }
    if let name = UnreadFormat.name(ofText: text) { throw FormatFault(.notRead(name)) }
    if first == .lessThan { return try CentralBankXML.read(text) }
    if JSONFile.opens(text) { return try JSONFile.read(text, hints: hints) }
    if Diary.recognises(text) { return try Diary.read(text, hints: hints) }
    return try Sheet(try Grid(detectingDelimiterIn: text), hints: hints).read()
  }

  /// A workbook may have a sheet for each month, and others of notes or charts.
  private static func read(_ grids: [Grid], hints: Hints) throws(FormatFault) -> ImportedFile {
    var whole: ImportedFile?
    var others: [Remark] = []
    for (index, grid) in grids.enumerated() {
      let file: ImportedFile
      do {
        file = try Sheet(grid, hints: hints).read()
      } catch  where grids.count > 1 && (error.cause == .unknownKind || error.cause == .noRows) {
        others.append(.sheetLeftOut(index + 1))
        continue
      }
      if whole == nil {
        whole = file
      } else if whole?.isStatement == true, file.isStatement {
        whole?.statements += file.statements
        whole?.remarks += file.remarks
      } else {
        others.append(.sheetLeftOut(index + 1))
      }
    }
    guard var whole else { throw FormatFault(grids.isEmpty ? .empty : .unknownKind) }
    whole.remarks += others
    if whole.format == .sheet, whole.isStatement { whole.format = .xlsx }
    return whole
  }

  /// A journal has each move under one of its two accounts, so an account's rows do not lead to its last balance.
  init(journal read: consuming [Statement], hints: Hints) {
    for index in read.indices {
      read[index] = read[index].joiningSplits()
      read[index].isFromBank = false
    }
    self.init(.journal, statements: consume read, hints: hints)
    for index in statements.indices { statements[index].closing = nil }
  }
}
