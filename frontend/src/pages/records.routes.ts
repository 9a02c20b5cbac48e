import type { Route } from "../shell/router";

export const recordsRoutes: Route[] = [];
