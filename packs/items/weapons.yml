knife:
  name: { pt: Peixeira, en: Fish knife }
  description:
    pt: Sai da bainha antes que a conversa acabe.
    en: Out of its sheath before the talking is over.
  icon: knife
  system: { price: 2, damage: { formula: 1d4, flat: 1 }, speed: 2 }

machete:
  name: { pt: Facão, en: Machete }
  description:
    pt: Abre picada, corta cana e encerra discussão.
    en: Clears a trail, cuts cane and settles arguments.
  icon: machete
  system: { price: 4, damage: { formula: 1d8, flat: 3 } }

goad:
  name: { pt: Vara de ferrão, en: Cattle goad }
  description:
    pt: Feita para manter um boi bravo a dois metros de você.
    en: Made to keep an angry bull two metres away from you.
  icon: spear
  system: { price: 3, damage: { formula: 1d6, flat: 2 }, range: 2 }

axe:
  name: { pt: Machado de lenhador, en: Felling axe }
  description:
    pt: "Demora a subir, mas desce com vontade: −1 em Defesa para quem o empunha."
    en: "Slow to lift and eager to fall: its wielder has −1 Defence."
  icon: axe
  system: { price: 6, damage: { formula: 1d10, flat: 4 }, speed: -2 }
  effects:
    - { on: bearer, add: { defense: -1 } }

staff:
  name: { pt: Cajado de jucá, en: Ironwood staff }
  description:
    pt: Apoio na estrada, argumento no aperto.
    en: A prop on the road and an argument in a pinch.
  icon: staff
  system: { price: 3, damage: { formula: 1d6, flat: 2 } }

starDagger:
  name: { pt: Punhal de pedra do céu, en: Skystone dagger }
  description:
    pt: Batido de um ferro que caiu numa noite de seca. Nenhuma armadura o detém.
    en: Beaten from iron that fell one rainless night. No armour stops it.
  icon: dagger
  system: { price: 60, damage: { formula: 1d4, flat: 1, raw: true }, speed: 1 }

slingshot:
  name: { pt: Baladeira, en: Slingshot }
  description:
    pt: A munição está em todo leito de rio seco.
    en: Every dry riverbed is full of ammunition.
  icon: slingshot
  system: { price: 0.5, kind: ranged, damage: { formula: 1d4, flat: 1 }, range: 8, speed: 1 }

bow:
  name: { pt: Arco de caça, en: Hunting bow }
  description:
    pt: Leve, calado e fácil de consertar. Gasta flechas.
    en: Light, quiet and easy to mend. It uses arrows.
  icon: bow
  system:
    { price: 6, kind: ranged, damage: { formula: 1d6, flat: 2 }, range: 15, ammunition: { pt: Flecha, en: Arrow } }

crossbow:
  name: { pt: Besta de tocaia, en: Ambush crossbow }
  description:
    pt: Espera armada a tarde inteira sem se cansar. Gasta flechas.
    en: It waits cocked all afternoon and never tires. It uses arrows.
  icon: crossbow
  system:
    {
      price: 12,
      kind: ranged,
      damage: { formula: 1d8, flat: 3 },
      range: 12,
      ammunition: { pt: Flecha, en: Arrow },
      speed: -1,
    }

blunderbuss:
  name: { pt: Bacamarte, en: Blunderbuss }
  description:
    pt: "Muito barulho e pouca pontaria: −2 em Distância."
    en: "Much noise and little aim: −2 Ranged."
  icon: blunderbuss
  system: { price: 20, kind: ranged, damage: { formula: 2d6, flat: 5 }, range: 5, speed: -3 }
  effects:
    - { on: bearer, add: { ranged: -2 } }

blowpipe:
  name: { pt: Zarabatana, en: Blowpipe }
  description:
    pt: O dardo mal arranha. O veneno simples da ponta faz o resto.
    en: The dart barely scratches. The simple poison on its tip does the rest.
  icon: blowpipe
  system: { price: 8, kind: ranged, damage: { formula: 1d2, flat: 0 }, range: 6, poison: { kind: simple } }

sabre:
  name: { pt: Sabre de bronze, en: Bronze sabre }
  description:
    pt: Fundido com o sino de uma vila abandonada. Ainda ressoa.
    en: Cast from the bell of an abandoned village. It still rings.
  icon: sabre
  scale: erigor
  system: { price: 15, damage: { formula: 2d8 + @strength, flat: 7 } }

cactusClub:
  name: { pt: Clava de mandacaru, en: Cactus club }
  description:
    pt: Ninguém tirou os espinhos, e foi de propósito.
    en: Nobody took the spines off, and that was on purpose.
  icon: club
  scale: erigor
  system: { price: 10, damage: { formula: 3d6 + @strength, flat: 8 }, speed: -3 }

stingerSpear:
  name: { pt: Lança de aguilhão, en: Stinger spear }
  description:
    pt: A ponta veio de um escorpião gigante, e ainda pinga veneno simples.
    en: Its head came off a giant scorpion, and still drips a simple poison.
  icon: spear
  scale: erigor
  system: { price: 25, damage: { formula: 1d6 + @strength, flat: 4 }, range: 2, poison: { kind: simple } }

longbow:
  name: { pt: Arco de pau-d’arco, en: Trumpetwood longbow }
  description:
    pt: Mais alto que o dono, e mais teimoso. Gasta flechas.
    en: Taller than its owner, and more stubborn. It uses arrows.
  icon: bow
  scale: erigor
  system:
    {
      price: 18,
      kind: ranged,
      damage: { formula: 2d6 + @dexterity, flat: 6 },
      range: 30,
      ammunition: { pt: Flecha, en: Arrow },
      speed: 1,
    }

rainStaff:
  name: { pt: Bordão de chuva, en: Rain staff }
  description:
    pt: "Chia como aguaceiro quando gira: +1 em Espiritual."
    en: "It hisses like a downpour when it spins: +1 Spiritual."
  icon: staff
  scale: erigor
  system: { price: 30, damage: { formula: 2d6 + @strength, flat: 4 } }
  effects:
    - { on: bearer, add: { spiritual: 1 } }
