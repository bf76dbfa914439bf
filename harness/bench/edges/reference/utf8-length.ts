export default function utf8Length(points: number[]): number {
  let bytes = 0;
  for (const point of points) {
    if (point >= 0xd800 && point <= 0xdfff) return -1;
    if (point < 0x80) bytes += 1;
    else if (point < 0x800) bytes += 2;
    else if (point < 0x10000) bytes += 3;
    else bytes += 4;
  }
  return points[0] === 0xfeff ? bytes - 3 : bytes;
}
