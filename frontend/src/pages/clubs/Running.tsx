import { LogOut, RefreshCw, Trash2 } from "lucide-preact";
import { api } from "../../net/api";
import { me } from "../../net/player";
import { navigate } from "../../shell/router";
import { toast } from "../../ui/toast";
import type { Club } from "../records/answers";
import { Careful } from "../records/Careful";
import { Panel } from "../records/Frame";
import { LineForm } from "../records/LineForm";

/** The owner's controls; for anyone else, the way out. */
export function Running({ club, onChange }: { club: Club; onChange: () => void }) {
  const path = `clubs/${club.id}`;
  const owning = club.owner === me.value?.id;
  const changed = (news: string) => () => {
    toast(news);
    onChange();
  };
  const gone = () => navigate("clubs", { replace: true });
  const leave = (
    <Careful
      icon={LogOut}
      label="Leave the club"
      question="Leave the club?"
      action="Leave"
      work={() => api(`${path}/members/${me.value?.id}`, "DELETE").then(gone)}
    >
      {owning && "It passes to whoever has been a member longest. "}Your results stay yours. To come
      back you will need its invitation link.
    </Careful>
  );
  if (!owning) return leave;
  return (
    <Panel title="Run the club">
      <LineForm
        label="Its name"
        action="Rename"
        initial={club.name}
        onText={(name) => api(path, "PATCH", { name }).then(changed("The club is renamed."))}
      />
      <div class="dialog-actions">
        <Careful
          icon={RefreshCw}
          label="Renew the link"
          question="Renew the invitation link?"
          action="Renew"
          work={() => api(`${path}/invitation`, "POST").then(changed("The club has a new link."))}
        >
          The old link stops working, and the club's room gets a new code. Everyone who has joined
          stays.
        </Careful>
        {club.members.length > 1 && leave}
        <Careful
          icon={Trash2}
          kind="danger"
          label="Delete the club"
          question="Delete the club?"
          action="Delete"
          work={() => api(path, "DELETE").then(gone)}
        >
          It goes for good, for everyone. Its members keep their own results.
        </Careful>
      </div>
    </Panel>
  );
}
