import ExpenseModel

/// A plain-text journal for hledger and ledger, from the user's side: "People:Anna" is positive when Anna owes.
package struct Journal: EntryWriter {
  /// What was added to an account, beyond what the journal's entries explain.
  package struct Correction {
    package enum Cause: String {
      case statedBalance = "Stated balance"
      case privateEntry = "Private entry"
    }

    let account: Account
    let day: Day
    let amount: Money
    let cause: Cause

    package init(_ account: Account, on day: Day, by amount: Money, cause: Cause) {
      self.cause = cause
      self.account = account
      self.day = day
      self.amount = amount
    }
  }

  private struct Posting {
    let account: String
    let amount: Money
    /// What it came to in its account's own currency.
    var charged: Money?
  }

  private static let unnamedAccount = "Assets:Money"

  private let roster: Roster
  private let corrections: [Correction]
  /// The journal is of one joint group, and counts all its members' money as one.
  private let isPooled: Bool

  package init(roster: Roster, corrections: [Correction] = [], isPooled: Bool = false) {
    self.roster = roster
    self.corrections = corrections
    self.isPooled = isPooled
  }

  package var opening: String { "" }

  package var closing: String {
    corrections.filter { $0.amount.minor != 0 }.map { correction in
      let against = Money(-correction.amount.minor, correction.amount.currency)
      let postings = [
        Posting(account: name(of: correction.account), amount: correction.amount),
        Posting(account: "Equity:" + correction.cause.rawValue, amount: against),
      ]
      return "\(correction.day.iso) \(correction.cause.rawValue)\n" + postings.map(Self.line).joined() + "\n"
    }.joined()
  }

  package func text(of entry: Entry) -> String {
    let group = roster.group(entry.group)
    var postings = (uses(of: entry) + [source(of: entry)]).filter { $0.amount.minor != 0 }
    postings += others(in: entry, isJoint: group?.isJoint == true, balancing: postings)
    if postings.isEmpty { postings = uses(of: entry) }
    // After the code, nothing in a description is read as a status. Only a semicolon would cut it short.
    var text = "\(entry.day.iso) (\(entry.number)) \(Self.line(entry.description, swapping: ";", for: "；"))\n"
    if let group { text += "    ; group: \(Self.accountPart(group.name))\n" }
    for posting in postings { text += Self.line(posting) }
    return text + "\n"
  }

  /// What the money went to: each category of a cost or an income, or the account that a transfer went into.
  private func uses(of entry: Entry) -> [Posting] {
    guard entry.kind != .transfer else { return [posting(of: entry, through: .into, by: entry.owed, sign: 1)] }
    let own = isPooled ? entry.amount.minor : entry.owed.minor(of: roster.user)
    return entry.partsOrWhole.scaled(to: own).map { part in
      let root = entry.kind == .income ? "Income" : "Expenses"
      let category = part.category.map { ":" + Self.accountPart($0) } ?? ""
      return Posting(account: root + category, amount: Money(entry.outwardSign * part.minor, entry.amount.currency))
    }
  }

  private func source(of entry: Entry) -> Posting {
    posting(of: entry, through: .on, by: entry.paid, sign: -entry.outwardSign)
  }

  /// A joint account moves by the whole amount, whoever used it.
  private func posting(of entry: Entry, through role: Link.Role, by shares: [Share], sign: Int) -> Posting {
    let currency = entry.amount.currency
    let link = entry.links[role]
    let account = roster.account(link?.target)
    let isWhole = isPooled || account?.scope != nil
    let amount = Money(sign * (isWhole ? entry.amount.minor : shares.minor(of: roster.user)), currency)
    guard let link, let account else {
      let goal = roster.goal(entry.links[role == .into ? .towardGoal : .outOfGoal]?.target)
      return Posting(
        account: goal.map { "Assets:Goals:" + Self.accountPart($0.name) } ?? Self.unnamedAccount, amount: amount)
    }
    let change = entry.change(through: link)
    return Posting(account: name(of: account), amount: amount, charged: change.currency == currency ? nil : change)
  }

  private func others(in entry: Entry, isJoint: Bool, balancing own: [Posting]) -> [Posting] {
    guard !isPooled else { return [] }
    let effects = entry.effects.filter { $0.person != roster.user }.map { Share($0.person, -$0.minor) }
    // What another member paid from a joint account was not their own money, even if the group now keeps debts.
    let rest = own.reduce(effects.total) { $0 + $1.amount.minor }
    let member = (entry.paid + entry.owed).people.first { $0 != roster.user }
    let jointMoney = member.map { rest == 0 ? [] : [Share($0, -rest)] } ?? []
    func postings(_ shares: [Share], under root: String) -> [Posting] {
      shares.map { share in
        let name = Self.accountPart(roster.scriptName(of: share.person))
        return Posting(account: root + name, amount: Money(share.minor, entry.amount.currency))
      }
    }
    if isJoint { return postings((effects + jointMoney).merged(), under: "Equity:Joint:") }
    return postings(effects, under: "People:") + postings(jointMoney, under: "Equity:Joint:")
  }

  private func name(of account: Account) -> String {
    let group = roster.group(account.scope).map { Self.accountPart($0.name) + ":" } ?? ""
    return (account.sort == .card ? "Liabilities:" : "Assets:") + group + Self.accountPart(account.name)
  }

  private static func line(_ posting: Posting) -> String {
    guard let charged = posting.charged else { return "    \(posting.account)  \(posting.amount)\n" }
    return "    \(posting.account)  \(charged) @@ \(posting.amount.magnitude)\n"
  }

  private static func accountPart(_ name: String) -> String {
    let part = line(name, swapping: ":;,[]", for: " ")
    return part.isEmpty ? "-" : part
  }

  private static func line(_ text: String, swapping marks: String, for other: Unicode.Scalar) -> String {
    guard text.utf8.contains(where: { $0 >= 0x7f || marks.utf8.contains($0) }) else { return text.tidied }
    let scalars = text.unicodeScalars.map { scalar -> Unicode.Scalar in
      if marks.unicodeScalars.contains(scalar) { return other }
      return scalar.properties.isWhitespace ? " " : scalar
    }
    return String(String.UnicodeScalarView(scalars)).tidied
  }
}

extension Entry {
  /// Negative where the money came in.
  fileprivate var outwardSign: Int { kind == .refund || kind == .income ? -1 : 1 }
}
