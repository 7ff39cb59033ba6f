# `stats` replace the automatic values. After a change, run `npm run difficulty`.

orc:
  name: Orc
  description:
    pt: Desce a serra em bando quando a seca aperta. Corre quando o bando cai.
    en: It comes down from the hills in a gang when the drought bites, and runs when the gang falls.
  icon: orc
  attributes: { strength: 3, dexterity: 3, intelligence: 1, resistance: 3 }
  sample: [[5, 3], [5, 2], [7, 5]]
  system:
    details: { xp: 20, money: 2 }
    basicAttack: { name: { pt: Cutelo, en: Cleaver }, damage: { formula: 1d10 + 1, flat: 5 } }

orcArcher:
  name: { pt: Orc flecheiro, en: Orc archer }
  description:
    pt: Fica atrás dos outros, e mira em quem estiver rezando.
    en: It stays behind the others, and aims at whoever is praying.
  icon: orc-archer
  attributes: { strength: 2, dexterity: 3, intelligence: 2, resistance: 2 }
  stats: { attack: 3 }
  items: [heelShot, arrows]
  equipped: [bow]
  system:
    details: { xp: 15, money: 2 }
    basicAttack: { name: { pt: Faca de osso, en: Bone knife }, damage: { formula: 1d4, flat: 1 } }

orcChief:
  name: { pt: Chefe orc, en: Orc chief }
  description:
    pt: Manda porque grita mais alto. Abre a luta com o brado.
    en: It leads because it shouts loudest, and opens a fight with its war cry.
  icon: orc-chief
  attributes: { strength: 4, dexterity: 2, intelligence: 2, resistance: 5 }
  equipped: [jerkin]
  items: [warCry, tonic]
  system:
    details: { xp: 40, money: 15 }
    basicAttack: { name: { pt: Machadão, en: Great axe }, damage: { formula: 2d6, flat: 6 } }

bandit:
  name: { pt: Jagunço, en: Hired gun }
  description:
    pt: Luta por quem paga, e se rende a quem pagar mais.
    en: He fights for whoever pays, and surrenders to whoever pays more.
  icon: bandit
  attributes: { strength: 3, dexterity: 3, intelligence: 2, resistance: 3 }
  equipped: [blunderbuss, hat]
  items: [rapadura]
  system:
    details: { xp: 25, money: 8 }
    basicAttack: { name: { pt: Punhal, en: Dirk }, damage: { formula: 1d6, flat: 2 } }

rattlesnake:
  name: { pt: Cascavel, en: Rattlesnake }
  description:
    pt: Avisa uma vez.
    en: It warns you once.
  icon: snake
  attributes: { strength: 2, dexterity: 4, intelligence: 1, resistance: 1 }
  stats: { attack: 4 }
  items: [venomBite]
  system:
    details: { xp: 10 }
    basicAttack: { name: { pt: Mordida, en: Bite }, kind: unarmed, damage: { formula: 1d4, flat: 2 } }

wasps:
  name: { pt: Nuvem de marimbondos, en: Cloud of wasps }
  description:
    pt: Difícil de acertar, mas o fogo e o vento a dispersam.
    en: Hard to hit, but fire and wind scatter it.
  icon: wasp
  attributes: { strength: 2, dexterity: 5, intelligence: 1, resistance: 1 }
  stats: { hp: 8, attack: 3 }
  items: [stings]
  system:
    details: { xp: 10 }
    weak: [fire, wind]
    basicAttack: { name: { pt: Ferroada, en: Sting }, kind: unarmed, damage: { formula: 1d4, flat: 2 } }

jaguar:
  name: { pt: Onça-pintada, en: Jaguar }
  description:
    pt: Você só a vê se ela quiser. Começa de emboscada, pelo último da fila.
    en: You see her only if she lets you. She opens with an ambush on the last in line.
  icon: jaguar
  attributes: { strength: 4, dexterity: 4, intelligence: 1, resistance: 4 }
  stats: { movement: 7 }
  items: [pounce]
  system:
    details: { xp: 40 }
    basicAttack: { name: { pt: Garras, en: Claws }, kind: unarmed, damage: { formula: 1d8, flat: 3 } }

saci:
  name: Saci
  description:
    pt: Um moleque de uma perna só, que prefere a pirraça ao sangue. Obedece a quem lhe tomar o gorro.
    en: A one-legged imp who prefers mischief to blood. He obeys whoever snatches his cap.
  icon: saci
  attributes: { strength: 2, dexterity: 5, intelligence: 4, resistance: 2 }
  stats: { attack: 4 }
  items: [prank, dustDevil]
  system:
    details: { xp: 30, money: 7 }
    immune: [wind]
    basicAttack:
      {
        name: { pt: Brasa do cachimbo, en: Pipe ember },
        kind: ranged,
        range: 6,
        damage: { formula: 1d6, flat: 2, element: fire },
      }

