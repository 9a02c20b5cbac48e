import { Club, Diamond, Heart, Spade } from "lucide-preact";
import "./card-fan.css";

const CARDS = [
  { rank: "K", Suit: Club },
  { rank: "Q", Suit: Diamond },
  { rank: "J", Suit: Spade },
  { rank: "10", Suit: Heart },
];

/** Four cards as decoration, sized by the font. They riffle while `busy`. */
export function CardFan({ busy = false }: { busy?: boolean }) {
  return (
    <div class={busy ? "card-fan busy" : "card-fan"} aria-hidden="true">
      {CARDS.map(({ rank, Suit }, index) => (
        <div key={rank} data-rank={rank} style={{ "--index": index }}>
          <Suit />
          <Suit />
        </div>
      ))}
    </div>
  );
}
