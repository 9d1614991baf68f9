/// What columns are called, and what their cells say, in the main European languages.
enum Headings {
  static let date = Keywords(
    """
    transaction date, trans date, date of transaction, purchase date, started date, date, datum, fecha, data, dato
    booking date, buchungstag, buchungsdatum, buchung, date operation, date de l operation, fecha operacion
    data operazione, data operacji, transactiedatum, boekdatum, bokforingsdag, kirjauspaiva, paivamaara, day, when, tag
    created, timestamp, posted, kuupaev, tarih, дата, dat*, buchung*, bokf*, transaktionsdat*, wertstellung, valuta*
    """)
  static let laterDate = Keywords("value, valeur, valor, valuta*, wertstellung, post*, settle*, completed, clearing")
  static let amount = Keywords(
    """
    net, netto, billing amount, amount, betrag, montant, importe, importo, bedrag, valor, montante, belopp, belop, belob
    kwota, castka, maara, summa, suma, osszeg, umsatz, monto, cantidad, total, sum, summe, value, gross, how much
    money, betrag*, transactiebedrag, amt, brutto, tutar, iznos, objem, сумма, ποσό
    """)
  static let debit = Keywords(
    """
    debit, debits, withdrawal, withdrawals, paid out, money out, amount out, cash out, ut fra konto, outflow, outgoing, outgoings, soll, belastung
    ausgang, lastschrift, debito, cargo, cargos, debe, addebiti, addebito, uscite, dare, debet, af, uttag, ut
    obciazenia, charge, charges, spent, expense, expenses, spending, cost, costs, price, paid, ausgabe, ausgaben
    kosten, preis, depense, depenses, prix, cout, gasto, gastos, coste, costo, precio, spesa, spese, prezzo, uitgaven
    prijs, custo, preco, despesa, pris, cena, haevet, abbuchung*, sortie, sorties, saida, saidas, wydatki
    """)
  static let credit = Keywords(
    """
    credit, credits, deposit, deposits, paid in, money in, amount in, cash in, inn pa konto, inflow, incoming, income, received, haben, gutschrift
    eingang, einnahme, einnahmen, credito, abono, abonos, haber, ingreso, ingresos, accrediti, accredito, entrate
    avere, bij, inkomsten, insattning, inn, uznania, recette, recettes, receita, kredit, indsat, entree, entrees
    entrada, entradas, wplywy
    """)
  static let balance = Keywords(
    "balance, bal, saldo*, solde, kontostand, running, zustatek, egyenleg, cumulative, guthaben, disponible")
  static let fee = Keywords("fee, fees, gebuhr*, frais, commission*, comision*")
  /// An amount with the fee already taken off, or still to be added.
  static let afterFees = Keywords("after fees, after fee, net of fees, incl fees, including fees")
  /// Where money came from and where it went, in files that have a set of columns for each.
  static let source = Keywords("source, payer, sender, from, zahlungspflichtige*, absender, avsandare")
  static let target = Keywords("target, destination")
  /// Columns about another currency, or that are no money at all.
  static let aside = Keywords(
    """
    original*, local, foreign, converted, exchange, rate, kurs, fremd*, ursprung*, origine, fee, fees, tax, vat, iban
    bic, account, konto*, number, no, nr, id, card, quantity, qty, unit, limit, budget, auftragskonto, bankname
    """)
  static let currency = Keywords(
    "currency, ccy, cur, wahrung, waehrung, devise, monn*, munt, mena, waluta, moneda, divisa, moeda, valuta")
  static let description = Keywords(
    """
    description, descriptions, what, item, title, purpose, expense, beschreibung, libelle, descripcion, concepto
    descrizione, descricao, omschrijving, beskrivning, beskrivelse, opis, popis, was, bezeichnung, intitule
    transaction description, narrative, narration, particulars, description*, forklaring, rubrik, aciklama, описание
    """)
  static let payee = Keywords(
    """
    payee, merchant, counterparty, counter party, partner, beneficiary, vendor, shop, store, empfanger, empfaenger
    zahlungsempfanger*, begunstigter, beguenstigter, auftraggeber, zahlungsbeteiligter, beneficiaire, beneficiario
    comercio, naam, name, mottagare, saaja, odbiorca, kontrahent, recipient, where
    """)
  static let detail = Keywords(
    """
    details, detail, verwendungszweck, vwz*, text, tekst, causale, mededeling*, tytul*, movimiento, descritivo
    reference, referenz, buchungstext, transaction, operation, label, for
    """)
  static let note = Keywords("note, notes, memo, comment*, remark*, notiz*, bemerkung*, kommentar, nota, notas")
  static let category = Keywords("category, kategorie, categorie, categoria, kategori, kategoria, categor*")
  static let type = Keywords("type, typ, tipo, kind, art, umsatzart, transaktionstyp")
  static let direction = Keywords(
    "debit credit, credit debit, af bij, soll haben, s h, d c, dr cr, cr dr, in out, direction, indicator, sens, income expense"
  )
  static let status = Keywords("state, status, statut, estado, stato, info")
  static let payer = Keywords("paid by, who paid, bezahlt von, paye par, pagado por, pagato da, betaald door")
  static let sharers = Keywords("for whom, paid for, split between, shared by, participants, fur wen, pour qui")
  /// With a person's name, these head a column of what that person paid, or of their share.
  static let paidBy = ["paid by ", "paye par ", "bezahlt von ", "pagado por ", "pagato da ", "betaald door "]
  static let shareOf = ["impacted to ", "paid for ", "share of ", "share ", "anteil ", "part de "]
  static let companions = Keywords("split with, shared with, geteilt mit, partage avec")
  static let ofBanks = Keywords(
    "iban, bic, sort code, value date, booking date, buchungstag, wertstellung, date de valeur, fecha valor, check")
  static let ofCards = Keywords("card, cardholder, cardmember, karte*, kreditkarte*, carte, tarjeta")
}

