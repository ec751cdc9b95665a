"""Rolls in double brackets, inside a post."""

import random

import pytest

from tests.table import KIRA

POST = "Kira slips past [[2D+2 vs 9]] and draws [[blaster]]"


@pytest.fixture
async def kira(table):
    await table.kira.import_sheet(KIRA)
    return table.kira


async def test_each_result_stands_in_its_place_with_its_dice_and_buttons_below(table, kira):
    post = await kira.roll(POST, 2, 4, 3, 3, 3, 3)
    assert post.content == "Kira Vale: Kira slips past **8** ❌ and draws **13**"
    assert "blaster 4D+1" in post.embed.description
    await table.restart()
    await kira.pick(post, "1.", 3)
    assert post.content == "Kira Vale: Kira slips past **11** ✅ and draws **13**"
    again = await kira.press(post, "Again", 2, 2, 2, 2, 2, 2)
    assert again.content == "Kira Vale: **6** ❌ **9**"


async def test_brackets_take_any_roll(table):
    post = await table.tam.roll("a [[2#1D sorted]] b [[1D vs 1D]] c [[1d4[fire] burn]]", 2, 5, 3, 4, 1)
    assert post.content == "Tam: a **5**, **2** b **3** against **4** c **1** (burn)"


async def test_the_words_stay_text_and_keep_their_lines(table):
    post = await table.tam.menu("Roll this", "# Act 2\n**20!** @everyone, her fate: sealed [[1D]] wild: as ever", 2)
    words = "Tam: \\# Act 2\n\\*\\*20!\\*\\* @\u200beveryone, her fate: sealed **2** wild: as ever"
    assert post.content.rpartition("\n")[0] == words


async def test_options_follow_the_last_roll(table, kira):
    post = await kira.roll("/roll dice: She leaps [[1D]] high. fate: True difficulty: 6", 3, 3)
    assert post.content == "Kira Vale: She leaps **6** ✅ high."
    assert "0 Fate Points" in (await kira.slash("character show")).text


async def test_a_fate_point_is_asked_about_and_spent_once(table, kira):
    question = await kira.roll("She leaps [[1D fate point]] high")
    post = await kira.press(question, "2D (spends a Fate Point)", 3, 3)
    assert post.content == "Kira Vale: She leaps **6** high"
    assert (await kira.press(post, "Again", 2)).title == "1D → 2"


async def test_in_a_label_brackets_are_words(table, kira):
    assert (await kira.roll("1D # see [[the map]]", 2)).content == "Kira Vale · see [[the map]]: **2**"
    assert (await kira.roll("pistol # [[1D]]", 2, 2, 2)).title == "3D → 6"


@pytest.mark.parametrize(
    "text",
    [
        "She smiles [[1d1+40]] and steals [[1d1+50 gm only]]",
        "She steals [[1d1+50]] it. visibility: gm",
        "visibility: gm She steals [[1d1+50]] it",
        "She steals [[1d1+50 # gold]] it ((gm only))",
        "She steals [[1d1+50]] gm only",
        "She steals [[1d1+50]] it.\nGM only",
        "She steals [[1d1+50]] (OOC: gm only)",
        "gm only: She steals [[1d1+50]]",
        "She steals [[1d1+50]], GM only please, and runs",
    ],
)
async def test_one_secret_roll_makes_the_whole_post_secret(table, text):
    table.bot.runtime.rng = random.Random(1)
    placeholder = await table.tam.menu("Roll this", text)
    assert placeholder.title == "🔒 A secret roll"
    assert "steals" not in placeholder.text
    assert "**51**" not in (await table.kira.slash("history")).text
    assert "steals **51**" in (await table.gm.press(placeholder, "Peek")).content
    assert "steals **51**" in (await table.gm.press(placeholder, "Reveal")).content


