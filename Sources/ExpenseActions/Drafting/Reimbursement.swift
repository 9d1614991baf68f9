import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Costs that Work or a landlord will pay back, and the paying of them.
struct Reimbursement {
  let turn: Turn

  /// Who is to pay a cost back. They are added without asking.
  func repayer(named name: String) throws -> Identifier {
    if let known = try turn.roster.candidates(for: .known(name)).first { return known }
    var person = Person(id: turn.books.newID(), name: name)
    person.role = .repayer
    try turn.perform(.setPerson(person))
    return person.id
  }

  /// "work paid me back" as a repayment, if anything is owed. Otherwise it stays a refund.
  func asRepayment(_ details: EntryDetails) throws -> EntryDetails {
    guard details.kind == .refund || details.kind == .income, let name = details.repayer,
      let debtor = try debtor(calledAbout: name), try details.kind == .refund || isJustWhatIsOwed(details, by: debtor)
    else { return details }
    var repayment = details
    repayment.kind = .repayment
    repayment.repayer = nil
    repayment.payers = [.known(debtor.name)]
    repayment.receivers = [.me]
    repayment.sharing = Sharing()
    repayment.wording = Wording()
    repayment.isPersonal = true
    repayment.certainty = .sure
    return repayment
  }

  /// Whom a question about a debt means by "work" or "the landlord". Anyone else is returned as they were spoken.
  func debtor(_ spoken: SpokenPerson) throws -> SpokenPerson {
    guard case .stranger(let name) = spoken, Say.repayers.split(separator: ",").contains(name[...]) else {
      return spoken
    }
    if let owing = try debtor(calledAbout: name) { return .known(owing.name) }
    guard try turn.names.unknownName(spoken) == nil else { throw Refusal.household(.nothingToClaim) }
    return spoken
  }

  /// The costs that have yet to be paid back, oldest first.
  func openCosts(of name: String) throws -> [Entry] {
    guard let debtor = try turn.roster.candidates(for: .known(name)).first else { return [] }
    let user = try turn.user
    let pools = try turn.books.plans().filter { $0.owed(by: debtor, to: user) > 0 }
    let lines = try pools.flatMap { try turn.debts.trail(of: $0, debtor: debtor, creditor: user).lines }
    return lines.map(\.entry).filter { $0.kind == .expense }
  }

  /// "got 14 from the office" is pay, unless it is all that is owed, or one cost that is.
  private func isJustWhatIsOwed(_ details: EntryDetails, by debtor: Person) throws -> Bool {
    guard let spoken = details.amount else { return false }
    let amount = try turn.entries.money(spoken)
    let totals = try turn.debts.owings(in: nil).filter { $0.from == debtor.id }.map(\.amount)
    return try (totals + openCosts(of: debtor.name).map(\.amount)).contains(amount)
  }

  /// A deposit may be owed by the landlord, and what the landlord returns may have been booked as a deposit.
  private func debtor(calledAbout name: String) throws -> Person? {
    let owings = try turn.debts.owings(in: nil)
    let owing = try turn.roster.everyone.filter { person in
      person.role == .repayer && owings.contains { $0.from == person.id }
    }
    if let named = owing.first(where: { $0.name == name }) { return named }
    let holders = Say.depositHolders.split(separator: ",")
    return holders.contains(name[...]) ? owing.first { holders.contains($0.name[...]) } : nil
  }
}
