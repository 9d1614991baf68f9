/// Each of these replaces a file whole, through a `WholeFile`, so that no reader sees half of it.
extension Files {
  /// Text is gathered up to this many bytes for each write.
  private static let bufferSize = 32 << 10

  /// With `durably`, the bytes are on the disk before the file takes its name.
  package static func write(
    _ bytes: [UInt8], to path: String, for audience: Audience = .owner, durably: Bool
  ) throws(StoreError) {
    let file = try WholeFile(replacing: path, for: audience)
    try file.append(bytes)
    try file.putInPlace(durably: durably)
  }

  /// Has `fill` write to a passing name, and puts the file in place once it is on the disk.
  package static func replace(_ path: String, filling fill: (String) throws -> Void) throws {
    let file = try WholeFile(replacing: path, for: .owner)
    try fill(file.draft)
    try file.putInPlace(durably: true)
  }

  /// Takes text piece by piece, in flat memory, and puts the file in place once it is on the disk.
  package static func stream(to path: String, _ produce: ((String) throws -> Void) throws -> Void) throws {
    let file = try WholeFile(replacing: path, for: .owner)
    var buffer: [UInt8] = []
    try produce { text in
      buffer += text.utf8
      guard buffer.count >= bufferSize else { return }
      try file.append(buffer)
      buffer.removeAll(keepingCapacity: true)
    }
    try file.append(buffer)
    try file.putInPlace(durably: true)
  }
}
