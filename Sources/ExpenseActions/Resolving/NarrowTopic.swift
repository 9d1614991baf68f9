import ExpenseStore
import Grammars
import IntentParser
import Platform

/// Something narrower than a category that people budget for, as `topics.replies` lists it.
///
/// Its lists are read only when they are needed, since every expense asks which topics it could belong to.
struct NarrowTopic: Sendable {
  private enum List: String {
    case names = "topic "
    case homes = "  under "
    case wholeCategories = "  all "
    case members = "  with "
    case lookalikes = "  not "
  }

  static let all: [NarrowTopic] = {
    let text = Array(Say.narrowTopics.utf8)
    var topics: [NarrowTopic] = []
    var start = 0
    while start < text.count {
      let end = start + text[start...].withUnsafeBytes { $0.offset(of: UInt8(ascii: "\n")) }
      let line = text[start..<end]
      if line.first != UInt8(ascii: " ") { topics.append(NarrowTopic()) }
      topics[topics.count - 1].lines.append(line)
      start = end + 1
    }
    return topics
  }()

  private var lines: [ArraySlice<UInt8>] = []

  /// Any of these stands for the whole topic.
  var names: [String] { items(of: .names) }
  /// The built-in categories that its members are filed under.
  var homes: [String] { items(of: .homes) }
  var wholeCategories: [String] { items(of: .wholeCategories) }
  var members: Phrases { phrases(names + items(of: .members)) }
  var lookalikes: Phrases { phrases(items(of: .lookalikes)) }

  /// The topic that all of these words name.
  static func named(_ words: Words) -> NarrowTopic? {
    let forms = Plurals.forms(of: words.all.joined(separator: " "))
    return all.first { topic in
      forms.contains { topic.mayList($0, among: .names) } && topic.names.contains(where: forms.contains)
    }
  }

  func isUnder(_ category: String) -> Bool { mayList(category, among: .homes) && homes.contains(category) }

  /// A quick look, which spares making the list.
  private func mayList(_ item: String, among list: List) -> Bool {
    let label = list.rawValue.utf8
    var item = item
    return item.withUTF8 { item in
      lines.contains { line in line.starts(with: label) && line.withUnsafeBytes { $0.contains(bytes: item) } }
    }
  }

  private func items(of list: List) -> [String] {
    let label = list.rawValue.utf8
    return lines.filter { $0.starts(with: label) }.flatMap { line in
      line.dropFirst(label.count).split(separator: UInt8(ascii: ",")).map { item in
        String(decoding: item.drop { $0 == UInt8(ascii: " ") }, as: UTF8.self)
      }
    }
  }

  /// A name with a capital has no plural: "shells" are not from Shell.
  private func phrases(_ items: [String]) -> Phrases {
    Phrases(
      items.flatMap { item in
        let folded = item.folded
        return folded == item ? Plurals.forms(of: item) : [folded]
      })
  }
}
