import ExpenseActions
import Grammars
import IntentParser

/// Why a phrase was declined, and the nearest thing that can be said.
struct HintText {
  let voice: Voice

  func sentence(_ hint: Hint) -> String {
    let isLacking = hint.topic?.isLacking == true
    guard hint.isOrder, isLacking || !hint.isDoubt else { return reason(hint.reason) + " " + advice(hint) }
    return Say.cannotDoThat + " " + (hint.topic.map(Say.nearest) ?? Say.adviceHelp)
  }

  func sentence(unhinted reason: Hint.Reason) -> String { self.reason(reason) + " " + Say.adviceHelp }

  private func reason(_ reason: Hint.Reason) -> String {
    switch reason {
    case .notUnderstood(let text): Say.notUnderstood(text: voice.excerpt(text))
    case .unplaced(let text): Say.unplaced(text: voice.excerpt(text))
    case .mood(.question): Say.soundsLikeQuestion
    case .mood(.plan): Say.soundsLikePlan
    case .mood(.denial): Say.soundsLikeDenial
    case .mood(.remark): Say.soundsLikeRemark
    case .notNow: Say.notACommand
    }
  }

  private func advice(_ hint: Hint) -> String {
    let topical = hint.topic.map(Say.nearest)
    let own = hint.ownWords.map { voice.excerpt($0) }
    return switch hint.reason {
    case .mood(.plan): own.map { Say.adviceOncePaid(phrase: $0) } ?? topical ?? Say.adviceOncePaidPlain
    case .mood(.denial): own.map { Say.adviceIfItDid(phrase: $0) } ?? topical ?? Say.adviceIfItDidPlain
    case .mood(.question): topical ?? own.map { Say.adviceRecord(phrase: $0) } ?? Say.adviceHelp
    case .notNow: Say.adviceJustTheCommand
    case .mood(.remark), .notUnderstood, .unplaced:
      topical ?? own.map { Say.adviceRecord(phrase: $0) } ?? Say.adviceRecordPlain
    }
  }
}

extension Hint {
  /// The command may be one that the program has, and only a word or the mood of it was in doubt.
  fileprivate var isDoubt: Bool {
    switch reason {
    case .unplaced, .notNow, .mood(.denial): true
    case .mood(.plan): ownWords != nil
    case .notUnderstood, .mood(.question), .mood(.remark): false
    }
  }
}

extension Say {
  /// The commands that come nearest to a topic.
  package static func nearest(to topic: Hint.Topic) -> String {
    switch topic {
    case .scanning: nearestScanning
    case .tax: nearestTax
    case .investing: nearestInvesting
    case .interest: nearestInterest
    case .invoices: nearestInvoices
    case .banks: nearestBanks
    case .paying: nearestPaying
    case .ordering: nearestOrdering
    case .messaging: nearestMessaging
    case .printing: nearestPrinting
    case .forecasts: nearestForecasts
    case .privacy: nearestPrivacy
    case .display: nearestDisplay
    case .tracking: nearestTracking
    case .absence: nearestAbsence
    case .goals: nearestGoals
    case .accounts: nearestAccounts
    case .sync: nearestSync
    case .backups: nearestBackups
    case .receipts: nearestReceipts
    case .files: nearestFiles
    case .reminders: nearestReminders
    case .limits: nearestLimits
    case .bills: nearestBills
    case .restoring: nearestRestoring
    case .deleting: nearestDeleting
    case .rates: nearestRates
    case .tips: nearestTips
    case .categories: nearestCategories
    case .debts: nearestDebts
    case .groups: nearestGroups
    case .splits: nearestSplits
    case .editing: nearestEditing
    case .income: nearestIncome
    case .refunds: nearestRefunds
    case .reports: nearestReports
    case .settings: nearestSettings
    }
  }
}
