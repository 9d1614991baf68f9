import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: RateOutcome) -> Passage {
    switch outcome {
    case .set(let rate, _):
      return Passage(
        rate.day == context.today
          ? Say.rateSet(rate: words(rate)) : Say.rateSetOn(rate: words(rate), day: date(rate.day)))
    case .converted(let amount, let conversion, let day):
      let (from, to) = (plain(amount), plain(conversion.money))
      return Passage(
        day == context.today
          ? Say.converted(amount: from, result: to) : Say.convertedOn(amount: from, result: to, day: when(day)),
        conversion.isEarly ? Say.earliestRate : nil)
    case .list(let rates):
      guard rates.count > 1 else { return Passage(rates.first.map { words($0) + "." } ?? Say.noRates) }
      var table = Table(.left, .left)
      for rate in rates { table.add(Line(words(fromHome(rate))), Line(Say.sinceDay(day: date(rate.day)), .dim)) }
      return Passage(said: list(rates.map(fromHome).map(words)) + ".", shown: table.lines(on: screen))
    }
  }

  func action(_ outcome: RateOutcome) -> JSON? {
    func json(_ rate: Rate) -> JSON {
      [
        "from": JSON(rate.from.code), "to": JSON(rate.to.code), "rate": JSON(number(rate.ratio, places: 10)),
        "date": JSON(rate.day),
      ]
    }
    return switch outcome {
    case .set(let rate, let isAnswer): isAnswer ? nil : .object([.init("type", "rate.set")] + json(rate).members)
    case .converted(let amount, let conversion, _):
      [
        "type": "convert", "amount": JSON(amount.decimal), "currency": JSON(amount.currency.code),
        "result": JSON(conversion.money.decimal), "result_currency": JSON(conversion.money.currency.code),
      ]
    case .list(let rates): ["type": "rate.list", "rates": .array(rates.map(json))]
    }
  }

  private func words(_ rate: Rate) -> String {
    let isSmall = (try? rate.ratio * Ratio(10) - .one)?.isNegative == true
    return Say.rate(from: rate.from.code, value: number(rate.ratio, places: isSmall ? 8 : 4), to: rate.to.code)
  }

  private func fromHome(_ rate: Rate) -> Rate {
    guard rate.to == context.homeCurrency, let inverse = try? .one / rate.ratio else { return rate }
    return Rate(from: rate.to, to: rate.from, ratio: inverse, day: rate.day)
  }
}
