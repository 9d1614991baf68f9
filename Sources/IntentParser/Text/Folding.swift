// The grammar tool compiles both targets as one module, outside the package.
#if SWIFT_PACKAGE
  @_exported import UnicodeText
#endif
