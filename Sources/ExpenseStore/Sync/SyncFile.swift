import ExpenseModel
import Platform

/// One file of changes in a shared folder, as docs/sync.md describes it.
package struct SyncFile: Sendable {
  /// The newest that it reads. A folder is written in the oldest that its books allow.
  package static let version = 2
  static let firstVersion = 1
  package static let ending = ".qsync"
  package static let byteLimit = 64 << 20
  static let lineLimit = 1 << 20
  private static let magic = "quickspend-sync"
  private static let tab = UInt8(ascii: "\t")
  private static let lineFeed = UInt8(ascii: "\n")
  fileprivate static let carriageReturn = UInt8(ascii: "\r")
  /// No more than this many bytes of the first line are looked at.
  private static let openingLimit = 100
  /// A file's name starts with so many digits for its device, and then for the time of its first change.
  private static let deviceDigits = 32
  private static let timeDigits = 16

  package struct Header: Sendable {
    package var device: Identifier
    /// The person whose device it is.
    package var user: Identifier
    /// Nil in a folder that holds everything.
    package var group: Identifier?
    /// The writer's own time, in milliseconds.
    package var written: Int
    var version = SyncFile.firstVersion

    package init(device: Identifier, user: Identifier, group: Identifier?, written: Int) {
      self.device = device
      self.user = user
      self.group = group
      self.written = written
    }
  }

  /// Why nothing in a file is used.
  package enum Fault: String, Error, Sendable {
    case damaged, newer
    /// It belongs to other books than the folder was joined for.
    case foreign
    /// The carrier has not downloaded it.
    case placeholder
  }

  package let header: Header
  /// The changes that passed every check.
  package private(set) var changes: [Change] = []
  /// How many did not.
  package private(set) var rejected = 0
  /// The lines of changes as they were written.
  let body: ArraySlice<UInt8>

  /// Reads and checks a file. Changes of kinds that are not `wanted` are passed over.
  package init(reading carried: [UInt8], wanted: (String) -> Bool = { _ in true }) throws(Fault) {
    // JSON escapes its carriage returns, so any that are here came from a carrier that changes line ends.
    let hasOtherEnds = carried.prefix(Self.openingLimit).contains(Self.carriageReturn)
    let bytes = hasOtherEnds ? carried.withoutCarriageReturns : carried
    var rest = bytes[...]
    let firstLine = rest.take(upTo: Self.lineFeed).prefix(Self.openingLimit)
    let opening = String(decoding: firstLine, as: UTF8.self).split(separator: " ")
    guard bytes.count <= Self.byteLimit, opening.count >= 3, opening[0] == Self.magic, let version = Int(opening[1])
    else { throw .damaged }
    guard version <= Self.version else { throw .newer }
    guard version > 0, opening[2] == Checksum.of(rest) else { throw .damaged }
    let line = rest.take(upTo: Self.lineFeed)
    guard line.count <= Self.lineLimit, let fields = try? JSON(parsing: Array(line)),
      let device = fields["device"].identifier, let user = fields["user"].identifier,
      let written = fields["written"].int, (0...Change.clockLimit >> Change.counterBits).contains(written),
      fields["group"].identifier != nil || fields["group"] == "everything"
    else { throw .damaged }
    var header = Header(device: device, user: user, group: fields["group"].identifier, written: written)
    header.version = version
    self.header = header
    body = rest
    while !rest.isEmpty { read(rest.take(upTo: Self.lineFeed), wanted: wanted) }
  }

  private mutating func read(_ line: ArraySlice<UInt8>, wanted: (String) -> Bool) {
    var rest = line
    let kind = String(decoding: rest.take(upTo: Self.tab), as: UTF8.self)
    guard wanted(kind) else { return }
    guard line.count <= Self.lineLimit,
      let change = Self.change(ofKind: kind, from: rest),
      change.isSound,
      header.group.map(change.belongs) ?? true
    else {
      rejected += 1
      return
    }
    changes.append(change)
  }

  /// Reads the columns that follow the kind.
  private static func change(ofKind kind: String, from columns: ArraySlice<UInt8>) -> Change? {
    var rest = columns
    func column() -> String { String(decoding: rest.take(upTo: tab), as: UTF8.self) }
    guard let id = Identifier(text: column()),
      let device = Identifier(text: column()),
      let clock = Int(column())
    else { return nil }
    let scopeText = column()
    let scope = Identifier(text: scopeText)
    guard scope != nil || scopeText == "-",
      let record = Identifier(text: column()),
      let fields = try? JSON(parsing: Array(rest))
    else { return nil }
    return Change(id: id, device: device, clock: clock, scope: scope, kind: kind, record: record, fields: fields)
  }

  /// The line for a row of `Change.columns`. Its fields are copied, not parsed.
  static func line(_ row: Row) -> String {
    func identifier(_ column: Int32) -> String { row.id(column)?.text ?? "-" }
    let id = identifier(0)
    let device = identifier(1)
    let clock = row.int(2)
    let scope = identifier(3)
    let kind = row.text(4)
    let record = identifier(5)
    let fields = row.text(6)
    return "\(kind)\t\(id)\t\(device)\t\(clock)\t\(scope)\t\(record)\t\(fields)\n"
  }

  /// Puts names in the order of each file's first change, so that entries are numbered and told as they were made.
  static func oldestFirst(_ names: [String]) -> [String] {
    names.sorted { $0.utf8.dropFirst(deviceDigits).lexicographicallyPrecedes($1.utf8.dropFirst(deviceDigits)) }
  }

  /// A whole file around these lines, and the name that it goes by.
  package static func make(_ header: Header, body: [UInt8]) -> (name: String, bytes: [UInt8]) {
    let fields: JSON = [
      "device": JSON(header.device), "user": JSON(header.user), "group": JSON(header.group?.text ?? "everything"),
      "written": JSON(header.written),
    ]
    let content = Array(fields.text.utf8) + [lineFeed] + body
    let checksum = Checksum.of(content[...])
    // A change's identifier starts with its time.
    let start = String(decoding: body.drop { $0 != tab }.dropFirst().prefix(timeDigits), as: UTF8.self)
    let name = "\(header.device.text)-\(start)-\(checksum)\(ending)"
    let opening = "\(magic) \(header.version) \(checksum)\n"
    return (name, Array(opening.utf8) + content)
  }
}

extension [UInt8] {
  var withoutCarriageReturns: [UInt8] { filter { $0 != SyncFile.carriageReturn } }
}

extension ArraySlice<UInt8> {
  /// Removes and returns what comes before a separator, and drops the separator.
  fileprivate mutating func take(upTo separator: UInt8) -> ArraySlice<UInt8> {
    let length = withUnsafeBytes { $0.offset(of: separator) }
    defer { self = dropFirst(length + 1) }
    return prefix(length)
  }
}
