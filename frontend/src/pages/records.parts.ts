/** What the home page and a room show of the records. Each is fetched when first shown. */
import { lazy } from "../shell/lazy";

export const DailyCard = lazy(async () => (await import("./daily/DailyCard")).DailyCard);
export const AfterResult = lazy(async () => (await import("./records/AfterResult")).AfterResult);
