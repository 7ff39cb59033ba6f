/** What one tracker's viewer has opened: groups, and a row's menu. Rows are named by their keys. */
export class Folds {
  readonly #groups = new Set<string>();
  #menu: string | null = null;
  /** A menu that is opened in one's turn holds its actions, so it goes on to one's next turn until it is closed. */
  #followsTurn = false;

  showsMembers(key: string): boolean {
    return this.#groups.has(key);
  }

  toggleMembers(key: string): void {
    if (!this.#groups.delete(key)) this.#groups.add(key);
  }

  showsMenu(key: string, isOwnTurn = false): boolean {
    return this.#menu === key || (isOwnTurn && this.#followsTurn);
  }

  toggleMenu(key: string, isOwnTurn: boolean): void {
    const opens = !this.showsMenu(key, isOwnTurn);
    this.#menu = opens && !isOwnTurn ? key : null;
    if (isOwnTurn) this.#followsTurn = opens;
  }
}
