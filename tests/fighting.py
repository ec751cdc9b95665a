"""A fight to test in: Kira and Tam against whomever a test adds."""

KIRA = """Name: Kira
Agility 2D: firearms 4D, dodge 3D
Strength 2D: stamina 3D
Perception 1D
Technical 2D: medicine 4D
Weapons: blaster pistol (damage 3D, energy, skill firearms)
Character Points: 5
Fate Points: 1
Body Points: 20"""
TAM = """Name: Tam
Agility 2D
Strength 2D
Perception 1D
Weapons: sling (damage 2D); club (damage +1D)
Armor: vest (+1D physical, +1 energy, worn)
Body Points: 20"""
THUG = """Name: Thug
Agility 2D: firearms 3D
Strength 2D
Perception 1D
Weapons: zip gun (damage 2D, skill firearms)
Armor: padded jerkin (+1, worn)
Body Points: 17"""

TEN_MINUTES = (1,) * 10  # the dice of passing out


async def start_fight(table, thugs=2, **options):
    """Return the tracker. The order is Kira, Tam, and then the thugs."""
    gm = table.gm
    await gm.press(await gm.submit(await gm.slash("character import"), text=THUG), "Save as foes")
    tracker = await gm.slash("fight start")
    for player, text, initiative in ((table.kira, KIRA, 5), (table.tam, TAM, 4)):
        await player.import_sheet(text)
        await player.press(tracker, "Join", initiative)
    return await gm.slash("fight add", name="Thug", count=thugs, dice="2", **options)


async def wound(table, target, level):
    return await table.gm.slash("fight set", name=target, wounds=level)


def lists_of(form):
    """Return each list in a modal, as its labels."""
    boxes = [row["component"] for row in form.modal["components"]]
    return {box["custom_id"]: [option["label"] for option in box.get("options", ())] for box in boxes}
