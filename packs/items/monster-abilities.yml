venomBite:
  name: { pt: Bote peçonhento, en: Venomous strike }
  description:
    pt: Dois furinhos, e um veneno simples.
    en: Two small holes, and a simple poison.
  icon: fangs
  system: { kind: unarmed, damage: { formula: 1d4, flat: 2 }, actions: 2, poison: { kind: simple } }

stings:
  name: { pt: Mil ferroadas, en: A thousand stings }
  description:
    pt: "Entram por qualquer fresta, e ardem: 1 de veneno por turno."
    en: "They find every gap, and they burn: 1 point of poison a turn."
  icon: stinger
  system:
    {
      kind: unarmed,
      against: fortitude,
      damage: { formula: 1d2, flat: 2, raw: true },
      poison: { kind: custom, amount: 1 },
    }

pounce:
  name: { pt: Pulo da onça, en: Pounce }
  description:
    pt: Vem de cima, de até 3 m, e deixa o alvo Caído.
    en: It comes from above, from up to 3 m away, and leaves the target Prone.
  icon: claws
  system: { kind: unarmed, damage: { formula: 2d6, flat: 4 }, cost: 3, actions: 2, range: 3 }
  effects:
    - { status: prone }

warCry:
  name: { pt: Brado de guerra, en: War cry }
  description:
    pt: Uma vez por luta, os aliados a até 10 m ganham +1 em Força e no dano por 2 turnos.
    en: Once a fight, allies within 10 m gain +1 Strength and +1 damage for 2 turns.
  icon: horn
  system: { use: support, cost: 5, range: 10, targets: null, uses: { max: 1 } }
  effects:
    - { turns: 2, add: { strength: 1, damageBonus: 1 } }

dustDevil:
  name: { pt: Redemoinho, en: Dust devil }
  description:
    pt: Doze metros dentro de um funil de poeira.
    en: Twelve metres inside a funnel of dust.
  icon: wind
  system: { use: movement, cost: 2, meters: 12 }

prank:
  name: { pt: Assobio, en: Whistle from nowhere }
  description:
    pt: O alvo olha para o lado errado, e fica Surpreso.
    en: The target looks the wrong way, and is Surprised.
  icon: note
  system: { kind: spiritual, against: mind, cost: 4, range: 8 }
  effects:
    - { status: surprised }

fireMane:
  name: { pt: Labareda, en: Blaze }
  description:
    pt: "Uma aura: quando o turno dela começa, os inimigos a até 2 m sofrem 1d4 de fogo."
    en: "An aura: as her turn starts, foes within 2 m take 1d4 of fire."
  icon: flame
  system: { use: passive }
  effects:
    - { on: bearer, each: { damage: 1d4, element: fire, radius: 2 } }

withering:
  name: { pt: Abraço seco, en: Withering embrace }
  description:
    pt: Bebe a água do corpo, e deixa o alvo Agarrado.
    en: It drinks the body’s water, and leaves the target Grappled.
  icon: claws
  system: { kind: unarmed, against: fortitude, damage: { formula: 1d6, flat: 2, raw: true }, cost: 2 }
  effects:
    - { status: grappled }

lullaby:
  name: { pt: Cantiga de ninar, en: Lullaby }
  description:
    pt: "O alvo cochila em pé: por 1 turno, fica Indefeso e perde uma ação."
    en: "The target dozes on its feet: for 1 turn it is Helpless, and loses an action."
  icon: moon
  system: { kind: spiritual, against: mind, cost: 8, range: 8 }
  effects:
    - { turns: 1, status: helpless, add: { extraActions: -1 } }

brew:
  name: { pt: Caldo do caldeirão, en: Cauldron splash }
  description:
    pt: Uma concha de veneno complexo, ainda fervendo.
    en: A ladle of complex poison, still boiling.
  icon: jar
  system:
    {
      kind: ranged,
      against: fortitude,
      damage: { formula: 1d4, flat: 1 },
      cost: 10,
      actions: 2,
      range: 4,
      poison: { kind: complex },
    }

sap:
  name: { pt: Seiva, en: Rising sap }
  description:
    pt: "A ferida fecha como casca de árvore: recupera 3 HP quando seu turno começa, enquanto estiver de pé."
    en: "A wound closes like bark: it regains 3 HP as its turn starts, for as long as it stands."
  icon: sprig
  system: { use: passive }
  effects:
    - { on: bearer, each: { healing: "3" } }

emberBreath:
  name: { pt: Bafo de brasa, en: Ember breath }
  description:
    pt: Duas vezes por luta, um cone de fogo de 4 m, que não escolhe lado. Quem escapa ainda sofre metade.
    en: Twice a fight, a cone of fire 4 m long, which spares neither side. Whoever gets away still takes half.
  icon: breath
  system:
    kind: ranged
    damage: { formula: 2d6, flat: 4, element: fire }
    halfOnMiss: true
    actions: 2
    area: { shape: cone, size: 4 }
    uses: { max: 2 }

