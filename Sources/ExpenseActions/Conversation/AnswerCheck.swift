import IntentParser

/// Says what a line has to do with the open question. It is the answer only if that accounts for all its words.
struct AnswerCheck {
  enum Verdict {
    case answer
    /// It has words that an answer would drop, and is no entry by itself.
    case unexplained
    /// It is an entry or a command of its own.
    case separate
    /// It could well be the answer or a new entry, as "Corvo 42" after "got groceries".
    case either
  }

  let question: Question
  /// What the question is about.
  let request: Intent
  let open: EntryDetails?
  let line: String
  let reading: Reading
  let clues: Clues

  private var said: Intent { reading.intent }

  var verdict: Verdict {
    if case .talk = said { return .answer }
    if isLiteral { return .answer }
    if case .record(let record) = said, record.entries.count > 1 {
      return record.entries.contains { $0.certainty == .none } ? .unexplained : .separate
    }
    guard let details = said.detailsAsAnswer else { return isCommandThatAnswers ? .answer : .separate }
    if isPlanOrDenial { return .unexplained }
    if movesOtherMoney(details) { return standingAlone(details) }
    guard let description = details.wording.description else { return .answer }
    if question.slot == .description { return verdict(onDescription: details) }
    if isAboutOpenEntry(details) { return verdict(onSameThing: details) }
    if isOpenEntryBlank { return verdict(onFirstWords: details) }
    return details.amount == nil ? verdict(onUnpriced: details) : verdict(onPriced: details, description)
  }

  /// Whether the words may be a name, which the question itself must then recognise.
  var mayBeName: Bool { question.takesName && !isSentence && !isPlanOrDenial }

  // MARK: Commands

  /// A name of one word, or a path, is that whatever it would mean as a phrase.
  private var isLiteral: Bool {
    let words = line.split(whereSeparator: \.isWhitespace)
    if question.slot == .path { return words.count == 1 || words.first?.contains("/") == true }
    guard case .groupName = question, !isSentence else { return false }
    let details = said.details.first
    // "Ski Trip 2026", but not "Parking 4" or "Hetzner 5.83".
    let isTitle = words.allSatisfy { $0.first?.isLowercase == false }
    let isPriced = details?.amount.map { !$0.isWholeNumber || (words.count == 2 && details?.hasCategory == true) }
    return words.count == 1 || (isTitle && isPriced != true)
  }

  /// Some answers read as commands when they stand alone: "50 a week", "1 USD is 0.92 EUR", "my name is Sam".
  private var isCommandThatAnswers: Bool {
    switch (said, question) {
    case (.schedule(let schedule), .budget) where schedule.action == .add: schedule.details.wording.description == nil
    case (.rate(let rate), .rate): rate.action == .set
    case (.tip, .tipSize), (.tip, .bill): true
    case (.setting(let setting), _): setting.name != nil && question.slot == .person
    case (_, .groupName), (_, .sync(.name)): false
    default: mayBeName && said.job.access == .reads
    }
  }

  // MARK: Entries

  /// Whether it tells of another payment, whatever it was for: "lent Ben 20", or "spent 20" where no amount is wanted.
  private func movesOtherMoney(_ details: EntryDetails) -> Bool {
    if case .answer(let answer) = said, answer.action == .detail { return false }
    guard !isOpenEntryBlank else { return false }
    let isNewAmount = details.amount != nil && details.amount?.sum != open?.amount?.sum
    if question.slot == .kind, let open {
      return details.amount != nil && !isCorrection && (isNewAmount || details.isOtherPayment(than: open))
    }
    if isEntry, details.hasVerb, isNewAmount, !question.takesAmounts { return true }
    guard let kind = details.kind, kind != .expense else { return false }
    guard let open, open.kind != nil, open.kind != .expense else {
      return details.amount != nil || (kind != .debt && isEntry)
    }
    return details.amount != nil && details.isOtherPayment(than: open)
  }

  private func verdict(onDescription details: EntryDetails) -> Verdict {
    if !isCorrection, let amount = details.amount, amount.sum != open?.amount?.sum { return standingAlone(details) }
    return isSentence ? .unexplained : .answer
  }

  /// Its words only name the thing again, or say where it was bought.
  private func isAboutOpenEntry(_ details: EntryDetails) -> Bool {
    let wording = details.wording
    let isPlaceAdded = open?.wording.place == nil && wording.place.map(line.folded.opens) == false
    let known = Words(folded: subject.all + (isPlaceAdded ? Words(wording.place).all : []))
    return !subject.all.isEmpty && known.mention(Words(wording.description, wording.note))
  }

  private func verdict(onSameThing details: EntryDetails) -> Verdict {
    guard isEntry, details.amount != nil else { return .answer }
    if case .budget(.billAmount) = question { return .answer }
    // "taxi 15" may be a new taxi, and not the one to delete.
    guard case .record = request else { return .either }
    // "spent 20 at the pub" is a whole entry.
    let namesOnlyPlace = Words(details.wording.place).mention(Words(details.wording.description))
    return namesOnlyPlace && details.hasVerb && !sharesCategory(details) ? .either : .answer
  }

