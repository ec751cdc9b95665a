"""Sheets that a seeded typist has laid out as people do."""

from collections import Counter
from random import Random

import pytest

from core import parse_stat_blocks
from tests.typist.posts import LAYOUTS, typed, verdict
from tests.typist.sheets import made_up

SEEDS = range(60)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_nineteen_in_twenty_come_back_right_and_none_is_wrong_in_silence(layout):
    counts = Counter(verdict(*typed(seed, layout))[0] for seed in SEEDS)
    assert counts["right"] >= 0.95 * len(SEEDS)
    assert not counts["silent"]


@pytest.mark.parametrize("first", LAYOUTS)
def test_two_files_joined_read_as_each_did_alone(first):
    for seed, second in enumerate(LAYOUTS):
        random = Random(seed)
        texts = [first(made_up(random), random), second(made_up(random), random)]
        alone = [sheet for text in texts for sheet in parse_stat_blocks(text)]
        assert parse_stat_blocks("\n\n".join(texts)) == alone, texts
