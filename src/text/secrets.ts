const SECTION_TAG = /(<\/?section\b[^>]*>)/i;

function opensSecret(tag: string): boolean {
  const classes = /\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*))/i.exec(tag)?.slice(1).join("").split(/\s+/) ?? [];
  return classes.includes("secret") && !classes.includes("revealed");
}

/** Rich text without the secret sections of Foundry's editor, but for those that have been revealed. */
export function withoutSecrets(html: string): string {
  let depthInSecret = 0;
  const kept = html.split(SECTION_TAG).filter((piece) => {
    const isTag = SECTION_TAG.test(piece);
    if (depthInSecret === 0 && !(isTag && opensSecret(piece))) return true;
    if (isTag) depthInSecret += piece.startsWith("</") ? -1 : 1;
    return false;
  });
  return kept.join("");
}
