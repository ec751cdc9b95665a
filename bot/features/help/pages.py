"""The pages of /help, which follow the channel's rules."""

from typing import NamedTuple

from bot.messages.text import joined
from bot.messages.words import choice_name, tr
from bot.model.requester import Requester
from bot.ui.rules import DEFENCES, wild_die_rule
from core import Rules
from core.d6.rules import FLAT_POINT

FIRST_PAGE = ""
_DICE_TOPICS = ("dice", "odds", "points", "secrets", "gm", "privacy")
TOPICS = (*_DICE_TOPICS, "characters", "fights", "combat", "healing", "campaigns", "powers", "vehicles")


class Page(NamedTuple):
    title: str
    lines: list[object]  # one that does not apply is empty

    @property
    def text(self) -> str:
        return joined(f"## {self.title}", *self.lines, by="\n")


def pages(requester: Requester) -> dict[str, Page]:
    """Return each page by its topic, in the reader's language."""
    if requester.is_dice_only:
        return _dice_pages(requester.rules, has_sheets=False)
    return _dice_pages(requester.rules, has_sheets=True) | _sheet_pages(requester.rules)


def _dice_pages(rules: Rules, *, has_sheets: bool) -> dict[str, Page]:
    one = {"choose": "12? (18)", "cancel": "12?", "complication": "18?", "ignore": ""}[rules.wild_one]
    topics = ", ".join(map(choice_name, TOPICS if has_sheets else _DICE_TOPICS))
    return {
        FIRST_PAGE: Page(
            tr("Rolling dice"),
            [
                tr("`/roll 4D+2` · four six-sided dice, plus two"),
                tr("`/roll 4D+2 vs 15 pick the lock` · with a difficulty and a label"),
                has_sheets and tr("`/roll dodge` · a skill, once `/character new` has made you a sheet"),
                tr("`/simplify 7D` · shortcuts for a big code; `/table` lists them all"),
                tr("`/odds 4D+2` · your chances"),
                rules.wild_die and "\n" + tr("One die is the **Wild Die**: {rule}.", rule=wild_die_rule(rules)),
                rules.wild_die
                and joined(tr("💥 `17!` had a wild 6"), one and tr("⚠️ `{total}` had a wild 1", total=one)),
                "\n" + tr("More with `/help`: {topics}.", topics=topics),
            ],
        ),
        "dice": Page(
            tr("Any dice"),
            [
                tr("`4D+2-1D` · a die code; `4d6+2` names its faces, so it is plain dice"),
                tr("`/roll 5D vs 4D` · both sides of an opposed roll"),
                tr("`/roll She leaps [[4D+2]] and lands` · inside a post; or **Roll this** in a message's Apps menu"),
                tr("`3#4D` · three rolls, or `3#4D sorted`; `4D; 2d6` · two different ones"),
                tr("`4d6kh3`, `2d20kl` · keep the highest or lowest; `dh` and `dl` drop"),
                tr("`3d6!` · explode; `2d6ro1` · re-roll once; `2d6rr1` · until it stops"),
                tr("`8d6cs>=5` · count successes; `d%`, `4dF` · percentile, Fudge"),
                tr("`6DL vs 3` · D6 Legend, which counts successes"),
                tr("`floor((2d6+1)/2)` · also `ceil`, `round` and `abs`"),
                tr("`2d6[fire]+1d4[cold] # any label` · tags and a label"),
            ],
        ),
        "odds": Page(
            tr("Odds"),
            [
                tr("`/odds 4D+2` · the chance at each difficulty, and a fair one"),
                tr("`/odds 4D+2 vs 15` · one chance, and what one more die would buy"),
                tr("`/odds 4D+2 vs 3D` · an opposed roll"),
                has_sheets and tr("`/odds 5D damage: 4D resistance: 3D` · a whole attack; or give a `target`"),
                has_sheets and tr("`/luck` · your real dice against fair ones"),
            ],
        ),
        "points": Page(
            tr("Points and actions"),
            [
                rules.most_points and _character_point(rules),
                rules.fate_name != "none" and _fate_point(rules),
                tr("`/roll 4D+2 actions: 2` · each action after the first costs 1D"),
                has_sheets and tr("Points come off your sheet, if it counts them."),
            ],
        ),
        "secrets": Page(
            tr("Secret rolls"),
            [
                tr("`/roll 4D visibility: me` · only you"),
                tr("`/roll 4D visibility: gm` · you and the GM"),
                tr("`/roll 4D visibility: blind` · the GM alone"),
                tr("**Peek** shows it privately, and **Reveal** shows everyone."),
            ],
        ),
        "gm": Page(
            tr("Running the table"),
            [
                tr("`/rules set gm: @you` · name the GM; `preset` and the switches set house rules"),
                has_sheets and tr("`/call search vs 15` · everyone rolls, in one message"),
                has_sheets and tr("`/call search hidden: True` · verdicts wait for **Reveal**"),
                has_sheets and tr("`/roll dodge as: Guard` · roll from another of your sheets"),
                has_sheets
                and tr(
                    "`/rules set apply: auto ping: True` · for play by post: hits on foes land, and people are told"
                ),
                tr("`/rules set language: fr` · the bot's language; also `de`, `es`, `en` or `auto`"),
                has_sheets and tr("`/history` · this channel's rolls"),
            ],
        ),
        "privacy": Page(
            tr("Privacy"),
            [
                tr("The bot keeps your rolls for a while."),
                has_sheets and tr("It keeps your sheets until you delete them."),
                tr("It reads no message but one on which someone picks **Roll this** or **Import this**."),
                tr("`/privacy export` · everything about you, as a file"),
                tr("`/privacy forget` · delete it all"),
            ],
        ),
    }


