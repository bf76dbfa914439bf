export default function pairSum(prices: number[], voucher: number): number[] {
  for (let second = 1; second < prices.length; second++) {
    for (let first = 0; first < second; first++) {
      if (prices[first] + prices[second] === voucher) return [first, second];
    }
  }
  const single = prices.indexOf(voucher);
  return single >= 0 ? [single] : [];
}
