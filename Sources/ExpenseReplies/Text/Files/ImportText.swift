import ExpenseActions
import ExpenseFormats
import ExpenseModel
import Grammars

/// What an import brought, or why a file could not be read.
struct ImportText {
  let voice: Voice

  private static let warningLimit = 20

  func passage(_ summary: ImportSummary) -> Passage {
    var found = [opening(summary) + "."]
    if let flow = summary.flow {
      found.append(Say.importedMoney(out: voice.money(flow.out), incoming: voice.money(flow.incoming)))
    }
    if summary.repayments > 0 { found.append(Say.importedRepayments(count: summary.repayments)) }
    if !summary.newPeople.isEmpty { found.append(Say.importedPeople(people: voice.names(summary.newPeople))) }
    if summary.known > 0 { found.append(Say.importKnown(count: summary.known)) }
    if summary.matched > 0 { found.append(Say.importMatched(count: summary.matched)) }
    if summary.totalsAgree == true { found.append(Say.importTotalsAgree) }
    let warnings = warnings(summary.remarks).map { Line($0, .yellow) }
    return Passage(lines: [Line(found.joined(separator: " "))] + warnings)
  }

  func sentence(_ fault: FormatFault, in path: String) -> String {
    let cause: String =
      switch fault.cause {
      case .empty: Say.fileEmpty
      case .unknownKind, .needsCurrency, .needsDateOrder, .needsSign: Say.fileUnknownKind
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
      case .noCost: Say.fileNoCost
      case .notRead(let format): Say.fileNotRead(format: format)
      case .badLine(let text): Say.fileBadLine(text: voice.excerpt(text))
      case .badDate(let text): Say.fileBadDate(text: voice.excerpt(text))
      case .mixedDates(let text): Say.fileMixedDates(text: voice.excerpt(text))
      case .badAmount(let text): text.isEmpty ? Say.fileNoAmount : Say.fileBadAmount(text: voice.excerpt(text))
      case .ambiguousAmount(let text): Say.fileAmbiguousAmount(text: voice.excerpt(text))
      case .badCurrency(let text): Say.fileBadCurrency(text: voice.excerpt(text))
      case .badDirection(let text): Say.fileBadDirection(text: voice.excerpt(text))
      }
    let place = fault.place.map { path + ", " + words([$0]) } ?? path
    return Say.importRefused(place: place, cause: cause)
  }

  private func opening(_ summary: ImportSummary) -> String {
    let file = summary.path.fileName
    let format = title(of: summary.format)
    guard summary.added > 0 else { return Say.importedNothing(file: file, format: format) }
    var opening = (summary.format == .ecb ? Say.importedRates : Say.imported)(summary.added, file, format)
    if let group = summary.group { opening += " " + Say.importedInto(group: voice.groupName(group)) }
    guard let days = summary.days else { return opening }
    let from = voice.date(days.lowerBound)
    let to = voice.date(days.upperBound)
    return opening + ", " + (from == to ? from : Say.importedDays(from: from, to: to))
  }

  private func warnings(_ remarks: [Remark]) -> [String] {
    var leftOut: [FilePlace] = []
    var rounded: [FilePlace] = []
    var raised: [FilePlace] = []
    var others: [String] = []
    for remark in remarks {
      switch remark {
      case .leftOut(let place): leftOut.append(place)
      case .rounded(let place): if rounded.last != place { rounded.append(place) }
      case .costRaised(let place): raised.append(place)
      case .totalsAgree: break
      case .readAsThousands(let number): others.append(Say.importThousands(number: number))
      case .weightsAssumed(let people): others.append(Say.importWeights(people: voice.list(people)))
      case .columnsAsCategories(let titles):
        others.append(Say.importColumns(columns: voice.list(titles.map(voice.excerpt))))
      case .sharedByAll: others.append(Say.importSharedByAll)
      case .totalDiffers(let place, let person?, let stated, let found):
        others.append(
          Say.importPersonDiffers(
            place: words([place]), person: person, stated: voice.money(stated), found: voice.money(found)))
      case .totalDiffers(let place, nil, let stated, let found):
        others.append(
          Say.importTotalDiffers(place: words([place]), stated: voice.money(stated), found: voice.money(found)))
      }
    }
    var warnings = Array(others.prefix(Self.warningLimit))
    if !leftOut.isEmpty { warnings.append(Say.importLeftOut(count: leftOut.count, places: words(leftOut))) }
    if !rounded.isEmpty { warnings.append(Say.importRounded(places: words(rounded))) }
    if !raised.isEmpty { warnings.append(Say.importCostRaised(places: words(raised))) }
    return warnings
  }

  private func words(_ places: [FilePlace]) -> String {
    let numbers = voice.list(places.map { String($0.number) })
    if case .item? = places.first { return Say.fileItems(count: places.count, numbers: numbers) }
    return Say.fileLines(count: places.count, numbers: numbers)
  }

  private func title(of format: ImportedFile.Format) -> String {
    switch format {
    case .splitwise: Say.formatSplitwise
    case .spliit: Say.formatSpliit
    case .ihatemoney: Say.formatIHateMoney
    case .cospend: Say.formatCospend
    case .settleup: Say.formatSettleUp
    case .sheet: Say.formatSheet
    case .ofx: Say.formatOFX
    case .ecb: Say.formatRates
    case .quickspend: Say.formatOwn
    }
  }
}
