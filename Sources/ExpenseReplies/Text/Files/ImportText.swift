import ExpenseActions
import ExpenseFormats
import ExpenseModel
import Grammars

/// What an import brought, or why a file could not be read.
struct ImportText {
  let voice: Voice

  func passage(_ summary: ImportSummary) -> Passage {
    var found = [opening(summary) + "."]
    if let flow = summary.flow {
      found.append(Say.importedMoney(out: voice.money(flow.out), incoming: voice.money(flow.incoming)))
    }
    if summary.moves > 0 { found.append(Say.importedMoves(count: summary.moves)) }
    if !summary.accounts.isEmpty {
      found.append(Say.importedAccounts(count: summary.accounts.count, names: voice.list(summary.accounts.map(\.name))))
    }
    if !summary.newPeople.isEmpty { found.append(Say.importedPeople(people: voice.names(summary.newPeople))) }
    let counts = [
      (summary.known, Say.importKnown), (summary.updated, Say.importUpdated),
      (summary.matched - summary.paired, Say.importMatched), (summary.refigured, Say.importRefigured),
      (summary.paired, Say.importPaired), (summary.deleted, Say.importDeleted), (summary.united, Say.importUnited),
    ]
    found += counts.filter { $0.0 > 0 }.map { count, sentence in sentence(count) }
    let remarks = RemarkText(voice: voice)
    found += remarks.proof(summary)
    let standing = StatementText(voice: voice).sentences(after: summary)
    let warnings = remarks.warnings(summary).map { Line($0, .yellow) }
    return Passage(lines: [Line(found.joined(separator: " "))] + warnings + standing.map { Line($0) })
  }

  func sentence(_ fault: FormatFault, in path: String) -> String {
    let cause: String =
      switch fault.cause {
      case .empty: Say.fileEmpty
      case .unknownKind, .needsCurrency, .needsDateOrder, .needsLayout: Say.fileUnknownKind
      case .notText: Say.fileNotText
      case .tooLarge: Say.fileValueTooLarge
      case .rowTooLong: Say.fileRowTooLong(bytes: ImportedFile.rowByteLimit, cells: ImportedFile.columnLimit)
      case .cutShort: Say.fileCutShort
      case .openQuote: Say.fileOpenQuote
      case .badJSON: Say.fileBadJSON(depth: JSON.depthLimit)
      case .newerExport: Say.fileNewerExport
      case .spliitSheet: Say.fileSpliitSheet
      case .noRows: Say.fileNoRows
      case .extraCells: Say.fileExtraCells
      case .noDate: Say.fileNoDate
      case .badRecord: Say.fileBadRecord
      case .unbalanced: Say.fileUnbalanced
      case .nobody: Say.fileNobody
      case .tooManyPeople: Say.fileTooManyPeople(count: Entry.sharerLimit)
      case .bothDirections: Say.fileBothDirections
      case .badXML: Say.fileBadXML
      case .xmlEntities: Say.fileXMLEntities
      case .badArchive: Say.fileBadArchive
      case .unpacksTooLarge: Say.fileUnpacksTooLarge(megabytes: ImportedFile.unpackedLimit >> 20)
      case .tooManyValues: Say.fileTooManyValues
      case .otherRates: Say.fileOtherRates
      case .secondGroup: Say.fileSecondGroup
      case .noCost: Say.fileNoCost
      case .notRead(let format): Say.fileNotRead(format: format)
      case .badLine(let text): Say.fileBadLine(text: voice.excerpt(text))
      case .noSuchColumn(let name, let titles):
        Say.fileNoSuchColumn(
          name: voice.excerpt(name), columns: voice.list(LayoutText(voice: voice).columns(titles.indices, titles)))
      case .badEncoding(let name): name.isEmpty ? Say.fileNoEncoding : Say.fileBadEncoding(name: voice.excerpt(name))
      case .badDate(let text): Say.fileBadDate(text: voice.excerpt(text))
      case .mixedDates(let text): Say.fileMixedDates(text: voice.excerpt(text))
      case .badAmount(let text): text.isEmpty ? Say.fileNoAmount : Say.fileBadAmount(text: voice.excerpt(text))
      case .ambiguousAmount(let text): Say.fileAmbiguousAmount(text: voice.excerpt(text))
      case .badCurrency(let text): Say.fileBadCurrency(text: voice.excerpt(text))
      case .badDirection(let text): Say.fileBadDirection(text: voice.excerpt(text))
      }
    let place = fault.place.map { path + ", " + voice.places([$0]) } ?? path
    return Say.importRefused(place: place, cause: cause)
  }

  private func opening(_ summary: ImportSummary) -> String {
    let file = summary.path.fileName
    let format = title(of: summary.format)
    guard summary.added > 0 else {
      return (summary.updated + summary.matched > 0 ? Say.importedNoneAdded : Say.importedNothing)(file, format)
    }
    var opening = (summary.format == .ecb ? Say.importedRates : Say.imported)(summary.added, file, format)
    if let group = summary.group { opening += " " + Say.importedInto(group: voice.groupName(group)) }
    guard let days = summary.days else { return opening }
    let from = voice.date(days.lowerBound)
    let to = voice.date(days.upperBound)
    return opening + ", " + (from == to ? from : Say.importedDays(from: from, to: to))
  }

  private func title(of format: ImportedFile.Format) -> String {
    switch format {
    case .splitwise: Say.formatSplitwise
    case .spliit: Say.formatSpliit
    case .ihatemoney: Say.formatIHateMoney
    case .cospend: Say.formatCospend
    case .settleup: Say.formatSettleUp
    case .sheet: Say.formatSheet
    case .xlsx: Say.formatWorkbook
    case .ofx: Say.formatOFX
    case .qif: Say.formatQIF
    case .camt: Say.formatCAMT
    case .mt940: Say.formatMT940
    case .journal: Say.formatJournal
    case .notes: Say.formatNotes
    case .ecb: Say.formatRates
    case .quickspend: Say.formatOwn
    }
  }
}