dryBody:
  name: { pt: Corpo-seco, en: Dry corpse }
  description:
    pt: Foi tão ruim em vida que a terra o devolveu. Veneno não o pega, mas ele queima como lenha.
    en: So wicked in life that the earth gave him back. Poison cannot touch him, but he burns like firewood.
  icon: corpse
  attributes: { strength: 4, dexterity: 1, intelligence: 2, resistance: 4 }
  stats: { armor: 2, movement: 2 }
  items: [withering]
  system:
    details: { xp: 35, money: 5 }
    weak: [fire]
    immune: [poisoned, breathless]
    basicAttack: { name: { pt: Unhas, en: Nails }, kind: unarmed, damage: { formula: 1d6, flat: 3 } }

curupira:
  name: Curupira
  description:
    pt: O guarda da mata, de pés virados para trás. Sara enquanto luta, e o fogo o fere em dobro.
    en: The keeper of the forest, whose feet point backwards. He heals as he fights, and fire hurts him twice as much.
  icon: curupira
  attributes: { strength: 4, dexterity: 4, intelligence: 3, resistance: 4 }
  stats: { hp: 26, movement: 6 }
  items: [sap, prank]
  system:
    details: { xp: 60, money: 6 }
    weak: [fire]
    resistant: [earth]
    basicAttack: { name: { pt: Borduna, en: War club }, damage: { formula: 1d8 + 1, flat: 4 } }

headlessMule:
  name: { pt: Mula sem cabeça, en: Headless mule }
  description:
    pt: Galopa em noite de quinta, com fogo no lugar da cabeça. Chama não a fere; água, sim.
    en: She gallops on Thursday nights, with fire where her head should be. Flame does her no harm, but water does.
  icon: mule
  attributes: { strength: 5, dexterity: 3, intelligence: 2, resistance: 4 }
  stats: { hp: 40, armor: 1, defense: 15, movement: 8, extraActions: 1 }
  items: [fireMane, dash]
  system:
    details: { xp: 120, money: 20 }
    weak: [water]
    immune: [fire]
    basicAttack: { name: { pt: Coice, en: Kick }, kind: unarmed, damage: { formula: 1d10, flat: 4 } }

cuca:
  name: Cuca
  description:
    pt: A bruxa de cara de jacaré, que dorme uma noite a cada sete anos. Enfrenta vários heróis de uma vez.
    en: The caiman-faced witch, who sleeps one night in seven years. She is a match for a whole party.
  icon: cuca
  attributes: { strength: 5, dexterity: 3, intelligence: 6, resistance: 4 }
  stats: { hp: 55, armor: 1, attack: 6, defense: 15, extraActions: 2 }
  items: [lullaby, brew, evilEye]
  system:
    details: { xp: 250, money: 90 }
    immune: [poisoned]
    basicAttack: { name: { pt: Dentada, en: Snapping jaws }, kind: unarmed, damage: { formula: 1d10, flat: 5 } }

teiniagua:
  name: Teiniaguá
  description:
    pt: A lagartixa encantada das furnas, com uma pedra em brasa na testa. Sopra fogo e, ferida, a pedra racha e ela se enfurece.
    en: The enchanted lizard of the caves, with a burning gem in her brow. She breathes fire and, once wounded, the gem cracks and she rages.
  icon: salamander
  attributes: { strength: 5, dexterity: 3, intelligence: 4, resistance: 4 }
  stats: { hp: 60, armor: 1 }
  items: [emberBreath, crackedGem]
  system:
    details: { xp: 200, money: 120 }
    weak: [water]
    immune: [fire, poisoned]
    basicAttack: { name: { pt: Mordida, en: Bite }, kind: unarmed, damage: { formula: 1d10, flat: 4 } }

orcRaider:
  name: { pt: Orc saqueador, en: Orc raider }
  description:
    pt: Veterano de muitas estradas, quase todas dos outros.
    en: A veteran of many roads, mostly other people’s.
  icon: orc
  scale: erigor
  attributes: { strength: 7, dexterity: 4, intelligence: 3, spirit: 3 }
  stats: { armor: 1 }
  sample: [[5, 3], [5, 2], [7, 5]]
  system:
    details: { xp: 60, money: 5 }
    ranks: { melee: 5 }
    basicAttack: { name: { pt: Cutelo, en: Cleaver }, damage: { formula: 3d6 + @strength, flat: 6 } }

orcShaman:
  name: { pt: Orc mandingueiro, en: Orc hexer }
  description:
    pt: Guarda trovões num saco de couro. Derrube-o primeiro.
    en: It keeps thunderclaps in a leather sack. Bring it down first.
  icon: orc-shaman
  scale: erigor
  attributes: { strength: 4, dexterity: 4, intelligence: 5, spirit: 6 }
  items: [lightning, warCry]
  system:
    ranks: { melee: 4 }
    details: { xp: 45, money: 12, path: { pt: Trovoada, en: Thunderhead } }
    resistant: [lightning]
    basicAttack: { name: { pt: Maracá de ossos, en: Bone rattle }, damage: { formula: 1d6 + @strength, flat: 3 } }

