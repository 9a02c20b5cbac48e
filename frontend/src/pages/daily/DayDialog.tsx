import type { VariantId } from "../../net/messages";
import { Dialog } from "../../ui/Dialog";
import { choose, withQuery } from "../records/addresses";
import { formatDay } from "../records/days";
import { Pending } from "../records/Frame";
import { gameName } from "../records/words";
import { Actions, DailyBadges, Standing } from "./Attempt";
import { useDaily } from "./today";

/** One day of the calendar. `day` is whatever the address says, so the server's word is shown. */
export function DayDialog({ variant, day }: { variant: VariantId; day: string }) {
  const { value: daily, error } = useDaily(variant, day);
  const title = `${gameName(variant)}${daily ? `, ${formatDay(daily.day)}` : ""}`;
  return (
    <Dialog title={title} onClose={() => choose({ day: null })}>
      {daily ? (
        <>
          <DailyBadges daily={daily} />
          <Standing daily={daily} />
          <Actions daily={daily} headline />
          <a class="more-link" href={withQuery("boards", { game: variant, day: daily.day })}>
            That day's board
          </a>
        </>
      ) : (
        <Pending error={error} />
      )}
    </Dialog>
  );
}
