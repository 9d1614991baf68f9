import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

/// What Tab offers.
struct Completer {
  private static let descriptionLimit = 30

  let runner: TurnRunner
  /// The question that is open, if any.
  let prompt: Prompt?

  func completions(of word: String, in line: String) -> [String] {
    if let paths = paths(for: word, in: line) { return paths }
    let candidates = try? runner.vault.reading { try words(for: word, in: line, books: $0) }
    let names = (try? runner.vault.reading { try Self.names(in: $0.roster()) }) ?? []
    var seen: Set<String> = [""]
    let fitting = (candidates ?? []).filter { $0.folded.hasPrefix(word.folded) && seen.insert($0.folded).inserted }
    // A name gets its own spelling, where it is the only one. Anything else keeps the capitals and accents as typed.
    if fitting.count == 1, names.contains(fitting[0]) { return fitting }
    return fitting.map { Self.finishing(word, as: $0) }
  }

  private static func names(in roster: Roster) -> [String] {
    roster.people.map(\.name) + roster.groups.filter { !$0.isArchived }.map(\.name)
  }

  private static func finishing(_ typed: String, as whole: String) -> String {
    let start = typed.folded
    let end = (whole.indices + [whole.endIndex]).first { whole[..<$0].folded.hasPrefix(start) } ?? whole.endIndex
    return typed + whole[end...]
  }

  private func words(for word: String, in line: String, books: BooksReader) throws -> [String] {
    let roster = try books.roster()
    if let answers = prompt?.choices(in: roster).compactMap(spelling), !answers.isEmpty { return answers }
    let names = Self.names(in: roster)
    if let slot = prompt?.question.slot, [.people, .person, .payer, .group].contains(slot) { return names }
    let before = line.dropLast(word.count).drop(while: \.isWhitespace).folded
    if before == Say.helpWord + " " { return Say.helpSubjects.split(separator: ", ").map(String.init) }
    let openings = Say.openings.split(separator: "\n")
      .filter { $0.hasPrefix(before) }
      .map { String($0.dropFirst(before.count)) }
    guard !word.isEmpty else { return openings.isEmpty ? names : openings }
    let descriptions = try books.titles(startingWith: word, limit: Self.descriptionLimit).map(books.spelling)
    return names + openings + CategoryResolver.builtIn + descriptions
  }

  private func spelling(of choice: Choice) -> String? {
    switch choice {
    case .words(let words): words
    case .numbered(let number): String(number)
    case .position: nil
    }
  }

  /// Nil where the line takes no path.
  private func paths(for word: String, in line: String) -> [String]? {
    guard let typed = pathBeingTyped(in: line), typed.count >= word.count else { return nil }
    if typed == "~" { return ["~/"] }
    let quote = typed.prefix(1).filter { "\"'".contains($0) }
    let start = String(typed.dropFirst(quote.count).reversed().prefix { $0 != "/" }.reversed())
    let lead = String(typed.dropLast(start.count))
    let typedFolder = String(lead.dropFirst(quote.count))
    let folder = runner.surroundings.expandingTilde(typedFolder.isEmpty ? "./" : typedFolder)
    let found = Files.names(in: folder).filter { $0.hasPrefix(start) }.map { name in
      let whole = lead + name + (Files.isFolder(folder + name) ? "/" : quote)
      // The editor replaces only the last word of a path that has spaces in it.
      return String(whole.dropFirst(typed.count - word.count))
    }
    return found.isEmpty && typed.contains(" ") ? nil : found
  }

  /// Asks the grammar where a path would start, by finishing the line with one.
  private func pathBeingTyped(in line: String) -> String? {
    if prompt?.question.slot == .path { return line }
    let ending = "x/x.x"
    let path: String? =
      switch runner.listener.understandWithoutBooks(line + ending)?.best.intent {
      case .file(let intent)?: intent.path
      case .sync(let intent)?: intent.path
      case .inbox(let intent)?: intent.path
      default: nil
      }
    guard let path, path.hasSuffix(ending) else { return nil }
    return String(path.dropLast(ending.count))
  }
}