@pytest.mark.parametrize(
    "text", ["I look [[1D scret]] up", "I look [[1D]] secret", "blnd: [[1D]]", "I (privte pls) [[1D]]"]
)
async def test_a_doubt_about_secrecy_is_offered_only_secret_rolls(table, text):
    question = await table.tam.roll(text)
    assert question.refused("secrecy")
    assert question.buttons
    for label in question.buttons:
        answer = await table.tam.press(question, label, 2)
        assert answer.private or answer.title == "🔒 A secret roll"


async def test_secrets_in_the_story_ask_for_nothing(table):
    assert not (await table.tam.roll("Secretly, she finds [[1D]] the hidden door, only for me.", 2)).private


async def test_a_fix_keeps_the_post_and_its_link(table):
    question = await table.tam.menu("Roll this", "He ducks [[1D]] and runs [[ 1F+1 ]] " + "far " * 30)
    assert "1F+1" in question.text
    post = await table.tam.press(question, "1D+1", 2, 3)
    assert post.content.startswith("Tam: He ducks **2** and runs **4** far")
    assert f"/{table.channel.id}/" in post.content


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a" * 1_495 + "[[1D]]", "up to 1,500 characters"),
        ("a [[1D]] b [[2D gm only] c", "between [[ and ]]"),
        ("a [[1D", "between [[ and ]]"),
        ("a [[]]", "nothing to roll"),
        ("a [[dodge]]", "To roll by name"),
        ("[[1D]]" * 26, "25 rolls"),
        ("[[13#1D]] [[13#1D]]", "25 rolls"),
        ("[[1D gm only]] [[1D only for me]]", "disagree"),
        ("Just words.", "no roll in it"),
    ],
)
async def test_what_cannot_be_rolled_is_refused_whole(table, text, says):
    assert (await table.tam.menu("Roll this", text)).refused(says)
    assert not (await table.everything_stored())["rolls"]


@pytest.mark.parametrize("letter", ["a", "*", "🎲"])
async def test_the_longest_post_fits_with_every_result(table, letter):
    table.bot.runtime.rng = random.Random(1)
    post = await table.tam.menu("Roll this", (letter * 48 + "[[1d1+1233]]") * 25)
    assert post.content.count("**1234**") == 25
    assert ("…" in post.content) == (letter != "a")


async def test_a_message_that_is_just_a_roll_needs_no_brackets(table):
    assert (await table.tam.menu("Roll this", "/roll 1D+1 dodge", 2)).title == "1D+1 → 3"


@pytest.mark.parametrize(
    "story",
    [
        "She reads the label: poison",
        "Difficulty: 15 meters of rock",
        "Fog. Visibility: poor.",
        "She sees it as: a trap.",
    ],
)
async def test_a_colon_in_the_story_sets_no_option(table, story):
    assert (await table.tam.roll(f"[[1D]] {story}", 2)).content == f"Tam: **2** {story}"


async def test_as_names_who_rolls_from_the_end_of_any_line(table, kira):
    await kira.import_sheet("Guard\nAgility 1D")
    await kira.slash("character use", name="Kira Vale")
    for text in ("He ducks [[dodge]] as: Guard\nand runs", "as: Guard\nHe ducks [[dodge]]\nand runs"):
        assert (await kira.roll(text, 2)).content == "Guard: He ducks **2**\nand runs"
    question = await kira.roll("He ducks [[dodge as: Guard]] low.")
    assert (await kira.press(question, "as: Guard", 2)).content == "Guard: He ducks **2** low."


async def test_a_picked_message_never_spends_a_point_unasked(table, kira):
    question = await kira.menu("Roll this", "She leaps [[1D]] fate: true")
    assert "1 Fate Point" in (await kira.slash("character show")).text
    assert (await kira.press(question, "Spend a Fate Point", 2, 2)).title == "2D → 4"


async def test_single_brackets_are_offered_doubled(table, kira):
    question = await kira.roll("She [1D+2] runs")
    assert (await kira.press(question, "[[1D+2]]", 2)).content == "Kira Vale: She **4** runs"


async def test_a_spoiler_stays_hidden(table):
    assert (await table.tam.roll("She ||lies [[1D]]|| a|b", 2)).content == "Tam: She ||lies **2**|| a\\|b"
