tonic:
  name: { pt: Garrafada, en: Root tonic }
  description:
    pt: Nove raízes curtidas em mel. Amarga, mas fecha ferida.
    en: Nine roots steeped in honey. Bitter, but it closes wounds.
  icon: bottle
  system: { price: 3, healing: 2d4 }

rapadura:
  name: { pt: Rapadura, en: Cane sugar brick }
  description:
    pt: É doce, é dura, e devolve o ânimo.
    en: Sweet, hard, and good for the spirits.
  icon: rapadura
  system: { price: 0.5, restoring: 1d6 + 2 }

umbu:
  name: { pt: Punhado de umbus, en: Handful of umbu plums }
  description:
    pt: Matam um pouco a fome e um pouco a sede.
    en: They take the edge off both hunger and thirst.
  icon: fruit
  system: { price: 0.25, healing: 1d4, restoring: 1d4 }

antidote:
  name: { pt: Contraveneno, en: Antivenom }
  description:
    pt: Acaba com qualquer veneno. O gosto demora mais a passar.
    en: Ends any poison. The taste takes longer to go.
  icon: vial
  system: { price: 4, cures: [poisoned] }

snuff:
  name: { pt: Rapé, en: Snuff }
  description:
    pt: Um espirro, e quem estava Indefeso ou Surpreso volta a si.
    en: One sneeze, and whoever was Helpless or Surprised comes round.
  icon: pouch
  system: { price: 1, cures: [helpless, surprised] }

coffee:
  name: { pt: Café de tropeiro, en: Muleteer’s coffee }
  description:
    pt: Tão forte que dá uma ação extra por 3 turnos, no combate 2d10.
    en: So strong that it gives an extra action for 3 turns, in 2d10 combat.
  icon: mug
  system: { price: 1.5 }
  effects:
    - { turns: 3, add: { extraActions: 1 } }

grease:
  name: { pt: Banha de teiú, en: Lizard grease }
  description:
    pt: Leva duas ações para espalhar, e dá +1 de Armadura por 5 turnos.
    en: Takes two actions to rub in, and gives +1 Armour for 5 turns.
  icon: jar
  system: { price: 3, actions: 2 }
  effects:
    - { turns: 5, add: { armor: 1 } }

windGourd:
  name: { pt: Cabaça de vento, en: Gourd of wind }
  description:
    pt: Guarda um fôlego de redemoinho para quem ficou Sem ar.
    en: Holds one breath of a whirlwind for someone Without air.
  icon: gourd
  system: { price: 5, cures: [breathless] }

agedTonic:
  name: { pt: Garrafada de sete anos, en: Seven-year tonic }
  description:
    pt: Passou sete secas enterrada ao pé de um juazeiro.
    en: It spent seven droughts buried under a jujube tree.
  icon: bottle
  scale: erigor
  system: { price: 12, healing: 4d6 + 6 }

cajuina:
  name: { pt: Cajuína de lua cheia, en: Full-moon cashew cordial }
  description:
    pt: Clara como o luar em que foi coada. Devolve Karma.
    en: As clear as the moonlight that it was strained in. Restores Karma.
  icon: vial
  scale: erigor
  system: { price: 12, restoring: 4d6 + 6 }
