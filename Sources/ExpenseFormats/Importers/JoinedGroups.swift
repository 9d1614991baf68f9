import ExpenseModel

/// Several groups' exports in one file, each under its own headings, as Tricount sends them.
enum JoinedGroups {
  /// Headings are told from other rows by so many of their first cells.
  private static let leadingCells = 3
  private static let groupLimit = 1000

  /// Nil for a file of one table, or of another kind. Groups that the file does not name are refused, since one
  /// group's debts must not be set against another's.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    let grid = sheet.grid
    let starts = grid.rows.filter { isHeadings($0, in: sheet) }
    guard starts.count > 1 else { return nil }
    let parts = zip(starts, starts.dropFirst() + [grid.rows.upperBound]).map { $0..<$1 }
    let names = parts.map { Tricount.groupName(in: sheet.text($0.upperBound - 1, 0)) }
    let other = starts.first { grid.cells(of: $0) != grid.cells(of: starts[0]) }
    guard other != nil || (!names.contains(nil) && Set(names).count > 1) else { return nil }
    if names.contains(nil) {
      guard let other, isGroup(0..<other, of: sheet) else { return nil }
      throw refusal(of: other, in: sheet)
    }
    guard parts.count <= groupLimit else { throw FormatFault(.tooLarge, at: sheet.place(starts[groupLimit])) }
    var collector = Collector(.sheet, expecting: grid.rows.count)
    collector.file.remarks = (0..<starts[0]).map { .leftOut(sheet.place($0)) }
    for case (let rows, let name?) in zip(parts, names) {
      try add(rows, of: sheet, as: Group(id: Identifier(naming: "group " + name), name: name), to: &collector)
    }
    return collector.file
  }

  private static func isHeadings(_ row: Int, in sheet: Sheet) -> Bool {
    let grid = sheet.grid
    let leading = 0..<leadingCells
    guard leading.allSatisfy({ !grid[row, $0].isEmpty && !grid[row, $0].contains(where: \.isDigit) }),
      !grid.cells(of: row).contains(where: { Figure($0) != nil })
    else { return false }
    if sheet.titles.starts(with: leading.map { sheet.text(row, $0) }) { return true }
    // The headings of another language.
    let words = grid.cells(of: row).map { Words($0.text) }
    return words.contains(where: Headings.date.occur) && words.contains(where: Headings.currency.isWhole)
  }

  private static func isGroup(_ rows: Range<Int>, of sheet: Sheet) -> Bool {
    guard let part = try? Sheet(sheet.grid.part(rows), hints: sheet.hints) else { return false }
    return Splitwise.fits(part) || PersonColumns.fits(part)
  }

  private static func refusal(of row: Int, in sheet: Sheet) -> FormatFault {
    FormatFault(.secondGroup, at: sheet.place(row))
  }

  private static func add(_ rows: Range<Int>, of sheet: Sheet, as group: Group, to collector: inout Collector)
    throws(FormatFault)
  {
    // Headings and a last line, with nothing between them.
    guard rows.count > 2 else { return collector.file.remarks.append(.leftOut(sheet.place(rows.upperBound - 1))) }
    let part = try Sheet(sheet.grid.part(rows), hints: sheet.hints)
    guard PersonColumns.fits(part) else { throw refusal(of: rows.lowerBound, in: sheet) }
    let file = try part.read()
    let place = sheet.place(rows.lowerBound)
    for person in file.people { _ = try collector.person(person.name, at: place) }
    if !collector.file.groups.contains(where: { $0.id == group.id }) { collector.file.groups.append(group) }
    collector.file.remarks += file.remarks
    for var entry in file.entries {
      entry.group = group.id
      // Added anew, so that like rows of two groups get different identifiers.
      try collector.add(entry, at: place)
    }
  }
}
