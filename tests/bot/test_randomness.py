from collections import Counter

import pytest

from bot.randomness import dice_source


@pytest.mark.parametrize("faces", [1, 6, 20, 100, 256])
def test_every_face_has_as_many_bytes(monkeypatch, faces):
    monkeypatch.setattr("os.urandom", lambda count: bytes(range(256)) * (count // 256))
    dice, each = dice_source(""), 256 // faces
    assert Counter(dice.randint(1, faces) for _ in range(5 * each * faces)) == dict.fromkeys(
        range(1, faces + 1), 5 * each
    )


def test_a_die_may_have_more_faces_than_a_byte():
    dice = dice_source("")
    assert max(dice.randint(1, 10**6) for _ in range(20)) > 256
