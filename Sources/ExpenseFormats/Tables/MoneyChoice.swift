/// Chooses how to read a table's money: as the user says, or else as the file proves, or else as its headings and
/// words leave no doubt. Otherwise it asks.
struct MoneyChoice {
  private struct Trial {
    var money: MoneyColumns
    var proof = MoneySample.Proof()
    /// 1 where the balance rises with the reading's money in, -1 where it falls, and 0 where it does not tell.
    var balance = 0
  }

  private static let mostOffers = 6

  private let sample: MoneySample
  private let layout: Layout
  private let readings: MoneyReadings
  private var sheet: Sheet { sample.sheet }

  private(set) var money = MoneyColumns()
  private(set) var isCard = false
  /// Every balance follows from the one before.
  private(set) var isProven = false
  /// The amounts have no signs, and the balance shows that they all go one way. That leaves the oldest open.
  private(set) var isOneWay = false
  private(set) var usesRemembered = false

  init(_ sample: MoneySample, _ layout: Layout) throws(FormatFault) {
    self.sample = sample
    self.layout = layout
    readings = MoneyReadings(sample, layout)
    let trials = candidates()
    guard let first = trials.first else { throw FormatFault(.unknownKind) }
    guard trials.count == 1 else { throw doubt(among: trials) }
    try settleSign(of: first)
  }

  // MARK: Columns

  private mutating func candidates() -> [Trial] {
    if let said = readings.reading(for: sheet.hints.said) { return [trial(of: said)] }
    let headed = readings.headed.map(trial)
    if let headed, headed.proof.isWhole { return [headed] }
    let proven = provenTrials()
    if !proven.contains(where: \.proof.isWhole), let unsigned = unsignedTrial() { return [unsigned] }
    if let headed, headed.proof.holds, headed.proof.agreeing >= proven.first?.proof.agreeing ?? 0 { return [headed] }
    if !proven.isEmpty { return proven }
    if let remembered = readings.reading(for: sheet.remembered) {
      usesRemembered = true
      return [trial(of: remembered)]
    }
    let plausible = readings.plausible.map { Trial(money: $0) }
    // A code is a direction if the rows' words go along with it.
    if plausible.count == 2, plausible[0].money.direction != nil, abs(evidence(plausible[0]).words) >= 3 {
      return [plausible[0]]
    }
    // Beside larger numbers that are never negative, the column of small ones that mostly are is the money.
    let negative = plausible.filter { $0.money.columns.contains { sample.values($0).contains { $0 < 0 } } }
    if plausible.count > 1, negative.count == 1, negative[0].money == plausible[0].money,
      evidence(negative[0]).lean >= SignEvidence.enough
    {
      return negative
    }
    return plausible
  }

  /// A reading with the column that serves it best as a balance.
  private func trial(of money: MoneyColumns) -> Trial {
    let flows = sample.flows(money)
    let turned = sample.flows(money.flipped)
    let others = sample.possibleBalances.filter {
      !money.columns.contains($0) && $0 != money.fee && $0 != money.balance
    }
    var best = Trial(money: money)
    for column in [money.balance] + others.map(Optional.some) {
      let rising = sample.proof(of: flows, balance: column)
      let falling =
        [sample.proof(of: turned, balance: column), sample.proof(of: flows, balance: column, isDebt: true)]
        .max { $0.agreeing < $1.agreeing } ?? rising
      let proof = rising.agreeing >= falling.agreeing ? rising : falling
      guard proof.holds, proof.agreeing > best.proof.agreeing else { continue }
      best = Trial(money: money, proof: proof, balance: (rising.agreeing - falling.agreeing).signum())
      best.money.balance = column
      if proof.isWhole, column != nil { break }
    }
    return best
  }

  /// Those that the file bears out best, each of which books other money.
  private func provenTrials() -> [Trial] {
    let trials = readings.all.filter(sample.coversMostRows).map(trial).filter(\.proof.holds)
    let most = trials.map(\.proof.agreeing).max() ?? 0
    let best = trials.filter { $0.proof.agreeing == most }
    let paired = Set(best.filter { $0.money.columns.count == 2 }.flatMap(\.money.columns))
    // No balance comes before the oldest row, so a reading that leaves it out or turns it round would agree as well.
    let plain = best.filter { trial in
      !paired.contains(trial.money.amount ?? -1) && (trial.money.direction?.incomingMark == nil || isCode(trial.money))
    }
    var seen: Set<[Int]> = []
    return (plain.isEmpty ? best : plain).filter { trial in
      defer { seen.formUnion([sample.flows(trial.money), sample.flows(trial.money.flipped)]) }
      return !seen.contains(sample.flows(trial.money))
    }
  }

  private func isCode(_ money: MoneyColumns) -> Bool { readings.plausible.contains { $0.direction == money.direction } }

