// One attack against one target, in either kind of combat, from stored numbers and faces alone.
import { d6Attack, d6Damage, d6Defense, d6Dodge, passiveDefense, type D6Total, type DodgeResult } from "./d6-combat.ts";
import { damageAfterArmor } from "./damage.ts";
import { hitTest, passiveDifficulty, type Morale } from "./hit.ts";

export interface Attack2d10 {
  combat: "2d10";
  /** Combate, or a monster's Ataque. */
  bonus: number;
  modifier: number;
  morale: Morale;
  faces: number[];
}

export interface AttackD6 {
  combat: "d6";
  attribute: number;
  dexterity: number;
  flat: number;
  skill: number;
  modifier: number;
  face: number;
}

export type Attack = Attack2d10 | AttackD6;

export type UnrolledAttack = Omit<Attack2d10, "faces"> | Omit<AttackD6, "face">;

/** The target's numbers. */
export interface Guard {
  armor: number;
  /** The Resistência that a 2d10 attack names. */
  defense: number;
  resistance: number;
  dexterity: number;
  skill: number;
  /** C9: the GM's penalty if the target is helpless or surprised, else null. */
  penalty: number | null;
  /** What cover (A9) and a reaction (A8) add to the Resistência or, in d6 combat, to Defesa. */
  cover?: number;
  guarded?: number;
}

/** C4: the dice of a target's answer. A successful dodge needs no defence die, unless half the damage still lands. */
export interface AnswerFaces {
  dodge: { attacker: number; defender: number } | null;
  defense: number | null;
}

export interface Strike {
  outcome: "hit" | "miss" | "dodged" | "unanswered";
  /** After armour. For a miss or a dodge, what a hit would have done. */
  damage: number;
  /** What the attack was measured against. */
  against: D6Total | null;
  dodge: DodgeResult | null;
}

export function attackTotal(attack: Attack): D6Total {
  if (attack.combat === "d6") {
    const { attribute, skill, face } = attack;
    return d6Attack({ attribute, damage: attack.flat + attack.modifier, skill, face });
  }
  const { faces, morale } = attack;
  const { total } = hitTest({ faces, morale, bonus: attack.bonus + attack.modifier, difficulty: 0 });
  return { total, critical: false };
}

export function shelterOf({ cover = 0, guarded = 0 }: Guard): number {
  return cover + guarded;
}

export function difficultyOf(guard: Guard): number {
  const { defense, penalty } = guard;
  return shelterOf(guard) + (penalty === null ? defense : passiveDifficulty({ defense, penalty }));
}

export function strike2d10(attack: Attack2d10, guard: Guard, damage: number): Strike {
  const { faces, morale } = attack;
  const difficulty = difficultyOf(guard);
  const { hit } = hitTest({ faces, morale, bonus: attack.bonus + attack.modifier, difficulty });
  return {
    outcome: hit ? "hit" : "miss",
    damage: damageAfterArmor({ damage, armor: guard.armor }),
    against: { total: difficulty, critical: false },
    dodge: null,
  };
}

export function dodgeOf(attack: AttackD6, guard: Guard, faces: AnswerFaces["dodge"]): DodgeResult | null {
  if (!faces) return null;
  return d6Dodge({
    attacker: { dexterity: attack.dexterity, face: faces.attacker },
    defender: { dexterity: guard.dexterity, face: faces.defender },
  });
}

function defenseOf(guard: Guard, face: number | null): D6Total | null {
  const { resistance, skill, penalty } = guard;
  const armor = guard.armor + shelterOf(guard);
  if (penalty !== null) return { total: passiveDefense({ resistance, armor, penalty }), critical: false };
  return face === null ? null : d6Defense({ resistance, armor, skill, face });
}

export function strikeD6(attack: AttackD6, guard: Guard, answer: AnswerFaces | null): Strike {
  const dodge = dodgeOf(attack, guard, answer?.dodge ?? null);
  const against = defenseOf(guard, answer?.defense ?? null);
  const damage = against ? d6Damage({ attack: attackTotal(attack).total, defense: against.total }) : 0;
  return { outcome: dodge?.dodged ? "dodged" : against ? "hit" : "unanswered", damage, against, dodge };
}
