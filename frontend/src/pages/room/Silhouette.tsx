import type { Shape } from "../../net/messages";

const DEAL: Shape = [1, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 0, 0];
const [COLUMNS, PITCH, BAR, HEIGHT, TOP] = [7, 6, 5, 36, 6];
const WIDTH = COLUMNS * PITCH - 1;

/**
 * A rival's board with no card showing: cells and cards home along the top, then each column's
 * face-down and face-up cards. Without a `shape` it is a faint deal.
 */
export function Silhouette({ shape }: { shape: Shape | null }) {
  const piles = shape ?? DEAL;
  const heights = piles.slice(0, COLUMNS);
  const [cells = 0, home = 0] = piles.slice(2 * COLUMNS);
  const step = (HEIGHT - TOP) / Math.max(13, ...heights);
  const bar = (column: number, from: number, to: number) =>
    `M${column * PITCH} ${TOP + from * step}h${BAR}V${TOP + to * step}h${-BAR}z`;
  const hidden = (column: number) => piles[COLUMNS + column] ?? 0;
  const inCells = Array.from(
    { length: cells },
    (_, cell) => `M${cell * PITCH} 0h${BAR}v4h${-BAR}z`,
  );
  const track = (share: number) => `M${3 * PITCH} 0h${share * (WIDTH - 3 * PITCH)}v4H${3 * PITCH}z`;
  return (
    <svg
      class={shape ? "silhouette" : "silhouette undealt"}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      aria-hidden="true"
    >
      <path class="down" d={heights.map((_, column) => bar(column, 0, hidden(column))).join("")} />
      <path
        class="up"
        d={[...inCells, ...heights.map((top, column) => bar(column, hidden(column), top))].join("")}
      />
      {home > 0 && <path class="track" d={track(1)} />}
      <path class="home" d={track(home / 52)} />
    </svg>
  );
}
