import Foundation

/// The parts of WordNet's database files that the lexicon is made from. Their format is in wndb(5WN).
struct WordNet {
  enum Part: String, CaseIterable {
    case noun, verb, adj, adv
  }

  /// One meaning of a noun.
  struct Sense {
    /// As written, so that a proper name has its capital.
    let words: [String]
    /// The lexicographer's file, which is a broad topic. They are listed in lexnames(5WN).
    let topic: Int
    let parents: [String]
  }

  /// For each word, its senses, the commonest first.
  private(set) var senses: [Part: [String: [String]]] = [:]
  private(set) var nounSenses: [String: Sense] = [:]
  /// How often each word was met as each part of speech in WordNet's tagged texts.
  private(set) var counts: [String: [Part: Int]] = [:]
  /// Irregular forms, each with its stem.
  private(set) var irregular: [Part: [(form: String, stem: String)]] = [:]
  private(set) var licence: [String] = []

  init(folder: String) throws {
    func lines(_ name: String) throws -> [Substring] {
      try String(contentsOfFile: "\(folder)/\(name)", encoding: .isoLatin1).split(separator: "\n")
    }
    func records(_ name: String) throws -> [[String]] {
      try lines(name).filter { $0.first != " " }.map { $0.prefix { $0 != "|" }.split(separator: " ").map(String.init) }
    }
    for part in Part.allCases {
      for fields in try records("index.\(part)") {
        senses[part, default: [:]][fields[0]] = fields.suffix(Int(fields[2]) ?? 0)
      }
      irregular[part] = try records("\(part).exc").map { ($0[0], $0[1]) }
    }
    for fields in try records("data.noun") { nounSenses[fields[0]] = Sense(fields) }
    for fields in try records("cntlist.rev") { count(key: fields[0], times: Int(fields[2]) ?? 0) }
    licence = try lines("data.noun").prefix { $0.first == " " }.map {
      $0.split(separator: " ").dropFirst().joined(separator: " ")
    }
  }

  /// A sense and all that it is a kind of, the nearest first.
  func ancestors(of sense: String) -> [String] {
    var found = [sense]
    var next = 0
    while next < found.count {
      found += nounSenses[found[next]]?.parents.filter { !found.contains($0) } ?? []
      next += 1
    }
    return found
  }

  /// A key is "word%TYPE:…", where the types are noun, verb, adjective, adverb and a second kind of adjective.
  private mutating func count(key: String, times: Int) {
    let sides = key.split(separator: "%")
    let parts: [Character: Part] = ["1": .noun, "2": .verb, "3": .adj, "4": .adv, "5": .adj]
    guard let type = sides[1].first, let part = parts[type] else { return }
    counts[String(sides[0]), default: [:]][part, default: 0] += times
  }
}

extension WordNet.Sense {
  fileprivate init(_ fields: [String]) {
    let wordCount = Int(fields[3], radix: 16) ?? 0
    words = (0..<wordCount).map { fields[4 + $0 * 2] }
    topic = Int(fields[1]) ?? 0
    let pointers = stride(from: 5 + wordCount * 2, to: fields.count - 1, by: 4)
    parents = pointers.filter { fields[$0] == "@" }.map { fields[$0 + 1] }
  }
}
