"""Options typed as text, fixes as buttons, and autocomplete's labels coming back as input."""

import random
import re

import pytest

from core import DiceError, odds
from tests import buttons
from tests.dice import cases
from tests.table import KIRA, Seen

VALUES = {"true": True, "false": False, "2": 2, "3": 3}


@pytest.mark.parametrize("case", [c for c in cases("typing.tsv") if c["kind"] == "option"], ids=lambda c: c["typed"])
async def test_an_option_in_the_dice_box_is_that_option(table, case):
    name, _, value = case["answer"].partition(" ")
    dice = case["typed"].rpartition(":")[0].rpartition(" ")[0]
    replies = []
    for options in ({"dice": case["typed"]}, {"dice": dice, name: VALUES.get(value, value)}):
        table.bot.runtime.rng = random.Random(5)
        replies.append(await table.kira.slash("roll", **options))
    assert len({(reply.text, reply.private) for reply in replies}) == 1
    assert replies[0].message.embeds


@pytest.mark.parametrize(
    ("command", "options", "says"),
    [
        ("roll", {"dice": "4D visibility: mee"}, "one of: everyone, me, gm, blind"),
        ("roll", {"dice": "4D visibility: me", "visibility": "everyone"}, "given twice"),
        ("roll", {"dice": "4D times: 99"}, "from 1 to 25"),
        ("roll", {"dice": "4D fate: maybe"}, "True or False"),
        ("roll", {"dice": "4D hidden: True"}, "secrecy"),
        ("roll", {"dice": "4D vs 15 in secret"}, "secrecy"),
        ("roll", {"dice": "4D private: true"}, "secrecy"),
        ("roll", {"dice": "4D", "label": "visibility: gm"}, "secrecy"),
        ("damage", {"damage": "4D visibility: me", "resistance": "2D"}, "secrecy"),
        ("odds", {"dice": "4D secret"}, "secrecy"),
        ("simplify", {"dice": "7D # visibility: gm"}, "secrecy"),
        ("call", {"dice": "search hidden"}, "secrecy"),
    ],
)
async def test_what_cannot_be_honoured_is_refused(table, command, options, says):
    table.bot.runtime.rng = random.Random(5)
    assert (await table.gm.slash(command, **options)).refused(says)
    assert not any((await table.everything_stored()).values())


async def test_words_that_ask_for_secrecy_offer_nothing_public(table):
    refusal = await table.kira.roll("1D secret")
    assert list(refusal.buttons) == ["1D, only for you", "1D, only for you and the GM"]
    assert (await table.kira.press(refusal, "1D, only for you", 2)).refused("1D → 2")
    assert (await table.kira.roll("1D # secret", 2)).content == "Kira · secret: **2**"
    assert (await table.kira.roll("1D", 2, label="secret")).content == "Kira · secret: **2**"
    assert list((await table.in_dm("Ann").roll("1D gm only")).buttons) == ["1D, only for you"]


async def test_a_saved_roll_is_heeded_too(table):
    await table.kira.set("sly", "1D visibility: me")
    assert (await table.kira.roll("sly", 2)).refused("1D → 2")
    await table.kira.set("Fate Points", "1")
    await table.kira.set("desperate", "1D fate point")
    rolled = await table.kira.press(
        await table.kira.roll("desperate"), "2D (spends a Fate Point, label: desperate)", 2, 2
    )
    assert rolled.title == "2D → 4"
    assert not (await table.kira.roll("desperate")).buttons  # the point is gone


@pytest.mark.parametrize("case", cases("instructions.tsv"), ids=lambda case: case["typed"])
async def test_no_word_is_guessed_at(table, case):
    table.bot.runtime.rng = random.Random(5)
    reply = await table.kira.slash("roll", dice=case["typed"])
    if not reply.message.embeds:
        assert (case["may ask"], (await table.everything_stored())["rolls"]) == ("yes", [])
        reply = await table.kira.press(reply, next(iter(reply.buttons)))
    (row,) = (await table.everything_stored())["rolls"]
    result = row[-1]["results"][0]
    is_public = not reply.private and "secret" not in reply.title
    assert (result["reading"], str(result.get("test", ["", ""])[1])) == (case["roll"], case["difficulty"])
    assert ("everyone" if is_public else "not everyone") == case["seen by"]


