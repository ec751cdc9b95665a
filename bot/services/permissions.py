"""Who may read or change what. Every such decision is made here."""

from collections.abc import Collection, Sequence

from bot.model.errors import Gone, Refused
from bot.model.house import SERVER, Campaign, Mention, house_of
from bot.model.ids import CampaignId, Owner, Scope, UserId
from bot.model.requester import Requester
from bot.model.rolls import StoredRoll
from bot.model.sheets import Listed
from bot.services.transaction import Transaction
from bot.storage import sheets
from bot.storage.journal.steps import Step
from core.combat import engine
from core.combat.records import Actor, ActorId, Care, Fighter, Outcome
from core.words import Sentence, say

_SECRETS = {
    "me": say("That roll is secret: only the roller can see it."),
    "gm": say("That roll is secret: only the roller and the GM can see it."),
    "blind": say("That roll is secret: only the GM can see it."),
}


def is_gm(requester: Requester, began_by: UserId | None = None) -> bool:
    """Return whether this is the GM. In a DM, that is whoever began the roll, call or fight."""
    if not requester.in_server:
        return began_by in (None, requester.user)
    if runs(requester, requester.campaign):
        return True
    if requester.house.gm:
        return _answers_to(requester, requester.house.gm)
    return requester.manages_server and not requester.campaign


def runs(requester: Requester, campaign: Campaign | None) -> bool:
    """Return whether this is one of a campaign's own GMs. Only they reach its party's sheets and its foes."""
    return campaign is not None and requester.user in campaign.gms


def require_running(requester: Requester, campaign: Campaign, refusal: Sentence | None = None) -> None:
    if not runs(requester, campaign):
        raise _naming_gms(requester, refusal or say("Only a GM of {name} can do that.", name=campaign.name), campaign)


def require_running_or_manager(requester: Requester, campaign: Campaign) -> None:
    if not requester.manages_server:
        refusal = say("Only a GM of {name}, or someone with Manage Server, can do that.", name=campaign.name)
        require_running(requester, campaign, refusal)


def require_log_reader(requester: Requester, campaign: Campaign, party: Collection[Listed]) -> None:
    if not runs(requester, campaign) and all(sheet.owner != requester.user for sheet in party):
        refusal = say(
            "Only the GMs and the party of {name} can read its log. `/party` lets you join.", name=campaign.name
        )
        raise _naming_gms(requester, refusal, campaign)


def require_gm(requester: Requester, refusal: Sentence, began_by: UserId | None = None) -> None:
    """Refuse anyone but the GM with this sentence, and say who that is."""
    if is_gm(requester, began_by):
        return
    if not requester.in_server:
        raise Refused(refusal).adding(say("In a DM, that is whoever began this."))
    if requester.campaign and not requester.house.gm:
        raise _naming_gms(requester, refusal, requester.campaign)
    if requester.house.gm:
        raise Refused(refusal).adding(say("The GM here is {gm}.", gm=requester.house.gm))
    raise Refused(refusal).adding(say("That is anyone with Manage Server, until `/rules set gm` names someone."))


def require_keeper(requester: Requester, scope: Scope) -> None:
    """Refuse whoever may not say what holds in a scope. One channel's GM has no say over the server."""
    if not requester.in_server or requester.manages_server:
        return
    if requester.campaign and scope == requester.campaign.id:
        require_running_or_manager(requester, requester.campaign)
    elif scope != SERVER:
        if not is_gm(requester):
            raise Refused("Only this channel's GM, or someone with Manage Server, can do that.")
    elif not runs(requester, requester.place.campaign_of(SERVER)):
        gm = house_of(requester.place).gm
        if not (gm and _answers_to(requester, gm)):
            raise Refused("Only this server's GM, or someone with Manage Server, can do that.")


def may_see(requester: Requester, roll: StoredRoll) -> bool:
    if roll.is_open:
        return True
    if roll.user == requester.user and roll.ask.visibility != "blind":
        return True
    return roll.ask.visibility != "me" and is_gm(requester, roll.user)


def require_sight(requester: Requester, roll: StoredRoll) -> None:
    if not may_see(requester, roll):
        raise Refused(_SECRETS[roll.ask.visibility])


def may_rule(requester: Requester, roll: StoredRoll) -> bool:
    """Return whether this person decides a roll's wild 1. On a roll that no GM can see, its roller does."""
    return (
        roll.user == requester.user if roll.ask.visibility == "me" and not roll.is_open else is_gm(requester, roll.user)
    )


