import ExpenseActions
import ExpenseFormats

extension ImportSummary {
  /// Rows that the books already had.
  var skipped: Int { known + matched }

  /// Nil for a file that carries no totals.
  var totalsAgree: Bool? {
    for case .totalDiffers in remarks { return false }
    return remarks.contains(.totalsAgree) ? true : nil
  }

  /// Where the file had rows that are no entries.
  var leftOut: [FilePlace] {
    var places: [FilePlace] = []
    for case .leftOut(let place) in remarks { places.append(place) }
    return places
  }
}

extension FilePlace {
  var number: Int {
    switch self {
    case .line(let number), .item(let number): number
    }
  }
}
