wideSwing:
  name: { pt: Golpe largo, en: Wide swing }
  description:
    pt: Um giro de ombro a ombro, que pega todos os inimigos ao seu lado e poupa os amigos.
    en: A full turn of the shoulders, which catches every foe beside you and spares your friends.
  icon: slash
  system:
    damage: { formula: 1d4, flat: 1 }
    addWeapon: true
    cost: 3
    range: 0
    area: { shape: circle, size: 1, foesOnly: true }

fellingBlow:
  name: { pt: Golpe de derrubar angico, en: Tree-felling blow }
  description:
    pt: "Toma duas ações. Se errar, o alvo recua mal pisado: −2 em Defesa por 1 turno."
    en: "Takes two actions. On a miss the target stumbles back: −2 Defence for 1 turn."
  icon: axe
  system: { damage: { formula: 2d6, flat: 4 }, addWeapon: true, cost: 4, actions: 2 }
  effects:
    - { on: miss, turns: 1, add: { defense: -2 } }

lasso:
  name: { pt: Laçar, en: Lasso }
  description:
    pt: Quem o laço pega, a até 4 m, fica Agarrado até se soltar.
    en: Whoever the loop catches, up to 4 m away, is Grappled until they work free.
  icon: rope
  system: { kind: unarmed, cost: 2, range: 4 }
  effects:
    - { status: grappled }

cover:
  name: { pt: Tomar a frente, en: Step in front }
  description:
    pt: "Reação: quando acertam um aliado a até 2 m, o golpe pega em você, contra a sua defesa e a sua armadura."
    en: "Reaction: when an ally within 2 m is hit, the blow comes to you instead, against your own defence and armour."
  icon: guard
  system: { use: support, reaction: take, cost: 3, range: 2 }

aimedShot:
  name: { pt: Tiro na mosca, en: Dead-eye shot }
  description:
    pt: Solte o ar, espere o vento, e só então atire.
    en: Breathe out, wait for the wind, and only then shoot.
  icon: target
  system: { kind: ranged, damage: { formula: 1d6, flat: 2 }, addWeapon: true, cost: 4, range: 12 }

heelShot:
  name: { pt: Tiro no calcanhar, en: Heel shot }
  description:
    pt: "O alvo sai mancando: −1 em Destreza por 2 turnos."
    en: "The target limps away: −1 Dexterity for 2 turns."
  icon: arrows
  system: { kind: ranged, addWeapon: true, cost: 2, range: 12 }
  effects:
    - { turns: 2, add: { dexterity: -1 } }

vanish:
  name: { pt: Sumir na caatinga, en: Melt into the scrub }
  description:
    pt: Você fica Escondido, com +2 em Destreza, por 2 turnos ou até atacar.
    en: You are Hidden, with +2 Dexterity, for 2 turns or until you attack.
  icon: cactus
  system: { use: support, cost: 2, range: 0 }
  effects:
    - { on: user, turns: 2, status: hidden, add: { dexterity: 2 } }

sweep:
  name: { pt: Rasteira, en: Leg sweep }
  description:
    pt: O alvo descobre o chão, e fica Caído.
    en: The target meets the ground, and is Prone.
  icon: kick
  system: { kind: unarmed, against: fortitude, damage: { formula: 1d6, flat: 2 }, cost: 1 }
  effects:
    - { status: prone }

halfMoon:
  name: { pt: Meia-lua, en: Half-moon kick }
  description:
    pt: O calcanhar dá a volta inteira antes de chegar.
    en: The heel goes all the way round before it arrives.
  icon: moon
  system: { kind: unarmed, damage: { formula: 1d6 + @dexterity, flat: 5 }, cost: 2 }

sway:
  name: { pt: Ginga, en: Sway }
  description:
    pt: "Reação: você já não está onde o golpe ia cair. +3 na defesa contra ele, o que pode fazê-lo errar."
    en: "Reaction: you are no longer where the blow was going. +3 to your defence against it, which can make it miss."
  icon: wind
  system: { use: support, reaction: guard, reactionAmount: "3", cost: 2, range: 0 }

cartwheel:
  name: { pt: Aú, en: Cartwheel }
  description:
    pt: Sete metros de mãos no chão e pés no ar.
    en: Seven metres with hands down and feet up.
  icon: wheel
  system: { use: movement, cost: 1, meters: 7 }

