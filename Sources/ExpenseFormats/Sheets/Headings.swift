/// What columns are called, and what their cells say, in the main European languages.
enum Headings {
  static let date = Keywords(
    """
    transaction date, trans date, date of transaction, purchase date, started date, date, datum, fecha, data, dato
    booking date, buchungstag, buchungsdatum, buchung, date operation, date de l operation, fecha operacion
    data operazione, data operacji, transactiedatum, boekdatum, bokforingsdag, kirjauspaiva, paivamaara, day, when, tag
    created, timestamp, posted, kuupaev, tarih, дата, dat*, buchung*, bokf*, transaktionsda*, wertstellung, valuta*
    *datum, *dato, *paiva, *tarihi, belegdat*, umsatztag, tanggal, ngay, ημερομηνία, תאריך, التاريخ, *日付*, *取引日*, *利用日*
    *日期*, *时间*, *時間*, *일자*, *일시*, 年月日
    """)
  static let time = Keywords("time, uhrzeit, zeit, heure, hora, ora, orario, tijd")
  static let laterDate = Keywords("value, valeur, valor, valuta*, wertstellung, post*, settle*, completed, clearing")
  static let amount = Keywords(
    """
    net, netto, billing amount, amount, betrag, montant, importe, importo, bedrag, valor, montante, belopp, belop, belob
    kwota, castka, maara, summa, suma, osszeg, umsatz, monto, cantidad, total, sum, summe, value, gross, how much
    money, betrag*, transactiebedrag, amt, brutto, tutar, iznos, objem, сумма, ποσό
    *betrag, *bedrag, *belopp, *tutari, *tutarı, сума, износ, jumlah, nominal, so tien, סכום, المبلغ, *金額*, *金额*, *금액*
    """)
  static let debit = Keywords(
    """
    debit, debits, withdrawal, withdrawals, paid out, money out, amount out, cash out, ut fra konto, outflow, outgoing, outgoings, soll, belastung
    ausgang, lastschrift, debito, cargo, cargos, debe, addebiti, addebito, uscite, dare, debet, af, uttag, ut
    obciazenia, charge, charges, spent, expense, expenses, spending, cost, costs, price, paid, ausgabe, ausgaben
    kosten, preis, depense, depenses, prix, cout, gasto, gastos, coste, costo, precio, spesa, spese, prezzo, uitgaven
    prijs, custo, preco, despesa, pris, cena, haevet, abbuchung*, sortie, sorties, saida, saidas, wydatki, retiro, retiros, retrait, retraits
    egreso, egresos, withdrawn, borc, terheles, vydaj*, расход*, списание, дебет, χρέωση, חובה, مدين, *出金*, *引出*, *支払*
    *支出*, *출금*
    """)
  static let credit = Keywords(
    """
    credit, credits, deposit, deposits, paid in, money in, amount in, cash in, inn pa konto, inflow, incoming, income, received, haben, gutschrift
    eingang, einnahme, einnahmen, credito, abono, abonos, haber, ingreso, ingresos, accrediti, accredito, entrate
    avere, bij, inkomsten, insattning, inn, uznania, recette, recettes, receita, kredit, indsat, entree, entrees
    entrada, entradas, wplywy, deposito, depositos, depot, depots, lodgement, lodgements, alacak, jovairas, prijem, prijmy
    приход, поступление, зачисление, кредит, πίστωση, זכות, دائن, *入金*, *預入*, *預り*, *預け*, *收入*, *存入*, *입금*
    """)
  static let balance = Keywords(
    """
    balance, bal, saldo*, solde, kontostand, running, zustatek, egyenleg, cumulative, guthaben, disponible, *saldo, *balance
    zostatok, bakiye, sold, stanje, остаток, баланс, залишок, салдо, υπόλοιπο, יתרה, الرصيد, *残高*, *余额*, *餘額*, *잔액*
    """)
  static let fee = Keywords(
    """
    fee, fees, gebuhr*, frais, commission*, comision*, comissao, tarifa, taxa, avgift*, gebyr, prowizja, oplata, poplatek
    entgelt, комиссия
    """)
  /// An amount with the fee already taken off, or still to be added.
  static let afterFees = Keywords("after fees, after fee, net of fees, incl fees, including fees")
  /// Where money came from and where it went, in files that have a set of columns for each.
  static let source = Keywords("source, payer, sender, from, zahlungspflichtige*, absender, avsandare")
  static let target = Keywords("target, destination")
  static let original = Keywords("original*, local, foreign, fremd*, ursprung*, origine, oorspr*, transaction currency")
  /// Columns about another currency, or that are no money at all.
  static let aside = Keywords(
    """
    original*, local, foreign, converted, exchange, rate, kurs, fremd*, ursprung*, origine, fee, fees, tax, vat, iban
    bic, account, konto*, number, no, nr, id, card, quantity, qty, unit, limit, budget, auftragskonto, bankname
    oorspr*
    """)
  static let currency = Keywords(
    "currency, ccy, cur, wahrung, waehrung, devise, monn*, munt, mena, waluta, moneda, divisa, moeda, valuta, *wahrung, валюта"
  )
  static let description = Keywords(
    """
    description, descriptions, what, item, title, purpose, expense, beschreibung, libelle, descripcion, concepto
    descrizione, descricao, omschrijving, beskrivning, beskrivelse, opis, popis, was, bezeichnung, intitule
    transaction description, narrative, narration, particulars, description*, forklaring, rubrik, aciklama, описание
    *beschreibung, historico, lancamento, keterangan, descriere, опис, περιγραφή, *摘要*, *内容*, *적요*, *내용*
    """)
  static let payee = Keywords(
    """
    payee, merchant, counterparty, counter party, partner, beneficiary, vendor, shop, store, empfanger, empfaenger
    zahlungsempfanger*, begunstigter, beguenstigter, auftraggeber, zahlungsbeteiligter, beneficiaire, beneficiario
    comercio, naam, name, mottagare, saaja, odbiorca, kontrahent, recipient, where
    estabelecimento, esercente, handler, commercant, tegenpartij, modtager, mottaker, контрагент, получатель, *店名*
    *取引先*, *交易对方*, *가맹점*
    """)
  static let whereabouts = Keywords(
    "city, town, country, state, address, street, zip, postcode, location, mcc, ort, land, ville, pays, ciudad, pais")
  static let shopName = Keywords("merchant, payee, counterparty, counter party, vendor, shop, store, name, naam")
  static let detail = Keywords(
    """
    details, detail, verwendungszweck, vwz*, text, tekst, causale, mededeling*, tytul*, movimiento, descritivo
    reference, referenz, buchungstext, transaction, operation, label, for, referens, *referenz, referencia, communication
    """)
  static let note = Keywords("note, notes, memo, comment*, remark*, notiz*, bemerkung*, kommentar, nota, notas")
  static let category = Keywords("category, kategorie, categorie, categoria, kategori, kategoria, categor*")
  static let type = Keywords("type, typ, tipo, kind, art, umsatzart, transaktionstyp, *typ, vorgang, tapahtumalaji")
  static let direction = Keywords(
    "debit credit, credit debit, af bij, soll haben, s h, d c, dr cr, cr dr, in out, direction, indicator, sens, income expense, 收 支"
  )
  /// A column that says of each row whether it is a move between one's own accounts.
  static let isTransfer = Keywords("transfer, umbuchung, internal, traspaso, 振替")
  /// The whole heading of a column that tells the owner's accounts apart by name.
  static let accountName = Keywords("account name, account, kontoname, konto, wallet, compte, cuenta, conto, conta")
  static let accountNumber = Keywords(
    """
    account, acct, iban, konto*, auftragskonto, rekening*, compte, cuenta, conto, conta, rachunek, rachunku, uctu, card
    *karte*, carte, tarjeta, cartao, *konto
    """)
  static let otherSide = Keywords(
    "partner, counter*, payee, beneficiary, tegen*, gegen*, protiuctu, empfanger*, zahlungs*")
  static let status = Keywords("state, status, statut, estado, stato, etat, situacao, stav, durum, статус, *状态*, info")
  static let payer = Keywords("paid by, who paid, bezahlt von, paye par, pagado por, pagato da, betaald door")
  static let sharers = Keywords("for whom, paid for, split between, shared by, participants, fur wen, pour qui")
  /// With a person's name, these head a column of what that person paid, or of their share.
  static let paidBy = ["paid by ", "paye par ", "bezahlt von ", "pagado por ", "pagato da ", "betaald door "]
  static let shareOf = ["impacted to ", "paid for ", "share of ", "share ", "anteil ", "part de "]
  static let companions = Keywords("split with, shared with, geteilt mit, partage avec")
  static let ofBanks = Keywords(
    "iban, bic, sort code, value date, booking date, buchungstag, wertstellung, date de valeur, fecha valor, check")
  static let ofCreditCards = Keywords(
    """
    credit card, creditcard, kreditkarte*, carte de credit, tarjeta de credito, cartao de credito, carta di credito
    kreditkort*, kredittkort*, karta kredytowa, credit limit, minimum payment
    """)
  static let ofCards = Keywords("card, cardholder, cardmember, karte*, kreditkarte*, carte, tarjeta")
}

