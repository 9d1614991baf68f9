import ExpenseModel
import ExpenseStore
import IntentParser

/// Reads lines with what the books know: their people, groups and shortcuts.
struct Listener {
  let parser: PhraseParser

  func understand(
    _ line: String, in books: BooksReader, isAnswer: Bool = false, followsUp: Bool = false, explaining: Bool = false
  ) throws -> Interpretation {
    let known = try books.roster().knownNames(parser.grammar)
    func parse(_ text: String) throws -> Interpretation {
      try parser.parse(text, known: known, isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
    }
    let plain = try parse(line)
    // A phrase about a shortcut names it, and does not use it.
    if case .setting = plain.best.intent { return plain }
    return try expanding(books.all(Shortcut.self), in: line).map(parse) ?? plain
  }

  /// Reads a line where there are no books to ask.
  func understandWithoutBooks(_ line: String) -> Interpretation? {
    try? parser.parse(line, known: KnownNames(), isAnswer: false)
  }

  /// The last question that was answered, rebuilt from its lines.
  func topic(of thread: Memory.Thread?, in books: BooksReader) throws -> Intent? {
    guard let thread, thread.isFresh(at: books.now) else { return nil }
    var topic: Intent?
    for line in thread.lines {
      let intent = try understand(line, in: books, followsUp: topic != nil).best.intent
      topic = intent.continuing(topic) ?? topic
    }
    return topic
  }

  /// The line with a shortcut spelled out. One counts as the first or second word, so "the usual" works too.
  private func expanding(_ shortcuts: [Shortcut], in line: String) -> String? {
    guard !shortcuts.isEmpty else { return nil }
    let words = line.split(whereSeparator: \.isWhitespace)
    let bare = words.map { $0.folded.filter { !",.!".contains($0) } }
    for shortcut in shortcuts.sorted(by: { $0.trigger.count > $1.trigger.count }) {
      let trigger = shortcut.trigger.folded.split(separator: " ").map(String.init)
      guard let start = (0...1).first(where: { bare.dropFirst($0).starts(with: trigger) }) else { continue }
      var expanded = words
      expanded.replaceSubrange(start..<start + trigger.count, with: [shortcut.meaning[...]])
      return expanded.joined(separator: " ")
    }
    return nil
  }
}
