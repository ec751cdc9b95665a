import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from core import roll

BIN = Path(sys.executable).parent


def run(command, *arguments, **env):
    return subprocess.run([BIN / command, *arguments], capture_output=True, text=True, env=os.environ | env)


def test_dice_with_a_seed():
    rng = random.Random(b"42")
    expected = [str(roll("2D+3", rng)[0]) for _ in range(30)]
    assert run("dice", "2*D6+3", "-c", "30", OPEND6_SEED="42").stdout.splitlines() == expected
    assert run("dice", "-1d1+7 vs 6").stdout == "6 success\n"


def test_dice_odds_help_and_mistakes():
    odds = run("dice", "4D+2 vs 15", "--odds").stdout
    assert ("61.6%" in odds, "####" in odds) == (True, True)
    assert all(words in run("dice", "--help").stdout for words in ("17!", "12?", "install-completion"))
    mistake = run("dice", "4d6r1")
    assert (mistake.returncode, mistake.stdout, mistake.stderr[:12]) == (2, "", "4d6r1\n   ^^\n")


def test_die_simplification():
    table = run("die_simplification", "--start", "6", "--stop", "8").stdout
    assert table == "Die Code,5D,Wild Die\n6D,+4,+18\n7D,+7,+21\n"
    assert len(run("die_simplification").stdout.splitlines()) == 51


@pytest.mark.parametrize("command", [["dice", "4D", "-c", "9999999"], ["die_simplification", "--stop", "9999999"]])
def test_a_closed_pipe_ends_it_quietly(command):
    with subprocess.Popen([BIN / command[0], *command[1:]], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_roll_into_a_closed_pipe_ends_quietly():
    command = [Path(sys.executable).with_name("dice"), "25#4D"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