/// What cells say.
enum Sayings {
  static let outgoing = Keywords(
    """
    debit, d, dr, db, dbit, s, soll, af, out, expense, expenses, withdrawal, ausgabe, belastung, depense, gasto, cargo
    debito, debet, uscita, spesa, uitgave, despesa, exp, outgoing, transfer out, ausgang, ausgaben, o, dt, dbt, w, paid, sent
    payment out, money out, spending, salida, saida, sortie, egreso, debe, dare, addebito, ut, utgift, uit, расход, 支出, 出金
    """)
  static let incoming = Keywords(
    """
    credit, c, cr, crdt, h, haben, bij, in, income, deposit, refund, einnahme, gutschrift, recette, revenu, ingreso
    abono, credito, kredit, entrata, inkomsten, receita, inc, incoming, transfer in, eingang, einnahmen, i, k, ct, crd
    received, recibida, recebida, recu, money in, entrada, entree, haber, avere, accredito, inn, inkomst, доход, приход, 收入, 収入, 入金
    """)
  /// Letters that mean one thing only beside each other: money in first.
  static let letterPairs = [("d", "w"), ("e", "a"), ("i", "e"), ("e", "s"), ("e", "u"), ("i", "u"), ("r", "d")]
  static let transfer = Keywords(
    """
    transfer, transfers, transfer in, transfer out, internal transfer, account transfer, umbuchung, umbuchungen, transfert
    virement interne, traspaso, giroconto, transferencia, trasferimento, overboeking, overforing, перевод, 振替, 转账
    """)
  static let repayment = Keywords(
    """
    payment, zahlung, pago, paiement, pagamento, betaling, betalning, platnosc, platba, maksu, remboursement
    reimbursement, transfer, money transfer, settlement, 支払い, платеж
    """)
  /// Money that has not moved, or only between the owner's own balances.
  static let void = Keywords(
    """
    pending, declined, reverted, failed, cancelled, canceled, denied, reserved, neutral, vorgemerkt, umsatz vorgemerkt
    offen, ausstehend, abgelehnt, storniert, en attente, refuse, annule, pendiente, rechazado, in sospeso, rifiutato
    in behandeling, geweigerd, reserverat, reservert, reserveret, venter, pendente, cancelado, expired, rejected, renvoye, echoue
    varaus, отменена, отклонена, 交易关闭
    """)
  static let total = Keywords(
    "total*, sum, summe, gesamt*, somme, suma, summa, totaal, razem, subtotal, totale, totalt, totaux, celkem, итого, *合計*, *合计*, 합계"
  )
  static let noCategory = Keywords(
    "general, uncategorized, uncategorised, other, allgemein, generale, geral, algemeen, sonstiges, none, n a")
  static let means = Keywords("cash, card, visa, mastercard, amex, debit, credit, paypal, cheque, transfer, bar, karte")
  static let tick = Keywords("x, y, yes, true, ja, oui, si")
  static let noTick = Keywords("n, no, false, nein, non")
  static let me = Keywords("me, i, myself, ich, moi, yo, io")
}