async def test_any_command_takes_options_in_its_first_box(table):
    await table.gm.slash("fight start")
    assert "Guard 2" in (await table.gm.slash("fight add", (2, 3), name="Guard count: 2 dice: 1D resistance: 1D")).text
    assert (await table.gm.slash("damage", (5, 2), damage="1D target: Guard 2")).who == "GM → Guard 2"
    assert (await table.gm.roll("dice: 1D times: 2 the door as: Guard 1", 2, 3)).who == "Guard 1 · the door"
    assert (await table.gm.roll("1D # times: 2", 2)).content == "GM · times: 2: **2**"


@pytest.mark.parametrize("label", ["door", "a" * 100])
async def test_a_fix_rolls_with_the_options_first_asked_for(table, label):
    await table.kira.set("Fate Points", "2")
    refusal = await table.kira.roll("1F+1", label=label, visibility="me", fate=True, difficulty="9")
    (fix,) = refusal.buttons
    assert fix.startswith("2D+2 vs 9 (spends a Fate Point, label: ")
    rolled = await table.kira.press(refusal, fix, 3, 4)
    assert (rolled.private, rolled.content) == (True, f"Kira · {label}: **9** ✅")
    assert (await table.kira.press(refusal, fix, 3, 4)).refused("has been spent")
    await table.restart()
    again = await table.kira.press(refusal, fix, *([3, 4] if label == "door" else []))
    assert again.refused("has been spent" if label == "door" else "Type the command again")


async def test_a_fix_in_another_option_or_command(table):
    assert not (await table.kira.press(await table.kira.roll("1D", difficulty="modrate"), "1D vs 11", 2)).private
    refusal = await table.kira.slash("odds", dice="4D+2 15")
    assert (await table.kira.press(refusal, "4D+2 vs 15")).title.endswith("61.6%")


@pytest.mark.parametrize(
    "forged",
    [
        ("roll", ((0, "1D"), (3, "999"))),
        ("roll", ((3, "2"),)),
        ("roll", ((99, "2"),)),
        ("fight", ()),
        ("fight start", ()),
    ],
)
async def test_a_forged_fix_is_checked_like_a_command(table, forged):
    assert (await table.kira.forge(buttons.RunFixed(*forged).custom_id)).private


async def test_every_label_of_autocomplete_reads_as_its_value(table):
    rng, gm = random.Random(10), table.gm
    await gm.import_sheet(KIRA)
    words = ["dodge", "x-ray", "first aid", "a·b", "a · b", "café", "hold: out", "v", "easy rider", "z" * 55]
    for number in range(12):
        value = rng.choice(["3D", "4D+2", "STR+1D", "damage 2D-1", "2d6 vs 7 # x · y", "blaster+1D; " * 5 + "1D"])
        await gm.set(f"{rng.choice(words)} {chr(97 + number)}", value)
    await gm.slash("fight start")
    await gm.slash("fight add", (2, 3), name="A · B", count=2, dice="1D", resistance="1D")
    table.bot.runtime.rng = random.Random()
    await gm.press(await gm.slash("damage", damage="1D+50", target="A\xa0·\xa0B 1"), "Apply")

    for command, option, filled in [
        ("roll", "dice", {}),
        ("roll", "difficulty", {"dice": "1D"}),
        ("roll", "as", {"dice": "1D"}),
        ("damage", "target", {"damage": "1D"}),
        ("character set", "name", {"value": "2D"}),
    ]:
        choices = await gm.actor.autocomplete(gm.channel, command, option, "")
        assert len(choices) > 1
        for choice in choices:
            replies = []
            for sent in (choice["value"], choice["value"], choice["name"]):  # the first may change the sheet
                table.bot.runtime.rng = random.Random(1)
                table.bot.runtime.throttle = type(table.bot.runtime.throttle)()
                replies.append(Seen(await gm.actor.slash(gm.channel, command, **filled, **{option: sent})).text)
            assert replies[1] == replies[2], choice


