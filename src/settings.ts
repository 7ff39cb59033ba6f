import { SYSTEM_ID } from "./foundry/system.ts";
import { byName, PROFILES, RULESETS, type Ruleset, type RulesetProfile } from "./rules/index.ts";

const AUTO_APPLY = ["monsters", "everyone", "nobody"] as const;
const POINTS = { required: true, nullable: false, integer: true, min: 0, initial: 1 } as const;
const OPTIONAL_POINTS = { ...POINTS, nullable: true, initial: null } as const;

/** The settings that change what an open sheet shows. */
export const SHEET_SETTINGS = ["ruleset", "morale", "startingPoints", "pointsPerLevel"] as const;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "acao-heroica.ruleset": Ruleset;
    "acao-heroica.autoApply": (typeof AUTO_APPLY)[number];
    "acao-heroica.anySixFails": boolean;
    "acao-heroica.morale": boolean;
    "acao-heroica.startingPoints": foundry.data.fields.NumberField<typeof OPTIONAL_POINTS>;
    "acao-heroica.pointsPerLevel": foundry.data.fields.NumberField<typeof POINTS>;
    "acao-heroica.learnAbilities": boolean;
    "acao-heroica.skipDialog": boolean;
    "acao-heroica.movementWarns": boolean;
    "acao-heroica.situationDifficulty": number;
    "acao-heroica.welcomed": boolean;
  }
}

export function ruleset(): Ruleset {
  return game.settings.get(SYSTEM_ID, "ruleset");
}

export function profile(): RulesetProfile {
  return PROFILES[ruleset()];
}

function settingLabels(key: string): { name: string; hint: string; config: true } {
  return { name: `AH.Setting.${key}.name`, hint: `AH.Setting.${key}.hint`, config: true };
}

/** Runs on every client, once the new value can be read. */
export function onSettingChange(
  key: (typeof SHEET_SETTINGS)[number] | "chase" | "awards",
  listener: () => unknown,
): void {
  const tell = (setting: Setting): void => {
    if (setting.key === `${SYSTEM_ID}.${key}`) listener();
  };
  // A setting's first value is a new document.
  Hooks.on("createSetting", tell);
  Hooks.on("updateSetting", tell);
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...settingLabels("ruleset"),
    scope: "world",
    type: String,
    choices: byName(RULESETS, (name) => `AH.Ruleset.${name}`),
    default: "combined",
  });
  game.settings.register(SYSTEM_ID, "autoApply", {
    ...settingLabels("autoApply"),
    scope: "world",
    type: String,
    choices: byName(AUTO_APPLY, (name) => `AH.Setting.autoApply.${name}`),
    default: "monsters",
  });
  game.settings.register(SYSTEM_ID, "anySixFails", {
    ...settingLabels("anySixFails"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "morale", {
    ...settingLabels("morale"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "startingPoints", {
    ...settingLabels("startingPoints"),
    scope: "world",
    type: new foundry.data.fields.NumberField({ ...OPTIONAL_POINTS }),
  });
  game.settings.register(SYSTEM_ID, "pointsPerLevel", {
    ...settingLabels("pointsPerLevel"),
    scope: "world",
    type: new foundry.data.fields.NumberField({ ...POINTS }),
    default: POINTS.initial,
  });
  game.settings.register(SYSTEM_ID, "learnAbilities", {
    ...settingLabels("learnAbilities"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "skipDialog", {
    ...settingLabels("skipDialog"),
    scope: "user",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "movementWarns", {
    ...settingLabels("movementWarns"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "situationDifficulty", {
    ...settingLabels("situationDifficulty"),
    scope: "world",
    type: Number,
    range: { min: 2, max: 40, step: 1 },
    default: 12,
  });
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}
