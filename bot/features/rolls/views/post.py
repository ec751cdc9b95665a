"""The text of a post's message: its words, with each result in the place of its roll."""

from bot.messages.text import clip, escape, first_that_fits, joined
from bot.messages.words import tr
from bot.model.ids import PlaceId
from bot.model.rolls import StoredRoll
from bot.ui.verdicts import tick
from core import limits
from core.notation.posts import Post

_ROOM = 1_750  # of a message's 2,000, which must also hold a link and any mentions
_SPOILER = "||"  # the one mark that is kept, since escaping it would show what its writer hid


def post_text(roll: StoredRoll, post: Post) -> str:
    """Return a post as it was written. If escaping makes that too long, each stretch of words is cut short."""
    lengths = (2 * limits.POST_LENGTH, 1_200, 600, 200, 40, 1)
    return first_that_fits((_filled_in(roll, post, most) for most in lengths), _ROOM)


def _filled_in(roll: StoredRoll, post: Post, most: int) -> str:
    results = _results_by_place(roll, most)
    text = f"{escape(roll.who)}: "
    for place, words in enumerate(post.words, 1):
        stretches = [clip(_escaped(stretch), most) for stretch in words.split(_SPOILER)]
        text += _SPOILER.join(stretches) + results.get(place, "")
    is_left_open = sum(words.count(_SPOILER) for words in post.words) % 2
    return text + _SPOILER if is_left_open else text


def _escaped(words: str) -> str:
    return "\n".join(escape(line) for line in words.split("\n"))


def _results_by_place(roll: StoredRoll, most: int) -> dict[int, str]:
    """Return what stands in the place of each pair of brackets."""
    places: dict[int, list[str]] = {}
    shown: list[str] = []
    for result in roll.results:
        request = result.request
        if request.is_other_side:
            shown[-1] += " " + tr("against **{total}**", total=result)
        else:
            shown = places.setdefault(request.place_in_post, [])
            label = result.label and f"({clip(escape(result.label), most)})"
            shown.append(joined(f"**{result}**", tick(result.totals, request.test), label, by=" "))
    return {place: ", ".join(results) for place, results in places.items()}


def source_link(roll: StoredRoll) -> str:
    """Return a link to the message that a roll was taken from, if any."""
    if not roll.ask.source:
        return ""
    server = "@me" if roll.place == PlaceId(roll.channel) else roll.place
    return f"https://discord.com/channels/{server}/{roll.channel}/{roll.ask.source}"
