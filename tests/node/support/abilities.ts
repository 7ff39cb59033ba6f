// Items with effects, for a scene's actors.
export const effect = (name, flags, changes = {}, transfer = false) => ({
  name,
  transfer,
  changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode: 2, value: String(value) })),
  flags: { "acao-heroica": flags },
});
export const ability = (name, system, ...effects) => ({
  name,
  type: "ability",
  system: { range: null, ...system },
  effects,
});
export const passive = (name, flags, changes = {}) => ability(name, { use: "passive" }, effect(name, flags, changes));