  private func verdict(onFirstWords details: EntryDetails) -> Verdict {
    if details.amount == nil { return isSentence ? .unexplained : .answer }
    return details.certainty == .none ? .unexplained : .answer
  }

  private func verdict(onUnpriced details: EntryDetails) -> Verdict {
    let isTold = details.hasVerb || details.sharing.isSpoken
    return isTold && details.wording.isPurpose && details.certainty == .sure && !isCorrection ? .separate : .unexplained
  }

  private func verdict(onPriced details: EntryDetails, _ description: String) -> Verdict {
    guard details.certainty != .none else { return .unexplained }
    if isCorrection { return .either }
    guard question.slot == .amount else { return .separate }
    // "got paid", then "2400 salary".
    if details.kind != nil, subject.all.isEmpty { return .answer }
    if details.hasVerb, details.wording.isPurpose { return .separate }
    return mayBeAboutOpenEntry(details, description) ? .either : .separate
  }

  /// Whether words beside a price may be a shop, a closer description or a remark, rather than another thing.
  private func mayBeAboutOpenEntry(_ details: EntryDetails, _ description: String) -> Bool {
    if Words(description).all.contains(where: { subject.mention(Words(folded: [$0])) }) { return true }
    let followsPrice = details.amount.map { line.has($0.text, before: description) } == true
    if subject.all.isEmpty { return followsPrice || (isBudget && details.amount?.isWholeNumber == true) }
    let looksLikeName = description.first?.isUppercase == true
    guard details.hasCategory else { return looksLikeName || followsPrice || details.certainty == .doubtful }
    let isOpenVague = open?.wording.description?.folded == open?.wording.category
    return sharesCategory(details) ? looksLikeName || isOpenVague : looksLikeName && followsPrice
  }

  private func standingAlone(_ details: EntryDetails) -> Verdict {
    details.certainty == .none ? .unexplained : .separate
  }

  private func sharesCategory(_ details: EntryDetails) -> Bool {
    details.hasCategory && details.wording.category == open?.wording.category
  }

  /// The words for what the question is about.
  private var subject: Words {
    guard case .whichEntry(let entries, _) = question else {
      return Words(open?.wording.description, open?.wording.place)
    }
    return Words(folded: entries.flatMap(\.description.plainWords))
  }

  /// "add an expense", which has said nothing yet that a line could be at odds with.
  private var isOpenEntryBlank: Bool {
    guard case .record = request, case .amount = question, let open else { return false }
    return open.wording.description == nil && (open.kind ?? .expense) == .expense
  }

  /// "I'm not any of them" is a fair answer to who is who.
  private var isPlanOrDenial: Bool {
    (reading.mood == .plan || reading.mood == .denial) && said.yesOrNo == nil && question.slot != .person
  }

  private var isSentence: Bool { clues.has(.order) || clues.has(.sentence) }
  private var isBudget: Bool { if case .budget = question { true } else { false } }
  private var isEntry: Bool { if case .record = said { true } else { false } }
  private var isCorrection: Bool { if case .edit = said { true } else { false } }
}

extension Question {
  /// Its answer is a name or a word of its own, which no reading has a place for.
  fileprivate var takesName: Bool {
    switch self {
    case .groupName, .whichEntry, .budget(.whichLimit), .budget(.whichSchedule): true
    case .sync, .file: slot != .confirm
    default: false
    }
  }

  /// "Ben paid 30" is a fair answer to it.
  fileprivate var takesAmounts: Bool { [.amount, .payer, .people, .tip].contains(slot) }
}

extension EntryDetails {
  fileprivate var hasCategory: Bool { wording.category?.isEmpty == false }

  /// Whether two loans, debts or the like differ in a way that an answer would not.
  fileprivate func isOtherPayment(than open: EntryDetails) -> Bool {
    func differ(_ new: [SpokenPerson], _ old: [SpokenPerson]) -> Bool {
      !new.isEmpty && !old.isEmpty && new != old && new != [.pronoun(.other)] && old != [.pronoun(.other)]
    }
    let isReversed = payers.contains(where: open.receivers.contains) || receivers.contains(where: open.payers.contains)
    let people = payers + receivers + sharing.beneficiaries
    let namesNobody = people.allSatisfy { $0 == .me } && kind != .income && open.kind != .income
    return isReversed || differ(payers, open.payers) || differ(receivers, open.receivers)
      || differ(sharing.beneficiaries, open.sharing.beneficiaries) || (entryKind != open.entryKind && !namesNobody)
  }
}

extension SpokenAmount {
  fileprivate var isWholeNumber: Bool {
    guard case .number(let number) = sum else { return false }
    return currencies.isEmpty && number.decimals == 0
  }
}

extension String {
  fileprivate func opens(with words: String) -> Bool { hasPrefix(words.folded) }

  fileprivate func has(_ first: String, before second: String) -> Bool {
    guard let one = firstRange(of: first), let other = firstRange(of: second.prefix { $0 != "," }) else { return false }
    return one.lowerBound < other.lowerBound
  }
}
