import ExpenseFormats
import ExpenseModel
import Testing

struct JSONFileTests {
  private func cause(_ text: String) -> FormatFault.Cause? {
    #expect(throws: FormatFault.self) { try ImportedFile(text: text) }?.cause
  }

  private func list(of element: String, count: Int) -> String {
    "[" + repeatElement(element, count: count).joined(separator: ",") + "]"
  }

  @Test(arguments: [("[{\"a\":", "}]"), ("{\"participants\":", "}"), ("{\"a\":{\"b\":", "}}"), ("[", "]")])
  func oneHugeValueIsRefused(opening: String, closing: String) {
    #expect(cause(opening + list(of: "{\"a\":1}", count: JSON.bulkLimit / 5) + closing) == .tooManyValues)
  }

  @Test func aLongListOfAnythingElseIsUnknown() {
    #expect(cause(list(of: "{}", count: JSON.bulkLimit + 1)) == .unknownKind)
    #expect(cause(list(of: "1\n", count: 2000)) == .unknownKind)
    #expect(cause(String(repeating: "[", count: 100)) == .tooManyValues)
  }

  @Test func anArchiveKeepsOnlySoMuchBesideItsEntries() {
    let id = Identifier(naming: "a").text
    let record = #"{"kind":"x","id":"\#(id)","fields":{"a":\#(list(of: "0", count: 150_000))}}"#
    let opening = #"{"format":"quickspend","version":1,"records":"#
    #expect(cause(opening + list(of: record, count: 8) + "}") == .tooManyValues)
  }

  @Test func aTableMayStartWithABracket() throws {
    #expect(try ImportedFile(text: "[Date],[Text],[Amount]\n2026-03-01,Tea,-2.50\n").rows.count == 1)
  }
}