dash:
  name: { pt: Carreira, en: Headlong run }
  description:
    pt: Dez metros, sem olhar para trás.
    en: Ten metres, without looking back.
  icon: sandal
  system: { use: movement, cost: 2, meters: 10 }

wisp:
  name: { pt: Fogo-fátuo, en: Will-o’-the-wisp }
  description:
    pt: Uma chama azul sai da sua mão e corre atrás do alvo.
    en: A blue flame leaves your hand and runs after the target.
  icon: flame
  system: { kind: spiritual, damage: { formula: 1d8, flat: 2, element: fire }, cost: 2, range: 8 }

evilEye:
  name: { pt: Quebranto, en: Evil eye }
  description:
    pt: "Um olhar que passa pela armadura e amolece o corpo: −1 em Força por 2 turnos."
    en: "A look that passes through armour and saps the body: −1 Strength for 2 turns."
  icon: eye
  system:
    {
      kind: spiritual,
      against: spiritDefense,
      damage: { formula: 1d4, flat: 0, raw: true, element: darkness },
      cost: 3,
      range: 6,
    }
  effects:
    - { turns: 2, add: { strength: -1 } }

blessing:
  name: { pt: Benzedura, en: Healing prayer }
  description:
    pt: Três ramos, três palavras. O ramo murcha, e a ferida fecha.
    en: Three sprigs and three words. The sprig wilts, and the wound closes.
  icon: sprig
  system: { use: support, healing: 1d4 + @intelligence, cost: 6, range: 1 }

drawVenom:
  name: { pt: Reza de cobra, en: Snakebite prayer }
  description:
    pt: Chama o veneno pelo nome e o manda embora.
    en: Calls the poison by its name and sends it away.
  icon: drop
  system: { use: support, cures: [poisoned], cost: 3, range: 1 }

taunt:
  name: { pt: Verso de desaforo, en: Stinging verse }
  description:
    pt: "Por 2 turnos: se acerta, o alvo perde o prumo, com −2 em Defesa; se erra, a rima fica na cabeça, com −1 em Mente."
    en: "For 2 turns: on a hit the target loses its poise, with −2 Defence; on a miss the rhyme still nags, with −1 Mind."
  icon: note
  system: { kind: spiritual, against: mind, damage: { formula: 1d6, flat: 1, raw: true }, cost: 2, range: 8 }
  effects:
    - { turns: 2, add: { defense: -2 } }
    - { on: miss, turns: 2, add: { mind: -1 } }

rousingSong:
  name: { pt: Aboio, en: Herding call }
  description:
    pt: Até três aliados que o ouçam têm +1 em Força e em Destreza por 3 turnos.
    en: Up to three allies who hear it have +1 Strength and +1 Dexterity for 3 turns.
  icon: horn
  system: { use: support, cost: 5, range: 10, targets: 3 }
  effects:
    - { turns: 3, add: { strength: 1, dexterity: 1 } }

emberRing:
  name: { pt: Roda de brasas, en: Ring of embers }
  description:
    pt: "Uma aura: por 3 turnos, quando o seu turno começa, os inimigos a até 2 m sofrem 1d4 de fogo, sem armadura que valha."
    en: "An aura: for 3 turns, as your turn starts, foes within 2 m take 1d4 of fire, whatever their armour."
  icon: sun
  system: { use: support, cost: 5, range: 0 }
  effects:
    - { on: user, turns: 3, each: { damage: 1d4, element: fire, raw: true, radius: 2 } }

nettles:
  name: { pt: Cansanção, en: Stinging nettles }
  description:
    pt: Brota sob os pés de um alvo a até 4 m, e o queima sem rolar ataque.
    en: They sprout under a target within 4 m, and sting with no attack roll.
  icon: cactus
  system: { use: support, damage: { formula: 1d4, flat: 2, raw: true, element: earth }, cost: 3, range: 4 }

warning:
  name: { pt: Grito de aviso, en: Warning shout }
  description:
    pt: Um aliado a até 10 m tem +2 em Destreza por 1 turno. Fora do seu turno, custa uma ação do próximo.
    en: An ally within 10 m has +2 Dexterity for 1 turn. Outside your turn, it costs an action from your next one.
  icon: horn
  system: { use: support, cost: 1, range: 10, offTurn: true, offTurnActions: 1 }
  effects:
    - { turns: 1, add: { dexterity: 2 } }

