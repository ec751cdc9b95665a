"""The words of a typed roll."""

from core.glossary import Glossary

BANDS = Glossary("""
easy | facile | einfach, leicht | fácil
moderate | moyen, moyenne, modéré, modérée | mittel, mittelschwer, moderat | moderada, moderado
difficult | difficile | schwer, schwierig | difícil
heroic | héroïque | heroisch, heldenhaft | heroica, heroico
legendary | légendaire | legendär | legendaria, legendario
""")

ROLLS = Glossary("""
against | contre | gegen | contra
difficulty | difficulté | Schwierigkeit, Schwierigkeitsgrad | dificultad
of | de | von | de
very | très | sehr | muy
average | normale | durchschnittlich | medio
need | il faut, seuil, FD, SD, ND | brauche, Mindestwurf, MW, SG, SW, gg | necesito, dif, CD
average difficulty | difficulté normale | | dificultad media
please | svp, stp | bitte | por favor, porfa
plus | | | más
minus | moins | weniger | menos
hard | dur | | duro
armed | | bewaffnet, gepanzert, verletzt, verwundet, bewacht

only for me | que pour moi, rien que pour moi, seulement pour moi, juste pour moi, pour moi seul, pour moi seulement
only for me | | nur für mich | solo para mí
only me | seulement moi, moi seul, moi seulement | nur ich | solo yo
me | moi, pour moi | ich, für mich | yo, para mí
gm | MJ, maître du jeu, maître de jeu | Spielleiter, Spielleitung, Meister | director de juego, el máster, al máster
dm | meneur | SL | DJ, director, narrador, DM
to the | au, pour le, pour, visible par le, visible du
to the | | an den, an die, an, für den, für die, für | al, para el, para, el
only | seulement, uniquement, juste, seul, only | nur | solo, solamente
blind roll | jet aveugle, jet à l'aveugle | Blindwurf, blinder Wurf, blind würfeln | tirada ciega, tirada a ciegas
blind | à l'aveugle, en aveugle, aveugle | | a ciegas
secret roll | jet secret, jet caché, jet privé | geheimer Wurf, verdeckter Wurf, Geheimwurf, verdeckt würfeln
secret roll | | geheim würfeln | tirada secreta, tirada oculta, tirada privada
secretly | secrètement, en secret, en privé | insgeheim, im Geheimen | secretamente, en secreto, en privado
secretly | en MP, dé caché, dés cachés, résultat caché | nicht öffentlich, per PN | en oculto, por privado, por MD
secretly | sans que les autres voient, ne pas montrer aux autres | nicht für die anderen | resultado oculto
secretly | | | que no lo vean los demás
screen | derrière l'écran, derrière le paravent, en cachette | hinter dem Schirm, flüstern | a escondidas, susurro
screen | | hinter dem Sichtschirm | tras la pantalla, detrás de la pantalla
private | | privat
visibility | visibilité | Sichtbarkeit | visibilidad
secret | | geheim, geheime, geheimer, verdeckt, verdeckte, verdeckter, heimlich, heimliche
hidden | secrète, caché, cachée, privé, privée, masqué, confidentiel
hidden | | versteckt | secreto, secreta, oculto, oculta, privado, privada
spend | avec, dépense, dépenser, utilise, utiliser, en dépensant | mit, nutze | con, gasto, gastar, gastando, usando
a | un, une, mon | ein, einem, einen, meinem | un, una, mi
fate point | point de destin, points de destin, point de Force, points de Force | Schicksalspunkt, Schicksalspunkte
fate point | | Machtpunkt, Machtpunkte | punto de destino, puntos de destino, punto de Fuerza, puntos de Fuerza
fate point | | | punto de la Fuerza
fate | destin, PF | Schicksal, Macht | destino, PF
character point | point de personnage, points de personnage, point de perso, point de héros
character point | | Charakterpunkt, Charakterpunkte
character point | | Heldenpunkt | punto de personaje, puntos de personaje, punto de héroe
cp | PP | | PP
wild die | dé joker, dé libre, dé sauvage
wild die | | Wildwürfel, wilden Würfel, Jokerwürfel, Schicksalswürfel | dado salvaje, dado comodín
wild | joker | Joker | comodín
without | sans, sans le, pas de | ohne, ohne den, kein, keinen | sin, sin el
with | avec, avec le | mit, mit dem | con, con el
actions | | Aktionen, Aktion, Handlungen | acciones, acción
second | deuxième, seconde, 2e, 2ème | zweite | segunda
sorted | triés, trié, triées | sortiert | ordenados, ordenadas, ordenado
times | fois | mal | veces

the | le, la, les, un, une, du, ce, cette, leur, votre, est, pas, trop | der, das, dem, ein, eine, einen, ist, nicht, zu
the | passage, tiroir, compartiment, couloir, escalier | bleibt, bleiben, streng | el, los, las, una, del, es
roll | jet | Wurf, Probe | tirada, prueba
""")
"""After a band, one of `armed` makes it an adverb.

`phrases` says how sure each is. The words of `dm`, `screen`, `fate` and `cp` may be a label's, so they count only on
their own.
"""

NUMERALS = Glossary("""
one | un | eins | uno
two | deux | zwei | dos
three | trois | drei | tres
four | quatre | vier | cuatro
five | cinq | fünf | cinco
six | six | sechs | seis
seven | sept | sieben | siete
eight | huit | acht | ocho
nine | neuf | neun | nueve
ten | dix | zehn | diez
eleven | onze | elf | once
twelve | douze | zwölf | doce
thirteen | treize | dreizehn | trece
fourteen | quatorze | vierzehn | catorce
fifteen | quinze | fünfzehn | quince
sixteen | seize | sechzehn | dieciséis
seventeen | | siebzehn | diecisiete
eighteen | | achtzehn | dieciocho
nineteen | | neunzehn | diecinueve
twenty | vingt | zwanzig | veinte
twenty-five | | fünfundzwanzig | veinticinco
thirty | trente | dreißig | treinta
forty | quarante | vierzig | cuarenta
fifty | cinquante | fünfzig | cincuenta
""")
NUMERAL_VALUES = (*range(1, 21), 25, 30, 40, 50)
"""The number of each row above."""
