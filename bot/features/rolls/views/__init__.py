"""A roll's message: its words in `card` and `post`, and its buttons in `controls`."""

from bot.features.rolls.buttons import Peek, Reveal
from bot.features.rolls.views.card import roll_card, summary
from bot.features.rolls.views.controls import control_rows
from bot.features.rolls.views.post import post_text, source_link
from bot.messages.message import GREY, Button, Message, card
from bot.messages.text import escape, joined, mention
from bot.messages.words import shared, tr, tr_count
from bot.model.house import Mention
from bot.model.requester import Requester
from bot.model.rolls import ShownRoll, StoredRoll
from bot.ui.faces import Emojis
from bot.ui.footers import seeded_note


@shared
def roll_message(shown: ShownRoll, reader: Requester, emojis: Emojis, *, saved: bool = True) -> Message:
    """Return a roll. A secret one is for this `reader` alone, and has only the buttons that they may use."""
    post = shown.roll.post
    return Message(
        embed=roll_card(shown, emojis, saved=saved),
        rows=control_rows(shown, reader, saved=saved),
        content=joined(post_text(shown.roll, post) if post else summary(shown), source_link(shown.roll), by="\n"),
        private=not shown.roll.is_open,
    )


@shared
def placeholder(roll: StoredRoll) -> Message:
    """Return what the channel sees of a secret roll. It names no sheet, and nothing in it depends on the dice."""
    person = escape(roll.person) if roll.person else mention(Mention(roll.user))
    content = tr("{name} rolled in secret.", name=person)
    if spent := roll.points_spent:  # a ruling would tell of a wild 1
        content += " " + tr_count("{count} point has been spent on it.", "{count} points have been spent on it.", spent)
    content = joined(content, source_link(roll), by="\n")
    if roll.ask.visibility == "blind":
        who_may_peek = tr("Only the GM can peek at it, or reveal it to everyone.")
    else:
        who_may_peek = tr("Only the roller and the GM can peek at it, or reveal it to everyone.")
    embed = card(tr("🔒 A secret roll"), who_may_peek, GREY, footer=seeded_note(roll))
    return Message(embed, [[Button(tr("Peek"), Peek(roll.id)), Button(tr("Reveal"), Reveal(roll.id))]], content)
