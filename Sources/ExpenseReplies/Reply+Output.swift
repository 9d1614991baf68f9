import ExpenseActions
import ExpenseModel

extension Reply {
  /// The reply as sentences that can be read aloud.
  public var say: String { passages(on: Screen()).map(\.said).joined(separator: " ").printable }

  /// The reply as plain text, with any tables and charts.
  public var text: String { text(on: Screen()) }

  /// The reply as one line of JSON, as docs/json.md describes it.
  public var json: String {
    let voice = Voice(context: context, screen: Screen())
    let prose = ReplyJSON.Prose(
      say: say,
      help: TalkText.helpPage,
      handout: { BalanceText(voice: voice).passage($0).lines(on: voice.screen).text(on: voice.screen) },
      trouble: SyncTroubleText(voice: voice).sentence,
      changes: ArrivalText(voice: voice).sentences)
    return ReplyJSON(reply: self, prose: prose).object.text
  }

  package func text(on screen: Screen) -> String {
    passages(on: screen).flatMap { $0.lines(on: screen) }.text(on: screen)
  }

  func passages(on screen: Screen) -> [Passage] {
    ReplyText(voice: Voice(context: context, screen: screen)).passages(of: self)
  }
}
