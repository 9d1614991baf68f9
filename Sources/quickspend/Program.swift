import ExpenseActions
import ExpenseReplies
import ExpenseStore
import Grammars

/// One run of the program: a one-line call, piped lines, or the conversation.
struct Program {
  static let version = "1.1.0"

  let options: Options
  let conversation: Conversation
  let console: Console

  static func run(arguments: [String]) -> ExitStatus {
    let console = Console()
    let options: Options
    do { options = try Options(arguments: arguments) } catch { return console.complain(error.message) }
    if options.flags.contains(.help) { return console.write(Say.usage) ? .done : .refused }
    if options.flags.contains(.version) { return console.write("quickspend " + version) ? .done : .refused }
    if options.flags.contains(.shellInit) {
      guard let shell = options.phrase.flatMap(Shell.init) else { return console.complain(Say.unknownShell) }
      return console.write(shell.script) ? .done : .refused
    }
    var surroundings: Surroundings
    do { surroundings = try Surroundings(variables: console.variables) } catch {
      return console.complain(Say.badVariable(name: error.name, value: error.value))
    }
    if !options.flags.isDisjoint(with: [.serve, .certificate, .privateKey]) {
      return becomeServer(surroundings.serverProgram, arguments: arguments, console: console)
    }
    surroundings.isDryRun = !options.flags.isDisjoint(with: [.dryRun, .explain, .complete, .speechPrompt])
    surroundings.progress = console.progressReporter
    surroundings.streamsLongLists = true
    surroundings.isBrief = options.phrase != nil
    BooksReader.stopCountingMemory()
    surroundings.assumesYes = options.flags.contains(.yes)
    return Program(options: options, conversation: Conversation(surroundings), console: console).run()
  }

  var wantsJSON: Bool { options.flags.contains(.json) }

  func say(_ line: String) -> Reply { conversation.say(Message(line, isHeard: options.flags.contains(.heard))) }

  /// Writes a reply, and says whether it got out.
  @discardableResult
  func show(_ reply: Reply) -> Bool {
    do {
      return try console.write(gist: reply.say) { emit in
        // Another program may be reading an export, so all else goes to standard error.
        if !wantsJSON, let export = reply.exported(toTerminal: console.showsOnTerminal) {
          try emit(export)
          return console.tell(reply.say)
        }
        try wantsJSON ? reply.writeJSON(to: emit) : reply.writeText(on: console.screen, to: emit)
        for pass in reply.passes where console.showsOnTerminal && !wantsJSON {
          try QRCode(pass.link)?.drawing(on: console.screen).map(emit)
        }
      }
    } catch {
      // A line of JSON is left unfinished, so that no script takes part of a list for all of it.
      if wantsJSON { console.write("") }
      _ = console.complain(reply.explanation(of: error))
      return false
    }
  }

  private func run() -> ExitStatus {
    if options.flags.contains(.complete) { return complete(options.phrase ?? "") }
    if options.flags.contains(.remind) { return remind() }
    if options.flags.contains(.backUpIfDue) { return backUpIfDue() }
    if options.flags.contains(.speechPrompt) { return printSpeechPrompt() }
    if options.flags.contains(.reply) { conversation.resume() }
    guard let phrase = options.phrase else {
      do { return console.isInteractive && !wantsJSON ? converse() : try takePipedLines() } catch {
        _ = console.complain(Say.inputFailed(cause: error.cause))
        return .refused
      }
    }
    if options.flags.contains(.explain) { return explain(phrase) }
    let reply = say(phrase)
    guard reply.status == .question, console.isInteractive, !wantsJSON else {
      guard show(reply) else { return .refused }
      return reply.stillOpen == nil ? ExitStatus(reply.status) : .question
    }
    return askOnTheSpot(reply)
  }

  private func takePipedLines() throws(StreamFailure) -> ExitStatus {
    var input = LineReader()
    var hasFailed = false
    while let line = try input.next() {
      // Blank lines only space out a script, but whoever reads JSON counts on a reply for each line.
      guard wantsJSON || !line.isBlankLine else { continue }
      let reply = say(line)
      guard show(reply) else { return .refused }
      if reply.status == .refused, !line.isBlankLine { hasFailed = true }
      if reply.droppedAnEntry { hasFailed = true }
    }
    if hasFailed { return .refused }
    return conversation.hasOpenQuestion ? .question : .done
  }

  private func explain(_ phrase: String) -> ExitStatus {
    guard let interpretation = conversation.explain(phrase) else {
      show(conversation.say(phrase))
      return .refused
    }
    if !wantsJSON, case let notices = conversation.noticesOnly().text(on: console.screen), !notices.isEmpty {
      console.write(notices)
    }
    return console.write(wantsJSON ? interpretation.json : interpretation.text(on: console.screen)) ? .done : .refused
  }

  private func printSpeechPrompt() -> ExitStatus {
    do { return console.write(try conversation.speechPrompt().printable) ? .done : .refused } catch {
      _ = console.complain(conversation.noticesOnly().explanation(of: error))
      return .refused
    }
  }

  private func backUpIfDue() -> ExitStatus {
    let reply = conversation.makeDueBackups()
    guard reply.status != .done else { return .done }
    _ = console.complain(reply.say)
    return .refused
  }

  private func remind() -> ExitStatus {
    let reply = conversation.reminders()
    conversation.notifyDesktop(reply.say, isWatching: console.isInteractive)
    if reply.say.isEmpty, !wantsJSON { return ExitStatus(reply.status) }
    return show(reply) ? ExitStatus(reply.status) : .refused
  }
}
