import ExpenseActions
import ExpenseModel

/// The fields of a tip.
enum TipJSON {
  static func fields(of answer: TipAnswer) -> JSON {
    let fields: JSON = [
      "bill": JSON(amount: answer.bill),
      "tip": JSON(amount: answer.tip),
      "total": JSON(amount: answer.total),
      "each": JSON(amount: answer.each),
      "currency": JSON(currency: answer.bill.currency),
    ]
    return fields.withoutNulls
  }
}
