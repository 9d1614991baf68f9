import ExpenseActions
import ExpenseModel
import Grammars

/// A reply, or a part of one, in words.
struct Passage {
  /// Short enough to be read aloud.
  var said: String
  /// What a screen shows instead, when that is more.
  var shown: [Line]?
  /// Entries that `Reply.write` shows instead.
  var longList: LongList?

  init(_ sentences: String?...) { said = sentences.compactMap { $0 }.joined(separator: " ") }

  init(said: String, shown: [Line]) {
    self.said = said
    self.shown = shown
  }

  func lines(on screen: Screen) -> [Line] { (shown ?? [Line(said)]).flatMap { $0.wrapped(to: screen.width) } }
}

extension Reply {
  /// The reply as sentences that can be read aloud.
  public var say: String { passages(on: Screen()).map(\.said).joined(separator: " ").printable }

  /// The reply as plain text, with any tables and charts.
  public var text: String { text(on: Screen()) }

  package func text(on screen: Screen) -> String {
    passages(on: screen).flatMap { $0.lines(on: screen) }.map { $0.render(on: screen) }.joined(separator: "\n")
  }

  func passages(on screen: Screen) -> [Passage] {
    let voice = Voice(context: context, screen: screen)
    var passages = notices.map(voice.passage)
    switch content {
    case .done(let outcomes):
      passages += outcomes.map(voice.passage)
      if context.isDryRun, !outcomes.isEmpty {
        passages.append(Passage(said: Say.dryRun, shown: [Line(Say.dryRun, .dim)]))
      }
    case .question(let question, let isRepeat): passages.append(voice.passage(question, isRepeat: isRepeat))
    case .refused(let refusal):
      let sentence = voice.sentence(refusal)
      passages.append(Passage(said: sentence, shown: [Line(sentence, .yellow)]))
    }
    return passages + (stillOpen.map { [voice.passage($0, isRepeat: false)] } ?? [])
  }
}

extension Voice {
  func passage(_ outcome: Outcome) -> Passage {
    switch outcome {
    case .entry(let outcome): passage(outcome)
    case .balance(let outcome): passage(outcome)
    case .roster(let outcome): passage(outcome)
    case .report(let outcome): passage(outcome)
    case .rate(let outcome): passage(outcome)
    case .filing(let outcome): passage(outcome)
    case .setting(let outcome): passage(outcome)
    case .talk(let outcome): passage(outcome)
    case .sync(let outcome): passage(outcome)
    case .file(let outcome): passage(outcome)
    case .budget(let outcome): passage(outcome)
    case .tip(let tip):
      Passage(
        Say.tipAnswer(tip: money(tip.tip), total: money(tip.total)), tip.each.map { Say.tipEach(amount: money($0)) })
    }
  }

  func passage(_ notice: Notice) -> Passage {
    switch notice {
    case .budget(let notice): passage(notice)
    case .file(let notice): passage(notice)
    case .sync(let notice): passage(notice)
    case .dropped(let phrase): Passage(Say.dropped(phrase: excerpt(phrase)))
    case .resumed(let phrase): Passage(Say.resumed(phrase: excerpt(phrase)))
    case .grammarMistakes(let lines):
      Passage(said: Say.grammarMistakes, shown: [Line(Say.grammarMistakes, .yellow)] + lines.lines)
    }
  }
}
