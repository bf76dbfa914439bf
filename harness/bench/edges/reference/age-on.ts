type Day = [year: number, month: number, day: number];

const isLeap = (year: number): boolean => year % 400 === 0 || (year % 4 === 0 && year % 100 !== 0);

export default function ageOn(birth: Day, today: Day): [number, boolean] {
  const [birthYear, birthMonth, birthDay] = birth;
  const [year, month, day] = today;
  const keptOn = birthMonth === 2 && birthDay === 29 && !isLeap(year) ? 28 : birthDay;
  const isEarly = month < birthMonth || (month === birthMonth && day < keptOn);
  const age = year - birthYear - (isEarly ? 1 : 0);
  return [age, age > 0 && month === birthMonth && day === keptOn];
}
