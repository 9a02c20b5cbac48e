import { t } from "@lingui/core/macro";
import { Ghost, Microscope } from "lucide-preact";
import { me } from "../../net/player";
import { type FinishedRace, KINDS, type Placing } from "../../net/protocol";
import { choose } from "../../shell/query";
import { ReportButton } from "../../shell/report/ReportButton";
import { BeingChecked } from "../../ui/BeingChecked";
import { Button, LinkButton } from "../../ui/Button";
import { Panel } from "../../ui/Panel";
import { nameInText } from "../../ui/player/names";
import { PlayerLink } from "../../ui/player/PlayerLink";
import { formatMoves, formatPercent, formatSpan } from "../../ui/text/format";
import { markWords, resultWords } from "../../ui/text/labels";
import { againstPar, breakWords, PERSONAL_BEST, playingMs } from "../../ui/text/par";
import { rankOf } from "../../ui/text/places";
import { ShareRace } from "./ShareRace";
import { earnsMedal, placeInContest } from "./standing";
import "../boards/boards.css";

export function Placings({ race }: { race: FinishedRace }) {
  return (
    <Panel title={t`Result`} aside={<ShareRace race={race} />}>
      {race.results.some((each) => each.checking && each.player.id === me.value?.id) && (
        <BeingChecked />
      )}
      <ol class="lines">
        {race.results.map((placing) => (
          <Racer key={placing.place} race={race} placing={placing} />
        ))}
      </ol>
    </Panel>
  );
}

function Racer({ race, placing }: { race: FinishedRace; placing: Placing }) {
  const { player, place, moves, bot, former, delay_ms } = placing;
  const [rank, tookMs] = [rankOf(placing), playingMs(placing)];
  const result = resultWords(tookMs, { ...placing, taken_over: race.taken_over });
  const among = race.results.map(({ player }) => player);
  const playerName = nameInText(player, among);
  const duration = formatSpan(Math.round(delay_ms / 1000));
  const remarks = [
    placeInContest(race, placing),
    !bot && moves === 0 && t`Did not move`,
    bot && (bot === "ghost" ? t`Ghost` : t`Bot`),
    // Practice always offers hints, so that says nothing about this game.
    placing.assists && race.kind !== "practice" && t`Hints`,
    delay_ms > 0 && t`Started ${duration} late`,
    markWords(placing),
  ];
  const notes = [
    KINDS[race.kind].deals === "attempt" && againstPar(placing),
    placing.personal_best && PERSONAL_BEST,
    breakWords(placing),
  ].filter(Boolean);
  const review = () => {
    choose({ analyse: player.id });
    scrollTo(0, 0);
  };
  return (
    <li class="placing">
      <span class="rank" data-rank={earnsMedal(placing) ? rank : undefined}>
        {rank ?? "–"}
      </span>
      <div class="row">
        <PlayerLink player={player} among={among} bot={!!bot} />
        {remarks.filter(Boolean).map((remark) => (
          <span key={remark} class="badge">
            {remark}
          </span>
        ))}
      </div>
      <div class="ends figures">
        <b>{tookMs === null ? formatPercent(placing.best_progress) : result}</b>{" "}
        <small class="soft">{tookMs === null ? result : formatMoves(moves)}</small>
      </div>
      {notes.length > 0 && <p class="placing-actions soft">{notes.join(" · ")}</p>}
      <div class="row placing-actions">
        {placing.can_ghost && (
          <LinkButton href={`races/${race.id}/ghost/${place}`} size="small" icon={Ghost}>
            <span aria-hidden="true">{t`Race this run`}</span>
            <span class="visually-hidden">{t`Race this run by ${playerName}`}</span>
          </LinkButton>
        )}
        {(race.can_replay || player.id === me.value?.id) && moves > 0 && (
          <Button
            size="small"
            icon={Microscope}
            aria-label={t`Review the game of ${playerName}`}
            onClick={review}
          >
            {t({ message: "Review", context: "button", comment: "Look through a finished game." })}
          </Button>
        )}
        {!bot && !former && moves > 0 && placing.mark !== "voided" && (
          <ReportButton player={player} race={race.id} />
        )}
      </div>
    </li>
  );
}
