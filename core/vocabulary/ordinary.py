"""Ordinary words that are one slip from an instruction, such as "blend" from "blind". They stay part of a label.

A word belongs here only if a player is likelier to mean it than to mistype the instruction. The words were
model-picked from the commonest in each language.
"""

from core.glossary import bare

_ENGLISH = """
a ache action ad am an and app as at ate auction auctions averaged averages bard bat be bead beak beam bean bear beast
beats beet belt bent best bet beta bind bland blend blinds blink blond boat brat caches cad cap caps card cod cop cops
cough cup cups dam date deed deeds destiny did die dig dim dimes din dip directors directory do doable doc dolls doubles
doubted dough drive duo ease east eat egg end face facial faction factions fade fail fake fame farce fare fat fated
fates faze feat fed feed feeds foes foil foils for force forced forces fore forge formal forte gag gal gate gem gig go
gum gym had hand hardy hare hark harm harp hate he heard heat heed herd heroics hoard hp i ice icy if in inch is it itch
lard late limes macho mad mail male mall malt man map mat mate maul maw max may meal meat media medic mediums men met
mil mild mimes mister mob mod modern mom mop mosque mow my narrator neat needy no nod of on ops pal pep pimple pip point
points polls pop price pride primate prime privy prize prove pup rate reed reeds repeal repeats repent rich ridden riff
roles roll rough sad sag sample saw seat secreted secrets seed seeds sew shard simpler simply sly so sod sow tan targets
ten the though thrive tides ties tiles time timed timer timers tin tires to tolls tome ton touch trivia trolls trough
twine up us verses vices wad ward we wed weed weeds weld whimper whisker whispers wield wilds will wilt wily wind xp
yacht yard ye you
bidden kate nate tate
"""
_FRENCH = """
aimes anormal aveugles bal basque beau blindé bois branche ça cacher cachet cas casque ce centre ces ci conte contrat
contrer crache de décret dessin destinée deuil dis dit dix dois doubler doyen du duc dure en es faite faute foi foie
foin fois fonce forcer forme fous fuis fâché fête hache hâte ici il je lâche le loi lois ma mai manque marque masquer
masques mec mener menteur mer mes mineur moderne modèle mois mon montre mot mou moyens ne nid nu os pois prie prise
priver rive roi rois sa sache se sel seul si soi sois sol sud ta tache tard te teneur tiges toi tomes tu un va vache val
vertus vif vis vois vos vu
"""
_GERMAN = """
acht aktien auktion berät bett bild blinde büro da dem dich dir dom einfache fache geben gegend gehen geister gleicht
harz im kittel lache lacht legen leiche licht mach mache machst machte mächte mag meiste meisten meistern meisters mich
mitte mitten mögen nacht neid rache regen reicht rolle rollt sache schier schwert schwerter segen seil sich tal tun um
und versteck wache wacht wald wegen weicht wilde wird wo
"""
_SPANISH = """
al cal centra coche contar culto decreto día dio directo doble dudo dura el fase fe juro lo mala malo mar más médico
medios medir mi mío muro norma normas ocultar peces puro rollo sal secretos sed su ti tomé ve voces ya
"""

ORDINARY_WORDS = frozenset(bare(_ENGLISH + _FRENCH + _GERMAN + _SPANISH).split())
"""Without their accents."""