def _sheet_pages(rules: Rules) -> dict[str, Page]:
    return {
        "characters": Page(
            tr("Character sheets"),
            [
                tr("`/character new Kira` · a ready-made character to change as you like"),
                tr("`/character import` · paste a stat block, or add a `file`"),
                tr("`/roll dodge`, `/roll search+1D vs 15` · roll a skill by name"),
                tr("`/character set dodge 4D+1` · also Character Points, Wounds, Credits, or any roll to save"),
                tr("`/character weapon axe +2D`, `/character armor vest +1D` · gear"),
                tr("`/character weapon pistol 4D ammo: 6` · each attack takes a shot"),
                tr("`/character improve dodge` · what the next pip of a skill costs, and what it buys"),
                tr(
                    "`/character use` · pick the sheet for this channel; "
                    "also `show`, `edit`, `list`, `export`, `delete`"
                ),
            ],
        ),
        "fights": Page(
            tr("Fights"),
            [
                tr("`/fight start` · players press **Join**; **Next** ends a turn"),
                tr("`/fight add Street Thug count: 4 together: True` · stock foes, with one turn between them"),
                tr("`/fight add Guard dice: 2D resistance: 3D` · anyone else"),
                tr("`/fight set Guard condition: dazzled -1D rounds: 2` · also wounds, body and initiative"),
                tr("`/roll dodge as: Guard 2` · from your sheet named Guard, less that guard's wounds"),
                tr("`/fight odds foes: 4 Street Thug` · the party's chance to win, for the GM alone"),
                tr("`/fight add Hired Gun hidden: True` · an ambush; **Wait** puts a turn off to the round's end"),
                tr("`/fight show` · a fresh tracker; `/fight end`"),
                tr("`/undo` · take back a mistake; **Back** on the tracker goes back a turn"),
            ],
        ),
        "combat": Page(
            tr("Combat"),
            [
                tr("`/attack Street Thug 2` · to hit, damage and resistance on one card; then **Apply**"),
                tr("`/attack Street Thug 2 range: medium cover: half actions: 2` · also `stun`, `bonus` and `fate`"),
                tr("`/attack ogre skill: 4D+1 weapon: 5D` · with no sheet"),
                joined("`/defend`", DEFENCES[rules.defense]),
                tr(
                    "`/attack Kira, Tam as: Street Thug` · a group takes the targets in turn; "
                    "`option: all-out`, `trip` or `head`"
                ),
                tr("`/damage 5D/4D/3D target: Street Thug 1, 2 / 3 / 4` · a blast over three zones, and each resists"),
                tr("On the tracker, **Attack** and **Dodge** need no typing."),
            ],
        ),
        "vehicles": Page(
            tr("Vehicles"),
            [
                tr("`/character import` · paste a name, then `Toughness 4D, Maneuverability 1D, Shields 1D, Scale 6D`"),
                tr("Its next line is `Weapons: laser (damage 5D, fire control 2D, skill gunnery)`"),
                tr("`/fight board Gannet` · go aboard your own, a friend's or a stock one; `none` takes you off"),
                tr("Aboard, **Attack** fires its weapons, and **Dodge** flies it"),
                tr("**Passengers** · after a hit, everyone aboard resists their share"),
                tr("`/heal Gannet` · repair one level of damage"),
            ],
        ),
        "healing": Page(
            tr("Healing"),
            [
                tr("`/heal Kira` · your medicine against her wound; she or the GM presses **Apply**"),
                tr("`/heal Kira rest: True` · natural healing, on her own Physique"),
                tr("**Stay conscious** and **Hold on** appear on the tracker when someone needs them."),
            ],
        ),
        "powers": Page(
            tr("Effects and powers"),
            [
                tr("`/effect blessed value: +2D to: resistance` · also `on` someone else, and `rounds`"),
                tr("`/effect blessed remove: True` · or press **Drop**"),
                tr("`/character power Ember Dart roll: conjuration vs 11 damage: 4D aim: marksmanship`"),
                tr("`/character power Ward roll: favor vs 9 effect: +2D to resistance for 8 rounds`"),
                tr("`/cast Ember Dart target: Street Thug 2` · one card; `/odds Ember Dart` · its chance"),
                tr("`/character import` · paste spells or Force powers as a book lists them"),
            ],
        ),
        "campaigns": Page(
            tr("Campaigns"),
            [
                tr(
                    "`/campaign start Long Dark` · "
                    "players press **Join**, which lets its GMs read and change that sheet"
                ),
                tr("`/party` · everyone's wounds and points"),
                tr("`/award points: 4`, `/award item: silver amount: 120` · to each of the party, or to `who`"),
                tr("`/campaign link` · add this channel; `/campaign gm` · add a GM"),
                tr("`/character import` · **Save as foes** shares them with every GM"),
                tr("`/campaign log` · every change to the party, and who made it"),
            ],
        ),
    }


def _character_point(rules: Rules) -> str:
    if rules.point == "flat":
        return tr(
            "**Character Point** · press it after your roll: it adds {bonus}, up to {most} on a roll",
            bonus=FLAT_POINT,
            most=rules.most_points,
        )
    return tr(
        "**Character Point** · press it after your roll: it adds an exploding die, up to {most} on a roll",
        most=rules.most_points,
    )


def _fate_point(rules: Rules) -> str:
    if rules.fate_name == "Force Point":
        return tr("`/roll 4D+2 fate: True` · a **Force Point** makes it 8D+4")
    return tr("`/roll 4D+2 fate: True` · a **Fate Point** makes it 8D+4")
