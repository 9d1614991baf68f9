/// The records of a QIF file, each with the kind of list that it stands in.
struct QIFRecords {
  enum Section: Equatable {
    case movements(type: String)
    case accounts, categories
    /// Investments and invoices, which move money and are not read.
    case unread
    /// Classes, prices, memorised payees and the like, which move none.
    case list
  }

  struct Field {
    let code: Unicode.Scalar
    let value: Bytes
    let line: TextLines.Line

    var isAmount: Bool { code == "T" || code == "U" || code == "$" }
  }

  struct Record {
    let section: Section
    /// How many headers stand before it, which tells one list from the next.
    let header: Int
    let fields: [Field]
    let place: FilePlace
    /// The last record may lack its "^".
    let isClosed: Bool

    subscript(code: Unicode.Scalar) -> Field? { fields.first { $0.code == code && !$0.value.isEmpty } }
  }

  private static let lists = Keywords("class, tag, memorized, memorised, prices, security, budget, template, invitem")
  private static let unread = Keywords("invst, invest*, port, mutual, 401*, invoice, bill, tax")

  private var lines: TextLines
  private var section = Section.movements(type: "")
  private var header = 0

  init(_ text: [UInt8]) { lines = TextLines(text[...]) }

  mutating func next() throws(FormatFault) -> Record? {
    var fields: [Field] = []
    while let line = try lines.next() {
      let bare = line.bytes.trimmed
      guard let code = bare.first.map(Unicode.Scalar.init), code != "#" else { continue }
      if code == "^" || code == "!" {
        let finished = record(of: fields, isClosed: true)
        if code == "!" { begin(bare) }
        if let finished { return finished }
        continue
      }
      guard bare.endIndex - (fields.first?.line ?? line).bytes.startIndex <= ImportedFile.rowByteLimit else {
        throw FormatFault(.rowTooLong, at: line.place)
      }
      // A list of prices can be long without a single "^".
      if section != .list { fields.append(Field(code: code, value: bare.dropFirst().trimmed, line: line)) }
    }
    return record(of: fields, isClosed: false)
  }

  private func record(of fields: [Field], isClosed: Bool) -> Record? {
    fields.first.map {
      Record(section: section, header: header, fields: fields, place: $0.line.place, isClosed: isClosed)
    }
  }

  private mutating func begin(_ line: Bytes) {
    let (name, value) = line.cut(at: ":")
    let word = Words(name.text).text
    guard word != "option", word != "clear" else { return }
    header += 1
    let type = Words(value?.text ?? "")
    if word == "account" {
      section = .accounts
    } else if type.text == "cat" {
      section = .categories
    } else if Self.lists.isWhole(type) {
      section = .list
    } else {
      // Some programs translate the types of accounts.
      section = Self.unread.occur(in: type) ? .unread : .movements(type: type.text)
    }
  }
}
