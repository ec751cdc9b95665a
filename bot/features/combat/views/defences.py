"""The card of a defence."""

from bot.features.combat.views.controls import card_rows
from bot.features.combat.views.results import Detail, ever_less, footer
from bot.messages.message import Message, card
from bot.messages.text import clip, escape, first_that_fits, joined
from bot.messages.words import tr
from bot.model.rolls import StoredRoll
from bot.ui.faces import Emojis
from bot.ui.verdicts import critical, mark
from core.combat.engine import is_a_manoeuvre, lasts_until_own_turn, lets_react, to_beat, to_hit_up_close
from core.combat.records import FULL_DEFENCE, UNDEFENDED, Defence, Guard


def defence_message(roll: StoredRoll, emojis: Emojis) -> Message:
    exchange = roll.exchange
    guards = [guard for guard in exchange.outcomes if isinstance(guard, Guard)]
    first = roll.results[0]
    rules = first.request.rules
    is_full = guards[0].is_full
    defences = [Defence(int(result.total), is_full) for result in roll.results]
    numbers = [to_beat(defence, rules) for defence in defences]
    to_hit = [to_hit_up_close(defence, rules) for defence in defences] if guards[0].is_parry else numbers
    shown = clip(", ".join(map(str, to_hit)), 200)

    more = numbers[0] - first.total
    added = tr("+ {more} for a full defence", more=more) if is_full else f"+ {more}"

    def body(detail: Detail) -> str:
        if len(guards) > 1:
            lines = [detail.line(detail.name(g.target.name), roll.results[g.part], more and added) for g in guards]
        else:
            lines = [detail.line(tr("Defence"), first, more and added), critical(first)]
        if to_hit != numbers:
            lines.append(tr("A blow up close is at point-blank range, which is 5 easier."))
        replaced = [str(guard.replaced) for guard in guards if guard.replaced is not None]
        if replaced:
            lines.append(
                tr("This replaces {number}, from earlier in this round.", number=clip(", ".join(replaced), 200))
            )
        return joined(*lines, *detail.events(exchange, ""), by="\n")

    if not guards[0].target.number:
        modifier = numbers[0] - UNDEFENDED
        lasts = tr("With no fight here, nothing remembers it. An attack can give modifier: {more}", more=modifier)
    elif not (first.whole.faces or is_full):
        lasts = tr("These rules roll no defence. A full one adds {more}", more=FULL_DEFENCE)
    elif lasts_until_own_turn(rules):
        lasts = tr("It lasts until their turn in the next round")
    else:
        lasts = tr("It lasts until the round ends")
    if guards[0].stops_shots:
        title = tr("🛡️ {number} to hit up close, {far} at range", number=shown, far=numbers[0])
    elif guards[0].is_parry:
        title = tr("🛡️ {number} to hit up close", number=shown)
    elif lets_react(rules) and not is_a_manoeuvre(first.whole.request):
        title = tr("🛡️ {number} to hit at range", number=shown)
    else:
        title = tr("🛡️ {number} to hit", number=shown)
    embed = card(title, first_that_fits(map(body, ever_less(emojis))), mark(first).colour, footer=footer(roll, lasts))
    who = escape(roll.who if len(guards) > 1 else guards[0].target.name)
    return Message(embed, card_rows(roll), tr("{name} defends: **{number}** to hit", name=who, number=shown))
