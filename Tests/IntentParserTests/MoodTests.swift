import IntentParser
import Testing

struct MoodTests {
  /// These crossings are commands or requests in their own right.
  private static let commands = [
    "don't roll over groceries", "never roll over groceries", "don't always back up to copies",
    "don't forget the rule for Tesco",
  ]

  private let parser = PhraseParser(grammar: .english)

  /// A frame has "_" where the command goes.
  private func framed(_ frame: String, _ command: String) -> String {
    frame.split(separator: "_", omittingEmptySubsequences: false).joined(separator: command)
  }

  @Test func everyIntentHasASampleOrOnlyAnswers() {
    let answering = ["answer.", "report.", "follow-up."]
    let names = Intent.names.filter { name in !answering.contains { name.hasPrefix($0) } }
    #expect(Set(names) == CommandSamples.others.union(CommandSamples.phrases.keys))
  }

  @Test func aBareCommandHasNoMood() throws {
    for (name, phrase) in CommandSamples.phrases {
      let reading = try parser.read(phrase).best
      #expect(reading.name == name && reading.mood == nil, "\(phrase)")
    }
  }

  @Test(arguments: [
    "why did you _", "how do I _", "what happens if I _", "what does _ do", "when did I _", "who told you to _",
    "did I _", "have you _", "should I _", "shall we _", "would it help to _", "is it ok to _", "do you know if _",
    "does _ work", "I wonder whether I should _", "tell me why you would _", "not sure if I should _",
    "can you tell me how to _", "Anna, did I _", "just wondering, did I _", "_?", "_, right?", "_, didn't I",
    "I might _", "I'm thinking of _", "maybe I should _", "I was going to _", "if I _", "suppose I _", "don't _",
    "never _", "I didn't want to _", "no need to _", "please don't _", "I don't want to _", "you shouldn't _",
  ])
  func noCommandIsLeftWithoutAMood(frame: String) throws {
    for command in CommandSamples.phrases.values {
      let phrase = framed(frame, command)
      guard !Self.commands.contains(where: phrase.hasSuffix) else { continue }
      let reading = try parser.read(phrase).best
      #expect(reading.mood != nil || !CommandSamples.changesSomething(reading.name), "\(phrase) is \(reading.name)")
    }
  }

  @Test(arguments: [
    ("what does undo do?", "talk.undo", Mood.question),
    ("is my currency dollars", "setting.currency", .question),
    ("why did you settle up with Anna", "balance.settle", .question),
    ("why didn't you undo that", "talk.undo", .question),
    ("can I archive Lisbon", "roster.archive", .question),
    ("does Tesco go under groceries", "filing.rule", .question),
    ("export to books.csv?", "file.export", .question),
    ("any idea why I paid Anna 20", "record", .question),
    ("I might archive Lisbon", "roster.archive", .plan),
    ("I was going to use yen", "setting.travel", .plan),
    ("undo that later", "talk.undo", .plan),
    ("I have half a mind to undo", "talk.undo", .plan),
    ("I paid Anna 20, didn't I", "record", .question),
    ("have you put 20 in the groceries envelope", "limit.status", .question),
    ("no need to undo", "talk.undo", .denial),
    ("never call me Sammy", "setting.name", .denial),
  ])
  func theMoodIsNamed(phrase: String, name: String, mood: Mood) throws {
    let reading = try parser.read(phrase).best
    #expect(reading.name == name)
    #expect(reading.mood == mood)
  }

  @Test(arguments: [
    "please _", "can you _?", "could you please _", "can I get you to _", "will you _", "I'd like you to _",
  ])
  func aPoliteRequestIsACommand(frame: String) throws {
    for (name, command) in CommandSamples.phrases where name != "roster.separate" {
      let phrase = framed(frame, command)
      let reading = try parser.read(phrase).best
      #expect(reading.name == name && reading.mood == nil, "\(phrase) is \(reading.name)")
    }
  }

  @Test(arguments: [
    ("I'd like to add Tom", "roster.add"),
    ("I want to archive Lisbon", "roster.archive"),
    ("I want to set a limit", "limit.set"),
    ("can I get an undo", "talk.undo"),
    ("please to undo", "talk.undo"),
    ("Anna paid me back 20, isn't that nice", "record"),
    ("let's sync", "sync.now"),
    ("can I log 12 for lunch?", "record"),
    ("undo that, will you?", "talk.undo"),
    ("if I say usual I mean coffee 3.50", "setting.shortcut"),
    ("when I say score I mean who owes whom?", "setting.shortcut"),
    ("add a note: did Ben pay?", "edit.change"),
    ("don't roll over groceries", "limit.rollover"),
    ("do not always back up", "file.never"),
    ("I no longer pay for Netflix", "schedule.end"),
    ("tell me if I go over 400 on groceries", "limit.set"),
    ("should be 45", "edit.correct"),
    ("Will paid 30", "record"),
    ("dinner with Will I paid 40", "record"),
    ("car broke down, had it fixed for 80", "record"),
    ("I forgot to add Tom", "roster.add"),
    ("what a day, taxi 30", "record"),
    ("I'll use dollars", "setting.travel"),
    ("what was I thinking, undo that", "talk.undo"),
    ("delete the taxi, I never took it", "edit.delete"),
  ])
  func whatOnlyLooksLikeAMoodHasNone(phrase: String, name: String) throws {
    let reading = try parser.read(phrase).best
    #expect(reading.name == name)
    #expect(reading.mood == nil)
  }

  @Test(arguments: [
    ("who owes whom", "balance.show", Mood?.some(.question)),
    ("how much did I spend on groceries", "report.spending", .question),
    ("can I afford a bike for 600", "limit.afford", .question),
    ("what is my currency", "setting.show", .question),
    ("my backups?", "file.backups", .question),
    ("show my groups", "roster.groups", nil),
  ])
  func anInquiryIsStillReadAsOne(phrase: String, name: String, mood: Mood?) throws {
    let reading = try parser.read(phrase).best
    #expect(reading.name == name)
    #expect(reading.mood == mood)
  }

  @Test func aQuestionThatAUserMadeACommandIsOne() throws {
    let parser = try PhraseParser.english(adding: "intent sync.now\n  is there any news [?]")
    let reading = try parser.read("is there any news?").best
    #expect(reading.name == "sync.now" && reading.mood == nil)
    #expect(try parser.read("I wonder, why is there any news").best.mood == .question)
  }
}
