export default function wordMachine(input: string): string {
  const stack: number[] = [];
  for (const word of input.trim().split(" ")) {
    if (word === "halt") break;
    switch (word) {
      case "drop":
        stack.pop();
        break;
      case "flip":
        stack.reverse();
        break;
      case "plus":
        if (stack.length >= 2) stack.push(Number(stack.pop()) + Number(stack.pop()));
        break;
      case "clear":
        stack.length = 0;
        break;
      default:
        stack.push(word.length);
    }
  }
  return `${stack.length > 0 ? stack.join(" ") : "empty"}\n`;
}