  private func unsignedTrial() -> Trial? {
    for amount in sample.numeric where sample.values(amount).allSatisfy({ $0 >= 0 }) {
      for balance in sample.possibleBalances where balance != amount {
        let proof = sample.proof(ofUnsigned: amount, balance: balance)
        guard proof.isWhole else { continue }
        let money = MoneyColumns(amount: amount, balance: balance, isSignedByBalance: true, isSignKnown: true)
        return Trial(money: money, proof: proof)
      }
    }
    return nil
  }

  // MARK: Signs

  private func evidence(_ trial: Trial) -> SignEvidence {
    SignEvidence(for: trial.money, in: sample, balance: trial.balance, layout: layout)
  }

  private mutating func settleSign(of trial: Trial) throws(FormatFault) {
    let evidence = evidence(trial)
    var isRight = evidence.lean > 0
    if trial.money.amount != nil, let said = sheet.hints.said.isPositiveSpending {
      isRight = said == trial.money.isFlipped
    } else if trial.money.isSignKnown {
      // An accountant's "debit" is money in, which only the balance and the words together can show.
      isRight = sheet.hints.said.namesMoney || trial.balance >= 0 || evidence.words > -3
    } else if sample.flows(trial.money).allSatisfy({ $0 == 0 }) {
      isRight = true
    } else if abs(evidence.lean) < SignEvidence.enough || evidence.isMixed {
      isRight = try rememberedSign(of: trial)
    }
    money = isRight ? trial.money : trial.money.flipped
    money.isDebt = trial.balance == (isRight ? -1 : 1)
    isCard = evidence.isCard || money.isDebt || hasRepayments
    isProven = trial.proof.isWhole
    if let amount = money.amount, isProven, !isCard, money.balance != nil, money.direction == nil, money.fee == nil,
      sample.values(amount).allSatisfy({ $0 >= 0 }), sample.marks(amount).allSatisfy({ $0 == nil })
    {
      isOneWay = !money.isSignedByBalance
    }
  }

  /// Where spending is positive, a payment with a minus pays off a card.
  private var hasRepayments: Bool {
    guard money.isFlipped, money.amount != nil, money.balance == nil else { return false }
    let credits = zip(sample.rows, sample.flows(money)).filter { $1 > 0 }.map { sheet.words(of: $0.0.index) }
    return credits.contains(where: BankWords.paymentToCard.occur) && !credits.contains(where: BankWords.earnings.occur)
      && sample.values(money.columns[0]).contains { $0 < 0 }
  }

  private mutating func rememberedSign(of trial: Trial) throws(FormatFault) -> Bool {
    let remembered = sheet.remembered
    for (money, isRight) in [(trial.money, true), (trial.money.flipped, false)] {
      let answer = money.answer
      guard answer.isPositiveSpending == remembered.isPositiveSpending,
        answer.columns[.out] == remembered.columns[.out],
        answer.incomingMark == remembered.incomingMark
      else { continue }
      usesRemembered = true
      return isRight
    }
    throw doubt(among: [trial])
  }

  // MARK: Asking

  private func doubt(among trials: [Trial]) -> FormatFault {
    let evidence = evidence(trials[0])
    let offers = trials.flatMap { trial -> [MoneyColumns] in
      guard !trial.money.isSignKnown else { return [trial.money] }
      let evidence = self.evidence(trial)
      let isPlain = trial.money.amount != nil && trial.money.direction == nil
      let isTurned = evidence.lean < 0 || ((evidence.lean == 0 || evidence.isMixed) && isPlain && trial.balance == 0)
      return isTurned ? [trial.money.flipped, trial.money] : [trial.money, trial.money.flipped]
    }
    let isOfSign = trials.count == 1 && offers[0].amount != nil && offers[0].direction == nil && offers[0].isFlipped
    let isLikely =
      trials.count == 1 && !evidence.isMixed
      && (isOfSign ? evidence.lean <= 0 : evidence.lean != 0 || trials[0].balance == 1)
    let doubt = LayoutDoubt(
      offers: offers.prefix(Self.mostOffers).map(offer), isLikely: isLikely, isOfSign: isOfSign, titles: sheet.titles,
      rivals: Set(offers.flatMap { $0.columns + [$0.direction?.column].compactMap { $0 } }).sorted())
    return FormatFault(.needsLayout(doubt))
  }

  /// The rows shown go both ways, where any do.
  private func offer(_ money: MoneyColumns) -> LayoutDoubt.Offer {
    let all = zip(sample.rows, sample.flows(money)).filter { $0.line == nil && $1 != 0 }
    var shown = Array(all.prefix(LayoutDoubt.rowsShown))
    if let other = all.first(where: { $1.signum() != all[0].1.signum() }),
      other.0.index > shown[shown.count - 1].0.index
    {
      shown[shown.count - 1] = other
    }
    let rows = shown.map { row, flow in
      let written = money.columns.map { sheet.text(row.index, $0) }.first { Figure($0.bytes)?.isZero == false }
      return LayoutDoubt.Row(
        day: sheet.text(row.index, layout.date), text: row.text, amount: written ?? "", isIncoming: flow > 0)
    }
    return LayoutDoubt.Offer(answer: money.answer, rows: rows)
  }
}
