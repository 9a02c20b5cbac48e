import { Page } from "../../shell/Page";
import type { PageProps } from "../../shell/router";
import { at } from "../records/addresses";
import type { Profile } from "../records/answers";
import { PendingPage } from "../records/Frame";
import { useFetched } from "../records/fetched";
import { ProfileBanner, Records } from "./Profile";

export function PlayerPage({ params, query }: PageProps) {
  const fetched = useFetched<Profile>(at`players/${params.id}`);
  const profile = fetched.value;
  if (!profile) return <PendingPage title="Player" missing="No such player" of={fetched} />;
  return (
    <Page title={profile.player.name} banner={<ProfileBanner profile={profile} />}>
      <Records profile={profile} query={query} />
    </Page>
  );
}
