"""More ways to lay out one sheet, written without sight of the reader."""

import textwrap

from tests.typist.layouts import gear, pairs, title


def markdown_table(sheet, random):
    """A Reddit post, with a row for each attribute."""
    edge, between = random.choice([("| {} |", " | "), ("|{}|", "|"), ("{}", " | ")])
    rule, bold, empty = random.choice(["---", ":--"]), random.choice(["{}", "**{}**"]), random.choice(["", "-"])

    def table(heads, rows):
        return "\n".join(edge.format(between.join(row)) for row in [heads, [rule] * len(heads), *rows])

    rows = [(bold.format(one.name), one.code, ", ".join(pairs(one.skills)) or empty) for one in sheet.attributes]
    parts = [random.choice(["# {}", "**{}**", "**Name:** {}"]).format(sheet.name)]
    parts.append(table(["Attribute", random.choice(["Dice", "Code", "Rating"]), "Skills"], rows))
    parts += [f"**{name}:** {value}" for name, value in sheet.fields.items()]
    if sheet.weapons:
        parts.append(table(["Weapon", "Damage"], sheet.weapons.items()))
    return "\n\n".join(parts)


def wiki_page(sheet, random):
    """The source of a page on a campaign wiki."""
    heading = random.choice(["== {} ==", "=={}=="])
    lines = [random.choice(["= {} =", "'''Name:''' {}"]).format(sheet.name)]
    lines += [f"* '''{name}:''' {value}" for name, value in sheet.fields.items()]
    lines += ["", heading.format(random.choice(["Attributes and Skills", "Stats"]))]
    for one in sheet.attributes:
        lines += [f"* '''{one.name}''' {one.code}", *(f"** {pair}" for pair in pairs(one.skills))]
    if sheet.weapons:
        lines += ["", heading.format("Weapons")]
        lines += [f"* [[{name.title()}]] ({code} damage)" for name, code in sheet.weapons.items()]
    return "\n".join(lines)


def shared_document(sheet, random):
    """A Google Doc saved as text, with headings and nested bullets."""
    outer, inner = random.choice([("* ", "   * "), ("● ", "    ○ "), ("•\t", "\to\t")])
    between = random.choice([": ", " - ", " \N{EN DASH} "])
    codes = [random.choice(["Attributes & Skills", "Stats"])]
    for one in sheet.attributes:
        codes.append(f"{outer}{one.name}{between}{one.code}")
        codes += [f"{inner}{name.title()}{between}{code}" for name, code in one.skills.items()]
    details = [random.choice(["Details", "Other"]), *(outer + pair for pair in pairs(sheet.fields, between))]
    sections = random.sample([codes, details], 2)
    if sheet.weapons:
        weapons = [f"{outer}{name.title()}{between}{code} damage" for name, code in sheet.weapons.items()]
        sections.append([random.choice(["Weapons", "Equipment"]), *weapons])
    heading = random.choice(["{}", "Character Name: {}"]).format(sheet.name)
    return "\n\n".join([heading, *map("\n".join, sections)])


def printed_book(sheet, random):
    """An entry copied from a narrow column of a sourcebook."""
    width = random.randint(38, 60)
    lines = [title(sheet, random), f"Type: {random.choice(['Smuggler', 'Bounty Hunter', 'Scout'])}"]
    for one in sheet.attributes:
        skills = ", ".join(sorted(pairs(one.skills)))
        lines += [f"{one.name.upper()} {one.code}", skills[:1].upper() + skills[1:]]
    lines += pairs(sheet.fields, ": ")
    weapons = [f"{name} ({code})" for name, code in sheet.weapons.items()]
    lines.append("Equipment: " + ", ".join(["Travel clothes", *weapons, "backpack", "250 credits"]))
    lines.append("Capsule: A drifter who has worked the border towns for 12 years, and owes money in most of them.")
    return "\n".join(part for line in lines for part in textwrap.wrap(line, width, break_on_hyphens=False))


def spreadsheet(sheet, random):
    """A sheet with a header row, pasted or saved as CSV."""
    between, repeats = random.choice([",", "\t"]), random.random() < 0.5
    rows = [("Name", sheet.name, ""), *((name, value, "") for name, value in sheet.fields.items())]
    rows += [("", "", ""), ("Attribute", "Skill", "Dice")]
    for one in sheet.attributes:
        rows.append((one.name, "", one.code))
        rows += [(one.name if repeats else "", name.title(), code) for name, code in one.skills.items()]
    if sheet.weapons:
        rows += [("", "", ""), ("Weapon", "Damage", "")]
        rows += [(name.title(), code, "") for name, code in sheet.weapons.items()]
    return "\n".join(map(between.join, rows))


def phone(sheet, random):
    """Lower case and few marks, but for the capital that the keyboard puts at the start of a line."""
    form = random.choice(["{} ({})", "{} - {}", "{}, {}"])
    lines = []
    for one in sheet.attributes:
        code = f"{one.name} {one.code}"
        lines.append(form.format(code, ", ".join(pairs(one.skills))) if one.skills else code)
    counts_first = random.random() < 0.5
    fields = [
        f"{value} {name}" if counts_first and name.endswith("Points") else f"{name} {value}"
        for name, value in sheet.fields.items()
    ]
    lines += random.choice([fields, [", ".join(fields)]])
    lines += [f"{name} {code} {random.choice(['dmg', 'damage'])}" for name, code in sheet.weapons.items()]
    case = random.choice([str.lower, str.capitalize])
    return "\n".join([random.choice(["{}", "Name {}", "Name: {}"]).format(sheet.name), *map(case, lines)])


def filled_form(sheet, random):
    """The form that a play-by-post game asks its players to fill in, with its questions in any order."""
    head = [f"{random.choice(['Character', 'Character Name', 'Name'])}: {sheet.name}", "Player: Sam"]
    random.shuffle(head)
    about = ["Age: 34", "Height: 1.8 m", "Appearance: Tall, with a grey coat.", *pairs(sheet.fields, ": ")]
    random.shuffle(about)
    form = random.choice(["{0} ({1}): {2}", "{0}: {2} ({1})", "{0}: {2}"])
    codes = ["Attributes:", *(f"{one.name}: {one.code}" for one in sheet.attributes), "", "Skills:"]
    skills = [
        form.format(name.title(), one.name, code) for one in sheet.attributes for name, code in one.skills.items()
    ]
    sections = [codes + (skills or ["None yet"]), gear(sheet, random), ["Background: Left home young, never wrote."]]
    random.shuffle(sections)
    return "\n\n".join("\n".join(lines) for lines in [head + about, *sections] if lines)


def text_file(sheet, random):
    """A plain text sheet, with ruled headings and the codes lined up."""
    width, fill, rule = random.randint(24, 34), random.choice([".", ".", " ", "_"]), random.choice(["=", "-"])

    def heading(words):
        return [words, rule * len(words)]

    def row(name, value):
        return f"{name} ".ljust(width, fill) + f" {value}"

    lines = [*heading(title(sheet, random)), ""]
    for one in sheet.attributes:
        lines += [row(one.name.upper(), one.code), *(row(f"  {name}", code) for name, code in one.skills.items()), ""]
    lines += [row(name, value) for name, value in sheet.fields.items()]
    if sheet.weapons:
        lines += ["", *heading("WEAPONS"), *(row(name.title(), code) for name, code in sheet.weapons.items())]
    return "\n".join(lines)


LAYOUTS = [markdown_table, wiki_page, shared_document, printed_book, spreadsheet, phone, filled_form, text_file]
