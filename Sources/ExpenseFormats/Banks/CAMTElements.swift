import ExpenseModel

/// An amount as CAMT writes it: never negative, since its direction stands beside it.
struct CAMTAmount {
  var written = ""
  var currencyCode = ""

  var units: Ratio? { JSON(written).decimal.flatMap { $0.isNegative ? nil : $0 } }

  /// Nil unless it names its currency and needs no rounding.
  var exact: Money? {
    guard let units, let currency = Currency(currencyCode), let money = try? Money(units: units, currency) else {
      return nil
    }
    return money.minor < Money.limit && money.units == units ? money : nil
  }
}

/// A `Bal`.
struct CAMTBalance {
  let place: FilePlace
  var code = ""
  var amount = CAMTAmount()
  var direction = ""
  var date = ""

  mutating func take(_ value: String, at path: String, currencyCode: String) {
    switch path {
    case "Tp/CdOrPrtry/Cd", "Tp/Cd": code = value
    case "Amt": amount = CAMTAmount(written: value, currencyCode: currencyCode)
    case "CdtDbtInd": direction = value
    case "Dt/Dt", "Dt/DtTm": date = value
    default: break
    }
  }
}

/// An `Ntry`: one booking, of one payment or of a batch.
struct CAMTEntry {
  let place: FilePlace
  var amount = CAMTAmount()
  var instructed: Money?
  var direction = ""
  var isReversal = false
  var isBooked = true
  var bookingDate: String?
  var valueDate: String?
  var reference: String?
  var family: String?
  var subfamily: String?
  var information: String?
  var details: [CAMTDetail] = []

  mutating func take(_ value: String, at path: String, currencyCode: String) {
    switch path {
    case "Amt": amount = CAMTAmount(written: value, currencyCode: currencyCode)
    case "AmtDtls/InstdAmt/Amt": instructed = CAMTAmount(written: value, currencyCode: currencyCode).exact
    case "CdtDbtInd": direction = value
    case "RvslInd": isReversal = value == "true" || value == "1"
    // Later versions put the status a level down.
    case "Sts", "Sts/Cd", "Sts/Prtry": isBooked = value.uppercased().hasPrefix("BOOK")
    case "BookgDt/Dt", "BookgDt/DtTm": bookingDate = value
    case "ValDt/Dt", "ValDt/DtTm": valueDate = value
    case "AcctSvcrRef": reference = value.ifReference
    case "BkTxCd/Domn/Fmly/Cd": family = value
    case "BkTxCd/Domn/Fmly/SubFmlyCd": subfamily = value
    case "AddtlNtryInf": information = value
    default: break
    }
  }
}

/// A `TxDtls`: one payment within a booking.
struct CAMTDetail {
  struct Party {
    var name: String?
    /// Whom the party acts for, as a card processor does for a shop.
    var ultimateName: String?
    var account: String?
  }

  let line: Int
  /// Early versions have no amount of their own here, so any of several may be the one that was booked.
  var amounts: [Money] = []
  var instructed: Money?
  var direction: String?
  var isReturn = false
  var reference: String?
  var subfamily: String?
  var purpose: String?
  var purchaseDate: String?
  var creditor = Party()
  var debtor = Party()
  var remittance = ""
  var creditorReference: String?
  var information: String?

  mutating func take(_ value: String, at path: String, currencyCode: String) throws(FormatFault) {
    var money: Money? { CAMTAmount(written: value, currencyCode: currencyCode).exact }
    switch path {
    case "Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/CntrValAmt/Amt": if let money { amounts.append(money) }
    case "AmtDtls/InstdAmt/Amt": instructed = money
    case "CdtDbtInd": direction = value
    case "RtrInf/Rsn/Cd", "RtrInf/Rsn/Prtry": isReturn = true
    case "Refs/AcctSvcrRef": reference = value.ifReference
    case "BkTxCd/Domn/Fmly/SubFmlyCd": subfamily = value
    case "Purp/Cd": purpose = value
    case "RltdDts/AccptncDtTm", "RltdDts/TxDtTm": purchaseDate = value
    case "RltdPties/Cdtr/Nm", "RltdPties/Cdtr/Pty/Nm": creditor.name = value.ifProvided
    case "RltdPties/Dbtr/Nm", "RltdPties/Dbtr/Pty/Nm": debtor.name = value.ifProvided
    case "RltdPties/UltmtCdtr/Nm", "RltdPties/UltmtCdtr/Pty/Nm": creditor.ultimateName = value.ifProvided
    case "RltdPties/UltmtDbtr/Nm", "RltdPties/UltmtDbtr/Pty/Nm": debtor.ultimateName = value.ifProvided
    case "RltdPties/CdtrAcct/Id/IBAN", "RltdPties/CdtrAcct/Id/Othr/Id": creditor.account = value
    case "RltdPties/DbtrAcct/Id/IBAN", "RltdPties/DbtrAcct/Id/Othr/Id": debtor.account = value
    case "RmtInf/Ustrd", "RmtInf/Strd/AddtlRmtInf", "RtrInf/AddtlInf":
      remittance += remittance.isEmpty ? value : " " + value
      guard remittance.utf8.count <= ImportedFile.rowByteLimit else { throw FormatFault(.rowTooLong, line: line) }
    case "RmtInf/Strd/CdtrRefInf/Ref": creditorReference = value.ifProvided
    case "AddtlTxInf": information = value
    default: break
    }
  }

  func amount(in currency: Currency) -> Money? {
    amounts.first { $0.currency == currency } ?? (instructed?.currency == currency ? instructed : nil)
  }
}

extension String {
  private static let placeholders: Set = ["NOTPROVIDED", "NOT PROVIDED", "NONREF", "NOREF", "NOTAVAILABLE", "N/A"]

  /// Nil for what banks write in a field that they must fill and cannot.
  fileprivate var ifProvided: String? { Self.placeholders.contains(uppercased()) ? nil : self }

  fileprivate var ifReference: String? {
    utf8.contains { $0.isLetter || ($0.isDigit && $0.digitValue > 0) } ? ifProvided : nil
  }
}
