/// What banks write on the rows of a statement.
enum BankWords {
  static let earnings = Keywords(
    """
    salary, payroll, wages, wage, paycheck, paycheque, payslip, gehalt*, lohn*, salaire, nomina, sueldo, stipendio, salaris
    salario, ordenado, lön, lønn, løn, palkka, wynagrodzenie, mzda, vyplata, maaş, зарплата, заплата, μισθοδοσία, *給与*, *薪資*, *工资*, *급여*
    interest paid, interest earned, credit interest, gross interest, zinsgutschrift, dividend*, tax refund, steuererstattung
    """)
  /// Money that usually comes in, though a bank may charge it too.
  static let gains = Keywords(
    "interest, zinsen, interets, intereses, deposit, lodgement, cashback, cash back, reward*, bonus, pension, gutschrift, from"
  )
  static let refund = Keywords(
    """
    refund*, return, returned, reversal, chargeback, *erstattung, retoure, storno, remboursement, avoir, devolucion, reembolso
    estorno, devolucao, rimborso, terugbetaling, återköp, återbetalning, zwrot, iade, возврат, *返金*, *返品*, *退款*
    """)
  static let purchase = Keywords(
    """
    purchase, sale, pos, contactless, kauf, kartenzahlung, achat, compra, acquisto, aankoop, betaalautomaat, kortköp, varekjøp
    """)
  /// The kind of a payment, where it says nothing of whom it went to.
  static let kindsOfRow = Keywords(
    """
    card, payment, purchase, pos, debit, credit, direct, standing, order, transfer, faster, contactless, online, visa, bill
    mastercard, transaction, check, cheque, deposit, withdrawal, sepa, kartenzahlung, *lastschrift, *überweisung, gutschrift
    dauerauftrag, paiement, par, carte, cb, virement, vir, prelevement, prlv, compra, pago, con, tarjeta, recibo, transferencia
    pagamento, cartao, bonifico, carta, addebito, betaalautomaat, incasso, overboeking, kortköp, uttag, överföring, autogiro
    betalning, varekjøp, płatność, kartą, przelew, platba, kartou, korttiosto, *korttimaksu, tilisiirto, dd, so, deb
    """)

  static let cashMachine = Keywords(
    """
    atm, cash withdrawal, cash machine, cashpoint, cash advance, cash at, abm withdrawal, geldautomat*, bargeld*, barabhebung
    barauszahlung, retrait dab, retrait gab, retrait especes, retrait distributeur, retrait au distributeur, cajero, reintegro
    retirada de efectivo, retiro de efectivo, retirada efectivo, prelievo, prelevamento, geldopname, geldautomaat, geldmaat
    bankomat*, bankomacie, minibank*, kontantuttag, kontanthævning, saque, levantamento, käteisnosto, банкомат*, снятие наличных
    lnk, cash wdl, withdrawal at agent, agent withdrawal
    """)
  static let cashDeposit = Keywords(
    "cash deposit, bareinzahlung, bargeldeinzahlung, versement especes, ingreso efectivo")
  /// A charge for a move is no move, and Milan's trams are called ATM.
  static let noMove = Keywords(
    """
    fee, fees, charge, charges, surcharge, rebate, *gebühr*, *entgelt, frais, commission*, comision*, tarifa, avgift, gebyr
    prowizja, poplatek, комиссия, interest, insurance, atm milano
    """)

