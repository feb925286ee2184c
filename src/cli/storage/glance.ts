/** What the two ends of a game file tell, so that many files can be compared without reading them. */
export interface Glance {
  readonly isFinished: boolean;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

const FINISHED = /"outcome": ?"(won|lost)"}\s*$/;
const LINE_TIME = /"time": ?(\d{13})[,}]/g;
/** An id begins with the time at which its game did. */
const START_TIME = /"id": ?"(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)/;

/** Lines of the first release have no time, so such a game counts as played when it began. */
export function glanceAt(ends: string): Glance {
  const lastTime = [...ends.matchAll(LINE_TIME)].at(-1)?.[1];
  const [, hour = "", minute = "", second = "", rest = ""] = START_TIME.exec(ends) ?? [];
  const began = `${hour}:${minute}:${second}.${rest}`;
  return {
    isFinished: FINISHED.test(ends),
    playedAt: lastTime ? Number(lastTime) : Date.parse(began) || 0,
  };
}
