"""Draw the dice that replies show. Each must read at 22 pixels, on a light page and a dark one, and without colour."""

import io
import json

from PIL import Image, ImageDraw

from bot.ui.faces import FACES, Style

_SIZE = 128
_SCALE = 4  # drawn large and shrunk, for smooth edges
_CORNERS = [(0, 0), (2, 2), (0, 2), (2, 0)]
_PIPS = {
    1: [(1, 1)],
    2: [(0, 2), (2, 0)],
    3: [(0, 2), (1, 1), (2, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (1, 1)],
    6: [*_CORNERS, (0, 1), (2, 1)],
}
_COLOURS: dict[Style, tuple[str, str, str]] = {  # the face, its edge and its pips
    "die": ("#f7f5ef", "#5c606a", "#1e1f22"),
    "wild": ("#d3242f", "#7d1018", "#ffffff"),
    "point": ("#3a5fdb", "#1c3186", "#ffffff"),
    "cancelled": ("#8d9099", "#5c606a", "#33353b"),
    "cancelled_wild": ("#a8747a", "#6d4449", "#33353b"),
}


def draw_faces() -> dict[str, bytes]:
    """Return a PNG for each emoji, by its name."""
    return {name: _draw(style, face) for name, (style, face) in FACES.items()}


def _draw(style: Style, face: int) -> bytes:
    side = _SIZE * _SCALE
    colour, edge, ink = _COLOURS[style]
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    rounding = side * (0.36 if style == "point" else 0.18)
    draw.rounded_rectangle((8, 8, side - 8, side - 8), rounding, fill=colour, outline=edge, width=side // 28)
    radius = side * (0.14 if face == 1 else 0.092)
    for column, row in _PIPS[face]:
        x = side * (0.29 + 0.21 * column)
        y = side * (0.27 + 0.23 * row)
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill=ink)
    if style.startswith("cancelled"):
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha * 3 // 4))
        draw.line((24, 24, side - 24, side - 24), fill="#f23f43", width=side // 11)
    out = io.BytesIO()
    image.resize((_SIZE, _SIZE), Image.Resampling.LANCZOS).save(out, "PNG")
    return out.getvalue()


if __name__ == "__main__":
    print(json.dumps({name: picture.hex() for name, picture in draw_faces().items()}))