caiman:
  name: { pt: Jacaré-açu, en: Black caiman }
  description:
    pt: O tronco que boia perto do vau não é um tronco.
    en: The log that floats by the ford is not a log.
  icon: caiman
  scale: erigor
  attributes: { strength: 9, dexterity: 3, intelligence: 1, spirit: 3 }
  stats: { armor: 3 }
  items: [deathRoll]
  system:
    details: { xp: 90 }
    ranks: { melee: 5 }
    basicAttack: { name: { pt: Rabanada, en: Tail lash }, kind: unarmed, damage: { formula: 3d6 + @strength, flat: 6 } }

scorpion:
  name: { pt: Escorpião gigante, en: Giant scorpion }
  description:
    pt: Do tamanho de um jumento. Não o enfrente sem contraveneno.
    en: As big as a donkey. Do not face it without antivenom.
  icon: scorpion
  scale: erigor
  attributes: { strength: 5, dexterity: 5, intelligence: 1, spirit: 2 }
  stats: { armor: 4 }
  items: [tailSting]
  system:
    details: { xp: 60 }
    ranks: { melee: 4 }
    basicAttack: { name: { pt: Pinças, en: Pincers }, kind: unarmed, damage: { formula: 2d6 + @strength, flat: 5 } }

werewolf:
  name: { pt: Lobisomem, en: Werewolf }
  description:
    pt: De dia é um vizinho amarelo e cansado. De noite suas feridas fecham sozinhas, e é a luz que ele teme.
    en: By day he is a sallow, tired neighbour. By night his wounds close by themselves, and it is light that he fears.
  icon: werewolf
  scale: erigor
  attributes: { strength: 8, dexterity: 7, intelligence: 3, spirit: 4 }
  stats: { hp: 110, armor: 1, extraActions: 1 }
  items: [moonBlood]
  system:
    details: { xp: 150, money: 10 }
    ranks: { melee: 4 }
    weak: [light]
    basicAttack: { name: { pt: Garras, en: Claws }, kind: unarmed, damage: { formula: 2d6 + @strength, flat: 6 } }

pisadeira:
  name: { pt: Pisadeira, en: Night treader }
  description:
    pt: Anda pelos telhados, à procura de quem dormiu de barriga cheia.
    en: She walks the rooftops, looking for those who went to bed on a full stomach.
  icon: hag
  scale: erigor
  attributes: { strength: 5, dexterity: 7, intelligence: 6, spirit: 7 }
  stats: { hp: 70 }
  items: [nightWeight, lullaby]
  system:
    ranks: { melee: 5 }
    details: { xp: 90, money: 25, path: { pt: Pesadelo, en: Nightmare } }
    resistant: [darkness]
    basicAttack:
      { name: { pt: Unhas compridas, en: Long nails }, kind: unarmed, damage: { formula: 2d6 + @strength, flat: 5 } }

boitata:
  name: Boitatá
  description:
    pt: A serpente de fogo que castiga quem queima o mato. Ferida, arde ainda mais. Só teme a água.
    en: The fire serpent that punishes those who burn the land. Wounded, it burns hotter still. It fears only water.
  icon: fire-serpent
  scale: erigor
  attributes: { strength: 8, dexterity: 6, intelligence: 5, spirit: 8 }
  stats: { hp: 210, armor: 2, extraActions: 1 }
  items: [wildfire, burningGaze, whiteHeat]
  system:
    ranks: { melee: 6 }
    details: { xp: 300, money: 100, path: { pt: Queimada, en: Wildfire } }
    weak: [water]
    immune: [fire]
    basicAttack:
      {
        name: { pt: Bote em chamas, en: Flaming strike },
        kind: unarmed,
        damage: { formula: 3d6 + @strength, flat: 9, element: fire },
      }

mapinguari:
  name: Mapinguari
  description:
    pt: Um olho na testa, a boca na barriga, e um couro que entorta flecha. Enfrenta vários heróis de uma vez.
    en: One eye in its brow, a mouth in its belly, and a hide that bends arrows. It is a match for a whole party.
  icon: mapinguari
  scale: erigor
  attributes: { strength: 11, dexterity: 3, intelligence: 2, spirit: 5 }
  stats: { hp: 250, armor: 4, extraActions: 2 }
  items: [stench]
  system:
    details: { xp: 400, money: 60 }
    ranks: { melee: 6 }
    basicAttack: { name: { pt: Patada, en: Swipe }, kind: unarmed, damage: { formula: 3d6 + @strength, flat: 7 } }
