type Point = [x: number, y: number];

export default function nearestDepot([x, y]: Point, depots: Point[]): number {
  let best = -1;
  let shortest = Infinity;
  depots.forEach(([depotX, depotY], index) => {
    const distance = (depotX - x) ** 2 + (depotY - y) ** 2;
    if (distance < shortest || (distance === shortest && depotY >= depots[best][1])) {
      best = index;
      shortest = distance;
    }
  });
  return best;
}
