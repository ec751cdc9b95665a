"""Charts of odds. Discord shows one about 300 px wide, so labels are large and few."""

import io
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.messages.text import percent
from bot.messages.words import tr
from core.notation.forecast import Bar, Forecast
from core.notation.syntax import Condition
from core.probability.distribution import Exact

WIDTH = 600
HEIGHT = 320
_LEFT = 24
_RIGHT = WIDTH - 24
_TOP = 64
_BOTTOM = HEIGHT - 48
_PAPER = "#1e1f22"
_INK = "#f2f3f5"
_LOSING = "#5c606a"
_WINNING = "#3ecf7a"
_MINE = "#7289ff"
_THEIRS = "#ffa033"
_HARMS = (_LOSING, _LOSING, "#f5d547", "#ffa033", "#f7703a", "#ed4245", "#c2255c")  # after a miss and the least harm
ENDINGS = (_WINNING, "#f5d547", "#ed4245", _LOSING)
_ROW = 42
_WIDEST_NAME = 320
_FONT = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")


def chart(forecast: Forecast) -> bytes:
    """Return a PNG. With a difficulty, or else the even one, the totals that reach it are shaded."""
    image = Image.new("RGB", (WIDTH, HEIGHT), _PAPER)
    draw = ImageDraw.Draw(image)
    bars = forecast.curves[0]
    tallest = max(bar.chance for curve in forecast.curves for bar in curve)
    heights = [[_BOTTOM - float(bar.chance / tallest) * (_BOTTOM - _TOP) for bar in curve] for curve in forecast.curves]
    axis = _Axis(bars)
    test = None if forecast.against else forecast.request.test or Condition(">=", forecast.fair.difficulty)
    won_from, won_to = axis.span(test) if test else (0, 0)
    gap = 1 if axis.bar > 6 else 0
    for at, top in enumerate(heights[0]):
        left = _LEFT + at * axis.bar + gap
        right = _LEFT + (at + 1) * axis.bar - gap
        draw.rectangle((left, top, right, _BOTTOM), _LOSING if test else _MINE)
        if max(left, won_from) < min(right, won_to):
            draw.rectangle((max(left, won_from), top, min(right, won_to), _BOTTOM), _WINNING)
    for theirs in heights[1:]:
        steps = [(_LEFT + (at + side) * axis.bar, top) for at, top in enumerate(theirs) for side in (0, 1)]
        draw.line(steps, _THEIRS, 5, "curve")
    for total in axis.ticks():
        x = axis.at(total) + axis.grain_width / 2
        draw.line((x, _BOTTOM, x, _BOTTOM + 7), _INK, 2)
        half = _font(26).getlength(str(total)) / 2
        draw.text((min(max(x, half), WIDTH - half), _BOTTOM + 10), str(total), _INK, _font(26), "mt")
    chance = forecast.fair.chance if forecast.chance is None else forecast.chance
    caption = _caption(percent(chance), test)
    draw.text((_LEFT, 32), caption, _WINNING if test else _MINE, _fitting([caption], _RIGHT - _LEFT, 34), "lm")
    return _png(image)


def outcome_chart(outcomes: Sequence[tuple[str, Fraction]], colours: Sequence[str] = _HARMS, places: int = 1) -> bytes:
    """Return a PNG with a bar for each outcome."""
    image = Image.new("RGB", (WIDTH, _ROW * len(outcomes) + 24), _PAPER)
    draw = ImageDraw.Draw(image)
    font = _fitting([name for name, _ in outcomes], _WIDEST_NAME, 26)
    left = _LEFT + 12 + max(font.getlength(name) for name, _ in outcomes)
    room = _RIGHT - left - 8 - max(font.getlength(percent(chance, places)) for _, chance in outcomes)
    likeliest = max(chance for _, chance in outcomes)
    for at, (name, chance) in enumerate(outcomes):
        middle = 12 + _ROW * (at + 0.5)
        right = left + max(1, room * float(chance / likeliest))
        draw.text((_LEFT, middle), name, _INK, font, "lm")
        draw.rectangle((left, middle - 15, right, middle + 15), colours[at])
        draw.text((right + 8, middle), percent(chance, places), _INK, font, "lm")
    return _png(image)


def _png(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()


class _Axis:
    """Places totals along the width. A total owns the strip from its place to the next total's."""

    def __init__(self, bars: Sequence[Bar]) -> None:
        self.low = bars[0].low
        self.high = bars[-1].high
        step = bars[1].low - self.low if len(bars) > 1 else 1
        self.grain = step - (bars[0].high - self.low)
        self.length = step * len(bars)
        self.bar = (_RIGHT - _LEFT) / len(bars)
        self.grain_width = self.bar * float(self.grain / step)

    def at(self, total: Exact) -> float:
        return _LEFT + float((total - self.low) / self.length) * (_RIGHT - _LEFT)

    def span(self, test: Condition) -> tuple[float, float]:
        """Return the strip of the totals that pass."""
        reaching = self.at(self.low - (self.low - test.target) // self.grain * self.grain)
        passing = self.at(self.low + ((test.target - self.low) // self.grain + 1) * self.grain)
        starts = {">=": reaching, "=": reaching, ">": passing}
        ends = {"<=": passing, "=": passing, "<": reaching}
        return starts.get(test.sign, 0), ends.get(test.sign, WIDTH)

    def ticks(self) -> range:
        most = max(1, min(7, 28 // max(len(str(end // 1)) + 1 for end in (self.low, self.high))))
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if step * most >= self.high - self.low)
        return range(-(-self.low // step) * step, self.high // 1 + 1, step)


def _caption(chance: str, test: Condition | None) -> str:
    if not test:
        return tr("{chance} to win", chance=chance)
    match test.sign:
        case ">=":
            return tr("{chance} for {number} or more", chance=chance, number=test.target)
        case ">":
            return tr("{chance} for over {number}", chance=chance, number=test.target)
        case "<=":
            return tr("{chance} for {number} or less", chance=chance, number=test.target)
        case "<":
            return tr("{chance} for under {number}", chance=chance, number=test.target)
    return tr("{chance} for {number}", chance=chance, number=test.target)


def _fitting(labels: Sequence[str], room: int, largest: int) -> ImageFont.FreeTypeFont:
    """Return the largest font in which every label fits, since a translation may be twice as long."""
    fonts = map(_font, range(largest, 12, -2))
    return next((font for font in fonts if max(map(font.getlength, labels)) <= room), _font(12))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size)
