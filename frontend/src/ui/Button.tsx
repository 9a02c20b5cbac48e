import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";

interface Look {
  /** A screen has one `primary` button at most. */
  kind?: "primary" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: LucideIcon;
  class?: string;
}

type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look>;

function classOf({ kind, size, class: extra }: Look): string {
  return ["button", kind, size, extra].filter(Boolean).join(" ");
}

export function Button({ kind, size, icon: Icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classOf({ kind, size, class: extra })} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

/** A button that shows only its icon; `label` is its name and its tooltip. */
export function IconButton({
  icon: Icon,
  label,
  class: extra = "",
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button kind="quiet" class={`icon ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon size={22} />
    </Button>
  );
}

/** A link that looks like a button. `href` is relative to the site's root: `races/42`. */
export function LinkButton({
  href,
  icon: Icon,
  children,
  ...look
}: Look & Pick<ComponentProps<"a">, "children"> & { href: string }) {
  return (
    <a href={href} class={classOf(look)}>
      {Icon && <Icon size={18} />}
      {children}
    </a>
  );
}
