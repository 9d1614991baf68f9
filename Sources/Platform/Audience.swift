#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Who may use a new file or folder.
package enum Audience: Sendable {
  case owner
  /// Whoever the umask and the permissions of the folder around it let in.
  case sharers

  var fileMode: mode_t { self == .owner ? 0o600 : 0o666 }
  var folderMode: mode_t { self == .owner ? 0o700 : 0o777 }
}
