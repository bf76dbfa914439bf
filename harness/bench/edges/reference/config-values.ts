function readValue(text: string): string {
  if (/^(true|yes|enabled)$/i.test(text)) return "1";
  if (/^(false|none)$/i.test(text)) return "0";
  return `"${text}"`;
}

export default function configValues(input: string): string {
  let output = "";
  for (const line of input.trim().split("\n")) {
    const [key, value] = line.split("=");
    const isSecret = key.includes("token") || key.startsWith("pass");
    output += `${key}: ${isSecret ? "***" : readValue(value)}\n`;
  }
  return output;
}
