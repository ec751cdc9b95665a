"""The words that ask something of a roll, as data. `instructions` finds them.

Each phrase is a pattern in plain text. Spell its words whole and rightly, since `spelling` finds their slips.
`<<term>>` stands for the translations of a term in `core.vocabulary.rolls`.
"""

import re
from typing import Literal, NamedTuple

from core.glossary import Glossary
from core.patterns import lazy_pattern
from core.vocabulary.rolls import BANDS, NUMERALS, ROLLS

Topic = Literal["visibility", "fate", "point", "wild", "actions", "times", "difficulty", "shortcut"]


class Phrases(NamedTuple):
    """The ways to ask for one thing. `readings` are what may be meant, likeliest first, or none for a number.

    The five kinds of phrase run from those that no label would hold to those that most often are one.
    """

    topic: Topic
    readings: tuple[str | int | bool, ...]
    certain: str = ""  # is done at either end of a label, and asked about inside one
    likely: str = ""  # is done on its own, and asked about at either end of a label
    possible: str = ""  # is asked about on its own, or where it does not run on with the words beside it
    trailing: str = ""  # an adjective that follows its noun: is asked about on its own, or after a kind of roll
    lone: str = ""  # is asked about on its own


NUMBERS = {"one": 1, "two": 2, "second": 2, "twice": 2, "three": 3, "third": 3, "thrice": 3, "four": 4, "five": 5}
NUMBERS |= {word: NUMBERS[numeral] for numeral in ("two", "three", "four", "five") for word in NUMERALS.of(numeral)}
NUMBERS |= dict.fromkeys(ROLLS.of("second"), 2)

_TRANSLATED = lazy_pattern("<<(.+?)>>")
_NO_WORDS = lazy_pattern(r"<<.+?>>|\[.+?\]|\\.")
_COUNT = r"(?:[0-9]{1,2}|one|two|three|four|five|<<two>>|<<three>>|<<four>>|<<five>>)"
_IS = r" *[:=] *"
_YES = rf"{_IS}(?:true|yes|on|1)"
_GM = r"(?:the )?(?:gm|dm|game master|gamemaster)"
_VISIBLE = rf"(?:(?:vis|visible|visibility)(?:{_IS}| (?:only )?to | (?=me|gm|blind))|(?:show|seen by){_IS})"
_SECRET = r"(?:secret|private|hidden|whisper|whispered|<<private>>)"
_SPEND = r"(?:(?:spend|spends|spending|spent|use|uses|using|burn|burning|with|w/) )?(?:(?:an|a|one|my|[12]) ?)?"
_FOREIGN_SPEND = r"(?:<<spend>> )?(?:<<a>> |[12] ?)?"
_FOREIGN_GM = r"(?:<<to the>> )?(?:gm|<<gm>>|<<dm>>)"
_POINT = r"(?:points|point|pts|pt)"
_VERY = r"(?:very|<<very>>)[ -]?"
_EASY = r"(?:easy|<<easy>>)"
_DIFFICULT = r"(?:difficult|<<difficult>>)"
_WILD = r"(?:wild[ -]?(?:dice|die)|wd|<<wild die>>)"
_NO = r"(?:no|non|without|w/o|skip|ignore)[ -]?(?:the |a )?"