@pytest.mark.parametrize("typed", ["1D secret vs 15", "1D search, secret", "1D search secretly", "1D vs 15 gm"])
async def test_secrecy_asked_anywhere_in_a_label_is_heard(table, typed):
    refusal = await table.kira.roll(typed)
    assert (refusal.refused("secrecy"), len(refusal.buttons)) == (True, 2)
    for fix in refusal.buttons:
        rolled = await table.kira.press(refusal, fix, 2)
        assert rolled.private or "**2**" not in rolled.text


@pytest.mark.parametrize("difficulty", ["Moderate 15", "Moderate (15)", "vs 15", "DC 15", "15 (Moderate)", "10+5"])
async def test_the_difficulty_option_reads_what_a_card_prints(table, difficulty):
    assert "misses Moderate (15) by 13" in (await table.kira.roll("1D", 2, difficulty=difficulty)).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"dice": "4F+2 secret", "difficulty": "15"}),
        ("roll", {"dice": "4D", "difficulty": "hard"}),
        ("roll", {"dice": "4D 15", "difficulty": "20"}),
        ("roll", {"dice": "5D/4D/3D fate"}),
        ("roll", {"dice": "4D fate", "visibility": "gm", "actions": 2}),
        ("odds", {"dice": "4D times 3"}),
        ("odds", {"dice": "4D no wild guesses"}),
        ("odds", {"dice": "4D fate point", "difficulty": "very hard 22"}),
        ("simplify", {"dice": "7D 6"}),
        ("simplify", {"dice": "7D force"}),
        ("damage", {"damage": "4D 3", "resistance": "2D"}),
        ("damage", {"damage": "4D fate", "resistance": "2D"}),
        ("call", {"dice": "search vs hard"}),
        ("attack", {"target": "ogre", "skill": "4D 15", "weapon": "4D"}),
        ("attack", {"target": "ogre", "skill": "4D fate point", "weapon": "4D"}),
    ],
)
async def test_pressing_any_fix_gives_an_answer(table, command, options):
    table.bot.runtime.rng = random.Random(5)
    refusal = await table.gm.slash(command, **options)
    assert not refusal.message.embeds
    for fix in refusal.buttons:
        assert (await table.gm.press(refusal, fix)).message.embeds, fix


async def test_words_that_only_seem_to_say_more(table):
    kira = table.kira
    await kira.import_sheet(KIRA)
    for label in ("find the secret", "look for anything hidden", "in secret passages"):
        assert not (await kira.roll(f"1D {label}", 2)).private
    assert "blaster 5D+1 (label: aim)" in (await kira.roll("blaster aim +1D")).buttons
    assert (await kira.roll("4D vs 11-15")).refused("not a range")
    assert "4D vs 15" in (await kira.roll("4D need 15")).buttons
    assert "write 2#1d6" in (await kira.roll("1d6 x2", 2)).text
    assert "only the last number" in (await kira.roll("1d6+1 x2", 2)).text


