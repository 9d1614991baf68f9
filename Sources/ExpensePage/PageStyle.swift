/// The fixed parts of a page's head.
enum PageStyle {
  static var settings: HTML {
    HTML(
      markup: """
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        """)
  }

  static var sheet: HTML {
    HTML(
      markup: """
        :root { --ink: #1d2430; --dim: #5d6675; --rule: #dfe3ea; --bar: #3567b3; --in: #17713b; color-scheme: light; }
        @media screen and (prefers-color-scheme: dark) {
          :root { --ink: #e8ebf0; --dim: #a0a8b6; --rule: #343a45; --bar: #76a4ec; --in: #6fd394; color-scheme: dark; }
        }
        body { font: 16px/1.4 system-ui, sans-serif; color: var(--ink); max-width: 44rem; margin: auto; padding: 1rem; }
        h1 { margin-bottom: 0; overflow-wrap: anywhere; }
        h2 { font-size: 1.1rem; margin: 2rem 0 .5rem; break-after: avoid; }
        figure { margin: 0; }
        figure, tr { break-inside: avoid; }
        table { width: 100%; border-collapse: collapse; }
        td { padding: .35rem .5rem .35rem 0; border-bottom: 1px solid var(--rule); vertical-align: top; }
        td:not([class]) { overflow-wrap: anywhere; min-width: 6rem; }
        summary { padding: .5rem 0; cursor: pointer; font-weight: 600; }
        summary small { font-weight: 400; }
        .money + .money { padding-left: .75rem; }
        small, strong { display: block; }
        strong { font-size: 1.4rem; }
        .dim { color: var(--dim); }
        .in { color: var(--in); }
        .day { white-space: nowrap; width: 1%; font-size: .85rem; padding-top: .5rem; }
        .money { text-align: right; padding-right: 0; font-variant-numeric: tabular-nums; }
        .day ~ .money { white-space: nowrap; }
        .figures { display: flex; flex-wrap: wrap; gap: .75rem; }
        .figures div { flex: 1 1 8rem; border: 1px solid var(--rule); border-radius: .5rem; padding: .75rem; }
        .track { width: 42%; vertical-align: middle; }
        .bar, .columns div { background: var(--bar); print-color-adjust: exact; -webkit-print-color-adjust: exact; }
        .bar { width: var(--size); height: .75rem; border-radius: 2px; }
        .columns { display: flex; align-items: end; gap: 2px; height: 9rem; border-bottom: 1px solid var(--dim); }
        .columns div { flex: 1; height: var(--size); }
        .ends { display: flex; justify-content: space-between; font-size: .85rem; }
        @media print { body { font-size: 10.5pt; max-width: none; } }
        """)
  }
}
