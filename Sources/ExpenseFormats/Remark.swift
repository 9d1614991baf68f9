import ExpenseModel

/// Something about a file that the user should know, though it can be imported.
package enum Remark: Sendable, Equatable {
  /// A row that moves no money, or is only text.
  case leftOut(FilePlace)
  /// A row that is pending, or was declined.
  case notBooked(FilePlace)
  /// A row that only states a balance.
  case balanceLine(FilePlace)
  /// A wallet's top-up or conversion, which its purchase stands for.
  case partOfPurchase(FilePlace)
  /// The bank has corrected or deleted it.
  case takenBack(FilePlace)
  /// A workbook's sheet that holds no table of money, counted from one.
  case sheetLeftOut(Int)
  /// An amount had more decimals than its currency.
  case rounded(FilePlace)
  /// The cost was less than the balances that the row moves, so those were taken.
  case costRaised(FilePlace)
  case totalDiffers(FilePlace, person: String?, stated: Money, found: Money)
  case totalsAgree
  case balanceAgrees(from: Money, to: Money)
  /// With no place, it is the closing balance.
  case balanceDiffers(FilePlace?, stated: Money, found: Money)
  /// An earlier answer settled how the table is read.
  case readAsBefore
  /// The amounts have no signs, so the rows' types gave them theirs.
  case signedByType
  /// "1.200" was read as twelve hundred, with nothing else in the column to go by.
  case readAsThousands(String)
  /// The file gives no weight for these people, so each counts once.
  case weightsAssumed([String])
  /// The file says who paid but not for whom.
  case sharedByAll
  /// Each of these columns was taken for a kind of spending.
  case columnsAsCategories([String])
}

/// A line of a text file, or a position in a JSON list, counted from one.
package enum FilePlace: Sendable, Equatable {
  case line(Int)
  case item(Int)
}
