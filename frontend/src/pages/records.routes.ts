import { lazy } from "../shell/lazy";
import type { Route } from "../shell/router";

export const recordsRoutes: Route[] = [
  { path: "daily", page: lazy(async () => (await import("./daily/DailyPage")).DailyPage) },
  { path: "boards", page: lazy(async () => (await import("./boards/BoardsPage")).BoardsPage) },
  { path: "clubs", page: lazy(async () => (await import("./clubs/ClubsPage")).ClubsPage) },
  { path: "clubs/:id", page: lazy(async () => (await import("./clubs/ClubPage")).ClubPage) },
  {
    path: "clubs/join/:invitation",
    page: lazy(async () => (await import("./clubs/JoinPage")).JoinPage),
  },
  {
    path: "players/:id",
    page: lazy(async () => (await import("./players/PlayerPage")).PlayerPage),
  },
  { path: "me", page: lazy(async () => (await import("./players/MePage")).MePage) },
  { path: "signin", page: lazy(async () => (await import("./players/SignInPage")).SignInPage) },
  { path: "races/:id", page: lazy(async () => (await import("./replay/RacePage")).RacePage) },
  {
    path: "races/:id/ghost/:place",
    page: lazy(async () => (await import("./replay/GhostPage")).GhostPage),
  },
];
