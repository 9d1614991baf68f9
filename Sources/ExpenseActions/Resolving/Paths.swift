import Platform

extension Surroundings {
  /// A path as typed, without its quotes or a shell's backslashes, and with "~" spelt out. A file that has the very
  /// name typed wins over any tidying.
  func path(typed: String) -> String {
    let bare = typed.trimmed(of: \.isWhitespace)
    let plain = bare.withoutQuoting
    let endsSentence = plain.last == "." && plain.dropLast().last.map { $0.isLetter || $0.isNumber } == true
    let tidiest = endsSentence ? String(plain.dropLast()) : plain
    return [bare, plain].map(expandingTilde).first(where: Files.exists) ?? expandingTilde(tidiest)
  }

  func expandingTilde(_ path: String) -> String {
    guard let userFolder, path == "~" || path.hasPrefix("~/") else { return path }
    return userFolder + path.dropFirst()
  }
}

extension TurnContext {
  /// Asks before a file is written over, and refuses to write over anything else.
  func confirmReplacing(_ path: String) throws {
    guard Files.exists(path) else { return }
    guard Files.size(path) != nil else { throw Refusal.file(.notAFile(path)) }
    try confirm(.replaceFile, asking: .file(.replace(path)))
  }
}

extension Files {
  /// Refuses a folder, a device or an oversized file before reading any of it.
  static func read(_ path: String, upTo limit: Int) throws -> [UInt8] {
    guard try sizeOfPlainFile(path) <= limit else { throw Refusal.file(.tooLarge(path, limit: limit)) }
    return try read(path)
  }

  @discardableResult
  static func sizeOfPlainFile(_ path: String) throws -> Int {
    guard exists(path) else { throw Refusal.file(.noSuchFile(path)) }
    guard let size = size(path) else { throw Refusal.file(.notAFile(path)) }
    return size
  }
}

extension String {
  package var fileName: String { split(separator: "/").last.map(String.init) ?? self }
  var parentFolder: String { contains("/") ? String(dropLast(fileName.count)) : "." }
  var fileEnding: String { fileName.contains(".") ? String(reversed().prefix { $0 != "." }.reversed()) : "" }
  var withoutFileEnding: String { fileEnding.isEmpty ? self : String(dropLast(fileEnding.count + 1)) }

  /// The path of a name in this folder.
  func inside(_ name: String) -> String { hasSuffix("/") ? self + name : self + "/" + name }

  fileprivate var withoutQuoting: String {
    let quotes = ["\"\"", "''", "“”", "‘’"]
    if count > 1, quotes.contains(String(prefix(1) + suffix(1))) { return String(dropFirst().dropLast()) }
    var plain = ""
    var isEscaped = false
    for character in self {
      isEscaped = character == "\\" && !isEscaped
      if !isEscaped { plain.append(character) }
    }
    return plain
  }
}