/// What cells say.
enum Sayings {
  static let outgoing = Keywords(
    """
    debit, d, dr, db, dbit, s, soll, af, out, expense, expenses, withdrawal, ausgabe, belastung, depense, gasto, cargo
    debito, debet, uscita, spesa, uitgave, despesa, exp, outgoing, transfer out, ausgang, ausgaben
    """)
  static let incoming = Keywords(
    """
    credit, c, cr, crdt, h, haben, bij, in, income, deposit, refund, einnahme, gutschrift, recette, revenu, ingreso
    abono, credito, kredit, entrata, inkomsten, receita, inc, incoming, transfer in, eingang, einnahmen
    """)
  static let earnings = Keywords(
    "salary, payroll, wages, paycheck, gehalt, lohn, salaire, nomina, stipendio, salaris, salario, interest paid")
  static let refund = Keywords(
    "refund*, return, reversal, chargeback, erstattung, ruckerstattung, remboursement, devolucion, reembolso, rimborso")
  static let cardRepayment = Keywords(
    """
    autopay, auto pay, automatic payment, thank you, pymt, card payment received, payment credit, payments and credits
    kartenabrechnung, ausgleich kreditkarte*, paiement recu merci
    """)
  static let repayment = Keywords(
    """
    payment, zahlung, pago, paiement, pagamento, betaling, betalning, platnosc, platba, maksu, remboursement
    reimbursement, transfer, money transfer, settlement, 支払い, платеж
    """)
  static let purchase = Keywords("purchase, sale, kauf, achat, compra, acquisto, aankoop")
  /// Money that has not moved, or only between the owner's own balances.
  static let void = Keywords(
    """
    pending, declined, reverted, failed, cancelled, canceled, denied, reserved, neutral, vorgemerkt, umsatz vorgemerkt
    offen, ausstehend, abgelehnt, storniert, en attente, refuse, annule, pendiente, rechazado, in sospeso, rifiutato
    in behandeling, geweigerd, reserverat, reservert, reserveret, venter
    """)
  static let total = Keywords("total*, sum, summe, gesamt*, somme, suma, summa, totaal, razem, subtotal")
  static let carriedOver = Keywords(
    """
    opening balance, closing balance, beginning balance, ending balance, starting balance, brought forward
    carried forward, anfangssaldo, endsaldo, alter kontostand, neuer kontostand, solde initial, solde final
    saldo inicial, saldo final, saldo iniziale, saldo finale
    """)
  static let noCategory = Keywords(
    "general, uncategorized, uncategorised, other, allgemein, generale, geral, algemeen, sonstiges, none, n a")
  static let means = Keywords("cash, card, visa, mastercard, amex, debit, credit, paypal, cheque, transfer, bar, karte")
  static let tick = Keywords("x, y, yes, true, ja, oui, si")
  static let noTick = Keywords("n, no, false, nein, non")
  static let me = Keywords("me, i, myself, ich, moi, yo, io")
}
