"""One wrong letter never rolls a secret in public, and ordinary labels are not asked about."""

import random
import string

import pytest

from core import DiceError, Rules
from core.notation.heeding import Means
from core.notation.reading import read
from core.notation.spelling import is_ordinary
from core.vocabulary.rolls import ROLLS
from tests.dice import CASES

AT_A_TABLE = Means(("me", "gm", "blind"), fate="ask")
ENGLISH = """secret, secretly, private, privately, hidden, blind, blind roll, whisper, whispered, ephemeral, gm, dm, me,
gm only, only for me, just me, game master only, whisper to gm, not public, keep it secret, hide this roll,
don't show the others, behind the screen, for my eyes only, self roll, visibility: me, visibility: blind"""
TERMS = ("only for me", "only me", "me", "gm", "dm", "blind roll", "blind", "secret roll", "secretly", "screen")
SECRECY = [*" ".join(ENGLISH.split()).split(", "), *ROLLS.of(*TERMS, "secret", "hidden", "private")]


def slips_of(phrase):
    """Yield a phrase with each letter or space dropped, swapped with the next, changed, or given another before it."""
    for at in range(len(phrase) + 1):
        head, key, tail = phrase[:at], phrase[at : at + 1], phrase[at + 1 :]
        if key != ":":
            yield head + tail
            yield from (head + letter + tail for letter in string.ascii_lowercase)
        if key.isalpha() and tail[:1].isalpha():
            yield head + tail[0] + key + tail[1:]
        yield from (head + letter + key + tail for letter in string.ascii_lowercase if not head.endswith(":"))


def is_public(text):
    try:
        return read(text, Rules(), means=AT_A_TABLE)[0].visibility == "everyone"
    except DiceError:
        return False


def leaks(phrase, slips):
    words = set(phrase.replace("'", " ").split())
    typos = (slip for slip in slips if not any(map(is_ordinary, set(slip.replace("'", " ").split()) - words)))
    return sorted(slip for slip in typos if is_public(f"4D {slip}") and slip == slip.strip())


@pytest.mark.parametrize("phrase", [phrase for phrase in SECRECY if " " not in phrase])
def test_no_slip_of_a_secrecy_word_rolls_in_public(phrase):
    assert leaks(phrase, set(slips_of(phrase))) == []


@pytest.mark.parametrize("phrase", [phrase for phrase in SECRECY if " " in phrase])
def test_nor_does_a_slip_in_a_longer_phrase(phrase):
    assert leaks(phrase, random.Random(phrase).sample(sorted(set(slips_of(phrase))), 60)) == []


@pytest.mark.parametrize("typed", ["4D {} vs 15", "4D vs 15, {}", "4D search ({})", "{} 4D", "4D; 2D {}", "4F+2 {}"])
@pytest.mark.parametrize("slip", ["scret", "gm onyl", "gmonly", "se cret", "s3cret", "sécret", "blnd"])
def test_a_slip_of_secrecy_is_offered_only_secret_rolls_wherever_it_stands(typed, slip):
    with pytest.raises(DiceError) as question:
        read(typed.format(slip), Rules(), means=AT_A_TABLE)
    assert question.value.fixes
    assert [fix for fix in question.value.fixes if is_public(fix)] == []


def test_ordinary_labels_roll_at_once():
    labels = (CASES / "labels.txt").read_text("utf-8").splitlines()
    asked = [label for label in labels if not is_public(f"4D+2 {label}")]
    assert len(set(labels)) >= 200
    assert len(asked) <= 2, asked
