tonic:
  name: { pt: Garrafada, en: Root tonic }
  description:
    pt: Nove raízes curtidas em mel. Amarga, mas fecha ferida.
    en: Nine roots steeped in honey. Bitter, but it closes wounds.
  icon: bottle
  system: { price: 3, healing: 2d4, range: 1 }

rapadura:
  name: { pt: Rapadura, en: Cane sugar brick }
  description:
    pt: É doce, é dura, e devolve o ânimo.
    en: Sweet, hard, and good for the spirits.
  icon: rapadura
  system: { price: 0.5, restoring: 1d6 + 2, range: 1 }

umbu:
  name: { pt: Punhado de umbus, en: Handful of umbu plums }
  description:
    pt: Matam um pouco a fome e um pouco a sede.
    en: They take the edge off both hunger and thirst.
  icon: fruit
  system: { price: 0.25, healing: 1d4, restoring: 1d4, range: 1 }

antidote:
  name: { pt: Contraveneno, en: Antivenom }
  description:
    pt: Acaba com qualquer veneno. O gosto demora mais a passar.
    en: Ends any poison. The taste takes longer to go.
  icon: vial
  system: { price: 4, cures: [poisoned], range: 1 }

snuff:
  name: { pt: Rapé, en: Snuff }
  description:
    pt: Um espirro, e quem estava Indefeso ou Surpreso volta a si.
    en: One sneeze, and whoever was Helpless or Surprised comes round.
  icon: pouch
  system: { price: 1, cures: [helpless, surprised], range: 1 }

coffee:
  name: { pt: Café de tropeiro, en: Muleteer’s coffee }
  description:
    pt: Tão forte que dá uma ação extra por 3 turnos, no combate 2d10.
    en: So strong that it gives an extra action for 3 turns, in 2d10 combat.
  icon: mug
  system: { price: 1.5, range: 1 }
  effects:
    - { turns: 3, add: { extraActions: 1 } }

grease:
  name: { pt: Banha de teiú, en: Lizard grease }
  description:
    pt: Leva duas ações para espalhar, e dá +1 de Armadura por 5 turnos.
    en: Takes two actions to rub in, and gives +1 Armour for 5 turns.
  icon: jar
  system: { price: 3, actions: 2, range: 1 }
  effects:
    - { turns: 5, add: { armor: 1 } }

windGourd:
  name: { pt: Cabaça de vento, en: Gourd of wind }
  description:
    pt: Guarda um fôlego de redemoinho para quem ficou Sem ar.
    en: Holds one breath of a whirlwind for someone Without air.
  icon: gourd
  system: { price: 5, cures: [breathless], range: 1 }

bomb:
  name: { pt: Bomba de São João, en: Festival bomb }
  description:
    pt: Jogue-a a até 8 m. O fogo pega todos a até 2 m dali, amigos também, e quem escapa ainda sofre metade.
    en: Throw it up to 8 m. The fire catches everyone within 2 m of there, friends too, and whoever gets away still takes half.
  icon: bomb
  system:
    price: 8
    use: attack
    kind: ranged
    damage: { formula: 2d4, flat: 3, element: fire }
    halfOnMiss: true
    range: 8
    area: { shape: circle, size: 2 }

agedTonic:
  name: { pt: Garrafada de sete anos, en: Seven-year tonic }
  description:
    pt: Passou sete secas enterrada ao pé de um juazeiro.
    en: It spent seven droughts buried under a jujube tree.
  icon: bottle
  scale: erigor
  system: { price: 12, healing: 4d6 + 6, range: 1 }

cajuina:
  name: { pt: Cajuína de lua cheia, en: Full-moon cashew cordial }
  description:
    pt: Clara como o luar em que foi coada. Devolve Karma.
    en: As clear as the moonlight that it was strained in. Restores Karma.
  icon: vial
  scale: erigor
  system: { price: 12, restoring: 4d6 + 6, range: 1 }

thunderGourd:
  name: { pt: Cabaça de trovão, en: Thunder gourd }
  description:
    pt: Uma bomba que estoura com uma palavra, a até 10 m. Pega todos a até 2 m dali, e quem escapa ainda sofre metade.
    en: A bomb that bursts at a word, up to 10 m away. It catches everyone within 2 m of there, and whoever gets away still takes half.
  icon: bomb
  scale: erigor
  system:
    price: 25
    use: attack
    kind: spiritual
    damage: { formula: 4d6, flat: 8, element: lightning }
    halfOnMiss: true
    range: 10
    area: { shape: circle, size: 2 }
