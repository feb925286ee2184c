/** The bundled worlds that teach classic, in order. */
const LESSONS = ["tutorial", "tutorial-2"];

export const nextLesson = (map: string): string | undefined =>
  LESSONS.includes(map) ? LESSONS[LESSONS.indexOf(map) + 1] : undefined;
