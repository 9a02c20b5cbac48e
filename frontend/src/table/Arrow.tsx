import { readMove } from "../game/board";
import { landing, spotOf } from "./aim";
import type { Box, Layout } from "./layout";

export type Tone = "good" | "bad";

/** Points a move out: a frame on the card and, unless it is there already, an arrow to its place. */
export function Arrow({ layout, move, tone }: { layout: Layout; move: string; tone?: Tone }) {
  const read = readMove(move);
  const from = read && spotOf(layout, read.card);
  const onto = read && landing(layout, read.card, read.to);
  if (!from || !onto) return null;
  const centre = ({ x, y, width, height }: Box) => [x + width / 2, y + height / 2] as const;
  const [[x1, y1], [x2, y2]] = [centre(from), centre(onto)];
  const [length, head] = [Math.hypot(x2 - x1, y2 - y1), layout.card.width / 5];
  const shaft = `M0 0H${length}m${-head} ${-head}l${head} ${head}l${-head} ${head}`;
  const aim = `translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
  return (
    <svg key={move} class={`move-arrow ${tone ?? "good"}`} data-move={move} aria-hidden="true">
      {["move-arrow-edge", "move-arrow-line"].map((layer) => (
        <g key={layer} class={layer}>
          <rect x={from.x} y={from.y} width={from.width} height={from.height} rx={4} />
          {from.place !== read.to && <path d={shaft} transform={aim} />}
        </g>
      ))}
    </svg>
  );
}
