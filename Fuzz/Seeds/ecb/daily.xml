<e:Envelope><Cube time='2026-03-02'><Cube currency="USD" rate='1.250'/></Cube></e:Envelope>
