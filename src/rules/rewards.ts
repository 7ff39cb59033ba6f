// R2, R3. A sheet stores money as a decimal. All sums are done in whole cents, so that 0.1 + 0.2 is 0.3.

/** What a fight pays, or a change to what an actor has. */
export interface Earnings {
  xp: number;
  cents: number;
}

/** The most XP or money that one command moves. */
export const MOST_EARNED = 999_999_999;

export const toCents = (money: number): number => Math.round(money * 100);

export const fromCents = (cents: number): number => cents / 100;

export const isWholeCents = (money: number): boolean => fromCents(toCents(money)) === money;

export const costInCents = (price: number, quantity: number): number => toCents(price * quantity);

/** Even shares, in whole XP and cents. Among nobody, all of it is left over. */
export function split({ xp, cents }: Earnings, among: number): { share: Earnings; remainder: Earnings } {
  const part = (total: number): number => (among > 0 ? Math.floor(total / among) : 0);
  const share = { xp: part(xp), cents: part(cents) };
  return { share, remainder: { xp: xp - share.xp * among, cents: cents - share.cents * among } };
}
