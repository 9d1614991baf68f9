import ExpenseModel

/// Tells the JSON exports apart, and reads their long lists one element at a time.
enum JSONFile {
  private static let openingBytes = 2048
  /// A number or an escape that the opening cuts in two is no longer than this.
  private static let longestWord = 32

  /// Whether a text starts as JSON does. A table may start with a bracket too, but does not go on like a list.
  static func opens(_ text: [UInt8]) -> Bool {
    let opening = Array(text.drop { $0 <= .space }.prefix(openingBytes))
    let marks = opening.lazy.filter { $0 > .space }
    if marks.starts(with: "{".utf8) || marks.starts(with: "[{".utf8) { return true }
    guard marks.starts(with: "[".utf8) else { return false }
    do {
      _ = try JSON(parsing: opening)
      return true
    } catch {
      return error.isOverLimit || error.byteOffset > openingBytes - longestWord
    }
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> ImportedFile {
    var archive = Archive.Reader(byteCount: text.count)
    var bills = IHateMoney.Survey(hints: hints)
    var expenseCount = 0
    let outline = try outline(of: text) { element in
      switch element.list {
      case nil: bills.take(element)
      case Archive.listKey: archive.take(element)
      case Spliit.listKey: expenseCount += 1
      default: break
      }
    }
    if outline["format"].string == Archive.name { return try archive.finish(outline, text: text) }
    if bills.hasOwers { return try bills.finish(text: text) }
    guard !outline[Spliit.peopleKey].isNull else { throw FormatFault(.unknownKind) }
    guard expenseCount <= text.count / Spliit.shortestExpense else { throw FormatFault(.tooManyValues) }
    // Spliit names its people after their expenses, so those take a second reading.
    var spliit = try Spliit(outline, hints: hints, expecting: expenseCount)
    _ = try Self.outline(of: text) { if $0.list == Spliit.listKey { spliit.take($0.value) } }
    return try spliit.finish()
  }

  private static func outline(of text: [UInt8], visit: (JSON.ListElement) -> Void) throws(FormatFault) -> JSON {
    do {
      return try JSON(parsing: text, streamingListsBut: Spliit.peopleKey, visit: visit)
    } catch {
      let damage: FormatFault.Cause = error.byteOffset >= text.count ? .cutShort : .badJSON
      throw FormatFault(error.isOverLimit ? .tooManyValues : damage, line: text.line(at: error.byteOffset))
    }
  }
}
