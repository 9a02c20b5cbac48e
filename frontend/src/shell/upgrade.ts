import { effect, signal } from "@preact/signals";
import { checkServer, outdated } from "../net/server";

/** True while a reload would interrupt a game. */
export const midGame = signal(false);

/** Reloads the page after the server has been upgraded, as soon as that disturbs no game. */
export function followUpgrades(): void {
  void checkServer();
  document.addEventListener("visibilitychange", () => document.hidden || checkServer());
  effect(() => {
    if (outdated.value && !midGame.value) location.reload();
  });
}
