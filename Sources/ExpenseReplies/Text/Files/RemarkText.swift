import ExpenseActions
import ExpenseFormats
import Grammars

/// What the user should know of a file that was imported.
struct RemarkText {
  let voice: Voice

  private static let warningLimit = 20

  /// That the file bears its reading out.
  func proof(_ summary: ImportSummary) -> [String] {
    guard summary.totalsAgree == true else { return [] }
    let balances = summary.remarks.compactMap { remark -> String? in
      guard case .balanceAgrees(let from, let to) = remark else { return nil }
      return Say.importBalanceAgrees(from: voice.plain(from), to: voice.plain(to))
    }
    return balances.count == 1 ? balances : [Say.importTotalsAgree]
  }

  func warnings(_ summary: ImportSummary) -> [String] {
    var leftOut: [FilePlace] = []
    var notBooked: [FilePlace] = []
    var balances: [FilePlace] = []
    var steps: [FilePlace] = []
    var takenBack: [FilePlace] = []
    var rounded: [FilePlace] = []
    var raised: [FilePlace] = []
    var warnings: [String] = []
    for remark in summary.remarks {
      switch remark {
      case .leftOut(let place): leftOut.append(place)
      case .notBooked(let place): notBooked.append(place)
      case .balanceLine(let place): balances.append(place)
      case .partOfPurchase(let place): steps.append(place)
      case .takenBack(let place): takenBack.append(place)
      case .rounded(let place): if rounded.last != place { rounded.append(place) }
      case .costRaised(let place): raised.append(place)
      default: if warnings.count < Self.warningLimit, let sentence = sentence(remark) { warnings.append(sentence) }
      }
    }
    let lists: [([FilePlace], (Int, String) -> String)] = [
      (leftOut, Say.importLeftOut), (notBooked, { Say.importNotBooked(places: $1) }),
      (balances, Say.importBalanceLines),
      (steps, { Say.importPartOfPurchase(places: $1) }),
      (takenBack, { Say.importTakenBack(places: $1) }), (rounded, { Say.importRounded(places: $1) }),
      (raised, { Say.importCostRaised(places: $1) }), (summary.withFees, Say.importWithFees),
      (summary.waiting, Say.importWaiting),
    ]
    for (places, sentence) in lists where !places.isEmpty {
      warnings.append(sentence(places.count, voice.places(places.sorted { $0.number < $1.number })))
    }
    if !summary.vanished.isEmpty {
      warnings.append(Say.importVanished(count: summary.vanished.count, entries: voice.some(summary.vanished)))
    }
    if summary.isGroupNew, let group = summary.group {
      warnings.append(Say.importMadeGroup(name: voice.groupName(group)))
    }
    return warnings + [summary.encoding.map(Say.importEncoding)].compactMap { $0 }
  }

  private func sentence(_ remark: Remark) -> String? {
    switch remark {
    case .leftOut, .notBooked, .balanceLine, .partOfPurchase, .takenBack, .rounded, .costRaised, .totalsAgree,
      .balanceAgrees:
      nil
    case .sheetLeftOut(let number): Say.importSheetLeftOut(number: number)
    case .signedByType: Say.importSignedByType
    case .readAsBefore: Say.importAsBefore
    case .readAsThousands(let number): Say.importThousands(number: number)
    case .weightsAssumed(let people): Say.importWeights(people: voice.list(people))
    case .columnsAsCategories(let titles): Say.importColumns(columns: voice.list(titles.map(voice.excerpt)))
    case .sharedByAll: Say.importSharedByAll
    case .balanceDiffers(let place?, let stated, let found):
      Say.importBalanceDiffers(place: voice.places([place]), stated: voice.plain(stated), found: voice.plain(found))
    case .balanceDiffers(nil, let stated, let found):
      Say.importClosingDiffers(stated: voice.plain(stated), found: voice.plain(found))
    case .totalDiffers(let place, let person?, let stated, let found):
      Say.importPersonDiffers(
        place: voice.places([place]), person: person, stated: voice.money(stated), found: voice.money(found))
    case .totalDiffers(let place, nil, let stated, let found):
      Say.importTotalDiffers(place: voice.places([place]), stated: voice.money(stated), found: voice.money(found))
    }
  }
}

extension Voice {
  /// "lines 3 and 7".
  func places(_ places: [FilePlace]) -> String {
    let numbers = list(places.map { String($0.number) })
    if case .item? = places.first { return Say.fileItems(count: places.count, numbers: numbers) }
    return Say.fileLines(count: places.count, numbers: numbers)
  }
}
