import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const tally = fc.nat(99999);
  const team = fc.tuple(fc.stringMatching(/^[a-z]{1,6}$/), tally, tally, tally);
  return fc
    .uniqueArray(team, { minLength: 1, maxLength: 8, selector: ([name]) => name })
    .map((teams) => [teams.map(([name, points, scored, conceded]) => ({ name, points, scored, conceded }))]);
};
