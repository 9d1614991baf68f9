import Testing

@testable import ExpenseFormats

struct XMLReaderTests {
  private final class Log: XMLListener {
    var events: [String] = []

    func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) {
      events.append("\(line) \(name) \(attributes["k"] ?? "-")")
    }

    func close(_ name: String, text: Bytes) { events.append("/\(name) \(text.text)") }
  }

  @Test func aDocumentMayBeCutAnywhere() throws {
    let text = "<?xml version='1.0' encoding='ISO-8859-2'?><n:a xmlns:k='x'>\n<b n:k='1'>é&amp;<![CDATA[<]]></b></n:a>"
    let log = Log()
    let reader = try XMLReader(telling: log)
    for byte in text.utf8 { try reader.feed([byte]) }
    try reader.finish()
    #expect(log.events == ["1 a -", "2 b 1", "/b é&<", "/a "])
  }

  @Test func faults() {
    func fault(_ text: String) -> FormatFault? {
      #expect(throws: FormatFault.self) { try XMLReader.read(Array(text.utf8), telling: Log()) }
    }
    #expect(fault("\n<a>\n</b>") == FormatFault(.badXML, line: 3))
    #expect(fault("<a><b")?.cause == .cutShort)
    #expect(fault("<!DOCTYPE a [<!ENTITY e 'x'>]><a/>")?.cause == .xmlEntities)
    #expect(fault("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>")?.cause == .badXML)
    #expect(fault(String(repeating: "<a>", count: 100))?.cause == .rowTooLong)
    #expect(fault("<a>" + String(repeating: "x", count: 70_000))?.cause == .rowTooLong)
    #expect(fault("<a k='" + String(repeating: "x", count: 2_000_000))?.cause == .rowTooLong)
  }

  @Test func centralBankRates() throws {
    let days = "<Cube time='2026-05-04'><Cube currency='CYP' rate='0.5'/><Cube currency='USD' rate='1.125'/></Cube>"
    let rates = try CentralBankXML.read(Array("<g:Envelope>\(days)</g:Envelope>".utf8)).rates
    #expect(rates.map { "\($0.day) \($0.ratio.text) \($0.to)" } == ["2026-05-04 9/8 USD"])
    #expect(throws: FormatFault(.cutShort, line: 1)) { try CentralBankXML.read(Array("<Envelope>\(days)".utf8)) }
    for other in ["<html><br></html>", "<Envelope/>", "<<"] {
      #expect(throws: FormatFault(.unknownKind)) { try CentralBankXML.read(Array(other.utf8)) }
    }
  }
}
