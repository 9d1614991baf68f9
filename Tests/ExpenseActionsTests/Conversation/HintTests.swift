import ExpenseReplies
import Grammars
import IntentParser
import TestSupport
import Testing

@testable import ExpenseActions

struct HintTests {
  private static let samples: [Hint.Topic: String] = [
    .scanning: "scan my receipt", .tax: "prepare my tax return", .investing: "rebalance the portfolio",
    .interest: "calculate the interest", .invoices: "generate an invoice", .banks: "connect my bank",
    .paying: "wire Anna the money", .ordering: "reserve a table", .messaging: "text Ben about it",
    .printing: "laminate a poster", .forecasts: "predict next spring", .privacy: "enable a password",
    .display: "enable dark mode", .tracking: "count my calories", .goals: "create a goal",
    .absence: "Ben was away from 2 March to 9 March",
    .accounts: "merge my accounts", .sync: "throttle syncing", .backups: "shred old backups",
    .receipts: "alphabetise receipts", .files: "beautify the spreadsheet", .reminders: "louder alerts",
    .limits: "explain how envelopes roll", .bills: "why are subscriptions so dear", .restoring: "recover everything",
    .deleting: "purge everything", .rates: "refresh the exchange feed", .tips: "explain tipping",
    .categories: "alphabetise the tags", .debts: "why do people borrow", .groups: "shuffle the members",
    .splits: "why is splitting so hard", .editing: "renumber the transactions", .income: "why are wages so low",
    .refunds: "where is my cashback", .reports: "animate the trends", .settings: "enable timezone detection",
  ]

  @Test(arguments: Hint.Topic.allCases)
  func aDeclinedPhraseGetsItsOwnTopic(topic: Hint.Topic) throws {
    let reply = try Home.world().say(try #require(Self.samples[topic]))
    #expect(reply.status == .refused && reply.say.hasSuffix(Say.nearest(to: topic)), "\(reply.say)")
  }

  @Test(arguments: Hint.Topic.allCases.map(Say.nearest))
  func everyExampleWorks(hint: String) throws {
    let examples = hint.split(separator: "“").dropFirst().map { String($0.prefix { $0 != "”" }) }
    #expect(!examples.isEmpty)
    for example in examples {
      let home = try Home.world("taxi 30 with Anna", "1 USD is 0.9 EUR", "set fun limit to 50 a month")
      let files = [
        "statement.csv": try home.file("statement.csv", "Date,Description,Amount\n2026-03-13,Lidl,-12.50 EUR\n"),
        "scan.jpg": try home.file("scan.jpg", bytes: [0xFF, 0xD8, 0xFF, 0xE0, 0, 0]),
        "books.csv": try home.file("books.csv"),
      ]
      var reply = try home.say(files.reduce(example) { $0.replacing($1.key, with: $1.value) })
      if case .question(.budget(.wantsTimer), _) = reply.content { reply = try home.say("no") }
      #expect(reply.status == .done, "\(example) → \(reply.say)")
    }
  }

  @Test(arguments: [
    ("I'll buy a jacket for 80 euros tomorrow", "Once it is paid, say “jacket 80 euros”."),
    ("I didn't spend 12.50 on lunch", "If it did, say “lunch 12.50”."),
    ("I didn't pay the 30", "If it did, say what it was and how much."),
  ])
  func aHintUsesTheUsersOwnWords(phrase: String, advice: String) throws {
    let said = try Home().say(phrase).say
    #expect(said.hasSuffix(advice), "\(said)")
  }

  @Test func anOrderIsDeclinedAsSuch() throws {
    #expect(try Home().say("could you connect my bank").say.hasPrefix("I can't do that. "))
    #expect(try Home().say("my bank is slow").say.hasPrefix("I can't do that") == false)
  }

  @Test func everyClueHasARule() {
    #expect(Clue.allCases.filter { Grammar.englishClues.rule(named: $0.rawValue) == nil } == [])
  }
}
