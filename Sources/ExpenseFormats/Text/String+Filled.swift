extension String {
  /// Nil where a file left a field empty.
  var ifFilled: String? { isEmpty ? nil : self }
}
