import { inspect } from "node:util";
import vm from "node:vm";
import fc from "fast-check";
import { answerScript } from "../syntax/function-answer.ts";

const NAMES = ["left", "right", "total", "a"];
const BINARY = "+ - * / % ** << >> >>> < > <= >= == != === !== & | ^ && || ?? ,".split(" ");
const NUMBERS = ["0", "1", "7", "0.5", "1000", "0x10", "16777216", "1000000007", "1e21"];
const TEXTS = [
  '""',
  '"a"',
  '"-"',
  '"1"',
  `"it's"`,
  String.raw`"a\nb"`,
  String.raw`"\\"`,
  '"`$" + "{"',
  '"😀😀😀😀😀😀😀😀😀"',
  '"tick tock goes one, tick tock goes two, tick tock goes six"',
  '["red", "tan", "sky", "a0h", "ink", "oak"]',
  "/b+/",
];

/** Each `_` of a form is filled with a value of the arbitrary in its place, or of the last one. */
function filled(forms, ...parts) {
  return fc.oneof(
    ...forms.map((form) => {
      const pieces = form.split("_");
      const holes = pieces.slice(1).map((_, index) => parts[index] ?? parts.at(-1));
      return fc
        .tuple(...holes)
        .map((values) => pieces.reduce((text, piece, index) => text + values[index - 1] + piece));
    }),
  );
}

const name = fc.constantFrom(...NAMES);

const grammar = fc.letrec((tie) => {
  const [value, statement] = [tie("value"), tie("statement")];
  return {
    value: fc.oneof(
      { maxDepth: 3, depthSize: "large" },
      fc.oneof(name, fc.constantFrom(...NUMBERS), fc.constantFrom(...TEXTS)),
      { weight: 2, arbitrary: filled(["((_) _ (_))"], value, fc.constantFrom(...BINARY), value) },
      filled(["(-(_))", "(+(_))", "(!(_))", "(~(_))", "(typeof (_))", "(_ ? _ : _)", "`< ${_} >`"], value),
      filled(["(_ = _)", "(_ += _)", "(_++)", "(--_)", "((_) => _)(3)", "({ _ })"], name, value),
      filled(["[_, _].join('-')", "[_, _].join(',')", "String(_).split('1')", "String(_).charCodeAt(0)"], value),
      filled(
        ["Math.pow(_, _)", "(() => _)()", "(function () { return _ })()", "(left > 0 && right < 2 ? _ : _)"],
        value,
      ),
      filled(["(() => { log(_); return _ })()", "log(_)", "(unread = _)", "(g = _)", "(_).length"], value),
    ),
    statement: fc.oneof(
      { maxDepth: 2, depthSize: "large" },
      filled(["log(_);", "total = _;", "return _;"], value),
      filled(["if (_) _", "if (_) { _ } else { _ }", "if (_) { _ _ }"], value, statement),
      filled(["for (let turn = 0; turn < 2; turn++) { _ }", "{ const a = 26; _ }", "{ let left = 'x'; _ }"], statement),
      filled(["{ let k = _; _ }", "with ({ right: _ }) { _ }"], value, statement),
      filled(["log(eval('_'));"], name),
    ),
  };
});

/** Function answers of two arguments, in the constructs that the safe rules rewrite. They report through `log`. */
export const functionAnswers = filled(
  [
    "(left, right) => { let total = 0, a = 2; _ _ return total }",
    "function answer(left, right) { var total = 0, a = helper(); _ _ function helper() { return 5 } }",
  ],
  grammar.statement,
);

const argumentPairs = [
  [1, 1],
  [-2.5, 0],
  ["7", "b"],
  [0, Number.NaN],
];

const realm = vm.createContext({});

/** What an answer returns and logs for each pair of arguments; undefined where it throws. */
export function behaviourOf(code, globals = {}) {
  Object.assign(realm, globals);
  return argumentPairs.map((args) => {
    const logged = [];
    realm.log = (value) => logged.push(inspect(value));
    try {
      return [inspect(vm.runInContext(answerScript(code), realm)(...args)), logged];
    } catch {
      return undefined;
    }
  });
}
