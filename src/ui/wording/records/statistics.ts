import { TURN_LIMIT, type Report } from "../../../bot/play";
import { printable } from "../../../support/user-text";
import { count, percent } from "../names";
import { table } from "../table";

const BAR = 40;
const FAILURES_LISTED = 10;
const BUCKETS = [25, 50, 100, 150, 200, 300, 400, 500, 600, 1000, 2000, TURN_LIMIT];

function countIn(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Sums up the bot's games in the same memory however many there are. */
export class Statistics {
  private games = 0;
  private readonly winsByTurns = new Array<number>(TURN_LIMIT + 1).fill(0);
  private readonly lengths = BUCKETS.map(() => 0);
  private readonly lossesByLevel: Map<string, number>[] = [];
  private readonly endings = new Map<string, number>();
  private failed = 0;
  private readonly failures: string[] = [];

  add({ seed, outcome, turns, cause, level }: Report): void {
    const bucket = BUCKETS.findIndex((most) => turns <= most);
    this.games++;
    if (outcome === "failed") {
      if (++this.failed <= FAILURES_LISTED)
        this.failures.push(`  Seed ${printable(seed)}, turn ${turns + 1}: ${cause ?? ""}`);
      return;
    }
    if (level !== undefined && outcome !== "won")
      countIn((this.lossesByLevel[level] ??= new Map()), cause ?? outcome);
    this.lengths[bucket] = (this.lengths[bucket] ?? 0) + 1;
    if (outcome === "won") this.winsByTurns[turns] = (this.winsByTurns[turns] ?? 0) + 1;
    else countIn(this.endings, cause ?? outcome);
  }

  lines(): string[] {
    const { games, lengths, endings, failed, failures } = this;
    const wins = this.winsByTurns.reduce((sum, some) => sum + some);
    let seen = 0;
    const median = this.winsByTurns.findIndex((some) => (seen += some) * 2 >= wins);
    const tallest = Math.max(...lengths);
    const histogram = BUCKETS.map((most, index) => {
      const some = lengths[index] ?? 0;
      return [
        `${(BUCKETS[index - 1] ?? 0) + 1}-${most}`,
        String(some),
        "#".repeat(Math.ceil((BAR * some) / tallest)),
      ];
    }).slice(lengths.findIndex(Boolean), lengths.findLastIndex(Boolean) + 1);
    const causes = [...endings]
      .sort((a, b) => b[1] - a[1])
      .map(([cause, some]) => [cause, String(some)]);
    const places = this.lossesByLevel.flatMap((losses, level) => {
      const sorted = [...losses].sort((a, b) => b[1] - a[1]);
      const all = sorted.reduce((sum, [, some]) => sum + some, 0);
      return [
        [
          `level ${level}`,
          String(all),
          sorted.map(([cause, some]) => `${cause} ${some}`).join(", "),
        ],
      ];
    });
    const indented = (rows: string[][]): string[] => table(rows).map((row) => `  ${row}`);
    return [
      `Won ${wins} of ${count(games, "game")} (${percent(wins / games)}).${wins > 0 ? ` Median turns to win: ${median}.` : ""}`,
      ...(failed < games ? ["", "Game lengths in turns:", ...indented(histogram)] : []),
      "",
      "Causes of death:",
      ...indented(causes.length > 0 ? causes : [["none"]]),
      ...(places.length > 0 ? ["", "Where runs end:", ...indented(places)] : []),
      ...(failed > 0 ? ["", `The bot failed in ${count(failed, "game")}:`, ...failures] : []),
      ...(failed > failures.length
        ? [`  and ${failed - failures.length} more; --json gives all`]
        : []),
    ];
  }
}
