import CMinizip

/// A zip archive in memory, read through minizip.
final class ZipArchive {
  private struct Member {
    var position: unz64_file_pos
    let size: Int
    let isEncrypted: Bool
  }

  private static let memberLimit = 1 << 16
  private static let longestName = 512
  /// Opening a member takes time however small it is.
  private static let leastCharge = 1 << 14

  private let source: MemoryFile
  private let handle: unzFile
  /// By name in lower case, which is how a workbook's parts are compared.
  private var members: [String: Member] = [:]
  private var unpackable = ImportedFile.unpackedLimit

  init(_ bytes: [UInt8]) throws(FormatFault) {
    let source = MemoryFile(bytes)
    var functions = source.functions
    guard let handle = withExtendedLifetime(source, { unzOpen2_64("", &functions) }) else {
      throw FormatFault(.badArchive)
    }
    self.source = source
    self.handle = handle
    try listMembers()
  }

  deinit { unzClose(handle) }

  func contains(_ name: String) -> Bool { members[name.lowercased()] != nil }

  /// Refuses members that are too large together before any time is spent on them.
  func checkRoom(for names: [String]) throws(FormatFault) {
    let total = names.reduce(0) { $0 + (members[$1.lowercased()]?.size ?? 0) }
    guard total <= unpackable else { throw FormatFault(.unpacksTooLarge) }
  }

  /// Hands a member over in chunks. Minizip stops at the declared size, so a member that hides more fails its checksum.
  func unpack(_ name: String, into take: (Bytes) throws(FormatFault) -> Void) throws(FormatFault) {
    guard var member = members[name.lowercased()] else { throw FormatFault(.badArchive) }
    guard !member.isEncrypted else { throw FormatFault(.notRead("ZIP")) }
    try checkRoom(for: [name])
    unpackable -= member.size
    guard unzGoToFilePos64(handle, &member.position) == UNZ_OK, unzOpenCurrentFile(handle) == UNZ_OK else {
      throw FormatFault(.badArchive)
    }
    var buffer = [UInt8](repeating: 0, count: XMLReader.chunkSize)
    var unpacked = 0
    while case let count = Int(unzReadCurrentFile(handle, &buffer, UInt32(XMLReader.chunkSize))), count != 0 {
      guard count > 0 else { throw FormatFault(.badArchive) }
      unpacked += count
      guard unpacked <= member.size else { throw FormatFault(.unpacksTooLarge) }
      try take(buffer.prefix(count))
    }
    // Minizip checks the checksum only of a member that was as long as declared.
    guard unzeof(handle) == 1, unzCloseCurrentFile(handle) == UNZ_OK else { throw FormatFault(.badArchive) }
  }

  private func listMembers() throws(FormatFault) {
    var name = [UInt8](repeating: 0, count: Self.longestName)
    var status = unzGoToFirstFile(handle)
    for _ in 0..<Self.memberLimit {
      if status == UNZ_END_OF_LIST_OF_FILE { return }
      var info = unz_file_info64()
      var position = unz64_file_pos()
      guard status == UNZ_OK, unzGetFilePos64(handle, &position) == UNZ_OK,
        unzGetCurrentFileInfo64(handle, &info, &name, uLong(Self.longestName), nil, 0, nil, 0) == UNZ_OK
      else { throw FormatFault(.badArchive) }
      // Some writers on Windows put backslashes.
      let path = name.prefix(Int(info.size_filename)).map { $0 == UInt8(ascii: "\\") ? .slash : $0 }
      let declared = Int(min(max(info.uncompressed_size, info.compressed_size), ZPOS64_T(UInt32.max)))
      let member = Member(position: position, size: max(declared, Self.leastCharge), isEncrypted: info.flag & 1 != 0)
      members[path.drop { $0 == .slash }.text.lowercased()] = member
      status = unzGoToNextFile(handle)
    }
    throw FormatFault(.unpacksTooLarge)
  }
}

/// Bytes that minizip can read as it would a file.
private final class MemoryFile {
  private let bytes: [UInt8]
  private var offset = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  var functions: zlib_filefunc64_def {
    var functions = zlib_filefunc64_def()
    functions.opaque = Unmanaged.passUnretained(self).toOpaque()
    functions.zopen64_file = { file, _, _ in file }
    functions.zread_file = { file, _, target, count in MemoryFile.at(file)?.read(count, into: target) ?? 0 }
    functions.ztell64_file = { file, _ in ZPOS64_T(MemoryFile.at(file)?.offset ?? 0) }
    functions.zseek64_file = { file, _, distance, origin in MemoryFile.at(file)?.seek(distance, from: origin) ?? -1 }
    functions.zclose_file = { _, _ in 0 }
    functions.zerror_file = { _, _ in 0 }
    return functions
  }

  private static func at(_ pointer: UnsafeMutableRawPointer?) -> MemoryFile? {
    pointer.map { Unmanaged<MemoryFile>.fromOpaque($0).takeUnretainedValue() }
  }

  private func read(_ wanted: uLong, into target: UnsafeMutableRawPointer?) -> uLong {
    let piece = bytes[offset...].prefix(Int(clamping: wanted))
    piece.withUnsafeBytes { UnsafeMutableRawBufferPointer(start: target, count: $0.count).copyMemory(from: $0) }
    offset += piece.count
    return uLong(piece.count)
  }

  private func seek(_ distance: ZPOS64_T, from origin: Int32) -> Int {
    let start =
      switch origin {
      case ZLIB_FILEFUNC_SEEK_CUR: offset
      case ZLIB_FILEFUNC_SEEK_END: bytes.count
      default: 0
      }
    guard distance <= bytes.count - start else { return -1 }
    offset = start + Int(distance)
    return 0
  }
}
