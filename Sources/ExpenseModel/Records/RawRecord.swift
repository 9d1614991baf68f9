/// A record of any kind, as its stored fields.
package struct RawRecord: Sendable, Hashable {
  package var kind: String
  package var id: Identifier
  package var scope: Identifier?
  package var fields: JSON

  package init(kind: String, id: Identifier, scope: Identifier?, fields: JSON) {
    self.kind = kind
    self.id = id
    self.scope = scope
    self.fields = fields
  }
}