crackedGem:
  name: { pt: Pedra rachada, en: Cracked gem }
  description:
    pt: "A segunda fase: com metade do HP ou menos, tem +2 no dano e, no combate 2d10, uma ação extra."
    en: "The second phase: at half HP or less, it has +2 damage and, in 2d10 combat, an extra action."
  icon: fury
  system: { use: passive }
  effects:
    - { on: bearer, atHalf: true, add: { damageBonus: 2, extraActions: 1 } }

deathRoll:
  name: { pt: Giro da morte, en: Death roll }
  description:
    pt: "Morde, gira e não larga: o alvo fica Agarrado."
    en: "It bites, rolls and holds on: the target is Grappled."
  icon: fangs
  scale: erigor
  system: { kind: unarmed, against: fortitude, damage: { formula: 5d6 + @strength, flat: 9 }, actions: 2 }
  effects:
    - { status: grappled }

tailSting:
  name: { pt: Aguilhão, en: Tail sting }
  description:
    pt: Vem por cima da cabeça, com um veneno complexo.
    en: It comes from overhead, with a complex poison.
  icon: stinger
  scale: erigor
  system: { kind: unarmed, damage: { formula: 2d6, flat: 4 }, actions: 2, range: 2, poison: { kind: complex } }

nightWeight:
  name: { pt: Peso no peito, en: Weight on the chest }
  description:
    pt: Ela se agacha sobre o alvo, que fica Sem ar por 3 turnos.
    en: She squats on the target, who is Without air for 3 turns.
  icon: moon
  scale: erigor
  system:
    {
      kind: spiritual,
      against: spiritDefense,
      damage: { formula: 2d6 + @spirit, flat: 5, raw: true, element: darkness },
      cost: 10,
      range: 1,
    }
  effects:
    - { turns: 3, status: breathless }

burningGaze:
  name: { pt: Olhos de fogo, en: Eyes of fire }
  description:
    pt: "Ofusca até três alvos: −2 em Destreza por 2 turnos."
    en: "Dazzles up to three targets: −2 Dexterity for 2 turns."
  icon: eye
  scale: erigor
  system:
    {
      kind: spiritual,
      against: mind,
      damage: { formula: 3d6, flat: 4, raw: true, element: light },
      cost: 20,
      actions: 2,
      range: 10,
      targets: 3,
    }
  effects:
    - { turns: 2, add: { dexterity: -2 } }

wildfire:
  name: { pt: Sopro de queimada, en: Wildfire breath }
  description:
    pt: Duas vezes por luta, um cone de fogo de 6 m, que não escolhe lado. Quem escapa ainda sofre metade.
    en: Twice a fight, a cone of fire 6 m long, which spares neither side. Whoever gets away still takes half.
  icon: breath
  scale: erigor
  system:
    kind: ranged
    damage: { formula: 4d6 + @spirit, flat: 8, element: fire }
    halfOnMiss: true
    actions: 2
    area: { shape: cone, size: 6 }
    uses: { max: 2 }

whiteHeat:
  name: { pt: Em brasa viva, en: White heat }
  description:
    pt: "A segunda fase: com metade do HP ou menos, tem +3 no dano, e uma aura de 1d6 de fogo a até 2 m."
    en: "The second phase: at half HP or less, it has +3 damage, and an aura of 1d6 of fire within 2 m."
  icon: fury
  scale: erigor
  system: { use: passive }
  effects:
    - { on: bearer, atHalf: true, add: { damageBonus: 3 }, each: { damage: 1d6, element: fire, radius: 2 } }

moonBlood:
  name: { pt: Sangue de lua, en: Moon blood }
  description:
    pt: "A carne se costura sozinha: recupera 2d6 HP quando seu turno começa, enquanto estiver de pé."
    en: "Its flesh knits by itself: it regains 2d6 HP as its turn starts, for as long as it stands."
  icon: moon
  scale: erigor
  system: { use: passive }
  effects:
    - { on: bearer, each: { healing: 2d6 } }

stench:
  name: { pt: Fedor, en: Stench }
  description:
    pt: "Uma aura: quando o turno dele começa, os inimigos a até 3 m sofrem 1d6 de dano, sem armadura que valha."
    en: "An aura: as its turn starts, foes within 3 m take 1d6 of damage, whatever their armour."
  icon: wind
  scale: erigor
  system: { use: passive }
  effects:
    - { on: bearer, each: { damage: 1d6, raw: true, radius: 3 } }
