# Writes the "statement" of entries.awk in another format. For "xlsx" it writes the worksheet's XML.
#   awk -F, -v format=balances|ofx|qif|camt|mt940|journal|legs|notes|xlsx -f formats.awk statement.csv

function decimal(minor) { return sprintf("%s%d.%02d", minor < 0 ? "-" : "", abs(minor) / 100, abs(minor) % 100) }
function abs(value) { return value < 0 ? -value : value }
function comma(minor,    text) { text = decimal(abs(minor)); sub(/\./, ",", text); return text }
function cell(text) { return "<c t=\"inlineStr\"><is><t>" text "</t></is></c>" }

NR == 1 {
  if (format == "balances") print "Date,Description,Amount (EUR),Balance"
  if (format == "ofx") print "OFXHEADER:100\n\n<OFX><STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>1001</BANKACCTFROM><BANKTRANLIST>"
  if (format == "qif") print "!Type:Bank"
  if (format == "camt") print "<Document><BkToCstmrStmt><Stmt><Acct><Id><IBAN>IE00BANK1001</IBAN></Id></Acct>"
  if (format == "mt940") print ":20:1\n:25:1001\n:28C:1\n:60F:C160328EUR0,00"
  if (format == "legs") print "txnidx,date,description,account,amount,commodity"
  if (format == "xlsx") print "<worksheet><sheetData><row>" cell("Date") cell("Payee") cell("Amount") "</row>"
  next
}

{
  minor = $3
  sub(/\./, "", minor)
  minor += 0
  balance += minor
  compact = $1
  gsub(/-/, "", compact)
  other = minor < 0 ? "Expenses:Shopping" : "Income:Sales"
}

format == "balances" { print $1 "," $2 "," $3 "," decimal(balance) }
format == "ofx" { print "<STMTTRN><DTPOSTED>" compact "<TRNAMT>" $3 "<FITID>" NR "<NAME>" $2 "</STMTTRN>" }
format == "qif" { print "D" $1 "\nT" $3 "\nP" $2 "\n^" }
format == "camt" {
  print "<Ntry><Amt Ccy=\"EUR\">" decimal(abs(minor)) "</Amt><CdtDbtInd>" (minor < 0 ? "DBIT" : "CRDT") "</CdtDbtInd>"
  print "<Sts>BOOK</Sts><BookgDt><Dt>" $1 "</Dt></BookgDt><AddtlNtryInf>" $2 "</AddtlNtryInf></Ntry>"
}
format == "mt940" { print ":61:" substr(compact, 3) (minor < 0 ? "D" : "C") comma(minor) "NTRFNONREF\n:86:" $2 }
format == "journal" { print $1 " " $2 "\n    " other "\n    Assets:Checking  " $3 " EUR\n" }
format == "legs" {
  print NR "," $1 "," $2 "," other "," decimal(-minor) ",EUR\n" NR "," $1 "," $2 ",Assets:Checking," $3 ",EUR"
}
format == "notes" {
  if ($1 != heading) print "# " (heading = $1)
  last = split($2, words, " ")
  print tolower(words[last]) " " decimal(abs(minor))
}
format == "xlsx" { print "<row>" cell($1) cell($2) "<c><v>" $3 "</v></c></row>" }

END {
  if (format == "ofx") print "</BANKTRANLIST></STMTRS></OFX>"
  if (format == "camt") print "</Stmt></BkToCstmrStmt></Document>"
  if (format == "mt940") print ":62F:" (balance < 0 ? "D" : "C") "260328EUR" comma(balance) "\n-"
  if (format == "xlsx") print "</sheetData></worksheet>"
}
