# `stats` replace the automatic values. After a change, run `npm run difficulty`.

orc:
  name: Orc
  description:
    pt: Desce a serra em bando quando a seca aperta. Corre quando o bando cai.
    en: It comes down from the hills in a gang when the drought bites, and runs when the gang falls.
  icon: orc
  attributes: { strength: 3, dexterity: 2, intelligence: 1, resistance: 2 }
  stats: { movement: 3 }
  sample: [[5, 3], [7, 2], [7, 5]]
  system:
    details: { xp: 10, money: 2 }
    basicAttack: { name: { pt: Cutelo, en: Cleaver }, damage: { formula: 1d6, flat: 3 } }

orcArcher:
  name: { pt: Orc flecheiro, en: Orc archer }
  description:
    pt: Fica atrás dos outros, e mira em quem estiver rezando.
    en: It stays behind the others, and aims at whoever is praying.
  icon: orc-archer
  attributes: { strength: 2, dexterity: 3, intelligence: 2, resistance: 2 }
  stats: { attack: 3 }
  items: [heelShot]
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
    basicAttack: { name: { pt: Machadão, en: Great axe }, damage: { formula: 1d10, flat: 4 } }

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
    pt: Difícil de acertar, fácil de dispersar. Não entra na água.
    en: Hard to hit and easy to scatter. It will not follow you into water.
  icon: wasp
  attributes: { strength: 2, dexterity: 5, intelligence: 1, resistance: 1 }
  stats: { hp: 8, attack: 3 }
  items: [stings]
  system:
    details: { xp: 10 }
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
    basicAttack: { name: { pt: Brasa do cachimbo, en: Pipe ember }, kind: ranged, damage: { formula: 1d6, flat: 2 } }

dryBody:
  name: { pt: Corpo-seco, en: Dry corpse }
  description:
    pt: Foi tão ruim em vida que a terra o devolveu. Lento, e duro como lenha.
    en: So wicked in life that the earth gave him back. Slow, and hard as firewood.
  icon: corpse
  attributes: { strength: 4, dexterity: 1, intelligence: 2, resistance: 4 }
  stats: { armor: 2, movement: 2 }
  items: [withering]
  system:
    details: { xp: 35, money: 5 }
    basicAttack: { name: { pt: Unhas, en: Nails }, kind: unarmed, damage: { formula: 1d6, flat: 3 } }

headlessMule:
  name: { pt: Mula sem cabeça, en: Headless mule }
  description:
    pt: Galopa em noite de quinta, com fogo no lugar da cabeça. Tirar-lhe o freio quebra o encanto.
    en: She gallops on Thursday nights, with fire where her head should be. Pulling off her bridle breaks the curse.
  icon: mule
  attributes: { strength: 5, dexterity: 3, intelligence: 2, resistance: 4 }
  stats: { hp: 40, armor: 1, defense: 15, movement: 8, extraActions: 1 }
  items: [fireMane, dash]
  system:
    details: { xp: 120, money: 20 }
    basicAttack: { name: { pt: Coice, en: Kick }, kind: unarmed, damage: { formula: 1d10, flat: 4 } }

cuca:
  name: Cuca
  description:
    pt: A bruxa de cara de jacaré, que dorme uma noite a cada sete anos. Enfrenta um grupo inteiro.
    en: The caiman-faced witch, who sleeps one night in seven years. She is a match for a whole party.
  icon: cuca
  attributes: { strength: 5, dexterity: 3, intelligence: 6, resistance: 4 }
  stats: { hp: 55, armor: 1, attack: 6, defense: 15, extraActions: 2 }
  items: [lullaby, brew, evilEye]
  system:
    details: { xp: 250, money: 90 }
    basicAttack: { name: { pt: Dentada, en: Snapping jaws }, kind: unarmed, damage: { formula: 1d10, flat: 5 } }

orcRaider:
  name: { pt: Orc saqueador, en: Orc raider }
  description:
    pt: Veterano de muitas estradas, quase todas dos outros.
    en: A veteran of many roads, mostly other people’s.
  icon: orc
  scale: erigor
  attributes: { strength: 4, dexterity: 4, intelligence: 3, spirit: 3 }
  stats: { armor: 1 }
  sample: [[5, 3], [7, 2], [7, 5]]
  system:
    details: { xp: 30, money: 5 }
    ranks: { melee: 4 }
    basicAttack: { name: { pt: Cutelo, en: Cleaver }, damage: { formula: 2d6 + @strength, flat: 6 } }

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
    basicAttack: { name: { pt: Maracá de ossos, en: Bone rattle }, damage: { formula: 1d6 + @strength, flat: 3 } }

caiman:
  name: { pt: Jacaré-açu, en: Black caiman }
  description:
    pt: O tronco que boia perto do vau não é um tronco.
    en: The log that floats by the ford is not a log.
  icon: caiman
  scale: erigor
  attributes: { strength: 7, dexterity: 3, intelligence: 1, spirit: 3 }
  stats: { armor: 3 }
  items: [deathRoll]
  system:
    details: { xp: 60 }
    ranks: { melee: 5 }
    basicAttack: { name: { pt: Rabanada, en: Tail lash }, kind: unarmed, damage: { formula: 2d6 + @strength, flat: 6 } }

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
    pt: De dia é um vizinho amarelo e cansado. Precisa voltar à encruzilhada antes do galo.
    en: By day he is a sallow, tired neighbour. He must be back at the crossroads before cockcrow.
  icon: werewolf
  scale: erigor
  attributes: { strength: 8, dexterity: 7, intelligence: 3, spirit: 4 }
  stats: { hp: 110, armor: 1, extraActions: 1 }
  system:
    details: { xp: 150, money: 10 }
    ranks: { melee: 4 }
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
    basicAttack:
      { name: { pt: Unhas compridas, en: Long nails }, kind: unarmed, damage: { formula: 2d6 + @strength, flat: 5 } }

boitata:
  name: Boitatá
  description:
    pt: A serpente de fogo que castiga quem queima o mato. Poupa quem fica parado, de olhos fechados.
    en: The fire serpent that punishes those who burn the land. It spares anyone who stands still with closed eyes.
  icon: fire-serpent
  scale: erigor
  attributes: { strength: 8, dexterity: 6, intelligence: 5, spirit: 8 }
  stats: { hp: 210, armor: 2, extraActions: 1 }
  items: [burningGaze]
  system:
    ranks: { melee: 6 }
    details: { xp: 300, money: 100, path: { pt: Queimada, en: Wildfire } }
    basicAttack:
      { name: { pt: Bote em chamas, en: Flaming strike }, kind: unarmed, damage: { formula: 3d6 + @strength, flat: 9 } }

mapinguari:
  name: Mapinguari
  description:
    pt: Um olho na testa, a boca na barriga, e um couro que entorta flecha. Enfrenta um grupo inteiro.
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
