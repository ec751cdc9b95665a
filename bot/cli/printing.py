"""What `dice` prints."""

import os
import sys
from itertools import zip_longest

from bot.randomness import dice_source
from core import DiceError, Rules
from core.notation.heeding import UNWATCHED
from core.notation.reading import read
from core.notation.results import Result, throw_all
from core.play.contest import initiator_wins
from core.throws import thrower

_CONTEST = {True: "success", False: "failure", None: "failure/success"}


def print_dice(text: str, count: int = 1, *, odds: bool = False) -> None:
    """Print a roll's results or its odds. At a mistake, exit with status 2."""
    rules = Rules.preset("opend6")
    try:
        if odds:
            from bot.cli.odds_lines import odds_lines  # only here, so that a plain roll starts sooner

            print("\n".join(odds_lines(text, rules)), flush=True)
        else:
            _print_rolls(text, rules, count)
    except DiceError as error:
        print(f"{error.pointer()}\n{error}".lstrip("\n"), file=sys.stderr)
        raise SystemExit(2) from None


def _print_rolls(text: str, rules: Rules, count: int) -> None:
    rng = dice_source(os.environ.get("OPEND6_SEED", ""))
    requests = read(text, rules, means=UNWATCHED)
    # What is not a result goes to standard error, so that a pipe gets only totals.
    for note in dict.fromkeys(note for request in requests for note in request.notes):
        print(note, file=sys.stderr)
    for _ in range(count):
        results = throw_all(requests, thrower(rng))
        for result, following in zip_longest(results, results[1:]):
            if not result.request.is_other_side:
                print(_result_line(result, following))
    sys.stdout.flush()  # here, where a closed pipe is handled


def _result_line(result: Result, following: Result | None) -> str:
    test = result.request.test
    passes = dict.fromkeys(test.holds(total) for total in result.totals) if test else {}
    verdict = "/".join("success" if passed else "failure" for passed in passes)
    if following and following.request.is_other_side:
        wins = initiator_wins(result.totals, following.totals, result.request.rules)
        verdict = f"vs {following} {_CONTEST[wins]}"
    return " ".join(filter(None, [str(result), verdict, result.label]))
