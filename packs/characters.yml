# On the d6 scale a hero has 12 points of attributes; on the Eri-Gor scale, 22, which is level 3.
# `sample` lists the squares, as [column, row], where the sample encounter puts an actor.

iara:
  name: Iara
  description:
    pt: Vaqueira. Nunca perdeu uma rês, e não pretende começar pelos amigos. Fica na frente e aguenta.
    en: Herder. She has never lost a cow, and will not start with her friends. She stands in front and takes it.
  icon: herder
  attributes: { strength: 4, dexterity: 2, intelligence: 2, resistance: 4 }
  equipped: [machete, jerkin]
  items: [wideSwing, lasso, cover, tonic, rope]
  sample: [[4, 3]]
  system:
    details:
      class: { pt: Vaqueira, en: Herder }
      money: 10
    skills: [{ name: { pt: Montaria, en: Riding }, attribute: dexterity, bonus: 2 }]

bento:
  name: Bento
  description:
    pt: Rastreador. Lê pegada em lajedo. Atira de longe, e não gosta de ser visto.
    en: Tracker. He can read a footprint on bare rock. He shoots from afar, and dislikes being seen.
  icon: tracker
  attributes: { strength: 2, dexterity: 4, intelligence: 3, resistance: 3 }
  equipped: [crossbow, knife, hat]
  items: [aimedShot, heelShot, vanish, arrows, bomb, tonic, antidote, canteen]
  sample: [[3, 4]]
  system:
    details:
      class: { pt: Rastreador, en: Tracker }
      money: 10
    skills: [{ name: { pt: Rastrear, en: Tracking }, attribute: intelligence, bonus: 2 }]

quiteria:
  name: Quitéria
  description:
    pt: Benzedeira. Viu nascer metade da vila, e a outra metade tem medo dela. Cura os seus e seca os outros.
    en: Healer. She saw half the village born, and the other half fears her. She heals her own and withers the rest.
  icon: healer
  attributes: { strength: 2, dexterity: 2, intelligence: 5, resistance: 3 }
  equipped: [staff, vest, charm]
  items: [wisp, evilEye, blessing, drawVenom, sealedBody, rapadura, lamp]
  system:
    details:
      class: { pt: Benzedeira, en: Healer }
      money: 10
    skills: [{ name: { pt: Ervas, en: Herbs }, attribute: intelligence, bonus: 1 }]

tiao:
  name: Tião
  description:
    pt: Capoeira. Parece que está dançando, até alguém cair. Rápido, e luta de mãos vazias.
    en: Capoeirista. It looks like dancing until someone falls over. He is quick, and fights empty-handed.
  icon: dancer
  attributes: { strength: 3, dexterity: 4, intelligence: 2, resistance: 3 }
  equipped: [knife, sandals]
  items: [halfMoon, sweep, sway, cartwheel, rapadura, coffee]
  system:
    details:
      class: { pt: Capoeira, en: Capoeirista }
      money: 10
    skills: [{ name: { pt: Acrobacia, en: Tumbling }, attribute: dexterity, bonus: 1 }]

zefa:
  name: Zefa
  description:
    pt: Repentista. Já ganhou uma peleja de uma assombração. Anima os aliados e desconcerta os inimigos.
    en: Ballad singer. She once out-rhymed a ghost. She lifts her allies and rattles her enemies.
  icon: singer
  attributes: { strength: 2, dexterity: 3, intelligence: 4, resistance: 3 }
  equipped: [bow, hat, viola]
  items: [taunt, rousingSong, emberRing, arrows, umbu, snuff]
  system:
    details:
      class: { pt: Repentista, en: Ballad singer }
      money: 10
    skills: [{ name: { pt: Lábia, en: Smooth talk }, attribute: intelligence, bonus: 1 }]

jandira:
  name: Jandira
  description:
    pt: Sentinela. Guardou sozinha a última cacimba da serra. Segura a linha e protege quem está atrás.
    en: Sentinel. She guarded the last well in the hills alone. She holds the line and shields those behind it.
  icon: sentinel
  scale: erigor
  attributes: { strength: 7, dexterity: 5, intelligence: 5, spirit: 5 }
  equipped: [sabre, caimanMail]
  items: [rockslide, protect, stoneFence, agedTonic, rope]
  sample: [[4, 3]]
  system:
    details:
      level: 3
      class: { pt: Sentinela, en: Sentinel }
      path: { pt: Lajedo, en: Bedrock }
      money: 10
    ranks: { melee: 5, unarmed: 3 }
    elements: { earth: 2 }
    skills: [{ name: { pt: Vigília, en: Keeping watch }, attribute: spirit, bonus: 2 }]

raul:
  name: Raul
  description:
    pt: Batedor. Chega antes da notícia. Atira muito, e nunca do mesmo lugar.
    en: Outrider. He arrives before the news does. He shoots a lot, and never from the same spot.
  icon: outrider
  scale: erigor
  attributes: { strength: 5, dexterity: 7, intelligence: 6, spirit: 4 }
  equipped: [longbow, travelLeathers, sandals]
  items: [flock, windStep, arrows, agedTonic, antidote]
  sample: [[3, 4]]
  system:
    details:
      level: 3
      class: { pt: Batedor, en: Outrider }
      path: { pt: Ventania, en: Gale }
      money: 10
    ranks: { ranged: 4, melee: 2 }
    elements: { wind: 2 }
    skills: [{ name: { pt: Furtividade, en: Stealth }, attribute: dexterity, bonus: 2 }]

maira:
  name: Maíra
  description:
    pt: Chama-trovão. Pediu chuva, e o céu entendeu outra coisa. Frágil, mas ninguém bate mais forte.
    en: Stormcaller. She asked for rain, and the sky misheard. She is frail, but nobody hits harder.
  icon: stormcaller
  scale: erigor
  attributes: { strength: 4, dexterity: 5, intelligence: 5, spirit: 8 }
  equipped: [rainStaff, vest, charm]
  items: [lightning, sparkMantle, windStep, cajuina, lamp]
  system:
    details:
      level: 3
      class: { pt: Chama-trovão, en: Stormcaller }
      path: { pt: Trovoada, en: Thunderhead }
      money: 10
    ranks: { spiritual: 4, melee: 3 }
    elements: { lightning: 2, water: 1 }
    skills: [{ name: { pt: Ler o céu, en: Reading the sky }, attribute: intelligence, bonus: 2 }]

anselmo:
  name: Anselmo
  description:
    pt: Romeiro. Anda há onze anos para pagar uma promessa. Mantém os companheiros de pé.
    en: Pilgrim. He has walked for eleven years to keep a vow. He keeps the party on its feet.
  icon: pilgrim
  scale: erigor
  attributes: { strength: 5, dexterity: 4, intelligence: 6, spirit: 7 }
  equipped: [cactusClub, travelLeathers]
  items: [noonSun, firstRain, cajuina, canteen]
  system:
    details:
      level: 3
      class: { pt: Romeiro, en: Pilgrim }
      path: { pt: Alvorada, en: Daybreak }
      money: 10
    ranks: { spiritual: 4, melee: 3 }
    elements: { light: 2, water: 1 }
    skills: [{ name: { pt: Primeiros socorros, en: First aid }, attribute: intelligence, bonus: 2 }]
