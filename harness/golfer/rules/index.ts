import type { Rule } from "../rule.ts";
import aliasProperty from "./aliases/alias-property.ts";
import extractFunction from "./aliases/extract-function.ts";
import fieldsToVariables from "./aliases/fields-to-variables.ts";
import inlineCall from "./aliases/inline-call.ts";
import inlineConstant from "./aliases/inline-constant.ts";
import inlineVariable from "./aliases/inline-variable.ts";
import shareSubexpression from "./aliases/share-subexpression.ts";
import shortenProperties from "./aliases/shorten-properties.ts";
import withObject from "./aliases/with-object.ts";
import convertByOperator from "./arithmetic/convert-by-operator.ts";
import foldConstants from "./arithmetic/fold-constants.ts";
import operatorsForMath from "./arithmetic/operators-for-math.ts";
import powerOperator from "./arithmetic/power-operator.ts";
import regroup from "./arithmetic/regroup.ts";
import shiftVariable from "./arithmetic/shift-variable.ts";
import tilde from "./arithmetic/tilde.ts";
import truncate from "./arithmetic/truncate.ts";
import assignAhead from "./assignments/assign-ahead.ts";
import assignAtUse from "./assignments/assign-at-use.ts";
import assignInCall from "./assignments/assign-in-call.ts";
import borrowDictionary from "./assignments/borrow-dictionary.ts";
import callbackAsState from "./assignments/callback-as-state.ts";
import compound from "./assignments/compound.ts";
import hideInArgument from "./assignments/hide-in-argument.ts";
import mergeAccumulators from "./assignments/merge-accumulators.ts";
import mergeUpdates from "./assignments/merge-updates.ts";
import operatorForComma from "./assignments/operator-for-comma.ts";
import shareStartValue from "./assignments/share-start-value.ts";
import storeAtUse from "./assignments/store-at-use.ts";
import bufferCodes from "./calls/buffer-codes.ts";
import builtInForFunction from "./calls/built-in-for-function.ts";
import dropDefaultArgument from "./calls/drop-default-argument.ts";
import indexForCall from "./calls/index-for-call.ts";
import indexForPush from "./calls/index-for-push.ts";
import lastItem from "./calls/last-item.ts";
import lengthTest from "./calls/length-test.ts";
import listAsText from "./calls/list-as-text.ts";
import looseTaggedCall from "./calls/loose-tagged-call.ts";
import loosenRegex from "./calls/loosen-regex.ts";
import objectForCollection from "./calls/object-for-collection.ts";
import pad from "./calls/pad.ts";
import rememberLast from "./calls/remember-last.ts";
import replacementPattern from "./calls/replacement-pattern.ts";
import shorterMethod from "./calls/shorter-method.ts";
import spread from "./calls/spread.ts";
import substringTest from "./calls/substring-test.ts";
import taggedCall from "./calls/tagged-call.ts";
import workOnCodes from "./calls/work-on-codes.ts";
import bitwiseForLogical from "./conditions/bitwise-for-logical.ts";
import concatenateCases from "./conditions/concatenate-cases.ts";
import distributeBranches from "./conditions/distribute-branches.ts";
import factorBranches from "./conditions/factor-branches.ts";
import ifToOperator from "./conditions/if-to-operator.ts";
import looseEquality from "./conditions/loose-equality.ts";
import negate from "./conditions/negate.ts";
import optionalForBounds from "./conditions/optional-for-bounds.ts";
import replaceSwitch from "./conditions/replace-switch.ts";
import restructureIf from "./conditions/restructure-if.ts";
import shortCircuit from "./conditions/short-circuit.ts";
import strictBound from "./conditions/strict-bound.ts";
import truthiness from "./conditions/truthiness.ts";
import fieldsByPattern from "./io/fields-by-pattern.ts";
import printAsYouGo from "./io/print-as-you-go.ts";
import readWords from "./io/read-words.ts";
import shortestInput from "./io/shortest-input.ts";
import shortestOutput from "./io/shortest-output.ts";
import carryPreviousItem from "./iteration/carry-previous-item.ts";
import collectByMap from "./iteration/collect-by-map.ts";
import consumeList from "./iteration/consume-list.ts";
import countForList from "./iteration/count-for-list.ts";
import foldByEval from "./iteration/fold-by-eval.ts";
import fusePasses from "./iteration/fuse-passes.ts";
import indexByCounter from "./iteration/index-by-counter.ts";
import listToText from "./iteration/list-to-text.ts";
import loopToMap from "./iteration/loop-to-map.ts";
import mapByReplace from "./iteration/map-by-replace.ts";
import mapRepeatedCalls from "./iteration/map-repeated-calls.ts";
import mapToLoop from "./iteration/map-to-loop.ts";
import rangeBySpread from "./iteration/range-by-spread.ts";
import reduceToMap from "./iteration/reduce-to-map.ts";
import searchBySome from "./iteration/search-by-some.ts";
import shorterVisitor from "./iteration/shorter-visitor.ts";
import unrollList from "./iteration/unroll-list.ts";
import dictionary from "./literals/dictionary.ts";
import numberAsExpression from "./literals/number-as-expression.ts";
import template from "./literals/template.ts";
import countDown from "./loops/count-down.ts";
import flattenLoops from "./loops/flatten-loops.ts";
import fuseNestedLoops from "./loops/fuse-nested-loops.ts";
import indexToForOf from "./loops/index-to-for-of.ts";
import mirrorIndex from "./loops/mirror-index.ts";
import simplerHeader from "./loops/simpler-header.ts";
import spendTheBound from "./loops/spend-the-bound.ts";
import stepInTest from "./loops/step-in-test.ts";
import stepSlot from "./loops/step-slot.ts";
import changeOperator from "./moves/change-operator.ts";
import deletion from "./moves/delete.ts";
import dropParentheses from "./moves/drop-parentheses.ts";
import hoist from "./moves/hoist.ts";
import nudgeConstant from "./moves/nudge-constant.ts";
import substituteVariable from "./moves/substitute-variable.ts";
import swap from "./moves/swap.ts";
import digitsByRecursion from "./recursion/digits-by-recursion.ts";
import dropAccumulator from "./recursion/drop-accumulator.ts";
import fixedPoint from "./recursion/fixed-point.ts";
import headAndTail from "./recursion/head-and-tail.ts";
import liftRecursion from "./recursion/lift-recursion.ts";
import loopToRecursion from "./recursion/loop-to-recursion.ts";
import rangeByRecursion from "./recursion/range-by-recursion.ts";
import recursionToLoop from "./recursion/recursion-to-loop.ts";
import startUndefined from "./recursion/start-undefined.ts";
import blockToExpression from "./shell/block-to-expression.ts";
import constToLet from "./shell/const-to-let.ts";
import curry from "./shell/curry.ts";
import destructure from "./shell/destructure.ts";
import dropBraces from "./shell/drop-braces.ts";
import dropCopy from "./shell/drop-copy.ts";
import dropDeclaration from "./shell/drop-declaration.ts";
import dropGuard from "./shell/drop-guard.ts";
import dropIdleCode from "./shell/drop-idle-code.ts";
import dropUnusedName from "./shell/drop-unused-name.ts";
import dummyParameter from "./shell/dummy-parameter.ts";
import evalForReturn from "./shell/eval-for-return.ts";
import functionToArrow from "./shell/function-to-arrow.ts";
import indexForDestructuring from "./shell/index-for-destructuring.ts";
import localToParameter from "./shell/local-to-parameter.ts";
import mergeParameterCopy from "./shell/merge-parameter-copy.ts";
import parameterForLet from "./shell/parameter-for-let.ts";
import parameterToGlobal from "./shell/parameter-to-global.ts";
import parameterToStep from "./shell/parameter-to-step.ts";
import rearrangeParameters from "./shell/rearrange-parameters.ts";
import returnForEval from "./shell/return-for-eval.ts";
import reuseVariable from "./shell/reuse-variable.ts";
import shortenNames from "./shell/shorten-names.ts";
import arraysForRecords from "./tables/arrays-for-records.ts";
import chainToLookup from "./tables/chain-to-lookup.ts";
import columnsForRows from "./tables/columns-for-rows.ts";
import compareOneLetter from "./tables/compare-one-letter.ts";
import digitsForAlphabet from "./tables/digits-for-alphabet.ts";
import keyByPart from "./tables/key-by-part.ts";
import setToMask from "./tables/set-to-mask.ts";
import shiftTable from "./tables/shift-table.ts";
import splitWordList from "./tables/split-word-list.ts";
import tableToString from "./tables/table-to-string.ts";

