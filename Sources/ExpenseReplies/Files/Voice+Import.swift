import ExpenseActions
import ExpenseFormats
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ summary: ImportSummary) -> Passage {
    let (file, format) = (summary.path.fileName, name(summary.format))
    var head = Say.importedNothing(file: file, format: format)
    if summary.added > 0 {
      head = (summary.format == .ecb ? Say.importedRates : Say.imported)(summary.added, file, format)
      if let group = summary.group { head += " " + Say.importedInto(group: groupName(group)) }
      if let days = summary.days {
        let (from, to) = (date(days.lowerBound), date(days.upperBound))
        head += ", " + (from == to ? from : Say.importedDays(from: from, to: to))
      }
    }
    let found = Passage(
      head + ".", summary.flow.map { Say.importedMoney(out: money($0.out), incoming: money($0.incoming)) },
      summary.repayments > 0 ? Say.importedRepayments(count: summary.repayments) : nil,
      summary.newPeople.isEmpty ? nil : Say.importedPeople(people: names(summary.newPeople)),
      summary.known > 0 ? Say.importKnown(count: summary.known) : nil,
      summary.matched > 0 ? Say.importMatched(count: summary.matched) : nil,
      summary.totalsAgree == true ? Say.importTotalsAgree : nil)
    let warnings = warnings(summary.remarks)
    return Passage(
      said: ([found.said] + warnings).joined(separator: " "),
      shown: [Line(found.said)] + warnings.map { Line($0, .yellow) })
  }

  func action(_ summary: ImportSummary) -> JSON {
    let leftOut = summary.remarks.compactMap { if case .leftOut(let place) = $0 { JSON(place.number) } else { nil } }
    return [
      "type": "import", "added": JSON(summary.added), "skipped": JSON(summary.known + summary.matched),
      "matched": JSON(summary.matched), "left_out": .array(leftOut), "format": JSON(summary.format.rawValue),
      "group": json(group: summary.group), "totals_agree": summary.totalsAgree.map(JSON.bool) ?? .null,
      "money_out": json(totals: summary.flow?.out ?? []), "money_in": json(totals: summary.flow?.incoming ?? []),
    ]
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
      case .badDate(let text): Say.fileBadDate(text: excerpt(text))
      case .mixedDates(let text): Say.fileMixedDates(text: excerpt(text))
      case .badAmount(let text): text.isEmpty ? Say.fileNoAmount : Say.fileBadAmount(text: excerpt(text))
      case .ambiguousAmount(let text): Say.fileAmbiguousAmount(text: excerpt(text))
      case .badCurrency(let text): Say.fileBadCurrency(text: excerpt(text))
      case .badDirection(let text): Say.fileBadDirection(text: excerpt(text))
      }
    return Say.importRefused(place: path + (fault.place.map { ", " + words([$0]) } ?? ""), cause: cause)
  }

  private func warnings(_ remarks: [Remark]) -> [String] {
    var (leftOut, rounded, raised): ([FilePlace], [FilePlace], [FilePlace]) = ([], [], [])
    var others: [String] = []
    for remark in remarks {
      switch remark {
      case .leftOut(let place): leftOut.append(place)
      case .rounded(let place): if rounded.last != place { rounded.append(place) }
      case .costRaised(let place): raised.append(place)
      case .totalsAgree: break
      case .readAsThousands(let number): others.append(Say.importThousands(number: number))
      case .weightsAssumed(let people): others.append(Say.importWeights(people: list(people)))
      case .columnsAsCategories(let titles): others.append(Say.importColumns(columns: list(titles.map(excerpt))))
      case .sharedByAll: others.append(Say.importSharedByAll)
      case .totalDiffers(let place, let person, let stated, let found):
        let (place, stated, found) = (words([place]), money(stated), money(found))
        others.append(
          person.map { Say.importPersonDiffers(place: place, person: $0, stated: stated, found: found) }
            ?? Say.importTotalDiffers(place: place, stated: stated, found: found))
      }
    }
    return others.prefix(20)
      + [
        leftOut.isEmpty ? nil : Say.importLeftOut(count: leftOut.count, places: words(leftOut)),
        rounded.isEmpty ? nil : Say.importRounded(places: words(rounded)),
        raised.isEmpty ? nil : Say.importCostRaised(places: words(raised)),
      ].compactMap { $0 }
  }

  private func words(_ places: [FilePlace]) -> String {
    let numbers = list(places.map { String($0.number) })
    if case .item? = places.first { return Say.fileItems(count: places.count, numbers: numbers) }
    return Say.fileLines(count: places.count, numbers: numbers)
  }

  private func name(_ format: ImportedFile.Format) -> String {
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

extension ImportSummary {
  /// Nil for a file that carries no totals.
  fileprivate var totalsAgree: Bool? {
    if remarks.contains(where: { if case .totalDiffers = $0 { true } else { false } }) { return false }
    return remarks.contains(.totalsAgree) ? true : nil
  }
}

extension FilePlace {
  fileprivate var number: Int {
    switch self {
    case .line(let number), .item(let number): number
    }
  }
}
