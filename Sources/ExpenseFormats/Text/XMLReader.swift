import CExpat

/// Is told of a document's elements, in order. Names come without their namespace prefixes.
protocol XMLListener: AnyObject {
  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault)
  /// `text` is what stands since the tag before, which for an element without children is all of its text.
  func close(_ name: String, text: Bytes) throws(FormatFault)
}

/// Streams UTF-8 through expat. No entity is ever declared, fetched or expanded.
final class XMLReader {
  /// Valid only while the listener is being told of its element.
  struct Attributes {
    /// Names and values by turns, up to a null.
    fileprivate let list: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    subscript(localName: String) -> String? {
      var pair = list
      while let name = pair?[0], let value = pair?[1] {
        let written = XMLReader.bytes(of: name)
        if XMLReader.localPart(of: written).elementsEqual(localName.utf8), !written.starts(with: "xmlns:".utf8) {
          return String(cString: value)
        }
        pair = pair?.advanced(by: 2)
      }
      return nil
    }
  }

  static let chunkSize = 1 << 16
  private static let depthLimit = 64
  private static let nameByteLimit = 200
  /// Expat keeps every name that it has met.
  private static let distinctNameLimit = 10_000
  /// Expat holds an unfinished tag or comment, and scans it again with every chunk.
  private static let tokenByteLimit = 1 << 20
  private static let endedEarly = [
    XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR, XML_ERROR_UNCLOSED_CDATA_SECTION,
  ]

  private let parser: XML_Parser
  private let listener: any XMLListener
  private let linesBefore: Int
  private var openNames: [String] = []
  private var namesMet: Set<String> = []
  private var text: [UInt8] = []
  private var bytesSinceEvent = 0
  private var fault: FormatFault?

  /// Reads a whole document. It forgives blank lines before the declaration, which XML does not.
  static func read(_ bytes: [UInt8], telling listener: any XMLListener) throws(FormatFault) {
    let document = bytes.drop { $0 <= .space }
    let reader = try XMLReader(telling: listener, linesBefore: bytes.line(at: document.startIndex) - 1)
    try reader.feed(document)
    try reader.finish()
  }

  init(telling listener: any XMLListener, linesBefore: Int = 0) throws(FormatFault) {
    // Naming the encoding overrides whatever the document declares.
    guard let parser = XML_ParserCreate("UTF-8") else { throw FormatFault(.tooLarge) }
    self.parser = parser
    self.listener = listener
    self.linesBefore = linesBefore
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    listenToContent()
    refuseDeclarations()
  }

  deinit { XML_ParserFree(parser) }

  /// Takes the next piece of the document, which may end anywhere.
  func feed(_ bytes: Bytes) throws(FormatFault) {
    var rest = bytes
    while !rest.isEmpty {
      let chunk = rest.prefix(Self.chunkSize)
      rest = rest.dropFirst(chunk.count)
      bytesSinceEvent += chunk.count
      let status = chunk.withUnsafeBytes {
        XML_Parse(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32($0.count), 0)
      }
      try check(status)
      guard bytesSinceEvent <= Self.tokenByteLimit else { throw FormatFault(.rowTooLong, line: line) }
    }
  }

  func finish() throws(FormatFault) { try check(XML_Parse(parser, nil, 0, 1)) }

  private var line: Int { linesBefore + Int(clamping: XML_GetCurrentLineNumber(parser)) }

  private func check(_ status: XML_Status) throws(FormatFault) {
    if let fault { throw fault }
    guard status != XML_STATUS_OK else { return }
    throw FormatFault(Self.endedEarly.contains(XML_GetErrorCode(parser)) ? .cutShort : .badXML, line: line)
  }

  private func listenToContent() {
    XML_SetStartElementHandler(parser) { data, name, list in
      XMLReader.handle(data) { reader throws(FormatFault) in try reader.open(name, Attributes(list: list)) }
    }
    XML_SetEndElementHandler(parser) { data, _ in
      XMLReader.handle(data) { reader throws(FormatFault) in try reader.close() }
    }
    XML_SetCharacterDataHandler(parser) { data, start, count in
      let piece = UnsafeRawBufferPointer(start: start, count: Int(count))
      XMLReader.handle(data) { reader throws(FormatFault) in try reader.gather(piece) }
    }
  }

  private func refuseDeclarations() {
    XML_SetEntityDeclHandler(parser) { data, _, _, _, _, _, _, _, _ in XMLReader.refuse(data, .xmlEntities) }
    // An entity of a DTD that is kept elsewhere would otherwise vanish from the text.
    XML_SetSkippedEntityHandler(parser) { data, _, _ in XMLReader.refuse(data, .badXML) }
    // Default attributes multiply as entities do.
    XML_SetAttlistDeclHandler(parser) { data, _, _, _, _, _ in XMLReader.refuse(data, .xmlEntities) }
  }

  private static func refuse(_ data: UnsafeMutableRawPointer?, _ cause: FormatFault.Cause) {
    handle(data) { reader throws(FormatFault) in throw FormatFault(cause, line: reader.line) }
  }

  /// A fault cannot be thrown through C, so it stops the parser and waits.
  private static func handle(_ data: UnsafeMutableRawPointer?, _ event: (XMLReader) throws(FormatFault) -> Void) {
    guard let data else { return }
    let reader = Unmanaged<XMLReader>.fromOpaque(data).takeUnretainedValue()
    guard reader.fault == nil else { return }
    reader.bytesSinceEvent = 0
    do {
      try event(reader)
    } catch {
      reader.fault = error
      XML_StopParser(reader.parser, 0)
    }
  }

  private func open(_ written: UnsafePointer<CChar>?, _ attributes: Attributes) throws(FormatFault) {
    guard let written, openNames.count < Self.depthLimit else { throw FormatFault(.rowTooLong, line: line) }
    try meet(written)
    var pair = attributes.list
    while let name = pair?.pointee {
      try meet(name)
      pair = pair?.advanced(by: 2)
    }
    let name = String(decoding: Self.localPart(of: Self.bytes(of: written)), as: UTF8.self)
    openNames.append(name)
    text.removeAll(keepingCapacity: true)
    try listener.open(name, attributes, line: line)
  }

  private func close() throws(FormatFault) {
    guard let name = openNames.popLast() else { return }
    try listener.close(name, text: text[...])
    text.removeAll(keepingCapacity: true)
  }

  private func gather(_ piece: UnsafeRawBufferPointer) throws(FormatFault) {
    guard text.count + piece.count <= ImportedFile.rowByteLimit else { throw FormatFault(.rowTooLong, line: line) }
    text.append(contentsOf: piece)
  }

  private func meet(_ written: UnsafePointer<CChar>) throws(FormatFault) {
    let name = String(cString: written)
    namesMet.insert(name)
    guard name.utf8.count <= Self.nameByteLimit, namesMet.count <= Self.distinctNameLimit else {
      throw FormatFault(.rowTooLong, line: line)
    }
  }

  private static func bytes(of string: UnsafePointer<CChar>) -> UnsafeRawBufferPointer {
    var count = 0
    while string[count] != 0 { count += 1 }
    return UnsafeRawBufferPointer(start: string, count: count)
  }

  private static func localPart(of name: UnsafeRawBufferPointer) -> UnsafeRawBufferPointer {
    guard let colon = name.lastIndex(of: .colon) else { return name }
    return UnsafeRawBufferPointer(rebasing: name[(colon + 1)...])
  }
}
