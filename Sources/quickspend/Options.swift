import Grammars

/// The command line: flags first, and from the first other word on, the phrase.
struct Options {
  enum Flag: String, CaseIterable {
    case json = "--json"
    case dryRun = "--dry-run"
    case yes = "--yes"
    case reply = "--reply"
    case remind = "--remind"
    /// The program calls itself with this, to back up large books in the background.
    case backUpIfDue = "--back-up-if-due"
    case explain = "--explain"
    case shellInit = "--shell-init"
    /// Prints what Tab would offer, for the shells' own completion.
    case complete = "--complete"
    case help = "--help"
    case version = "--version"
  }

  struct Misuse: Error {
    let message: String
  }

  private(set) var flags: Set<Flag> = []
  private(set) var phrase: String?

  init(arguments: [String]) throws(Misuse) {
    var words = arguments[...]
    while let word = words.first, Self.looksLikeFlag(word) {
      words.removeFirst()
      if word == "--" { break }
      guard let flag = word == "-h" ? .help : Flag(rawValue: word) else {
        throw Misuse(message: Say.unknownFlag(flag: word))
      }
      flags.insert(flag)
    }
    if !flags.contains(.complete), let late = words.first(where: { Flag(rawValue: $0) != nil }) {
      throw Misuse(message: Say.flagInPhrase(flag: late))
    }
    phrase = words.isEmpty ? nil : words.joined(separator: " ")
    if flags.contains(.explain), phrase == nil {
      throw Misuse(message: Say.flagNeedsPhrase(flag: Flag.explain.rawValue))
    }
  }

  /// "-5" starts a phrase.
  private static func looksLikeFlag(_ word: String) -> Bool {
    guard word.hasPrefix("-"), let second = word.dropFirst().first else { return false }
    return second == "-" || second.isLetter
  }
}
