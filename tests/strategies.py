"""Generated rolls, and generated junk that looks like them."""

from hypothesis import strategies as st

PIECES = [
    *"0123456789dD+-*x/()[]#;!<>=%., \n²≥×İß🎲",
    *["kh", "kl", "dl", "dh", "ro", "rr", "cs", "vs", "dF", "floor(", "abs(", "4D", "2d6", "1000", "easy", "fire"],
    *[" against ", " dc ", " plus ", "4F", "O", "_", "modrate", " sorted", " 15", "dd", "hk"],
]
junk = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20)


@st.composite
def pools(draw, explode=False):
    count, faces = draw(st.integers(1, 3)), draw(st.sampled_from(["2", "3", "4", "F"]))
    modifiers = [
        draw(st.sampled_from(["", "", "ro1", "ro>=1", "rr1" * explode])),
        draw(st.sampled_from(["", "!", "!1"])) * explode,
        draw(st.sampled_from(["", "kh1", "kl1", "dl1" * (count > 1), "kh2" * (count > 1), "dl1dh1" * (count > 2)])),
        draw(st.sampled_from(["", "", "cs>=2", "cs<2"])),
    ]
    return f"{count}d{faces}{''.join(modifiers)}"


def expressions(explode=False, leaves=3):
    def grow(inner):
        return (
            st.tuples(inner, st.sampled_from("+-*"), inner).map("".join)
            | st.tuples(inner, st.sampled_from(["+3", "*2", "/4", "/d3", "*-1.5", "*100"])).map("".join)
            | st.tuples(st.sampled_from(["", "-", "floor", "ceil", "round", "abs"]), inner).map("{0[0]}({0[1]})".format)
        )

    return st.recursive(pools(explode), grow, max_leaves=leaves)


BLOCK_PIECES = [
    *'\n\n\n ,;:.()[]|\t"-+*/é\0',
    *["Agility", "DEX", "dodge", "Skills:", "Name:", "Equipment:", "Move", "Fate Points", "STR", "damage", "armor"],
    *["3D", " 3D+1", " +2", " 0D", "10", "Rook", "(A)", "Funds"],
]
stat_block_junk = st.lists(st.sampled_from(BLOCK_PIECES), max_size=25).map("".join)

ID_VALUES = ["0", "9", "-1", "1.5", "1e400", str(2**63), "true", "null", '"4D"', '"gm"', '"\\ud800"', "[]", "{}", ""]
button_junk = st.builds(
    "{}:{}:{}".format,
    st.sampled_from(["1", "1", "2", ""]),
    st.sampled_from(["roll", "point", "rule", "next", "history", "hide", "nothing"]),
    st.lists(st.sampled_from(ID_VALUES), max_size=5).map(",".join) | st.text(max_size=10),
)
