import CSQLite

extension Database {
  /// Adds `mentions(text, phrases)` to SQL. It reads a row once, where a pattern for each phrase would read it often.
  func defineMentions() throws {
    let flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC
    let code = sqlite3_create_function(handle, "mentions", 2, flags, nil, { mentions($0, $1, $2) }, nil, nil)
    guard code == SQLITE_OK else { throw failure(code) }
  }
}

/// SQLite keeps it from one row of a statement to the next.
private final class KeptPhrases {
  let phrases: Phrases

  init(_ phrases: Phrases) { self.phrases = phrases }
}

private func mentions(_ call: OpaquePointer?, _: Int32, _ arguments: UnsafeMutablePointer<OpaquePointer?>?) {
  func bytes(of index: Int) -> UnsafeRawBufferPointer {
    let start = sqlite3_value_blob(arguments?[index])
    return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_value_bytes(arguments?[index])))
  }
  let earlier = sqlite3_get_auxdata(call, 1).map { Unmanaged<KeptPhrases>.fromOpaque($0).takeUnretainedValue() }
  let kept = earlier ?? KeptPhrases(Phrases(text: bytes(of: 1)))
  sqlite3_result_int(call, kept.phrases.occur(in: bytes(of: 0)) ? 1 : 0)
  guard earlier == nil else { return }
  sqlite3_set_auxdata(call, 1, Unmanaged.passRetained(kept).toOpaque()) { pointer in
    if let pointer { Unmanaged<KeptPhrases>.fromOpaque(pointer).release() }
  }
}
