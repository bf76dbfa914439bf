const UNITS = ["B", "K", "M", "G"];

function describe(bytes: number): string {
  if (bytes === 0) return "empty";
  let size = bytes;
  let unit = 0;
  while (size >= 1024 && unit < UNITS.length - 1) {
    size /= 1024;
    unit++;
  }
  const shown = unit > 0 && size < 10 ? (Math.floor(size * 10) / 10).toFixed(1) : Math.floor(size);
  return shown + UNITS[unit];
}

export default function fileSizes(args: string[]): string {
  return args.map((arg) => describe(Number(arg))).join("\n");
}
