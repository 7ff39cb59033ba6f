rope:
  name: { pt: Corda de sisal, en: Sisal rope }
  description:
    pt: Quinze metros, e sempre falta um.
    en: Fifteen metres, and always one too few.
  icon: rope
  system: { price: 1 }

arrows:
  name: { pt: Flecha, en: Arrow }
  description:
    pt: Taquara, pena de ema e ponta de osso. Cada tiro de arco ou de besta gasta uma.
    en: Cane, rhea feather and a bone tip. Each shot from a bow or a crossbow takes one.
  icon: quiver
  system: { price: 0.1, quantity: 20 }

lamp:
  name: { pt: Candeeiro, en: Oil lamp }
  description:
    pt: Um pavio, um dedo de azeite, e a noite recua.
    en: A wick, a finger of oil, and the night steps back.
  icon: lamp
  system: { price: 1.5 }

canteen:
  name: { pt: Cabaça d’água, en: Water gourd }
  description:
    pt: Um dia de água. No sertão, vale mais que ouro.
    en: A day’s water. In the backlands it is worth more than gold.
  icon: gourd
  system: { price: 0.5 }

saddlebag:
  name: { pt: Bornal bordado, en: Embroidered satchel }
  description:
    pt: Equipado, dá mais 4 lugares na Bolsa.
    en: When equipped, it adds 4 places to your Bag.
  icon: satchel
  system: { price: 5 }
  effects:
    - { on: bearer, add: { bag: 4 } }

sandals:
  name: { pt: Alpercatas ligeiras, en: Swift sandals }
  description:
    pt: "+1 m de Deslocamento, e o rastro aponta para o lado errado."
    en: "+1 m of Movement, and the tracks point the wrong way."
  icon: sandal
  system: { price: 25, speed: 2 }
  effects:
    - { on: bearer, add: { movement: 1 } }

charm:
  name: { pt: Patuá, en: Charm pouch }
  description:
    pt: "Uma reza costurada em couro: +1 em Mente e em Alma."
    en: "A prayer sewn into leather: +1 Mind and +1 Soul."
  icon: charm
  system: { price: 20 }
  effects:
    - { on: bearer, add: { mind: 1, spiritDefense: 1 } }

viola:
  name: { pt: Viola de dez cordas, en: Ten-string guitar }
  description:
    pt: "Com ela no braço o verso não seca: +5 de SP ou Karma."
    en: "With it on your arm the verses never dry up: +5 SP or Karma."
  icon: viola
  system: { price: 30 }
  effects:
    - { on: bearer, add: { sp: 5 } }

oxBelt:
  name: { pt: Cinturão do boi encantado, en: Belt of the enchanted ox }
  description:
    pt: "Do couro de um boi que ninguém pegou: +1 em Força ou Porte."
    en: "From the hide of an ox that nobody ever caught: +1 Strength or Build."
  icon: belt
  system: { price: 80 }
  effects:
    - { on: bearer, add: { strength: 1 } }

spur:
  name: { pt: Espora do galo da madrugada, en: Spur of the dawn rooster }
  description:
    pt: Um tesouro raro. Quem a usa tem uma ação extra no combate 2d10.
    en: A rare treasure. Its wearer has an extra action in 2d10 combat.
  icon: spur
  scale: erigor
  system: { price: 250, speed: 3 }
  effects:
    - { on: bearer, add: { extraActions: 1 } }
