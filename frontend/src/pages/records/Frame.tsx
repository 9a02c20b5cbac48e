/** The parts that the pages of records are built from. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { ApiError } from "../../net/api";
import { NameForm } from "../../shell/NameForm";
import { Page } from "../../shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/fields";
import { type Fetched, isPassing } from "./fetched";
import "./records.css";

type Children = { children?: ComponentChildren };

/** A page's heading on the felt; `children` go beside it. */
export function Banner(props: { title: ComponentChildren; note?: ComponentChildren } & Children) {
  return (
    <div class="records-banner page-width on-felt">
      <div>
        <h1>{props.title}</h1>
        {props.note && <p class="soft">{props.note}</p>}
      </div>
      {props.children}
    </div>
  );
}

/** A titled panel; `aside` goes across from the title. */
export function Panel(props: { title: string; aside?: ComponentChildren } & Children) {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <div class="row spread">
        <h2 id={id}>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Figures({ of }: { of: [label: string, value: string, note?: string][] }) {
  return (
    <dl class="figure-row">
      {of.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="big-figure">{value}</dd>
          {note && <dd class="soft small">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: { icon: LucideIcon; title: string } & Children) {
  return (
    <div class="empty stack">
      <Icon size={32} />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** Stands in for a part of a page whose answer has not come. */
export function Pending({ error }: { error: ApiError | null }) {
  if (error) return <Problem>{error.message}</Problem>;
  return (
    <p class="pending soft" role="status">
      Loading…
    </p>
  );
}

/** Stands in for a whole page. `missing` is its heading if the server has no such thing. */
export function PendingPage(props: { title: string; missing?: string; of: Fetched<unknown> }) {
  const { error, reload } = props.of;
  if (!error) {
    return (
      <Page title={props.title}>
        <h1 class="visually-hidden">{props.title}</h1>
        <Pending error={null} />
      </Page>
    );
  }
  if (error.status === 401) {
    return (
      <Note title={props.title}>
        <p class="soft">This page is for players. A name is all it takes to be one.</p>
        <NameForm action="Continue" onDone={reload} />
      </Note>
    );
  }
  return (
    <Note title={(error.status === 404 && props.missing) || props.title}>
      <p role="alert">{error.message}</p>
      <div class="dialog-actions">
        {isPassing(error) && <Button onClick={reload}>Try again</Button>}
        <LinkButton href="." kind="primary">
          Home
        </LinkButton>
      </div>
    </Note>
  );
}

/** A page of one short panel. `heading` replaces the title on the page itself. */
export function Note(props: { title: string; heading?: ComponentChildren } & Children) {
  return (
    <Page title={props.title}>
      <div class="panel stack page-note records-note">
        <h1>{props.heading ?? props.title}</h1>
        {props.children}
      </div>
    </Page>
  );
}
