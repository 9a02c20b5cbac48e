import { type Signal, signal } from "@preact/signals";

/**
 * A signal whose value outlasts the page and is shared between tabs. Where the browser withholds
 * its storage, or holds something unreadable under `name`, it starts from `initial` and works all
 * the same.
 */
export function stored<T>(name: string, initial: T): Signal<T> {
  // Two servers may share an origin, under different paths.
  const key = `yukon:${new URL(document.baseURI).pathname}:${name}`;
  const value = signal(read(key) ?? initial) as Signal<T>;
  let saved = value.peek();
  value.subscribe((now) => {
    if (now === saved) return;
    saved = now;
    try {
      localStorage.setItem(key, JSON.stringify(now));
    } catch {
      // Then it lasts as long as the page.
    }
  });
  // Otherwise this tab's next change would write over another's.
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = (read(key) ?? initial) as T;
    value.value = saved;
  });
  return value;
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
