import { type Capabilities, decide } from "./capabilities.js";
import { type Expression, literalOf, textOf } from "./expression.js";

/** What one rendering takes to be true of the chart's values, so that its branches agree with each other. */
export class Assumptions {
  private readonly truths = new Map<string, boolean>();
  private readonly values = new Map<string, string>();

  constructor(private readonly capabilities: Capabilities | undefined) {}

  evaluate(expression: Expression): boolean | undefined {
    const known = this.truths.get(textOf(expression)) ?? decide(expression, this.capabilities);
    if (known !== undefined || typeof expression === "string") return known;
    const [name, ...operands] = expression;
    if (name === "and" || name === "or") {
      const results = operands.map((operand) => this.evaluate(operand));
      const decisive = name === "or";
      if (results.includes(decisive)) return decisive;
      return results.includes(undefined) ? undefined : !decisive;
    }
    const opposite = negated(expression);
    if (opposite) {
      const result = this.evaluate(opposite);
      return result === undefined ? undefined : !result;
    }
    const [subject, literal] = comparison(expression) ?? [];
    return subject !== undefined && this.values.has(subject) ? this.values.get(subject) === literal : undefined;
  }

  /** False, with nothing assumed, if that contradicts what is known. */
  assume(expression: Expression, value: boolean): boolean {
    const known = this.evaluate(expression);
    if (known !== undefined) return known === value;
    this.truths.set(textOf(expression), value);
    if (typeof expression === "string") return true;
    const [name, ...operands] = expression;
    const opposite = negated(expression);
    const equal = value && comparison(expression);
    if (name === (value ? "and" : "or")) for (const operand of operands) this.assume(operand, value);
    else if (opposite) this.assume(opposite, !value);
    else if (equal) this.values.set(...equal);
    return true;
  }
}

function negated([name, ...operands]: Expression[]): Expression | undefined {
  if (name === "ne") return ["eq", ...operands];
  return name === "not" || name === "empty" ? operands[0] : undefined;
}

function comparison([name, left, right, more]: Expression[]): [subject: string, literal: string] | undefined {
  if (name !== "eq" || left === undefined || right === undefined || more !== undefined) return undefined;
  const [literal, subject] = literalOf(right) === undefined ? [literalOf(left), right] : [literalOf(right), left];
  return literal === undefined ? undefined : [textOf(subject), literal];
}
