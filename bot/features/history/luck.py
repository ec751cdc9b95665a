"""A player's real dice against fair ones."""

from bot.messages.message import Message, card, notice
from bot.messages.text import code_block, escape
from core.play.luck import ENOUGH, Luck
from core.text import counted

_VERDICTS = {
    "too few": f"🤷 Too few dice to tell. It takes {ENOUGH} to say anything, and hundreds to say much.",
    "ordinary": "⚖️ Just what fair dice do.",
    "lucky": "🍀 Lucky so far. Fair dice run this far from average for {off} of players.",
    "unlucky": "🌧️ Unlucky so far. Fair dice run this far from average for {off} of players.",
    "uneven": "🤔 An average total, but uneven faces. Fair dice look like this for {uneven} of players.",
}


def luck_message(who: str, rolls: int, luck: Luck) -> Message:
    if not rolls:
        return notice(f"{escape(who)} has made no open rolls here yet.")
    lines = []
    if luck.dice:
        bars = [f"{face} {'█' * round(12 * n / max(luck.faces)):<12} {n:,}" for face, n in enumerate(luck.faces, 1)]
        lines.append(f"{counted(luck.dice, 'd6', 'd6')} averaged **{luck.average:.2f}**; fair dice average 3.50.")
        lines.append(code_block("\n".join([*bars, f"Expected: {luck.dice / 6:,.1f} of each"])))
    if wild := luck.wild_dice:
        sixes, ones = (f"{n:,} ({n / wild:.0%})" for n in (luck.wild_sixes, luck.wild_ones))
        lines.append(f"Of {counted(wild, 'Wild Die', 'Wild Dice')}: 💥 {sixes} and ⚠️ {ones}. Fair is 17% each.")
    if others := luck.other_dice:
        expected = f"fair dice average {luck.other_expected / others:,.2f}"
        lines.append(
            f"{counted(others, 'other die', 'other dice')} averaged {luck.other_sum / others:,.2f}; {expected}."
        )
    footer = (
        f"From the latest {counted(rolls, 'open roll', 'open rolls')} here. Past luck says nothing about the next roll."
    )
    return Message(card("Luck", "\n".join(lines), footer=footer), content=f"{escape(who)}: {_verdict(luck)}")


def _verdict(luck: Luck) -> str:
    if luck.verdict == "too few":
        return _VERDICTS["too few"]
    off, uneven = (f"{share:.1%}" if share >= 0.001 else "under 0.1%" for share in (luck.as_far_off, luck.as_uneven))
    return _VERDICTS[luck.verdict].format(off=off, uneven=uneven)
