import { useLayoutEffect, useState } from "preact/hooks";
import { type Me, me } from "../../net/player";
import { readCode } from "../../net/rooms";
import type { PageProps } from "../../shell/router";
import { DailyStart } from "./DailyStart";
import { Door, ShutOut } from "./Door";
import { Lobby } from "./Lobby";
import { Dealing, Opening, RaceScreen } from "./RaceScreen";
import { ReactionBubbles } from "./Reactions";
import { Results } from "./Results";
import { stepIn, stepOut } from "./stepping-out";
import { VisitContext } from "./visit";
import { useWakeLock } from "./wake-lock";

export function RoomPage({ params, query }: PageProps) {
  const code = readCode(params.code ?? "");
  const watch = query.get("watch") === "1";
  const [admitted, setAdmitted] = useState(false);
  const player = me.value;
  if (!admitted || !player) {
    return <Door code={code} watch={watch} onAdmitted={() => setAdmitted(true)} />;
  }
  return <Room key={`${player.id} ${watch}`} code={code} player={player} watch={watch} />;
}

function Room({ code, player, watch }: { code: string; player: Me; watch: boolean }) {
  const [visit] = useState(() => stepIn(code, player.id, watch));
  useLayoutEffect(() => () => stepOut(visit), [visit]);
  // Nobody touches a television between races.
  useWakeLock(watch);
  const refusal = visit.link.refusal.value;
  const room = visit.link.room.value;
  if (refusal) return <ShutOut code={code} refusal={refusal} wasIn={Boolean(room)} />;
  if (!room) return <Opening trouble={visit.link.trouble.value} />;

  const screen = () => {
    if (room.phase === "dealing") return <Dealing />;
    if (room.phase === "finished" && !visit.atTable.value) return <Results />;
    if (room.phase !== "lobby") return <RaceScreen key={room.race?.id} />;
    if (room.kind === "race") return <Lobby />;
    return room.kind === "daily" ? <DailyStart /> : <Dealing />;
  };
  return (
    <VisitContext.Provider value={visit}>
      {screen()}
      <ReactionBubbles />
    </VisitContext.Provider>
  );
}
