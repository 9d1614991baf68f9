import ExpenseModel

/// What a file holds, whichever tool wrote it. Its people and groups are its own, not yet those of any books.
package struct ImportedFile: Sendable {
  package enum Format: String, Sendable {
    case splitwise, spliit, ihatemoney, cospend, settleup, sheet, ofx, ecb, quickspend
  }

  /// What the user has said about a file, for whatever it cannot tell.
  package struct Hints: Sendable {
    package var currency: Currency?
    /// Decides which dollar "$" is.
    package var homeCurrency: Currency?
    package var isMonthFirst: Bool?
    package var isPositiveSpending: Bool?

    package init() {}
  }

  package static let byteLimit = 1 << 30
  /// What the parts of a workbook that are read may unpack to.
  package static let unpackedLimit = 1 << 28
  package static let rowByteLimit = 1 << 16
  package static let columnLimit = 1100

  package var format: Format
  /// The name that the file gives its one group.
  package var title: String?
  /// Whose file it is, where it says.
  package var owner: Identifier?
  package var people: [Person] = []
  package var groups: [Group] = []
  /// Each has the same identifier whenever the same row is read, in this file or an overlapping one.
  package var entries: [Entry] = []
  package var rates: [Rate] = []
  /// Memberships, limits, schedules and the like, from a JSON export.
  package var records: [RawRecord] = []
  /// The accounts that its entries are linked to, where it has only their names.
  package var accountNames: [Identifier: String] = [:]
  package var remarks: [Remark] = []

  /// Whether the file is one person's own money, as a bank statement is.
  package var isStatement: Bool { people.isEmpty && !entries.isEmpty && format != .quickspend }

  init(_ format: Format) { self.format = format }

  /// Recognises and reads any importable file.
  package init(reading bytes: consuming [UInt8], hints: Hints = Hints()) throws(FormatFault) {
    guard bytes.count <= Self.byteLimit else { throw FormatFault(.tooLarge) }
    let text = try TextEncoding.utf8(from: bytes)
    let opening = String(decoding: text.prefix(2048).drop { $0 <= .space }, as: UTF8.self).uppercased()
    if opening.isEmpty {
      throw FormatFault(.empty)
    } else if opening.hasPrefix("OFXHEADER") || (opening.first == "<" && opening.contains("<OFX")) {
      self = try OFX.read(text, hints: hints)
    } else if opening.first == "<" {
      self = try CentralBankRates.read(markup: text)
    } else if opening.first == "{" || opening.filter({ !$0.isWhitespace }).hasPrefix("[{") {
      self = try Self.read(json: text, hints: hints)
    } else {
      self = try Sheet(try Grid(detectingDelimiterIn: text), hints: hints).read()
    }
  }

  private static func read(json text: [UInt8], hints: Hints) throws(FormatFault) -> ImportedFile {
    var archive = Archive.Reader()
    let document: JSON
    do {
      document = try JSON(parsing: text, streaming: Archive.listKey) { archive.take($0, at: $1) }
    } catch {
      throw FormatFault(error.byteOffset >= text.count ? .cutShort : .badJSON, line: text.line(at: error.byteOffset))
    }
    if document["format"].string == Archive.name { return try archive.finish(document, text: text) }
    if !document["participants"].isNull { return try Spliit.read(document, hints: hints) }
    if document.elements.contains(where: { !$0["owers"].isNull }) { return try IHateMoney.read(document, hints: hints) }
    throw FormatFault(.unknownKind)
  }
}

/// Something about a file that the user should know, though it can be imported.
package enum Remark: Sendable, Equatable {
  /// A row that moves no money, was declined, or is only text.
  case leftOut(FilePlace)
  /// An amount had more decimals than its currency.
  case rounded(FilePlace)
  /// The cost was less than the balances that the row moves, so those were taken.
  case costRaised(FilePlace)
  case totalDiffers(FilePlace, person: String?, stated: Money, found: Money)
  case totalsAgree
  /// "1.200" was read as twelve hundred, with nothing else in the column to go by.
  case readAsThousands(String)
  /// The file gives no weight for these people, so each counts once.
  case weightsAssumed([String])
  /// The file says who paid but not for whom.
  case sharedByAll
  /// Each of these columns was taken for a kind of spending.
  case columnsAsCategories([String])
}

/// A line of a text file, or a position in a JSON list, counted from one.
package enum FilePlace: Sendable, Equatable {
  case line(Int)
  case item(Int)
}
