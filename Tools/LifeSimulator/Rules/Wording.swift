import ExpenseActions
import ExpenseModel
import ExpenseReplies

/// No name is a hex number or a doubled key.
enum Wording {
  /// The reply's JSON.
  static func checked(_ reply: Reply, to line: String) throws -> JSON {
    let json = try JSON(parsing: reply.json)
    try require(hasUniqueKeys(json), "No key is doubled", "\(line) → \(reply.json)")
    let words = (json["say"].string ?? "").utf8.split(separator: UInt8(ascii: " "))
    try require(!words.contains(where: isHexNumber), "No name is a hex number", "\(line) → \(reply.say)")
    return json
  }

  private static func hasUniqueKeys(_ json: JSON) -> Bool {
    let members = json.members
    return Set(members.map(\.key)).count == members.count
      && (members.map(\.value) + json.elements).allSatisfy(hasUniqueKeys)
  }

  private static func isHexNumber(_ word: Substring.UTF8View) -> Bool {
    let text = String(Substring(word)).trimmingPrefix("“").prefix { !".,;:?'”".contains($0) }
    return text.count >= 6 && text.allSatisfy(\.isHexDigit) && text.contains(where: \.isNumber)
  }
}
