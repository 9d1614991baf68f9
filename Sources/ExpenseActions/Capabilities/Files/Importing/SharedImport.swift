import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser

/// Brings in a file that has people of its own: another splitter's export, a household's table, or quickspend's.
struct SharedImport {
  let turn: Turn
  let intent: FileIntent

  func bringIn(_ whole: consuming ImportedFile, record: inout ImportRecord, summary: inout ImportSummary) throws {
    var file = whole
    let known = try takeKnownRows(from: &file)
    summary.known = known.count
    let earlierGroup = try known.lazy.compactMap { try turn.books.entry($0.id)?.group }.first
    let isExport = file.format == .quickspend
    var newcomers = try Newcomers(turn: turn, file: file)
    if file.entries.isEmpty, file.records.isEmpty {
      guard !isExport, let earlierGroup, try newcomers.recogniseEveryone(in: earlierGroup) else { return }
    } else {
      let named = intent.group ?? intent.account.map { SpokenGroup.unknown($0.name) }
      try newcomers.admit(into: named, earlierGroup: earlierGroup, fileName: record.fileName)
      summary.newPeople = newcomers.added
    }
    summary.group = newcomers.group
    if !isExport, let group = newcomers.group {
      var edits = EditedRows(turn: turn, group: group, isWholeExport: file.format != .sheet)
      try edits.apply(known: known, new: &file.entries) { try newcomers.adopt($0) }
      summary.known -= edits.changedSplits
      summary.updated = edits.changedSplits + edits.replaced
      summary.vanished = edits.vanished
      // A file with nothing new may be an older export, which has yet to get those entries.
      let isLater = summary.updated > 0 || !file.entries.isEmpty
      if isLater, !edits.vanished.isEmpty,
        try turn.decide(.deletesVanished, asking: .file(.dropVanished(edits.vanished)))
      {
        try turn.perform(.delete(edits.vanished))
        summary.deleted = edits.vanished.count
        summary.vanished = []
      }
    }
    try store(file, through: &newcomers, record: &record, summary: &summary)
  }

  /// Leaves only the rows that the books have not seen, each under an identifier that is free. Returns the others,
  /// each under that of its entry.
  private func takeKnownRows(from file: inout ImportedFile) throws -> [Entry] {
    let fates = try RowFates(turn, isOwn: file.format != .quickspend && file.owner != nil)
    var known: [Entry] = []
    var kept = 0
    var seen: Set<Identifier> = []
    for index in file.entries.indices {
      let (id, isKnown) = try fates.look(up: file.entries[index].id)
      file.entries[index].id = isKnown ? try fates.entryID(of: id) : id
      if isKnown || (file.format == .quickspend && !seen.insert(id).inserted) {
        known.append(file.entries[index])
      } else {
        file.entries.swapAt(kept, index)
        kept += 1
      }
    }
    file.entries.removeLast(file.entries.count - kept)
    return known
  }

  private func store(
    _ file: ImportedFile, through newcomers: inout Newcomers, record: inout ImportRecord, summary: inout ImportSummary
  ) throws {
    var filing = try ImportFiling(turn: turn)
    let total = file.entries.count
    // Some files run newest first; numbers should rise with the days.
    let isBackward = total > 0 && file.entries[0].day > file.entries[total - 1].day
    for position in 0..<total {
      var entry = try newcomers.adopt(file.entries[isBackward ? total - 1 - position : position])
      if file.format != .quickspend, entry.kind != .transfer {
        entry.category = try filing.category(of: entry.description, label: entry.category, kind: entry.kind)
      }
      try turn.perform(.importEntry(entry))
      record.include(entry)
      summary.include(entry.day)
      turn.surroundings.report(row: position + 1, of: total)
    }
    summary.added = total
  }
}
