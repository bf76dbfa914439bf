import { stringOf } from "../../../syntax/nodes.ts";
import { byShape, type Condition, defineRule, type Shape } from "../../rule.ts";

/** The decimal digits; a shorter text is no longer than the call that would replace it. */
const SHORTEST_ALPHABET = 10;

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** Whether the text `$s` is a run of the digits of base 36, from this one on. */
const runsFrom =
  (first: number, isUpperCase: boolean): Condition =>
  (_, __, { s }) => {
    const text = stringOf(s) ?? "";
    return text.length >= SHORTEST_ALPHABET && (isUpperCase ? DIGITS.toUpperCase() : DIGITS).startsWith(text, first);
  };

export default defineRule({
  name: "base 36 or a character code for an alphabet",
  safety: "tested",
  examples: [
    ['"0123456789abcdef"[n]', "n.toString(36)", "n=9", "n=15"],
    ['"abcdefghijklmnopqrstuvwxyz".indexOf(c)', "parseInt(c,36)-10", 'c="a"', 'c="z"'],
    ["c.charCodeAt()-97", "parseInt(c,36)+87-97", 'c="a"', 'c="z"'],
  ],
  find: byShape(
    ["$s[$n]", "$n.toString(36)", runsFrom(0, false)],
    ["$s[$n]", "$n.toString(36).toUpperCase()", runsFrom(0, true)],
    ["$s[$n]", ["($n+10).toString(36)", 'Buffer([$n+97])+""'], runsFrom(10, false)],
    ["$s[$n]", ["String.fromCharCode($n+65)", 'Buffer([$n+65])+""'], runsFrom(10, true)],
    ...[false, true].flatMap((isUpperCase): Shape[] => [
      ["$s.indexOf($c)", "parseInt($c,36)", runsFrom(0, isUpperCase)],
      ["$s.indexOf($c)", "parseInt($c,36)-10", runsFrom(10, isUpperCase)],
    ]),
    ["$s.includes($c)", ['$c>"`"', "/[a-z]/.test($c)"], runsFrom(10, false)],
    ["$s.includes($c)", ['$c>"@"', "/[A-Z]/.test($c)"], runsFrom(10, true)],
    ["$s.includes($c)", ["$c<10", "/\\d/.test($c)"], runsFrom(0, false)],
    ["$c.charCodeAt()-$n", ["parseInt($c,36)+87-$n", "parseInt($c,36)+55-$n", "+$c+48-$n"]],
    ["$c.toLowerCase().charCodeAt()", ["parseInt($c,36)+87", "$c.charCodeAt()|32"]],
    ["$c.toUpperCase().charCodeAt()", ["parseInt($c,36)+55", "$c.charCodeAt()&95"]],
  ),
});
