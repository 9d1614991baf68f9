"""Writes LocaleTable.swift to standard output, from glibc's locale sources.

Usage: generate.py FOLDER
"""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

# Where glibc's format is not what people write, going by Unicode's CLDR.
MONTH_FIRST = {"en_CA", "en_PH", "es_PR", "fr_CA"}
DAY_FIRST = {"ab_GE", "ak_GH", "bem_ZM", "en_DK", "en_HK", "hy_AM", "ka_GE", "lv_LV", "my_MM", "zh_HK", "zh_SG"}
THOUSANDS = {"de_AT": ".", "es_MX": ",", "fr_BE": "_", "hu_HU": "_", "lt_LT": "_", "pt_PT": "_"}
SYMBOL_BEFORE = {"tr_CY", "tr_TR"}
SYMBOL_AFTER = {"da_DK", "de_BE", "de_IT", "de_LU", "it_IT", "lv_LV", "nb_NO", "nn_NO", "ro_RO"}

HEAD = """\
// Written by `make locales` from glibc's locale sources. Do not edit.

enum LocaleTable {
  /// Rows of one width, in the order of their names. `LocaleHabits` says what the columns mean.
  static let rows: StaticString = \"\"\""""


class Habits(NamedTuple):
    """The columns of a row, each one ASCII character."""

    order: str
    decimal: str
    thousands: str
    symbol: str
    group: str


def setting(source: Path, category: str, key: str) -> str:
    """One value of a locale, which may be copied from another."""
    text = source.read_text(encoding="utf-8").replace("/\n", "")
    section = re.search(rf"^{category}\b(.*?)^END {category}", text, re.DOTALL | re.MULTILINE)
    if not section:
        sys.exit(f"{source} has no {category}")
    if found := re.search(rf'^\s*{key}\s+("[^"]*"|\S+)', section[1], re.MULTILINE):
        value = found[1].strip('"').replace("//", "/")
        return re.sub(r"<U(\w+)>", lambda code: chr(int(code[1], 16)), value)
    copied = re.search(r'^\s*copy\s+"(.*?)"', section[1], re.MULTILINE)
    return setting(source.with_name(copied[1]), category, key) if copied else ""


def date_fields(pattern: str) -> str:
    """The order of a strftime pattern, such as "dmy"."""
    letters = re.findall(r"%[-_EO]*([A-Za-z])", pattern.replace("%F", "%Y%m%d").replace("%D", "%m%d%y"))
    fields = {"d": "d", "e": "d", "m": "m", "b": "m", "B": "m", "y": "y", "Y": "y"}
    return "".join(fields.get(letter, "") for letter in letters)


def is_month_first(source: Path) -> bool:
    if source.name in MONTH_FIRST | DAY_FIRST:
        return source.name in MONTH_FIRST
    short = setting(source, "LC_TIME", "d_fmt")
    fields = date_fields(short)
    # An ISO date says nothing about "3/2", which is in February in Sweden. The date in words does.
    if short in ("%Y-%m-%d", "%F"):
        fields = date_fields(setting(source, "LC_TIME", "d_t_fmt")) or fields
    return "md" in fields


def marks(source: Path) -> tuple[str, str]:
    """The decimal mark and the thousands mark, with "_" for any space."""
    decimal = setting(source, "LC_MONETARY", "mon_decimal_point")
    thousands = setting(source, "LC_MONETARY", "mon_thousands_sep")
    # Several locales give money a full stop and spaces although all their other numbers have a comma.
    if thousands.isspace() and setting(source, "LC_NUMERIC", "decimal_point") == ",":
        decimal = ","
    # Arabic marks do not go with Latin digits.
    if decimal != ",":
        decimal = "."
    if thousands.isspace():
        thousands = "_"
    elif thousands in ("’", "'"):
        thousands = "'"
    elif thousands not in (".", ",") or thousands == decimal:
        thousands = "_" if decimal == "," else ","
    return decimal, THOUSANDS.get(source.name, thousands)


def symbol_leads(source: Path) -> bool:
    if source.name in SYMBOL_BEFORE | SYMBOL_AFTER:
        return source.name in SYMBOL_BEFORE
    return setting(source, "LC_MONETARY", "p_cs_precedes") != "0"


def habits(source: Path) -> Habits:
    decimal, thousands = marks(source)
    return Habits(
        order="M" if is_month_first(source) else "D",
        decimal=decimal,
        thousands=thousands,
        symbol="<" if symbol_leads(source) else ">",
        group="2" if setting(source, "LC_MONETARY", "mon_grouping").startswith("3;2") else "3",
    )


def usual(locales: dict[str, Habits], preferred: list[str]) -> Habits:
    """The habits of the first preferred locale that exists, or else those that most have."""
    for name in preferred:
        if name in locales:
            return locales[name]
    return Counter(locales.values()).most_common(1)[0][0]


def fallbacks(locales: dict[str, Habits]) -> dict[str, Habits]:
    """A row such as "_DE" for each country, and one such as "de_" for each language."""
    rows: dict[str, Habits] = {}
    for name in locales:
        language, country = name.split("_")
        in_country = {other: found for other, found in locales.items() if other.endswith(f"_{country}")}
        in_language = {other: found for other, found in locales.items() if other.startswith(f"{language}_")}
        leading = [country.lower(), "en", "es", "zh", "ar", "fr", "ru"]
        rows[f"_{country}"] = usual(in_country, [f"{each}_{country}" for each in leading])
        rows[f"{language}_"] = usual(in_language, [f"{language}_{language.upper()}"])
    return rows


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sources = [path for path in sorted(Path(sys.argv[1]).iterdir()) if re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}", path.name)]
    if not sources:
        sys.exit(f"{sys.argv[1]} holds no locale sources")
    locales = {source.name: habits(source) for source in sources}
    rows = locales | fallbacks(locales)
    print(HEAD)
    for name in sorted(rows):
        print(f"    {name:<6} {''.join(rows[name])}")
    print('    """\n}')


if __name__ == "__main__":
    main()
