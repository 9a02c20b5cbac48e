import { type Signal, signal } from "@preact/signals";

/**
 * A signal whose value outlasts the page. Where the browser withholds its storage, or holds
 * something unreadable under `name`, it starts from `initial` and works all the same.
 */
export function stored<T>(name: string, initial: T): Signal<T> {
  // Two servers may share an origin, under different paths.
  const key = `yukon:${new URL(document.baseURI).pathname}:${name}`;
  const value = signal(read(key) ?? initial) as Signal<T>;
  value.subscribe((now) => {
    try {
      localStorage.setItem(key, JSON.stringify(now));
    } catch {
      // Then it lasts as long as the page.
    }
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
