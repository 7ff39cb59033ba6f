// The arithmetic that damage formulas and stats' formulas share: numbers, operators, brackets and a few functions.
import { MODIFIER_PATTERN } from "./dice-pool.ts";
import { readingsOf } from "./typed-number.ts";

export type FormulaFault =
  | "blank"
  | "tooLong"
  | "tooManyDice"
  | "badDie"
  | "endless"
  | "unknownName"
  | "unexpected"
  | "unfinished"
  | "comma"
  | "thousands";

export class FormulaError extends Error {
  readonly fault: FormulaFault;
  /** The piece of the formula at fault, if one is. */
  readonly piece: string;

  constructor(fault: FormulaFault, piece = "") {
    super(`${fault} ${piece}`);
    this.fault = fault;
    this.piece = piece;
  }
}

/** Read once, and worked out for each input. */
export type Expression<Input> = (input: Input) => number;

const DICE = String.raw`\d*d(?:\d+|%)(?:${MODIFIER_PATTERN})*`;
const TOKEN = new RegExp(String.raw`${DICE}|\d+(?:[.,]\d+(?![\d.d]))?|@[\p{L}\d.]+|\p{L}+|\S`, "giu");
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["round", Math.round],
  ["min", Math.min],
  ["max", Math.max],
]);
const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right): number => left + right],
  ["-", (left, right): number => left - right],
  ["*", (left, right): number => left * right],
  ["/", (left, right): number => (right === 0 ? 0 : left / right)],
]);

/**
 * Directly inside min() or max(), `1,5` may be two values. It is two if it holds the only comma there, as in
 * `max(1,5)`; beside another comma nobody can tell. Anywhere else it is a decimal.
 */
function splitLists(tokens: readonly string[]): string[] {
  const brackets: { isList: boolean; commas: string[] }[] = [];
  return tokens.flatMap((token, at) => {
    if (token === "(") brackets.push({ isList: /^(?:min|max)$/i.test(tokens[at - 1] ?? ""), commas: [] });
    if (token === ")") brackets.pop();
    const bracket = brackets.at(-1);
    if (!bracket?.isList || !token.includes(",")) return token;
    bracket.commas.push(token);
    const doubtful = bracket.commas.find((each) => each !== ",");
    if (doubtful && bracket.commas.length > 1) throw new FormulaError("comma", doubtful);
    return token === "," ? token : token.split(/(,)/);
  });
}

/** Takes a formula as users type it: `2D6 × 1,5 − 1 [fogo]`. */
function tokenize(text: string): string[] {
  const plain = text
    .replaceAll(/\[[^[\]]*\]/g, " ")
    .replaceAll(/[−–]/g, "-")
    .replaceAll("×", "*");
  return splitLists(plain.match(TOKEN) ?? []);
}

/** `readOperand` takes the tokens that are not plain arithmetic, such as dice and names. Throws a FormulaError. */
export function parseExpression<Input>(
  text: string,
  readOperand: (token: string) => Expression<Input> | undefined,
): Expression<Input> {
  const tokens = tokenize(text).toReversed();
  if (tokens.length === 0) throw new FormulaError("blank");

  const accept = (token: string): boolean => tokens.at(-1) === token && tokens.pop() === token;
  const stumble = (token?: string): FormulaError => new FormulaError(token ? "unexpected" : "unfinished", token);

  function chain(operators: string, operand: () => Expression<Input>): Expression<Input> {
    let term = operand();
    for (;;) {
      const operate = operators.includes(tokens.at(-1) ?? "end") && OPERATORS.get(tokens.pop() ?? "");
      if (!operate) return term;
      const [left, right] = [term, operand()];
      term = (input): number => operate(left(input), right(input));
    }
  }

  const expression = (): Expression<Input> => chain("+-", () => chain("*/", factor));

  function closed<Inside>(inside: Inside): Inside {
    if (!accept(")")) throw stumble(tokens.pop());
    return inside;
  }

  function factor(): Expression<Input> {
    if (accept("+")) return factor();
    if (accept("-")) {
      const negated = factor();
      return (input) => -negated(input);
    }
    if (accept("(")) return closed(expression());
    const token = tokens.pop() ?? "";
    const apply = FUNCTIONS.get(token.toLowerCase());
    if (apply && accept("(")) {
      const terms = [expression()];
      while (accept(",")) terms.push(expression());
      return closed((input: Input) => apply(...terms.map((term) => term(input))));
    }
    const operand = readOperand(token);
    if (operand) return operand;
    if (token.startsWith("@")) throw new FormulaError("unknownName", token);
    if (!/^\d/.test(token)) throw stumble(token);
    if (readingsOf(token)) throw new FormulaError("thousands", token);
    const value = Number(token.replace(",", "."));
    return () => value;
  }

  const whole = expression();
  if (tokens.length > 0) throw stumble(tokens.pop());
  return whole;
}
