import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "./announce";
import "./toast.css";

interface Toast {
  text: string;
  kind: "news" | "problem";
}

const MOST_AT_ONCE = 2;
const toasts = signal<Toast[]>([]);

/** Shows and announces a passing message. It never takes the focus or a tap. */
export function toast(text: string, kind: Toast["kind"] = "news"): void {
  const added = { text, kind };
  toasts.value = [...toasts.peek().filter((old) => old.text !== text), added].slice(-MOST_AT_ONCE);
  announce(text, kind === "problem");
  const readingTimeMs = 2000 + 50 * text.length;
  setTimeout(() => {
    toasts.value = toasts.peek().filter((old) => old !== added);
  }, readingTimeMs);
}

/** Where toasts and announcements appear. The shell renders it once. */
export function Messages() {
  const tray = useRef<HTMLDivElement>(null);
  const shown = toasts.value;
  useLayoutEffect(() => {
    // Only the newest entry in the top layer shows above an open dialog.
    tray.current?.togglePopover?.(false);
    tray.current?.togglePopover?.(shown.length > 0);
  }, [shown]);
  return (
    <>
      <div ref={tray} class="toasts" popover="manual" aria-hidden="true">
        {shown.map(({ text, kind }) => (
          <p key={text} class={`toast ${kind}`}>
            {text}
          </p>
        ))}
      </div>
      <div id="announce" class="announcements visually-hidden" aria-live="polite" />
      <div id="announce-urgent" class="announcements visually-hidden" aria-live="assertive" />
    </>
  );
}
