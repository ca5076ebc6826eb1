// What the tries at some cases say of them, and which case should come next.

export interface Try {
  /** When it began, in milliseconds since 1970. */
  at: number;
  /** There are none if it was not timed. */
  seconds: number | null;
  isMissed: boolean;
}

/** Only so many of the latest tries at a case decide how often it comes. */
const RECENT = 3;
/** A case that takes the usual time has the weight 1. */
const WEIGHTS = { least: 0.25, most: 4, untried: 2, forAMiss: 2 };

/** A time that went with a miss says nothing of the visitor's speed. */
export const timesOf = (tries: Try[]): number[] =>
  tries.flatMap(({ seconds, isMissed }) => (seconds === null || isMissed ? [] : seconds));

export const meanOf = (times: number[]): number | undefined =>
  times.length > 0 ? times.reduce((sum, time) => sum + time) / times.length : undefined;

/** How often each case should come, given the tries at each. */
export function weightsOf(cases: Try[][]): number[] {
  const recent = cases.map((tries) => tries.slice(-RECENT));
  const means = recent.map((tries) => meanOf(timesOf(tries)));
  const usual = meanOf(means.filter((mean) => mean !== undefined));
  return recent.map((tries, place) => {
    if (tries.length === 0) return WEIGHTS.untried;
    const mean = means[place];
    const slowness = mean && usual ? (mean / usual) ** 2 : 1;
    const misses = tries.filter(({ isMissed }) => isMissed).length;
    return Math.min(Math.max(slowness, WEIGHTS.least), WEIGHTS.most) + misses * WEIGHTS.forAMiss;
  });
}

/** The place of the weight on which `chance` falls, which is from 0 to 1. */
export function draw(weights: number[], chance: number): number {
  let left = chance * weights.reduce((sum, weight) => sum + weight, 0);
  const place = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return Math.max(place, 0);
}

/** Such as `mean 2.41 s, 1 missed`. It is empty if there are no tries. */
export function summaryOf(tries: Try[]): string {
  const [mean, misses] = [meanOf(timesOf(tries)), tries.filter(({ isMissed }) => isMissed).length];
  const parts = [mean === undefined ? "" : `mean ${mean.toFixed(2)} s`, misses > 0 ? `${misses} missed` : ""];
  return parts.filter(Boolean).join(", ");
}
