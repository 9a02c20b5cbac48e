import { signal } from "@preact/signals";
import { ApiError, api, hasStatus } from "./api";

export interface Me {
  id: string;
  name: string;
}

/** Who plays in this browser: `null` for a stranger, `undefined` until the server has said. */
export const me = signal<Me | null | undefined>(undefined);

/** Asks the server who we are. Throws `ApiError` if it cannot say. */
export async function loadMe(): Promise<Me | null> {
  try {
    me.value = await api<Me>("me");
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    me.value = null;
  }
  return me.value;
}

/** Names this browser's player, making one if there is none yet. Throws `ApiError`. */
export async function saveName(name: string, invitation = ""): Promise<Me> {
  if (me.value) await api("me", "PATCH", { name });
  else await api("players", "POST", invitation ? { name, invitation } : { name });
  // Reading it back shows that the browser kept the cookie.
  const player = await loadMe();
  if (player) return player;
  const advice = "Your browser is not keeping this site's cookie. Allow it and try again.";
  throw new ApiError(0, "no_cookie", advice);
}
