export const SYSTEM_ID = "acao-heroica";

/** The version of everything that we store. Each document carries the one that it was written in. */
export const FORMAT = 2;

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
}
