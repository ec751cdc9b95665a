"""The words that are typed to change a sheet or a fighter."""

from core.glossary import Glossary

WOUNDS = Glossary("""
unhurt | indemne, aucun, aucune | unverletzt, keine, ohne | ileso, ilesa, ninguno, ninguna
stunned | sonné, sonnée | benommen | aturdido, aturdida
wounded | blessé, blessée | verwundet | herido, herida
severely wounded | gravement blessé, gravement blessée | schwer verwundet | muy herido, muy herida
incapacitated | neutralisé, neutralisée | außer Gefecht | incapacitado, incapacitada
mortally wounded | mortellement blessé, mortellement blessée | tödlich verwundet
mortally wounded | | | mortalmente herido, mortalmente herida
dead | mort, morte | tot | muerto, muerta
""")

VEHICLE_DAMAGE = Glossary("""
very light | très légers, très léger | sehr leicht | muy leves, muy leve, muy ligeros
light | légers, léger | leicht | leves, leve, ligeros
heavy | lourds, lourd | schwer | graves, grave
severe | sévères, sévère | sehr schwer | muy graves, muy grave, severos
destroyed | détruit, détruite | zerstört | destruido, destruida
""")

MARKERS = Glossary("""
crouching | accroupi, accroupie | geduckt, hockend | agachado, agachada
grabbed | agrippé, agrippée, saisi | gepackt, festgehalten | agarrado, agarrada
parry at range | parade à distance | Parade auf Distanz | parada a distancia
prone | à terre, au sol | liegend, am Boden | derribado, derribada, en el suelo
pushed | poussé, repoussé | gestoßen | empujado, empujada
tackled | plaqué, plaquée | umgerissen | placado, placada
tripped | déséquilibré, déséquilibrée | aus dem Tritt | zancadilleado, zancadilleada
""")

TYPED = Glossary("""
none | aucun, aucune | keine, kein, keiner, keinen, keins, ohne | ninguno, ninguna
remove | supprimer, retirer | löschen, entfernen | borrar, eliminar, quitar
no | non, pas, plus, sans | nicht, nicht mehr, kein, ohne | sin, ya no
to | à, au, aux, en, sur | auf, zu, zum, zur | al, a, en
the | la, le, les | den, die, das | la, el, las, los
for | pendant, pour | für | durante, por
rounds | tour, tours | Runde, Runden | asalto, asaltos, ronda, rondas, turno, turnos
minutes | minute, minutes | Minute, Minuten | minuto, minutos
until the next roll | jusqu'au prochain jet | bis zum nächsten Wurf | hasta la próxima tirada
until the next turn | jusqu'au prochain tour | bis zum nächsten Zug | hasta el próximo turno
bare hands | mains nues, à mains nues, poings
bare hands | | bloße Hände, waffenlos, unbewaffnet, Fäuste | sin armas, desarmado, puños
actions | | Aktionen | acciones
damage | dégâts, dommages | Schaden | daño
resistance | résistance, armure | Rüstung | armadura
resistance | | Widerstand | resistencia
""")
"""The words that remove something, and those of an effect or an attack."""
