import ExpenseFormats
import Grammars

/// A few rows of a table as one reading has them, and the question whether that is right.
struct LayoutText {
  let voice: Voice

  func sentence(_ doubt: LayoutDoubt, offer: Int, file: String) -> String {
    guard !doubt.isOfSign else { return Say.askSign(file: file) }
    let rows = doubt.offers[offer].rows.map { Say.rowAsRead(text: voice.excerpt($0.text), money: money($0)) }
    return "\(lead(doubt, file: file)) \(rows.joined(separator: "; ")). \(Say.askLayout(columns: rivals(doubt)))"
  }

  func lines(_ doubt: LayoutDoubt, offer: Int, file: String) -> [Line] {
    var table = Table(.left, .shrinking, .right)
    for row in doubt.offers[offer].rows {
      table.add(
        Line(voice.excerpt(row.day), .dim), Line(voice.excerpt(row.text)),
        Line(money(row), row.isIncoming ? .green : .red))
    }
    let question = doubt.isOfSign ? Say.askSignShown : Say.askLayout(columns: rivals(doubt))
    return [Line(lead(doubt, file: file))] + table.lines(on: voice.screen) + [Line(question)]
  }

  func rivals(_ doubt: LayoutDoubt) -> String { voice.either(columns(doubt.rivals, doubt.titles)) }

  func columns(_ indices: some Sequence<Int>, _ titles: [String]) -> [String] {
    indices.map { index in
      let title = titles.indices.contains(index) ? voice.excerpt(titles[index]) : ""
      return title.isEmpty ? Say.columnNumbered(number: index + 1) : Say.columnTitled(number: index + 1, title: title)
    }
  }

  private func lead(_ doubt: LayoutDoubt, file: String) -> String {
    (!doubt.titles.isEmpty && doubt.titles.allSatisfy(\.isEmpty) ? Say.rowsWithoutHeadings : Say.rowsAsRead)(file)
  }

  /// Without its sign, which the word beside it replaces.
  private func money(_ row: LayoutDoubt.Row) -> String {
    (row.isIncoming ? Say.rowIn : Say.rowOut)(row.amount.filter { !"+-−()".contains($0) })
  }
}
