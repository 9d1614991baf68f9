/// A JSON value. Members keep their order and numbers their digits, so no amount passes through a float.
package enum JSON: Hashable, Sendable {
  case null
  case bool(Bool)
  case number(String)
  case string(String)
  case array([JSON])
  case object([Member])

  package struct Member: Hashable, Sendable {
    package var key: String
    package var value: JSON

    package init(_ key: String, _ value: JSON) {
      self.key = key
      self.value = value
    }
  }

  package init(_ value: Int?) { self = value.map { .number(String($0)) } ?? .null }
  package init(_ value: String?) { self = value.map(JSON.string) ?? .null }
  package init(_ value: Identifier?) { self.init(value?.text) }
  package init(_ value: Day?) { self.init(value?.iso) }

  /// True, or null for false, so that an unset flag takes no room in the books.
  package init(flag: Bool) { self = flag ? .bool(true) : .null }

  package var string: String? { if case .string(let value) = self { value } else { nil } }
  package var int: Int? { if case .number(let digits) = self { Int(digits) } else { nil } }
  package var isTrue: Bool { if case .bool(let value) = self { value } else { false } }
  package var isNull: Bool { if case .null = self { true } else { false } }
  package var elements: [JSON] { if case .array(let values) = self { values } else { [] } }
  package var members: [Member] { if case .object(let values) = self { values } else { [] } }
  package var identifier: Identifier? { string.flatMap(Identifier.init(text:)) }
  package var day: Day? { string.flatMap { Day(iso: $0) } }
  package var currency: Currency? { string.flatMap { Currency($0) } }
  package var ratio: Ratio? { string.flatMap(Ratio.init(text:)) }

  /// An object's member; null when it has none.
  package subscript(key: String) -> JSON {
    get {
      guard case .object(let members) = self else { return .null }
      for index in members.indices where members[index].key == key { return members[index].value }
      return .null
    }
    set {
      var all = members
      if let index = all.firstIndex(where: { $0.key == key }) {
        all[index].value = newValue
      } else {
        all.append(Member(key, newValue))
      }
      self = .object(all)
    }
  }

  /// An array's element; null past its end.
  package subscript(index: Int) -> JSON { elements.indices.contains(index) ? elements[index] : .null }

  package var withoutNulls: JSON {
    var kept: [Member] = []
    kept.reserveCapacity(members.count)
    for member in members where !member.value.isNull { kept.append(member) }
    return .object(kept)
  }
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringLiteral {
  package init(dictionaryLiteral pairs: (String, JSON)...) { self = .object(pairs.map(Member.init)) }
  package init(arrayLiteral values: JSON...) { self = .array(values) }
  package init(stringLiteral value: String) { self = .string(value) }
}
