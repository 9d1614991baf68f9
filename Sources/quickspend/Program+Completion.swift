import ExpenseActions
import ExpenseReplies

extension Program {
  /// Prints what could stand for the last word of a command line, which comes without the program's name.
  func complete(_ line: String) -> ExitStatus {
    let words = line.split(separator: " ", omittingEmptySubsequences: false)
    let flags = words.dropLast().prefix { $0.hasPrefix("--") || $0.isEmpty }
    let word = String(words.last ?? "")
    let phrase = words.dropFirst(flags.count)
    let candidates =
      if flags.contains(Options.Flag.shellInit.rawValue[...]) {
        Shell.allCases.map(\.rawValue).filter { $0.hasPrefix(word) }
      } else if phrase.count == 1, word.hasPrefix("-") {
        Options.Flag.allCases.map(\.rawValue).filter { $0.hasPrefix(word) }
      } else {
        conversation.completions(of: word, in: phrase.joined(separator: " "))
      }
    return candidates.allSatisfy { console.write($0.printable) } ? .done : .refused
  }
}