@pytest.mark.parametrize(
    ("typed", "buttons"),
    [
        ("4D*2", ["8D", "4D (2 rolls)", "4d6*2"]),
        ("2*(4D+2) vs 15", ["8D+4 vs 15", "4D+2 vs 15 (2 rolls)", "2*(4d6+2) vs 15"]),
        ("blaster*2", ["blaster 8D+2", "blaster 4D+1 (2 rolls)", "(4d6+1)[blaster]*2"]),
        ("1D+1 x2", ["1D+1 (2 rolls)", "2D+2", "1d6+1*2"]),
        ("4D+2/15", ["4D+2 vs 15", "4d6+2/15"]),
        ("5D/2", ["2D+1", "5D vs 2", "5d6/2"]),
        ("4D against 2 guards", ["4D (label: against 2 guards)", "4D vs 2 (label: guards)"]),
        ("4D against twenty-one", ["4D vs 21", "4D (label: against twenty-one)"]),
        ("4W gegen fünfzehn", ["4D vs 15", "4D (label: gegen fünfzehn)"]),
        ("4D hit 5D", ["4D (label: hit); 5D", "9D (label: hit)", "4D (label: hit 5D)"]),
        ("4D stealth scret please", ["4D (label: stealth please), only for you"]),
        ("4D hit vs 15 5D damage", ["4D vs 15 (label: hit); 5D (label: damage)"]),
        ("4D*2 scret", ["8D, only for you"]),
        ("4D+2 scret", ["4D+2, only for you", "4D+2, only for you and the GM"]),
        ("scret 4D+2", ["4D+2, only for you", "4D+2, only for you and the GM"]),
        ("4D visiblity: blind", ["4D visibility: blind"]),
        ("4D # door visability: me", ["4D # door visibility: me"]),
        ("4D lable: door", ["4D label: door"]),
    ],
)
async def test_what_could_mean_two_things_is_a_question(table, typed, buttons):
    await table.kira.import_sheet(KIRA)
    assert list((await table.kira.roll(typed)).buttons)[: len(buttons)] == buttons


@pytest.mark.parametrize("label", ["time: noon", "gas: poison", "gate: north", "against two guards", "vs 5 dodge"])
async def test_a_label_that_would_be_no_option_even_if_respelt_rolls(table, label):
    assert (await table.kira.roll(f"1D {label}", 2)).title == "1D → 2"


@pytest.mark.parametrize("typed", ["1D+1d4", "floor(2D/2)", "2Dkh1"])
async def test_a_die_code_among_plain_dice_says_that_it_has_no_wild_die(table, typed):
    assert "No Wild Die" in (await table.kira.roll(typed, 2, 2)).text


@pytest.mark.parametrize(
    ("command", "options", "first"),
    [
        ("odds", {"dice": "4D dificulty: 15"}, "4D difficulty: 15"),
        ("odds", {"dice": "4D actoins: 2"}, "3D (2 actions)"),
        ("odds", {"dice": "4D modrate"}, "4D vs 11"),
        ("odds", {"dice": "4D*2"}, "8D"),
        ("call", {"dice": "search hiden: True"}, "search hidden: True"),
        ("call", {"dice": "search dificulty: 15"}, "search difficulty: 15"),
        ("call", {"dice": "streetcraft agianst 15"}, "streetcraft vs 15"),
        ("call", {"dice": "streetcraft modrate"}, "streetcraft moderate"),
        ("call", {"dice": "search/15"}, "search vs 15"),
        ("call", {"dice": "streetcraft scret"}, None),
        ("odds", {"dice": "4D scret"}, None),
    ],
)
async def test_other_commands_ask_about_slips_too(table, command, options, first):
    question = await table.gm.slash(command, **options)
    assert question.private
    assert next(iter(question.buttons), None) == first


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
async def test_each_shortcut_rolls_as_it_is_printed(table, language):
    await table.gm.slash("rules set", language=language)
    shortcuts = await table.kira.slash("simplify", dice="7D")
    printed = re.findall(r"\*\*(.+?)\*\*", shortcuts.content)[-1]
    assert (await table.kira.roll(printed, 2)).title == f"{printed} → 23"


async def test_the_odds_against_a_name_are_never_those_of_the_dice_alone(table):
    assert (await table.kira.slash("odds", dice="5D against dodge")).refused("not a roll")
    await table.kira.set("dodge", "4D")
    by_name = await table.kira.slash("odds", dice="5D against dodge")
    assert by_name.title == (await table.kira.slash("odds", dice="5D", against="dodge")).title
    assert list((await table.kira.slash("odds", dice="5D against dodgee")).buttons) == ["5D against dodge"]
    with pytest.raises(DiceError, match="dodge"):
        odds("5D against dodge")
