import ExpenseFormats
import ExpenseModel
import Grammars
import IntentParser

/// A match as it is put to the user.
package struct MatchOffer: Sendable {
  let id: Identifier
  package let day: Day
  package let text: String
  /// Positive for money in.
  package let amount: Money
  package let entry: Entry
  /// The entry would take the bank's figure.
  package let changesAmount: Bool
  /// The two would become one move.
  package let makesMove: Bool

  init(_ match: RowMatch, row: StatementRow, id: Identifier, changesAmount: Bool) {
    self.id = id
    day = row.day
    text = row.description
    amount = row.amount
    entry = match.leg.entry
    self.changesAmount = changesAmount
    makesMove = match.ground == .opposite
  }
}

extension Turn {
  /// Unless the user has answered.
  func ask(about offers: [MatchOffer]) throws {
    if answers.unmatchedRows == nil, !offers.isEmpty { throw Prompt(offering: offers) }
  }
}

extension Prompt {
  /// Takes "yes", "no", "all but 2 and 5", "not the taxi" or "only 3".
  fileprivate init(offering offers: [MatchOffer]) {
    let all = Set(offers.map(\.id))
    let options = [Option(.yes) { $0.answers.unmatchedRows = [] }, Option(.no) { $0.answers.unmatchedRows = all }]
    self.init(.file(.matches(offers)), options: options)
    acceptsFirst = true
    accept = { request, _, line in
      guard let declined = MatchAnswer(line).declined(of: offers) else { return false }
      request.answers.unmatchedRows = declined
      return true
    }
  }
}

/// An answer that picks among the matches.
private struct MatchAnswer {
  private static let excepting = Say.wordsThatExcept.plainWords
  private static let limiting = Say.wordsThatLimit.plainWords
  private static let accepting = Say.wordsThatAcceptAll.plainWords
  private static let idle = Say.wordsAroundMatches.plainWords
  private static let spanning = Say.wordsThatSpan.plainWords
  private static let numbers = [Say.smallNumbers, Say.smallOrdinals].map(\.plainWords)

  private let words: [String]

  init(_ line: String) { words = line.replacing("-", with: " \(Self.spanning[0]) ").plainWords }

  /// Nil unless every word has a place.
  func declined(of offers: [MatchOffer]) -> Set<Identifier>? {
    let all = Set(offers.map(\.id))
    let isExcepting = words.contains(where: Self.excepting.contains)
    let acceptsAll = words.contains(where: Self.accepting.contains)
    let known = Self.excepting + Self.limiting + Self.accepting + Self.idle
    let rest = words.filter { !known.contains($0) }
    if rest.isEmpty { return acceptsAll && !isExcepting ? [] : nil }
    if rest.count == 1, Say.wordsForNobody.plainWords.contains(rest[0]), !acceptsAll { return all }
    guard let picked = picks(rest, among: offers) else { return nil }
    if isExcepting { return picked }
    // "coffee 3" is a new expense, and no pick.
    let isLimiting = words.contains(where: Self.limiting.contains)
    return isLimiting || rest.allSatisfy { position($0, among: offers) != nil || Self.spanning.contains($0) }
      ? all.subtracting(picked) : nil
  }

  private func position(_ word: String, among offers: [MatchOffer]) -> Int? {
    if word == Say.lastOfList { return offers.count - 1 }
    let index = Int(word).map { $0 - 1 } ?? Self.numbers.lazy.compactMap { $0.firstIndex(of: word) }.first
    return index.flatMap { offers.indices.contains($0) ? $0 : nil }
  }

  /// By their numbers in the table, or by a word that just one of them has.
  private func picks(_ words: [String], among offers: [MatchOffer]) -> Set<Identifier>? {
    var picked: [Int] = []
    var isSpan = false
    // "the second one" is one pick.
    let telling = words.indices.filter { $0 == 0 || words[$0] != Self.numbers[0][0] }.map { words[$0] }
    for word in telling {
      if Self.spanning.contains(word) {
        isSpan = true
      } else if let index = position(word, among: offers) {
        if isSpan, let start = picked.last, start < index { picked += start..<index }
        picked.append(index)
        isSpan = false
      } else {
        let named = offers.indices.filter { Words(offers[$0].text, offers[$0].entry.description).mention(Words(word)) }
        guard named.count == 1 || named.contains(where: picked.contains) else { return nil }
        if named.count == 1 { picked += named }
      }
    }
    return picked.isEmpty ? nil : Set(picked.map { offers[$0].id })
  }
}
