"""One character as it is being read, with an account of every code: used, guessed at, or left over."""

from collections.abc import Iterable, Sequence

from core import limits
from core.errors import DiceError
from core.sheets.entries import Entry, Kind, Power, is_fit_name
from core.sheets.reader.doubts import guessed
from core.sheets.reader.fields import Fields
from core.sheets.reader.gear import clauses_of, thing_in
from core.sheets.reader.records import Record
from core.sheets.reader.tokens import Token, codes_in, spelled
from core.words import say


class Ledger:
    def __init__(self) -> None:
        self.entries: dict[tuple[str, bool], Entry] = {}
        self.powers: dict[str, Power] = {}
        self.fields = Fields()
        self.warnings: list[str] = []
        self.unused: list[str] = []
        self._used: set[Token] = set()
        self._settled: set[Token] = set()
        self._made_of: dict[Token, tuple[str, bool]] = {}  # the key of the entry that each code went into

    def add(self, entry: Entry, used: Sequence[Token], *, guessed_from: Record | None = None) -> bool:
        """Put an entry on the sheet, unless its name is taken or unfit."""
        if not is_fit_name(entry.name) or entry.key in self.entries or abs(entry.dice) > limits.DICE:
            return False
        if len(self.entries) >= limits.SHEET_ENTRIES:
            raise DiceError(
                say("A character in that text is over the limit of {limit} entries.", limit=limits.SHEET_ENTRIES)
            )
        self.entries[entry.key] = entry
        self._made_of |= dict.fromkeys(used, entry.key)
        if guessed_from:
            self.warnings.append(guessed(entry, guessed_from.words))
        return self.use(used)

    def use(self, tokens: Iterable[Token]) -> bool:
        self._used.update(codes_in(tokens))
        return True

    def has_used(self, tokens: Iterable[Token]) -> bool:
        return not self._used.isdisjoint(tokens)

    def describe(self, words: str, tokens: Iterable[Token]) -> bool:
        """Keep figures that are known to be mere description."""
        self.fields.note(words)
        return self.use(tokens)

    def settle(self, record: Record, *, was_placed: bool) -> None:
        """List whatever a record has left over, so that no code can go missing."""
        codes = [code for code in codes_in(record.value) if code not in self._settled]
        left = {code for code in codes if code not in self._used}
        if not was_placed:
            self.unused.append(record.words)
        elif left:
            name = record.name or thing_in(record).name
            clauses = (spelled(clause.tokens) for clause in clauses_of(record.value) if left.intersection(clause.codes))
            self.unused += [f"{name}: {words}" if name and not words.startswith(name) else words for words in clauses]
        for code in codes:
            if code.scanned_as and code not in left:
                slip = say(
                    "{was} was read as {code}, in: {words}",
                    was=code.scanned_as,
                    code=code.text,
                    words=record.words,
                    entry=self._made_of.get(code, ()),
                )
                self.warnings.append(slip)
        self._settled.update(codes)


def entry_of(name: str, kind: Kind, figure: Token) -> Entry:
    return Entry(name, kind, figure.code.n, figure.code.adj)