/** Rules that shorten code and leave its structure plain to see. They go first. */
export const TIDYING: Rule[] = [
  dropGuard,
  dropIdleCode,
  constToLet,
  functionToArrow,
  replaceSwitch,
  inlineConstant,
  foldConstants,
  dropDeclaration,
  dropCopy,
  inlineVariable,
  inlineCall,
  dropUnusedName,
  looseEquality,
  indexForCall,
  convertByOperator,
  powerOperator,
  dropDefaultArgument,
  ifToOperator,
  objectForCollection,
  fieldsToVariables,
];

/** Rules that choose a structure. They may add many bytes before others take more off. */
export const RESTRUCTURING: Rule[] = [
  readWords,
  fieldsByPattern,
  workOnCodes,
  builtInForFunction,
  dropAccumulator,
  mergeParameterCopy,
  mapRepeatedCalls,
  loopToRecursion,
  recursionToLoop,
  collectByMap,
  searchBySome,
  loopToMap,
  mapToLoop,
  indexToForOf,
  listToText,
  printAsYouGo,
  reduceToMap,
  foldByEval,
  fusePasses,
  rememberLast,
  columnsForRows,
  arraysForRecords,
  concatenateCases,
  countDown,
  mirrorIndex,
  stepInTest,
  fuseNestedLoops,
  flattenLoops,
  bufferCodes,
  indexByCounter,
  carryPreviousItem,
  headAndTail,
  shiftVariable,
  rangeByRecursion,
  digitsByRecursion,
  countForList,
];

