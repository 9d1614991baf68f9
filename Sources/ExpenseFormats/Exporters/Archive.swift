import ExpenseModel

/// quickspend's own JSON: every record with all its fields, one to a line.
package struct Archive: EntryWriter {
  static let name = "quickspend"
  static let listKey = "records"
  private static let version = 1

  package let opening: String
  package let closing = "\n]}\n"
  private var isFirst: Bool

  /// `records` are everything but the entries.
  package init(user: Identifier, records: [RawRecord]) {
    let head: JSON = ["format": JSON(Self.name), "version": JSON(Self.version), "user": JSON(user)]
    opening = head.text.dropLast() + ",\"\(Self.listKey)\":[\n" + records.map(Self.line).joined(separator: ",\n")
    isFirst = records.isEmpty
  }

  package mutating func text(of entry: Entry) -> String {
    defer { isFirst = false }
    let record = RawRecord(kind: Entry.kind, id: entry.id, scope: entry.group, fields: entry.fields.withoutNulls)
    return (isFirst ? "" : ",\n") + Self.line(record)
  }

  private static func line(_ record: RawRecord) -> String {
    let line: JSON = [
      "kind": JSON(record.kind), "id": JSON(record.id), "group": JSON(record.scope), "fields": record.fields,
    ]
    return line.withoutNulls.text
  }

  /// Takes the records one at a time, so that the whole document is never in memory as JSON.
  struct Reader {
    /// No entry's line takes fewer bytes.
    private static let shortestEntry = 200
    /// The bulk of what any export may hold beside its entries: decades of rates, and thousands of people.
    private static let freeBulk = 500_000

    private let byteCount: Int
    private var file = ImportedFile(.quickspend)
    private var firstFault: Int?
    private var repeated = RepeatedParts()
    /// How much more may be kept. It grows with the file, so that memory stays near the file's size.
    private var room: Int

    init(byteCount: Int) {
      self.byteCount = byteCount
      room = Self.freeBulk + byteCount / JSON.bytesPerBulk
    }

    mutating func take(_ line: JSON.ListElement) {
      guard firstFault == nil, room >= 0 else { return }
      let entryCount = file.entries.count
      if !add(line.value) { firstFault = line.span.upperBound }
      guard file.entries.count > entryCount, let entry = file.entries.last else {
        room -= line.bulk
        return
      }
      room -= entry.tags.count + entry.receipts.count + entry.parts.count
      repeated.share(in: &file.entries[entryCount])
      // Growing the list step by step would hold it twice over.
      if entryCount == 0 { file.entries.reserveCapacity(byteCount / Self.shortestEntry) }
    }

    func finish(_ document: JSON, text: [UInt8]) throws(FormatFault) -> ImportedFile {
      guard document["version"].int == Archive.version else { throw FormatFault(.newerExport) }
      guard room >= 0 else { throw FormatFault(.tooManyValues) }
      if let firstFault { throw FormatFault(.badRecord, line: text.line(at: firstFault)) }
      var file = file
      file.owner = document["user"].identifier
      let people = Set(file.people.map(\.id) + file.groups.map(\.kitty))
      let groups = Set(file.groups.map(\.id))
      let orphan = file.entries.firstIndex { entry in
        !(entry.paid + entry.owed).allSatisfy { people.contains($0.person) }
          || entry.group.map(groups.contains) == false
      }
      if let orphan { throw FormatFault(.nobody, at: .item(orphan + 1)) }
      return file
    }

    private mutating func add(_ line: JSON) -> Bool {
      guard let kind = line["kind"].string, let id = line["id"].identifier, case .object = line["fields"] else {
        return false
      }
      let record = RawRecord(kind: kind, id: id, scope: line["group"].identifier, fields: line["fields"])
      func append<Kept: Record>(to list: inout [Kept]) -> Bool {
        guard let kept = Kept(id: id, scope: record.scope, fields: record.fields) else { return false }
        list.append(kept)
        return true
      }
      switch kind {
      case Entry.kind: return append(to: &file.entries)
      case Person.kind: return append(to: &file.people)
      case Group.kind: return append(to: &file.groups)
      default:
        // An entry under a damaged kind would otherwise be kept out of sight.
        guard kind == Schedule.kind || Entry(id: id, scope: record.scope, fields: record.fields) == nil else {
          return false
        }
        file.records.append(record)
        return true
      }
    }
  }
}
