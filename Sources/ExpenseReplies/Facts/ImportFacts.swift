import ExpenseActions
import ExpenseFormats

extension ImportSummary {
  /// Rows that the books already had.
  var skipped: Int { known + matched }

  /// Nil for a file that carries no totals.
  var totalsAgree: Bool? {
    var agree: Bool?
    for remark in remarks {
      switch remark {
      case .totalDiffers, .balanceDiffers: return false
      case .totalsAgree, .balanceAgrees: agree = true
      default: break
      }
    }
    return agree
  }

  /// Where the file had rows that are no entries.
  var leftOut: [FilePlace] {
    remarks.compactMap { remark -> FilePlace? in
      switch remark {
      case .leftOut(let place), .notBooked(let place), .balanceLine(let place), .partOfPurchase(let place),
        .takenBack(let place):
        place
      default: nil
      }
    }.sorted { $0.number < $1.number }
  }
}

extension FilePlace {
  var number: Int {
    switch self {
    case .line(let number), .item(let number): number
    }
  }
}