  /// On a card's statement these are thanks for paying it off, whatever else the row says.
  static let thanks = Keywords(
    "thank you, thankyou, paiement recu merci, enregistre merci, gracias por su pago, su pago gracias, vielen dank")
  /// On a card's statement, money in with one of these is a repayment.
  static let paymentToCard = Keywords(
    """
    payment, payments, pymt, pmt, autopay, auto pay, repayment, direct debit, ach, bpay, transfer, bacs, zahlung*, *einzahlung
    *lastschrift*, *abrechnung, ausgleich*, *überweisung*, einzug, paiement, prelevement, reglement, virement, pago, pagamento
    addebito, betaling, *betaling, incasso, geincasseerd, *betalning, spłata, splatka, maksu, suoritus, ödeme*, погашение
    """)
  /// Issuers file repayments and refunds under one heading.
  static let cardCredits = Keywords(
    "payments and credits, payment credit, payments credits, payments refunds, payments and refunds")
  static let received = Keywords("received, recebido, recibido, recu, ricevuto, erhalten, ontvangen")
  /// On a bank's statement, money out with one of these pays off a card.
  static let cardBill = Keywords(
    """
    credit card payment, credit card repayment, credit card bill, credit card autopay, credit crd, crcardpmt, cc payment
    to credit card, card autopay, kreditkartenabrechnung, kartenabrechnung, ausgleich kreditkarte*, abrechnung kreditkarte*
    pagamento de fatura, pagamento fatura, pagamento da fatura, pago tarjeta de credito, liquidacion tarjeta, releve carte
    addebito carta di credito, spłata karty, incasso creditcard
    """)
  static let cardIssuer = Keywords(
    "amex, american express, barclaycard, mbna, capital one, discover, credit card, creditcard, kreditkarte, applecard")
  static let cardNetwork = Keywords("visa, mastercard")
  /// All that may stand beside a card's name in a row that pays it off.
  static let aroundCardBill = Keywords(
    """
    amex, american, express, barclaycard, mbna, capital, one, discover, credit, card, creditcard, kreditkarte, applecard, visa
    mastercard, gsbank, payment, epayment, repayment, pymt, pmt, autopay, auto, pay, bill, online, mobile, web, ach, ppd, id
    direct, debit, dd, ddr, to, my, transfer, ending, in, ref, europe, services, ltd, abrechnung, ausgleich, lastschrift
    pago, tarjeta, credito, paiement, pagamento, zahlung, betaling, de
    """)

  static let ownAccount = Keywords(
    """
    internal transfer, own account, own accounts, between accounts, to savings, from savings, savings transfer, to checking
    from checking, to chequing, from chequing, to current account, from current account, to sav, from sav, to chk, from chk
    to saver, from saver, to isa, pot transfer, to pot, from pot, to vault, from vault, to pocket, umbuchung, eigenübertrag
    kontoübertrag, virement interne, vers livret, traspaso, entre cuentas, entre contas, giroconto, naar spaarrekening
    van spaarrekening, oranje spaarrekening, egna konton, egne konti, egne kontoer, przelew własny, между своими, между счетами
    my account, eigenen konto, eigenes konto, mon compte, mi cuenta, cuenta propia, minha conta, eigen rekening, eget konto
    fra egen, til egen, från eget, till eget
    """)
  static let savings = Keywords("savings, sav, saver, isa, pot, vault, livret, *spaarrekening, tagesgeld*, sparkonto")
  static let topUp = Keywords(
    """
    top up, topup, topped up, card deposit, bank deposit to pp, add money, added money, money added, add funds, aufladung
    bankgutschrift auf paypal, recharge, rechargement, ajout de fonds, reload, ricarica, recarga, carga de saldo, doładowanie, пополнение, nạp tiền, *チャージ*
    *充值*, *충전*
    """)
  static let wallet = Keywords("revolut, paypal, wise, transferwise, monzo, venmo, cash app, n26, wallet, paytm")
  static let walletWithdrawal = Keywords(
    "general withdrawal, user initiated withdrawal, withdrawal to bank, cash out, standard transfer")
  static let conversion = Keywords(
    """
    currency conversion, exchanged to, exchanged from, währungsumrechnung, conversion de devise, conversion de divisa*
    conversione di valuta, conversao de moeda, valutaomrekening
    """)
  /// Most rows have none of these, and need no closer look.
  static let signsOfMove = Keywords(
    joining: cashMachine, cardBill, cardIssuer, cardNetwork, ownAccount, savings, conversion, topUp, walletWithdrawal,
    Keywords("card ending"))
  /// Words that a move may well have, though a payment to someone else has them too.
  static let mayBeMove = Keywords(
    """
    transfer, xfer, tfr, trf, payment, pymt, standing order, direct debit, deposit, savings, *überweisung, *übertrag, dauerauftrag
    virement, vir, transferencia, bonifico, overboeking, överföring, przelew, prevod
    """)
}
