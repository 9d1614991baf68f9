import Platform

/// Images and PDFs beside the books, each named for the hash of its bytes, so that none is ever changed.
package struct ReceiptFolder {
  package static let byteLimit = 100 << 20

  package let path: String

  package init(home: String) { path = home + "/receipts" }

  package var names: [String] { Files.names(in: path).filter(Self.isName) }

  /// The name that these bytes would be kept under; nil unless they are an image or a PDF.
  package static func name(for bytes: [UInt8]) -> String? {
    let signatures: [(offset: Int, start: [UInt8], ending: String)] = [
      (0, [0xff, 0xd8, 0xff], "jpg"), (1, Array("PNG".utf8), "png"), (0, Array("%PDF".utf8), "pdf"),
      (0, Array("GIF8".utf8), "gif"), (8, Array("WEBP".utf8), "webp"), (4, Array("ftyphei".utf8), "heic"),
      (4, Array("ftypmif1".utf8), "heic"), (4, Array("ftypavif".utf8), "avif"), (0, [0x49, 0x49, 0x2a, 0], "tiff"),
      (0, [0x4d, 0x4d, 0, 0x2a], "tiff"),
    ]
    return signatures.first { bytes.dropFirst($0.offset).starts(with: $0.start) }
      .map { Digest.sha256(bytes) + "." + $0.ending }
  }

  /// Where a receipt is, if it is on this device. A name that came from elsewhere cannot lead out of the folder.
  package func path(of name: String) -> String? {
    Self.isName(name) && Files.exists(path + "/" + name) ? path + "/" + name : nil
  }

  package func isIntact(_ name: String) -> Bool {
    path(of: name).flatMap { try? Files.read($0) }.flatMap(Self.name) == name
  }

  package func store(_ bytes: [UInt8], as name: String) throws(StoreError) {
    guard !isIntact(name) else { return }
    try Files.makeFolder(path)
    try Files.write(bytes, to: path + "/" + name, durably: true)
  }

  private static func isName(_ name: String) -> Bool {
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    return parts.count == 2 && parts[0].count == 64 && parts.allSatisfy { $0.allSatisfy { $0.isLetter || $0.isNumber } }
  }
}