export const POLISHING: Rule[] = [
  shortenProperties,
  operatorsForMath,
  regroup,
  tilde,
  truncate,
  assignAhead,
  assignInCall,
  compound,
  indexForPush,
  lastItem,
  lengthTest,
  looseTaggedCall,
  loosenRegex,
  replacementPattern,
  shorterMethod,
  spread,
  substringTest,
  taggedCall,
  bitwiseForLogical,
  distributeBranches,
  factorBranches,
  negate,
  restructureIf,
  shortCircuit,
  strictBound,
  truthiness,
  shortestInput,
  shortestOutput,
  mapByReplace,
  rangeBySpread,
  shorterVisitor,
  dictionary,
  numberAsExpression,
  template,
  simplerHeader,
  stepSlot,
  startUndefined,
  blockToExpression,
  destructure,
  dropBraces,
  dummyParameter,
  indexForDestructuring,
  parameterToGlobal,
  parameterToStep,
  rearrangeParameters,
  chainToLookup,
  keyByPart,
  compareOneLetter,
  digitsForAlphabet,
  setToMask,
  shiftTable,
  splitWordList,
  tableToString,
  liftRecursion,
  fixedPoint,
  mergeUpdates,
  mergeAccumulators,
  parameterForLet,
  spendTheBound,
  unrollList,
  optionalForBounds,
  listAsText,
  consumeList,
  pad,
];

/** Rules that save a few bytes but hide the shapes that other rules look for. They go last. */
export const ENTANGLING: Rule[] = [
  assignAtUse,
  storeAtUse,
  shareStartValue,
  hideInArgument,
  localToParameter,
  operatorForComma,
  shareSubexpression,
  extractFunction,
  aliasProperty,
  withObject,
  curry,
  shortenNames,
  reuseVariable,
  callbackAsState,
  borrowDictionary,
];

export const MOVES: Rule[] = [
  deletion,
  hoist,
  changeOperator,
  substituteVariable,
  dropParentheses,
  nudgeConstant,
  swap,
];

/** No rule can see into a string, so code is taken out of `eval` before the search and put back after it. */
export const OPENING: Rule = returnForEval;
export const FINISHING: Rule = evalForReturn;

export const RULES: Rule[] = [...TIDYING, ...RESTRUCTURING, ...POLISHING, ...ENTANGLING, ...MOVES, OPENING, FINISHING];
