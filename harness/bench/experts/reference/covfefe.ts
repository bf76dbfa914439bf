export default function covfefe(word: string): string {
  const isVowel = (letter: string) => "aeiouy".includes(letter);
  const voicing: Record<string, string> = {
    b: "p",
    c: "g",
    d: "t",
    f: "v",
    g: "k",
    k: "g",
    p: "b",
    s: "z",
    t: "d",
    v: "f",
    z: "s",
  };
  let index = 0;
  while (!isVowel(word[index])) index++;
  while (isVowel(word[index])) index++;
  const head = word.slice(0, index + 1);
  const consonant = voicing[word[index]] ?? word[index];
  while (!isVowel(word[index])) index++;
  return head + (consonant + word[index]).repeat(2);
}
