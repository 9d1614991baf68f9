import ExpenseModel

/// quickspend's own CSV: a row for each entry, with real dates and numbers.
package struct OwnSheet: EntryWriter {
  private static let idPrefix = "qs-"
  /// Marks the rows of a group in which nobody owes anybody.
  private static let jointKind = "joint"

  private let roster: Roster
  private let home: Currency?
  private let rates: RateTable
  /// Where people write a decimal comma, spreadsheets expect it, and semicolons between the cells.
  private let usesComma: Bool

  package init(roster: Roster, home: Currency?, rates: RateTable, region: Region) {
    self.roster = roster
    self.home = home
    self.rates = rates
    usesComma = region.usesDecimalComma
  }

  /// The byte order mark tells Excel that the file is UTF-8.
  package var opening: String {
    "\u{feff}"
      + row([
        "Date", "Description", "Amount", "Currency", "Home amount", "Home currency", "My share", "Kind", "Category",
        "Group", "Paid", "Owed", "Note", "Place", "Tags", "Time", "Charged", "Charged currency", "Receipts", "Books of",
        "Entry ID", "Account", "To account", "Parts", "Group kind",
      ])
  }

  package var closing: String { "" }

  package func text(of entry: Entry) -> String {
    func number(_ money: Money?) -> String {
      let text = money?.decimal ?? ""
      return usesComma ? String(text.map { $0 == "." ? "," : $0 }) : text
    }
    func shares(_ shares: [Share]) -> String {
      Self.list(
        shares.map { roster.scriptName(of: $0.person) + ": " + Money($0.minor, entry.amount.currency).decimal })
    }
    let converted = home.flatMap { rates.value(of: entry, in: $0)?.money }
    let own = Money(entry.owed.minor(of: roster.user), entry.amount.currency)
    let texts: [String?] = [
      entry.category, roster.group(entry.group)?.name, shares(entry.paid), shares(entry.owed), entry.note, entry.place,
      Self.list(entry.tags),
    ]
    let time = entry.minuteOfDay.map { ($0 / 60).padded(to: 2) + ":" + ($0 % 60).padded(to: 2) }
    var cells = [
      entry.day.iso, SpreadsheetText.guarded(entry.description), number(entry.amount), entry.amount.currency.code,
      number(converted), converted?.currency.code ?? "", entry.kind == .transfer ? "" : number(own),
      entry.kind.rawValue,
    ]
    cells += texts.map { SpreadsheetText.guarded($0 ?? "") }
    cells += [
      time ?? "", number(entry.charged), entry.charged?.currency.code ?? "",
      SpreadsheetText.guarded(Self.list(entry.receipts)), SpreadsheetText.guarded(roster.scriptName(of: roster.user)),
      Self.idPrefix + entry.id.text,
    ]
    let accounts = [Link.Role.on, .into].map { roster.account(entry.links[$0]?.target)?.name ?? "" }
    cells += (accounts + [Self.list(entry.parts.map { Self.text(of: $0, in: entry.amount.currency) })]).map(
      SpreadsheetText.guarded)
    cells.append(roster.isJoint(entry.group) ? Self.jointKind : "")
    return row(cells)
  }

  /// "drinks (wine): 15.00".
  private static func text(of part: ReceiptPart, in currency: Currency) -> String {
    let label = part.label.isEmpty || part.label == part.category ? "" : " (\(part.label))"
    return (part.category ?? "") + label + ": " + Money(part.minor, currency).decimal
  }

  private func row(_ cells: [String]) -> String {
    let delimiter: UInt8 = usesComma ? .semicolon : .comma
    var bytes: [UInt8] = []
    bytes.reserveCapacity(256)
    for cell in cells {
      let isQuoted = cell.utf8.contains { $0 == delimiter || $0 == .semicolon || $0 == .quote || $0 < .space }
      if isQuoted { bytes.append(.quote) }
      for byte in cell.utf8 where byte != 0 {
        if byte == .quote { bytes.append(byte) }
        bytes.append(byte)
      }
      if isQuoted { bytes.append(.quote) }
      bytes.append(delimiter)
    }
    return String(decoding: bytes.dropLast(), as: UTF8.self) + "\r\n"
  }

  /// Items are joined by "; ", with a semicolon inside one doubled.
  private static func list(_ items: [String]) -> String {
    items.map { $0.utf8.contains(.semicolon) ? $0.replacing(";", with: ";;") : $0 }.joined(separator: "; ")
  }

  private static func items(_ list: String) -> [String] {
    guard list.utf8.contains(.semicolon) else { return list.isEmpty ? [] : [list] }
    var items: [String] = []
    var item: [UInt8] = []
    var rest = list.bytes
    repeat {
      let run = rest.prefix { $0 != .semicolon }
      item += run
      rest = rest.dropFirst(run.count + 1)
      if rest.first == .semicolon {
        item.append(rest.removeFirst())
        if !rest.isEmpty { continue }
      }
      if !item.isEmpty { items.append(item[...].trimmed.text.tidied) }
      item.removeAll(keepingCapacity: true)
    } while !rest.isEmpty
    return items
  }
}

