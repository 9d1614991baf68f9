import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of exchange rates and conversions.
struct RateText {
  let voice: Voice

  func passage(_ outcome: RateOutcome) -> Passage {
    switch outcome {
    case .set(let rate, _) where rate.day == voice.today: Passage(Say.rateSet(rate: words(rate)))
    case .set(let rate, _): Passage(Say.rateSetOn(rate: words(rate), day: voice.date(rate.day)))
    case .fixed(let rate, let group): Passage(Say.groupRate(rate: words(rate), group: voice.groupName(group)))
    case .converted(let amount, let conversion, let day):
      Passage(sentence(amount, worth: conversion.money, on: day), conversion.isEarly ? Say.earliestRate : nil)
    case .list(let rates): listing(rates)
    }
  }

  private func sentence(_ amount: Money, worth result: Money, on day: Day) -> String {
    if day == voice.today { return Say.converted(amount: voice.plain(amount), result: voice.plain(result)) }
    return Say.convertedOn(amount: voice.plain(amount), result: voice.plain(result), day: voice.when(day))
  }

  private func listing(_ rates: [Rate]) -> Passage {
    guard let first = rates.first else { return Passage(Say.noRates) }
    guard rates.count > 1 else { return Passage(words(first) + ".") }
    let rates = rates.map(fromHome)
    var table = Table(.left, .left)
    for rate in rates { table.add(Line(words(rate)), Line(Say.sinceDay(day: voice.date(rate.day)), .dim)) }
    return Passage(said: voice.list(rates.map(words)) + ".", shown: table.lines(on: voice.screen))
  }

  func words(_ rate: Rate) -> String {
    let isBelowATenth = (try? rate.ratio * Ratio(10) - .one)?.isNegative == true
    let value = Digits.decimal(rate.ratio, places: isBelowATenth ? 8 : 4)
    return Say.rate(from: rate.from.code, value: value, to: rate.to.code)
  }

  /// The same rate, starting from the home currency if that is one of its two.
  private func fromHome(_ rate: Rate) -> Rate {
    guard rate.to == voice.context.homeCurrency, let inverse = try? .one / rate.ratio else { return rate }
    return Rate(from: rate.to, to: rate.from, ratio: inverse, day: rate.day)
  }
}
