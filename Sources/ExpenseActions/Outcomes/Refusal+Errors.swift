import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Refusal {
  /// Whatever a turn threw, as something that can be put into words.
  package init(_ error: any Error) {
    switch error {
    case let refusal as Refusal: self = refusal
    case let trouble as StoreError: self = .store(trouble)
    case let fault as ArithmeticFault: self = .arithmetic(fault)
    case let fault as SharingFault: self = .sync(.folder(fault))
    case let rejection as PhraseParser.Rejection: self = .rejected(rejection.cause)
    default: self = .store(StoreError(path: "", cause: .system(String(describing: error))))
    }
  }
}
