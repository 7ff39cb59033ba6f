hat:
  name: { pt: Chapéu de couro, en: Leather hat }
  description:
    pt: Apara sol, espinho e uma ou outra paulada.
    en: Keeps off sun, thorns and the odd cudgel.
  icon: hat
  system: { price: 2, protection: 1 }

vest:
  name: { pt: Colete acolchoado, en: Quilted vest }
  description:
    pt: Sete camadas de algodão, costuradas por quem quer você de volta.
    en: Seven layers of cotton, sewn by someone who wants you back.
  icon: vest
  system: { price: 5, protection: 1 }

jerkin:
  name: { pt: Gibão de vaqueiro, en: Herder’s jerkin }
  description:
    pt: Atravessa a caatinga a galope sem um rasgo.
    en: Goes through thorn scrub at a gallop without a tear.
  icon: jerkin
  system: { price: 12, protection: 2, speed: -1 }

shield:
  name: { pt: Escudo de couro cru, en: Rawhide shield }
  description:
    pt: "Não amortece o golpe, desvia: +2 em Defesa."
    en: "It turns a blow aside instead of softening it: +2 Defence."
  icon: shield
  system: { price: 6, protection: 0, speed: -1 }
  effects:
    - { on: bearer, add: { defense: 2 } }

cuirass:
  name: { pt: Couraça de tatu, en: Armadillo cuirass }
  description:
    pt: "Quase nada entra, e você quase não sai do lugar: −1 m de Deslocamento."
    en: "Little gets in, and you get nowhere fast: −1 m of Movement."
  icon: cuirass
  system: { price: 35, protection: 3, speed: -2 }
  effects:
    - { on: bearer, add: { movement: -1 } }

travelLeathers:
  name: { pt: Couros de viagem, en: Travelling leathers }
  description:
    pt: Amaciados por muitas léguas.
    en: Softened by many leagues.
  icon: jerkin
  scale: erigor
  system: { price: 10, protection: 2 }

caimanMail:
  name: { pt: Cota de escamas de jacaré, en: Caiman scale coat }
  description:
    pt: O antigo dono não a entregou de boa vontade.
    en: Its last owner did not part with it willingly.
  icon: cuirass
  scale: erigor
  system: { price: 45, protection: 3, speed: -2 }
