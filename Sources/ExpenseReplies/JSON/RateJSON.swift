import ExpenseActions
import ExpenseModel

/// The fields of exchange rates and conversions.
enum RateJSON {
  private static let decimalPlaces = 10

  static func fields(of outcome: RateOutcome) -> JSON {
    switch outcome {
    case .set(let given, _), .fixed(let given, _): rate(given)
    case .list(let rates): ["rates": .array(rates.map(rate))]
    case .converted(let amount, let conversion, _):
      [
        "amount": JSON(amount: amount),
        "currency": JSON(currency: amount.currency),
        "result": JSON(amount: conversion.money),
        "result_currency": JSON(currency: conversion.money.currency),
      ]
    }
  }

  private static func rate(_ rate: Rate) -> JSON {
    [
      "from": JSON(currency: rate.from),
      "to": JSON(currency: rate.to),
      "rate": .string(Digits.decimal(rate.ratio, places: decimalPlaces)),
      "date": JSON(rate.day),
    ]
  }
}
