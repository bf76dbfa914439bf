export default function parcelRate(grams: number, sides: number[]): number {
  const longest = Math.max(...sides);
  const girth = sides[0] + sides[1] + sides[2];
  if (grams > 31500 || longest > 1750) return -1;
  if (grams <= 250 && girth <= 600) return 180;
  if (grams <= 2000 && girth <= 900) return 420;
  if (grams < 10000) return 790;
  return girth >= 3000 ? 2400 : 1350;
}
