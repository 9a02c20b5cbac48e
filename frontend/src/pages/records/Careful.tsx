import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../ui/action";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";

interface CarefulProps {
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  kind?: "danger";
  question: string;
  /** The words on the button that goes ahead. */
  action: string;
  work: () => Promise<unknown>;
  /** What will come of it. */
  children: ComponentChildren;
}

/** A button that asks before it does its work. */
export function Careful(props: CarefulProps) {
  const { label, icon, iconOnly, kind, question, action, children } = props;
  const [asking, setAsking] = useState(false);
  const work = useAction(props.work);
  const button = { icon, "aria-disabled": work.busy, onClick: () => setAsking(true) };
  return (
    <>
      {iconOnly ? (
        <IconButton label={label} {...button} />
      ) : (
        <Button kind={kind} {...button}>
          {label}
        </Button>
      )}
      {asking && (
        <Confirm
          title={question}
          action={action}
          onConfirm={work.run}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
