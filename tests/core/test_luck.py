import pytest

from core import roll
from core.play.luck import Luck, tally
from tests.dice import Scripted


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [([6] * 29, "too few"), ([1, 2, 3, 4, 5, 6] * 9, "ordinary"), ([5] * 40, "lucky"), ([3, 4] * 30, "uneven")],
)
def test_luck(faces, verdict):
    assert Luck.of([tally(roll(f"{len(faces)}d6", Scripted(*faces)))]).verdict == verdict


def test_luck_counts_each_kind_of_throw():
    luck = Luck.of([tally(roll("2D; 2D; 2d20kh", Scripted(3, 6, 2, 4, 1, 20, 7)))] * 2)
    assert luck == Luck((2, 2, 2, 2, 0, 2), 4, 2, 2, 4, 54, 42)
    assert Luck((5, 8, 9, 8, 10, 20), 0, 0, 0, 0, 0, 0).as_uneven == pytest.approx(0.0199, abs=1e-4)