extension OwnSheet {
  /// The entries that a file holds; nil if it is not one of these.
  package static func identifiers(in bytes: [UInt8]) -> [Identifier]? {
    if let file = try? ImportedFile(reading: bytes) { return file.format == .quickspend ? file.entries.map(\.id) : nil }
    let lines = bytes.split(separator: UInt8(ascii: "\n"))
    return lines.count == 1 && lines[0].text.contains("Entry ID") ? [] : nil
  }

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let id = sheet.column("entry id"), let date = sheet.column("date"), sheet.column("owed") != nil else {
      return nil
    }
    let columns = Dictionary(zip(sheet.headings.map(\.text), sheet.columns)) { first, _ in first }
    let numbers = NumberColumns([columns["amount"], columns["charged"], columns["my share"]], in: sheet)
    let dates = try DateColumn(date, in: sheet)
    var collector = Collector(.quickspend, expecting: sheet.body.count)
    var groups: [String: Identifier] = [:]
    var seen: Set<Identifier> = []
    let ownerName = sheet.body.lazy.map { sheet.text($0, columns["books of"]) }.first { !$0.isEmpty } ?? "me"
    let owner = try collector.person(SpreadsheetText.unguarded(ownerName), at: sheet.place(sheet.body.lowerBound))
    collector.file.owner = owner
    for row in sheet.rows(datedBy: dates, noting: &collector.file.remarks) {
      let place = sheet.place(row)
      func text(_ heading: String) -> String? {
        let cell = sheet.grid.untrimmed(row, columns[heading]).drop { $0 == .space }
        return cell.isEmpty ? nil : SpreadsheetText.unguarded(cell.text)
      }
      func money(_ heading: String, _ unit: String) throws(FormatFault) -> Money {
        let currency = try sheet.hints.currency(written: sheet.text(row, columns[unit]), at: place)
        return try collector.money(numbers.require(row, columns[heading], in: currency), currency, at: place)
      }
      let amount = try money("amount", "currency")
      let groupName = text("group")?.tidied
      let kitty = groupName.map { Group.kitty(of: Identifier(naming: "group " + $0)) }
      func shares(_ heading: String) throws(FormatFault) -> [Share] {
        var shares: [Share] = []
        for item in items(text(heading) ?? "") {
          let (name, minor) = try namedAmount(item, in: amount.currency, at: place, &collector)
          if let kitty, name == Roster.kittyName {
            shares.append(Share(kitty, minor))
          } else {
            shares.append(Share(try collector.person(name, at: place), minor))
          }
        }
        return shares.isEmpty ? [Share(owner, amount.minor)] : shares
      }
      let label = text("kind")?.tidied.lowercased() ?? Entry.Kind.expense.rawValue
      guard let kind = Entry.Kind(rawValue: label) else { throw FormatFault(.badDirection(label), at: place) }
      var entry = Entry(
        id: owner, kind: kind, amount: amount, paid: try shares("paid"), owed: try shares("owed"),
        day: try dates.require(row).day, description: text("description") ?? "")
      entry.category = text("category")
      entry.note = text("note")
      entry.place = text("place")
      entry.tags = items(text("tags") ?? "")
      entry.receipts = items(text("receipts") ?? "")
      entry.minuteOfDay = text("time").flatMap { WrittenDay(("2000-01-01 " + $0).bytes) }.map { $0.minuteOfDay ?? 0 }
      if text("charged") != nil { entry.charged = try money("charged", "charged currency") }
      entry.parts = try parts(items(text("parts") ?? ""), of: entry, at: place, &collector)
      for (role, heading) in [(Link.Role.on, "account"), (.into, "to account")] {
        guard let name = text(heading)?.tidied else { continue }
        let account = Identifier(naming: "account " + name)
        collector.file.accountNames[account] = name
        entry.links[role] = Link(role, to: account, holder: nil, currency: (entry.charged ?? amount).currency)
      }
      if let name = groupName {
        let group = groups[name] ?? Identifier(naming: "group " + name)
        if groups.updateValue(group, forKey: name) == nil {
          var new = Group(id: group, name: name)
          new.isJoint = text("group kind")?.tidied.lowercased() == jointKind
          collector.file.groups.append(new)
        }
        entry.group = group
      }
      try collector.add(entry, at: place)
      // A row that was added or copied in the spreadsheet keeps the identifier made from what it says.
      let written = sheet.grid[row, id].dropFirst(idPrefix.utf8.count).text
      if let own = Identifier(text: written), seen.insert(own).inserted {
        collector.file.entries[collector.file.entries.count - 1].id = own
      }
    }
    return collector.file
  }

  /// "Anna: 21.00", as shares and parts are both written.
  private static func namedAmount(
    _ text: String, in currency: Currency, at place: FilePlace, _ collector: inout Collector
  )
    throws(FormatFault) -> (name: String, minor: Int)
  {
    let item = text.bytes
    guard let colon = item.lastIndex(of: .colon), let value = JSON(item[(colon + 1)...].text).decimal else {
      throw FormatFault(.badAmount(item.text), at: place)
    }
    return (item[..<colon].trimmed.text, try collector.money(value, currency, at: place).minor)
  }

  private static func parts(_ items: [String], of entry: Entry, at place: FilePlace, _ collector: inout Collector)
    throws(FormatFault) -> [ReceiptPart]
  {
    var parts: [ReceiptPart] = []
    for item in items {
      let (name, minor) = try namedAmount(item, in: entry.amount.currency, at: place, &collector)
      parts.append(part(named: name, minor))
    }
    // A last part that has only the entry's own category is what the others left.
    if let last = parts.last, last.label == entry.category { parts[parts.count - 1].label = "" }
    guard parts.total > 0, parts.allSatisfy({ $0.minor >= 0 }) else { return [] }
    // The amount may have been changed in the spreadsheet.
    return parts.scaled(to: entry.amount.minor)
  }

  private static func part(named name: String, _ minor: Int) -> ReceiptPart {
    guard name.hasSuffix(")"), let bracket = name.firstIndex(of: "(") else {
      return ReceiptPart(minor, category: name.isEmpty ? nil : name, label: name)
    }
    let category = String(name[..<bracket]).tidied
    return ReceiptPart(
      minor, category: category.isEmpty ? nil : category, label: String(name[bracket...].dropFirst().dropLast()))
  }
}
