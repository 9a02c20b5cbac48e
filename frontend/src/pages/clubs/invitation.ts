/** The invitation in whatever was pasted: itself, its link, or a message with the link in it. */
export function readInvitation(typed: string): string {
  const text = typed.normalize("NFKC");
  const inLink = /clubs\/join\/([a-z0-9-]+)/i.exec(text)?.[1];
  // Where there is none, the server is asked about a dash and says that it is wrong.
  return (inLink ?? text).replace(/[^a-z0-9]/gi, "").toUpperCase() || "-";
}