def require_ruler(requester: Requester, roll: StoredRoll) -> None:
    if not may_rule(requester, roll):
        require_gm(requester, say("Only the GM can rule on a wild 1."), roll.user)


def owns(requester: Requester, owner: Owner | None, *, is_foe: bool = False) -> bool:
    """Return whether a sheet or a fighter is this person's. A campaign's GMs share its foes, and any in its fights."""
    if owner == requester.user:
        return True
    return (
        requester.campaign is not None
        and runs(requester, requester.campaign)
        and (is_foe or owner == requester.campaign.id)
    )


def campaign_run(tx: Transaction) -> CampaignId | None:
    """Return this channel's campaign, if this person is one of its GMs."""
    campaign = tx.requester.campaign
    return campaign.id if campaign and runs(tx.requester, campaign) else None


def party_run(tx: Transaction) -> list[Listed]:
    """Return the party, to its GMs alone."""
    campaign = campaign_run(tx)
    return sheets.listed_as_active(tx.db, [campaign]) if campaign else []


def plays(tx: Transaction, actor: Actor) -> bool:
    """Return whether an actor is this person's own, or a foe that a campaign's GMs share."""
    return owns(tx.requester, tx.scene_store.owner_of(actor), is_foe=actor.is_foe and isinstance(actor, Fighter))


def may_play(tx: Transaction, actor: Actor) -> bool:
    """Return whether this person may roll as an actor, spend their points, and read and change their sheet."""
    return plays(tx, actor) or bool(actor.key and any(listed.id == actor.key for listed in party_run(tx)))


def require_right_to_change(tx: Transaction, actor: Actor) -> None:
    """Refuse whoever may not change someone's wounds and effects."""
    fight = tx.scene_store.fight
    if fight and isinstance(actor, Fighter):
        if tx.scene_store.owner_of(actor) != tx.requester.user and not is_aboard(tx, actor):
            require_gm(tx.requester, say("Only the GM can change someone else's character."), fight.began_by)
    elif not may_play(tx, actor):
        raise Refused("Outside a fight, only the player of {name} or their party's GM can do that.", name=actor.name)
    elif actor.is_foe:
        raise Refused("{name} is a pattern for foes. `/fight add` makes one who can be hurt.", name=actor.name)


def may_change(tx: Transaction, actor: Actor) -> bool:
    try:
        require_right_to_change(tx, actor)
    except Refused:
        return False
    return True


def _is_the_gms_call(tx: Transaction, roll: StoredRoll, target: ActorId) -> bool:
    """Return whether this is the GM, settling a healing or what is left of a fight, which they may do for anyone."""
    is_care = isinstance(roll.exchange.outcomes[0], Care)
    return tx.requester.in_server and is_gm(tx.requester) and (is_care or bool(target.number))


def changeable_targets(tx: Transaction, roll: StoredRoll, outcomes: Sequence[Outcome]) -> set[ActorId]:
    """Return those of some targets that this person may change. Someone else's does not hold up their own."""
    if not roll.exchange.outcomes:
        raise Gone
    tx.scene_store.admit_all(roll.exchange.actors)
    is_care = isinstance(roll.exchange.outcomes[0], Care)
    is_own_card = tx.requester.house.customs.apply == "auto" and roll.user == tx.requester.user
    for_the_gm = {outcome.target for outcome in outcomes if engine.would_replace(tx.scene, outcome)}
    allowed = set()
    refusal = None
    for who in dict.fromkeys(outcome.target for outcome in outcomes):
        try:
            is_own_blow = is_own_card and who.is_foe and who not in for_the_gm
            target = tx.scene.find(who)
            if (
                target
                and not (is_own_blow and isinstance(target, Fighter) and not is_care)
                and not _is_the_gms_call(tx, roll, who)
            ):
                require_right_to_change(tx, target)
            allowed.add(who)  # of one who has left, the engine says so
        except Refused as error:
            refusal = refusal or error
    if refusal and not allowed:
        raise refusal
    return allowed