PHRASES = (
    Phrases(
        "visibility",
        ("me",),
        certain=rf"{_VISIBLE}me|(?:only|just) (?:for|to) me|for my eyes only|ephemeral(?:{_YES})?|self ?roll"
        r"|<<only for me>>",
        likely=r"me only|(?:only|just) me|<<only me>>",
        lone=r"(?:(?:to|for) )?me|<<me>>",
    ),
    Phrases(
        "visibility",
        ("gm",),
        certain=rf"{_VISIBLE}{_GM}|(?:(?:for|to) )?{_GM}(?:'?s? eyes)?[ -]only|(?:only|just) (?:for |to )?{_GM}"
        rf"|(?:whisper|secretly|secret|privately|private) (?:to |for )?{_GM}|/w {_GM}|(?:gm|dm) ?roll"
        rf"|<<only>> {_FOREIGN_GM}|{_FOREIGN_GM} <<only>>",
        possible=rf"(?:(?:to|for) )?{_GM}|(?:<<to the>> )?<<gm>>",
        lone=r"(?:<<to the>> )?<<dm>>",
    ),
    Phrases("visibility", ("blind",), certain=rf"{_VISIBLE}blind|blind ?roll|blind{_YES}|<<blind roll>>"),
    Phrases(
        "visibility",
        ("blind", "gm", "me"),
        possible=r"(?<!shoot\s)(?<!fire\s)(?<!fight\s)(?<!fly\s)blind",
        trailing="<<blind>>",
    ),
    Phrases(
        "visibility",
        ("me", "gm"),
        certain=rf"secretly|privately|{_SECRET}(?: roll|{_YES})|not public|{_VISIBLE}(?:{_SECRET}|no|false|off|none)"
        rf"|keep (?:it|this)(?: a)? (?:{_SECRET}|quiet)|hide (?:this|the|my) (?:roll|result)"
        r"|(?:don't|dont|do not) (?:show|tell)(?: it| this)?(?: to)?"
        r" (?:the )?(?:others|party|players|table|group|anyone)"
        r"|<<secret roll>>|<<secretly>>",
        possible=rf"(?:in )?{_SECRET}|<<secret>>",
        trailing="<<hidden>>",
        lone=r"behind (?:the|your|my) (?:(?:gm|dm) )?screen|<<screen>>",
    ),
    Phrases(
        "fate",
        (True,),
        certain=rf"{_SPEND}(?:(?:fate|force)[ -]?{_POINT}|fp)|force{_YES}|{_FOREIGN_SPEND}<<fate point>>",
        likely=r"(?:spend|spending|use|using) fate",
        possible=r"(?:(?:spend|use|using|with) )?(?:fate|force)",
        lone=rf"doubled|double|{_FOREIGN_SPEND}<<fate>>",
    ),
    Phrases(
        "point",
        (True,),
        certain=rf"(?:\+ ?)?{_SPEND}(?:(?:character|char|hero) ?{_POINT}|cps|cp)|points{_IS}[0-9]+"
        rf"|(?:\+ ?)?{_FOREIGN_SPEND}<<character point>>",
        lone=rf"{_FOREIGN_SPEND}<<cp>>",
    ),
    Phrases(
        "wild",
        (False,),
        certain=rf"{_NO}(?:{_WILD}|wild(?! (?!vs|dc)[^\W\d_]))|{_WILD}{_IS}(?:false|no|off|0)"
        rf"|(?:{_WILD}|wild) (?:off|false)|<<without>> {_WILD}",
        likely=rf"{_NO}wild|<<without>> (?:wild|<<wild>>)",
    ),
    Phrases("wild", (True,), certain=rf"(?:with (?:the |a )?|<<with>> ){_WILD}", likely=_WILD, lone=r"(?:with )?wild"),
    Phrases(
        "actions",
        (),
        certain=rf"(?:(?:for|with|taking|<<with>>) )?{_COUNT} ?(?:actions|action|<<actions>>)"
        rf"|(?:actions|<<actions>>) {_COUNT}",
        likely=r"(?:second|third|[2-9](?:nd|rd|th)) action|<<second>> (?:actions|action|<<actions>>)",
    ),
    Phrases("actions", (2, 3), possible=r"(?:multiple|multi)[ -]?(?:actions|action)", lone="actions"),
    Phrases(
        "times",
        (),
        certain=rf"repeat(?:{_IS}| ){_COUNT}(?: times)?",
        likely=rf"(?:roll )?(?:{_COUNT}(?: (?:times|rolls)| ?<<times>>)|twice|thrice)",
    ),
    Phrases(
        "difficulty",
        (),
        # In brackets, where it is no test.
        certain=r"(?:vs\.?|dc|tn|difficulty|diff|<<against>>|<<difficulty>>)[ :=]*[0-9]{1,3}",
        likely=r"(?:needs|need|(?:to )?beat|target number|target(?= [0-9]{2}))[ :=]+(?:an |a )?[0-9]{1,3}\+?"
        r"|<<need>>\.?[ :=]+[0-9]{1,3}",
    ),
    Phrases("difficulty", ("very easy",), possible=_VERY + _EASY, lone="trivial"),
    Phrases("difficulty", ("easy",), possible=_EASY, lone="simple"),
    Phrases(
        "difficulty",
        ("moderate",),
        possible="moderate|<<moderate>>|<<average difficulty>>",
        lone="medium|average|normal|<<average>>",
    ),
    Phrases("difficulty", ("difficult",), possible=_DIFFICULT, lone="hard|tough|<<hard>>"),
    Phrases("difficulty", ("very difficult",), possible=_VERY + _DIFFICULT, lone=f"{_VERY}(?:hard|<<hard>>)"),
    Phrases("difficulty", ("heroic",), possible="heroic|<<heroic>>"),
    Phrases("difficulty", ("legendary",), possible="legendary|<<legendary>>"),
)

RUNS_ON_FROM = frozenset(
    """
    a an the this that my your his her its our their some any no anything something everything nothing what's
    it him them us is are be am was stay stays staying remain keep keeping go goes going turn and or not too so
    of by from on brute tempt tempting full deadly lethal excessive strike
    """.split()  # noqa: SIM905
) | frozenset(ROLLS.of("the"))
"""After one of these, a possible phrase is part of the label: "find the secret", "stay hidden"."""

KINDS_OF_ROLL = frozenset(
    """
    roll check test difficulty please perception search spot notice listen sneak stealth hide con insight knowledge
    willpower initiative
    """.split()  # noqa: SIM905
) | frozenset(ROLLS.of("roll"))
"""Before one of these, a possible phrase is not: "secret perception", unlike "secret door"."""


def in_all_languages(phrase: str) -> str:
    """Return a phrase's pattern with each `<<term>>` written out."""
    return _TRANSLATED.sub(lambda term: _glossary_of(term[1]).pattern(term[1]), phrase)


def words_in(phrase: str) -> set[str]:
    """Return each word that a phrase can hold, in any language."""
    translations = [words for term in _TRANSLATED.findall(phrase) for words in _glossary_of(term).of(term)]
    text = " ".join([_NO_WORDS.sub(" ", phrase), *translations])
    return set(re.findall(r"[^\W\d_]+", text))


def _glossary_of(term: str) -> Glossary:
    return next(glossary for glossary in (ROLLS, BANDS, NUMERALS) if glossary.of(term))
