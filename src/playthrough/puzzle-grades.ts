export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** The name by which `--map` plays generated puzzles of a grade. */
export const mapOfGrade = (grade: Grade): string => `puzzle-${grade}`;

export const DAILY_PUZZLE = mapOfGrade("medium");

export const gradeOfMap = (map: string): Grade | undefined =>
  GRADES.find((grade) => mapOfGrade(grade) === map);
