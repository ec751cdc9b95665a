"""The ways to lay out one sheet. Each takes a sheet and a seeded `random`, and returns a text."""

import textwrap
from itertools import zip_longest


def pairs(codes, between=" "):
    return [f"{name}{between}{code}" for name, code in codes.items()]


def gear(sheet, random):
    form = random.choice(["{} ({})", "{} (damage {})", "{} ({} damage)"])
    weapons = ", ".join(form.format(*weapon) for weapon in sheet.weapons.items())
    return [f"{random.choice(['Weapons', 'Equipment', 'Gear'])}: {weapons}"] if weapons else []


def with_fields_round(codes, sheet, random):
    """Return lines with some of the fields above them, and the rest below."""
    fields = pairs(sheet.fields, ": ")
    above = random.randint(0, len(fields))
    return [*fields[:above], *codes, *fields[above:], *gear(sheet, random)]


def title(sheet, random):
    return random.choice([sheet.name, f"Name: {sheet.name}", sheet.name.upper()])


def attribute_lines(sheet, bold="{}"):
    return [
        bold.format(f"{one.name} {one.code}") + (": " + ", ".join(pairs(one.skills)) if one.skills else "")
        for one in sheet.attributes
    ]


def paragraph(sheet, random):
    codes = [part for one in sheet.attributes for part in [f"{one.name} {one.code}", *pairs(one.skills)]]
    sentences = [f"{sheet.name}: {', '.join(codes)}", *pairs(sheet.fields, ": "), *gear(sheet, random)]
    return textwrap.fill(". ".join(sentences) + ".", random.randint(30, 400), break_on_hyphens=False)


def one_to_a_line(sheet, random):
    indent, between = random.choice(["", "  ", "\t", "- "]), random.choice([" ", ": "])
    codes = []
    for one in sheet.attributes:
        codes += [f"{one.name.upper()}{between}{one.code}", *(indent + pair for pair in pairs(one.skills, between))]
    return "\n".join([title(sheet, random), *with_fields_round(codes, sheet, random)])


def wrapped_lines(sheet, random):
    width = random.randint(28, 80)
    lines = [title(sheet, random), *with_fields_round(attribute_lines(sheet), sheet, random)]
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)


def skills_apart(sheet, random):
    skills = [pair for one in sheet.attributes for pair in pairs(one.skills)]
    random.shuffle(skills)
    codes = [", ".join(f"{one.name} {one.code}" for one in sheet.attributes), f"Skills: {', '.join(skills)}"]
    return "\n".join([title(sheet, random), *with_fields_round(codes if skills else codes[:1], sheet, random)])


def grid(sheet, across):
    """Return rows of names and codes, with some attributes side by side."""
    stacks = [[(one.name, one.code), *one.skills.items()] for one in sheet.attributes]
    bands = [stacks[at : at + across] for at in range(0, len(stacks), across)]
    return [row for band in bands for row in zip_longest(*band, fillvalue=("", ""))]


def spaced_columns(sheet, random):
    width = random.randint(24, 32)
    rows = grid(sheet, random.choice([2, 3]))
    codes = ["".join(" ".join(cell).ljust(width) for cell in row).rstrip() for row in rows]
    return "\n".join([title(sheet, random), *with_fields_round(codes, sheet, random)])


def pasted_cells(sheet, random):
    between = random.choice(["\t", "\t\t"])
    codes = [between.join(map("\t".join, row)) for row in grid(sheet, random.choice([1, 2, 3]))]
    return "\n".join([f"Name\t{sheet.name}", *codes, *pairs(sheet.fields, "\t"), *gear(sheet, random)])


def forum(sheet, random):
    heading = random.choice(["[b]{}[/b]", "[size=150][b]{}[/b][/size]", "[b]Name:[/b] {}", "[h2]{}[/h2]"])
    lines = with_fields_round(attribute_lines(sheet, "[b]{}[/b]"), sheet, random)
    body = random.choice(["{}", "[spoiler]\n{}\n[/spoiler]", "[quote]{}[/quote]"]).format("\n".join(lines))
    return f"{heading.format(sheet.name)}\n{body}"


def discord(sheet, random):
    heading = random.choice(["# {}", "## {}", "**{}**", "__**{}**__"]).format(sheet.name)
    if random.random() < 0.3:
        return "\n".join([heading, "```", *with_fields_round(attribute_lines(sheet), sheet, random), "```"])
    opening = random.choice(["", "> ", "- "])
    lines = with_fields_round(attribute_lines(sheet, "**{}**"), sheet, random)
    return "\n".join([heading, *(opening + line for line in lines)])


LAYOUTS = [paragraph, one_to_a_line, wrapped_lines, skills_apart, spaced_columns, pasted_cells, forum, discord]