def require_payer(tx: Transaction, roll: StoredRoll, part: int) -> None:
    """Refuse anyone but the person who may spend points on one of a card's rolls."""
    named = roll.named(part)
    if named.result.request.is_other_side:
        raise Gone
    payer = tx.scene_store.find(named.whose)
    if payer and plays(tx, payer):
        return
    if named.is_passive:
        if named.whose.name:
            raise Refused("Only the player of {name} can spend a point on that roll.", name=named.whose.name)
        raise Refused("Only the player of the target can spend a point on that roll.")
    if roll.user != tx.requester.user:
        if any(blow.takes_points for blow in roll.exchange.blows):
            raise Refused("Only {name} can spend a point on this roll. Its target has **Resist**.", name=roll.who)
        raise Refused("Only {name} can spend a point on this roll.", name=roll.who)
    if payer and not may_play(tx, payer):
        raise Refused("{name} has left the party, so only their player can spend their points.", name=payer.name)


def may_read(tx: Transaction, actor: Actor) -> bool:
    """Return whether this person may know an actor's codes."""
    if not (actor.key or isinstance(actor, Fighter)):  # they are only a name
        return True
    if may_play(tx, actor) or is_aboard(tx, actor):
        return True
    fight = tx.scene_store.fight
    return fight is not None and isinstance(actor, Fighter) and is_gm(tx.requester, fight.began_by)


def is_aboard(tx: Transaction, vehicle: Actor) -> bool:
    return any(plays(tx, one) for one in tx.scene.crew_of(vehicle))


def require_undoer(tx: Transaction, step: Step) -> None:
    """Refuse whoever may not take a step back. A player may undo their own bookkeeping, but never their luck."""
    requester = tx.requester
    summary = step.summary
    is_own = step.cause.user == requester.user
    if summary.is_for_its_maker and not is_own:
        raise Gone
    if not is_own and step.cause.where.channel not in (requester.where.channel, requester.where.parent):
        fight = tx.scene_store.fight
        if not (fight and fight.id == summary.fight):
            raise Gone
    if _require_keeper_of(tx, step):
        return
    fight = tx.scene_store.fight if requester.is_in_a_fight else None
    began_by = fight.began_by if fight else step.cause.user
    if step.cause.threw_dice or (step.roll and summary.has_dice):
        require_gm(requester, say("Only the GM can take back what threw dice."), began_by)
    elif not is_own:
        require_gm(requester, say("Only the GM can take back what someone else did."), began_by)
    if not summary.is_public:
        party = {listed.id for listed in party_run(tx)}
        in_reach = [sheet in party or owns(requester, owner) for sheet, owner in summary.sheets]
        has_spread = is_own and any(in_reach)  # as when a wound ends a power that is kept up on a friend
        if not (all(in_reach) or has_spread):
            raise Gone
        if not (is_own or summary.sheets or step.roll):  # such as which sheet they play
            raise Gone


def may_undo(tx: Transaction, step: Step) -> bool:
    try:
        require_undoer(tx, step)
    except (Gone, Refused):
        return False
    return True


def _require_keeper_of(tx: Transaction, step: Step) -> bool:
    """Refuse whoever has no say over any campaign, award or rules that a step changed. Return whether it did."""
    requester = tx.requester
    for change in step.changes:
        if change.table == "campaigns":
            now = next((one for one in requester.place.campaigns if one.id == change.key["id"]), None)
            gms = now.gms if now else (change.old or {}).get("data.gms", ())
            if not (requester.manages_server or requester.user in gms):
                raise Refused("Only a GM of that campaign, or someone with Manage Server, can take that back.")
            return True
    if any(change.table == "awards" for change in step.changes):
        if not requester.campaign:
            raise Gone
        require_running(requester, requester.campaign)
        return True
    rules = [change for change in step.changes if change.table == "house_rules"]
    for change in rules:
        if step.cause.user != requester.user or change.new is not None:  # a reset may have unnamed its own maker
            require_keeper(requester, change.key["scope"])
    return bool(rules)


def _answers_to(requester: Requester, gm: Mention) -> bool:
    everyone = requester.where.place  # that role has its server's id
    return gm.id in (requester.user, everyone) or gm.id in requester.roles


def _naming_gms(requester: Requester, refusal: Sentence, campaign: Campaign) -> Refused:
    if not campaign.gms and requester.is_dice_only:
        return Refused(refusal)
    if not campaign.gms:
        return Refused(refusal).adding(say("It has no GM: someone with Manage Server names one with `/campaign gm`."))
    return Refused(refusal).adding(say("Ask {gms}.", gms=[campaign.mention(user) for user in campaign.gms]))