sealedBody:
  name: { pt: Corpo fechado, en: Sealed body }
  description:
    pt: Um segredo que precisa ser aprendido (S7). Uma vez por descanso, dá +2 de Armadura e de Fortitude por 3 turnos.
    en: A secret that has to be learned (S7). Once between rests, it gives +2 Armour and +2 Fortitude for 3 turns.
  icon: charm
  system: { use: support, cost: 5, range: 1, uses: { max: 1, per: rest }, learning: { stage: unlearned } }
  effects:
    - { turns: 3, add: { armor: 2, fortitude: 2 } }

rockslide:
  name: { pt: Desabar da serra, en: Rockslide }
  description:
    pt: O golpe racha o chão num cone de 2 m, e os inimigos que ele pega ficam Caídos.
    en: The blow splits the ground in a cone of 2 m, and the foes that it catches are Prone.
  icon: rock
  scale: erigor
  system:
    against: fortitude
    damage: { formula: 1d8, flat: 2, element: earth }
    addWeapon: true
    cost: 15
    area: { shape: cone, size: 2, foesOnly: true }
  effects:
    - { status: prone }

stoneFence:
  name: { pt: Cerca de pedra, en: Dry-stone wall }
  description:
    pt: "Reação: o chão se ergue diante de você ou de um aliado a até 4 m, e tira 1d6 + Terra do dano de um golpe."
    en: "Reaction: the ground rises before you or an ally within 4 m, and takes 1d6 + Earth off the damage of one blow."
  icon: wall
  scale: erigor
  system: { use: support, reaction: soften, reactionAmount: 1d6 + @earth, cost: 5, range: 4 }

protect:
  name: { pt: Proteger, en: Protect }
  description:
    pt: "Reação: você se atira na frente de um aliado a até 3 m, e recebe o golpe no lugar dele."
    en: "Reaction: you throw yourself before an ally within 3 m, and take the blow in their place."
  icon: guard
  scale: erigor
  system: { use: support, reaction: take, cost: 5, range: 3 }

flock:
  name: { pt: Revoada, en: Flock of arrows }
  description:
    pt: "Duas ações, e uma flecha que o vento parte em três: até três alvos."
    en: "Two actions, and one arrow that the wind splits in three: up to three targets."
  icon: arrows
  scale: erigor
  system:
    {
      kind: ranged,
      damage: { formula: 1d6, flat: 1, element: wind },
      addWeapon: true,
      cost: 15,
      actions: 2,
      range: 20,
      targets: 3,
    }

windStep:
  name: { pt: Pé de vento, en: Gust step }
  description:
    pt: Uma lufada leva você por catorze metros.
    en: A gust carries you fourteen metres.
  icon: wind
  scale: erigor
  system: { use: movement, cost: 5, meters: 14 }

lightning:
  name: { pt: Corisco, en: Forked lightning }
  description:
    pt: O raio vem primeiro. A chuva, quem sabe, depois.
    en: The lightning comes first. The rain may follow.
  icon: bolt
  scale: erigor
  system: { kind: spiritual, damage: { formula: 3d6 + @spirit, flat: 7, element: lightning }, cost: 10, range: 12 }

sparkMantle:
  name: { pt: Manto de faíscas, en: Mantle of sparks }
  description:
    pt: "Uma aura: até a luta acabar, quando o seu turno começa, os inimigos a até 2 m sofrem 1d6 + Raio de dano."
    en: "An aura: until the fight ends, as your turn starts, foes within 2 m take 1d6 + Lightning in damage."
  icon: sun
  scale: erigor
  system: { use: support, cost: 15, range: 0 }
  effects:
    - { on: user, until: fight, each: { damage: 1d6 + @lightning, element: lightning, radius: 2 } }

noonSun:
  name: { pt: Sol a pino, en: Noonday sun }
  description:
    pt: Uma luz sem sombra, contra a qual armadura não vale.
    en: A light with no shade, against which armour is no use.
  icon: sun
  scale: erigor
  system:
    {
      kind: spiritual,
      against: spiritDefense,
      damage: { formula: 2d6 + @spirit, flat: 4, raw: true, element: light },
      cost: 8,
      range: 10,
    }

firstRain:
  name: { pt: Primeira chuva, en: First rain }
  description:
    pt: Cura, e lava qualquer veneno.
    en: Heals, and washes away any poison.
  icon: drop
  scale: erigor
  system: { use: support, healing: 3d6 + @spirit, cures: [poisoned], cost: 15, range: 6 }
