import ExpenseStore
import IntentParser
import Platform

extension Surroundings {
  /// A path as typed, without its quotes or a shell's backslashes, and with "~" spelt out. A file that has the very
  /// name typed wins over any tidying.
  func path(typed: String) -> String {
    let bare = String(typed.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    let quotes = ["\"\"", "''", "“”", "‘’"]
    let isQuoted = bare.count > 1 && quotes.contains(String(bare.prefix(1) + bare.suffix(1)))
    var (plain, isEscaped) = ("", false)
    for character in isQuoted ? bare.dropFirst().dropLast() : bare[...] {
      isEscaped = character == "\\" && !isEscaped && !isQuoted
      if !isEscaped { plain.append(character) }
    }
    let endsSentence = plain.last == "." && plain.dropLast().last.map { $0.isLetter || $0.isNumber } == true
    let readings = [bare, plain, endsSentence ? String(plain.dropLast()) : plain].map(expandingTilde)
    return readings.first(where: Files.exists) ?? readings[2]
  }

  /// The path of a request, which is asked for if it has none.
  func path(of intent: FileIntent) throws -> String {
    if let typed = intent.path { return path(typed: typed) }
    throw Prompt(.file(.path(isExport: intent.action == .export))).accepting { request, reading, line in
      let isPath = line.contains("/") || line.dropLast().last { $0 == "." || $0.isNumber || $0 == " " } == "."
      guard isPath || Files.exists(path(typed: line)) else { return false }
      if case .file = reading.intent { return false }
      request.changeFile { $0.path = line }
      return true
    }
  }

  fileprivate func expandingTilde(_ path: String) -> String {
    guard let userFolder, path == "~" || path.hasPrefix("~/") else { return path }
    return userFolder + path.dropFirst()
  }
}

extension Files {
  /// Refuses a folder, a device or an oversized file before reading any of it.
  static func read(_ path: String, upTo limit: Int) throws -> [UInt8] {
    guard exists(path) else { throw Refusal.file(.noSuchFile(path)) }
    guard let size = size(path) else { throw Refusal.file(.notAFile(path)) }
    guard size <= limit else { throw Refusal.file(.tooLarge(path, limit: limit)) }
    return try read(path)
  }
}

extension String {
  package var fileName: String { split(separator: "/").last.map(String.init) ?? self }
  var fileEnding: String { fileName.contains(".") ? String(reversed().prefix { $0 != "." }.reversed()) : "" }
  var withoutFileEnding: String { fileEnding.isEmpty ? self : String(dropLast(fileEnding.count + 1)) }
}

extension Conversation {
  /// The paths that Tab offers, or nil where the line takes no path.
  func pathCompletions(of word: String, in line: String) -> [String]? {
    guard let typed = pathBeingTyped(in: line), typed.count >= word.count else { return nil }
    if typed == "~" { return ["~/"] }
    let quote = typed.first.flatMap { "\"'".contains($0) ? String($0) : nil } ?? ""
    let start = String(typed.dropFirst(quote.count).reversed().prefix { $0 != "/" }.reversed())
    let lead = typed.dropLast(start.count)
    let folder = surroundings.expandingTilde(lead.count == quote.count ? "./" : String(lead.dropFirst(quote.count)))
    let found = Files.names(in: folder).filter { $0.hasPrefix(start) }.map { name in
      // The editor replaces only the last word of a path that has spaces in it.
      String((lead + name + (Files.isFolder(folder + name) ? "/" : quote)).dropFirst(typed.count - word.count))
    }
    return found.isEmpty && typed.contains(" ") ? nil : found
  }

  /// Asks the grammar where a path would start, by finishing the line with one.
  private func pathBeingTyped(in line: String) -> String? {
    if case .file(.path)? = pending?.prompt.question { return line }
    if case .sync(.folder)? = pending?.prompt.question { return line }
    let ending = "x/x.x"
    let path: String? =
      switch try? parser.parse(line + ending, known: KnownNames(), isAnswer: false).best.intent {
      case .file(let intent)?: intent.path
      case .sync(let intent)?: intent.path
      default: nil
      }
    return path.flatMap { $0.hasSuffix(ending) ? String($0.dropLast(ending.count)) : nil }
  }
}
