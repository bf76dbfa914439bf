import { headingText, isFence, type Line } from "./page.ts";

const BUTTON = /^\s*(copy|copied!?|copy code|コピー|复制|複製|복사|运行)$/i;
const SECTION =
  /^(notes?|hints?|explanations?|constraints|source|editorial|submit|source code|language|problem statement|(sample|example) ?#?\d*|(sample )?explanation ?#?\d*|解説|制約|注意|ヒント|問題文|条件|提出|言語|解答欄?|说明\/提示|说明|提示|数据范围.*|题目描述|题目背景|输入输出样例 ?#?\d*|(样例|示例|サンプル) ?#?\d* ?(解释|说明)?)$/i;
const REMARK = /^\s*(•|(Explanation|Note|Hint|Here|Since|Because|For example)[:, ] ?\S+ )/;
const MARKDOWN_HEADING = /^#{1,6} +[^#]*(\p{L}{2}|\p{Script=Han})/u;
const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** Whether a line reads like a sentence. */
export function isProse(text: string): boolean {
  const start = text.slice(0, 1000);
  const words = start.match(/(?<!\S)[A-Za-z][a-z']*[,.:;]?(?!\S)/g) ?? [];
  const endsLikeOne = /[.:;?!]$/.test(text);
  const hasLinkingWord = /\b(the|is|are|of|to|and|in|we|so|has|can|be|that|this|there|as|for|you)\b/i.test(start);
  return (
    (start.match(CJK)?.length ?? 0) >= 4 ||
    /[。、，]/.test(start) ||
    (hasLinkingWord && words.length >= (endsLikeOne ? 2 : 5)) ||
    (endsLikeOne && words.length >= 4)
  );
}

/** The kinds of character in some lines: digits, letters, CJK, and each sign by itself. */
export function characterKinds(lines: string[]): Set<string> {
  return new Set(
    lines
      .join("")
      .replace(CJK, "字")
      .replace(/[A-Za-z]/g, "a")
      .replace(/[-\d.]/g, "0")
      .replace(/\s/g, ""),
  );
}

export interface Body {
  lines: Line[];
  isFenced: boolean;
}

const isStray = ({ text }: Line): boolean => /^\s*[-•]?$/.test(text) || BUTTON.test(text);

/** Without the buttons, list dashes and blank lines at either end. A dash that is all there is stays. */
export function trimmed(lines: Line[]): Line[] {
  const first = lines.findIndex((line) => !isStray(line));
  if (first < 0) return lines.filter(({ text }) => text.trim() === "-").slice(0, 1);
  return lines.slice(first, lines.findLastIndex((line) => !isStray(line)) + 1);
}

/** What follows a sample's heading: the inside of a fence, or the lines up to the next section. */
export function bodyOf(section: Line[]): Body {
  const start = section.findIndex((line) => !isStray(line));
  const opening = section[start];
  if (opening && isFence(opening.text)) {
    const rest = section.slice(start + 1);
    const mark = opening.text.trim().slice(0, 3);
    const end = rest.findIndex(({ text }) => text.trim().startsWith(mark) && isFence(text));
    const indent = new RegExp(`^ {0,${opening.text.search(/\S/)}}`);
    const lines = rest
      .slice(0, end < 0 ? undefined : end)
      .map((line) => ({ ...line, text: line.text.replace(indent, "") }));
    const isFilled = ({ text }: Line): boolean => text !== "";
    return {
      lines: lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1),
      isFenced: end >= 0,
    };
  }
  const inline = opening && /^\s*(`+) ?([^`]+?) ?\1$/.exec(opening.text)?.[2];
  if (opening && inline) return { lines: [{ ...opening, text: inline }], isFenced: true };
  const end = section.findIndex(
    ({ text }, index) =>
      MARKDOWN_HEADING.test(text.slice(0, 200)) || isFence(text) || (index > start && SECTION.test(headingText(text))),
  );
  return { lines: trimmed(section.slice(0, end < 0 ? undefined : end)), isFenced: false };
}

/** How many lines of an unfenced output come before its explanation. `known` holds the kinds of character in data. */
export function dataLength(lines: Line[], known: Set<string>): number {
  const opensWithSentence = isProse(lines[0]?.text ?? "");
  const end = lines.findIndex(({ text }, index) => {
    if (index === 0 || text === "") return false;
    const followsGap = lines[index - 1]?.text === "";
    const kinds = [...characterKinds([text])];
    const isForeign = kinds.some((kind) => !known.has(kind));
    if (isProse(text)) return !opensWithSentence || followsGap;
    const isWorking = kinds.some((kind) => /[字=×\\$≤]/.test(kind) && !known.has(kind)) || REMARK.test(text);
    return isWorking || (isForeign && followsGap);
  });
  return end < 0 ? lines.length : end;
}
