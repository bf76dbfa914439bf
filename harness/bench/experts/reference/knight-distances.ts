export default function knightDistances(startX: number, startY: number): number[][] {
  const moves = [
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
    [-2, 1],
    [-1, 2],
  ];
  const board: number[][] = Array.from({ length: 8 }, () => new Array(8).fill(-1));
  board[startY][startX] = 0;
  const queue = [[startX, startY]];
  for (const [x, y] of queue) {
    for (const [dx, dy] of moves) {
      if (board[y + dy]?.[x + dx] === -1) {
        board[y + dy][x + dx] = board[y][x] + 1;
        queue.push([x + dx, y + dy]);
      }
    }
  }
  return board;
}
