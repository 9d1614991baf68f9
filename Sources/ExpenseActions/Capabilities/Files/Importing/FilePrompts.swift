import ExpenseFormats
import Grammars
import IntentParser

/// The questions that settle what a file cannot tell.
struct FilePrompts {
  let intent: FileIntent
  let path: String
  let answers: Answers

  /// Nil for a fault that no answer would mend.
  func prompt(for fault: FormatFault) -> (any Error)? {
    switch fault.cause {
    case .needsCurrency: whichCurrency()
    case .needsDateOrder(let example): whichDateOrder(example)
    case .needsLayout(let doubt): whichLayout(doubt)
    default: nil
    }
  }

  private func whichCurrency() -> Prompt {
    Prompt(.file(.currency(path: path))).accepting { [intent] request, reading, _ in
      guard let details = reading.intent.details.first, details.amount == nil, let currency = details.currency else {
        return false
      }
      var answered = intent
      answered.currency = currency
      request.intent = .file(answered)
      return true
    }
  }

  private func whichDateOrder(_ example: String) -> Prompt {
    Prompt(.file(.dateOrder(path: path, example: example))).accepting { request, _, line in
      let monthFirst = Say.wordsForMonthFirst.plainWords
      let either = Say.wordsForDayFirst.plainWords + monthFirst
      guard let said = line.plainWords.first(where: either.contains) else { return false }
      request.answers.decisions[.isMonthFirst] = monthFirst.contains(said)
      return true
    }
  }

  /// Shows one reading after another, until the user takes one or names the columns.
  private func whichLayout(_ doubt: LayoutDoubt) -> any Error {
    let position = answers.readingsDeclined
    guard position < doubt.offers.count else { return Refusal.file(.noReading(path, doubt)) }
    func taking(_ index: Int) -> @Sendable (inout Request) -> Void {
      { request in
        request.answers.layout = doubt.offers[index].answer
        request.answers.readingsDeclined = 0
      }
    }
    let decline: @Sendable (inout Request) -> Void = { [other = taking(1)] request in
      if doubt.isOfSign { other(&request) } else { request.answers.readingsDeclined += 1 }
    }
    let options = [Prompt.Option(.yes, apply: taking(position)), Prompt.Option(.no, apply: decline)]
    var prompt = Prompt(.file(.layout(path: path, doubt, offer: position)), options: options)
    prompt.isYesAssumed = doubt.isLikely && position == 0
    prompt.acceptsFirst = true
    return prompt.accepting { [intent] request, _, line in
      if line.plainWords.contains(where: Say.wordsForTurnedRound.plainWords.contains) {
        decline(&request)
        return true
      }
      guard let columns = ColumnNaming.clauses(in: line, titles: doubt.titles) else { return false }
      var answered = intent
      answered.columns = [intent.columns, columns].compactMap { $0 }.joined(separator: ", ")
      request.intent = .file(answered)
      request.answers.layout = LayoutAnswer()
      request.answers.readingsDeclined = 0
      return true
    }
  }
}
