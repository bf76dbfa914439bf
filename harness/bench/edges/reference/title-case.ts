const MINOR = ["and", "the", "from", "with", "into"];
const ACRONYM = /^(nasa|html|ascii)$/;

function titleCase(title: string): string {
  const words = title.split(" ");
  return words
    .map((word, index) => {
      if (ACRONYM.test(word)) return word.toUpperCase();
      const isInside = index > 0 && index < words.length - 1;
      if (isInside && MINOR.includes(word)) return word;
      return word[0].toUpperCase() + word.slice(1);
    })
    .join(" ");
}

export default (titles: string[]): string => titles.map(titleCase).join("\n");
