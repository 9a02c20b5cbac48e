const LINGER_MS = 10_000;

/** Has a screen reader say `text`: after what it is saying now, or at once if `urgent`. */
export function announce(text: string, urgent = false): void {
  const line = document.createElement("p");
  line.textContent = text;
  // A line apiece, so that the same words twice are read twice and none cuts another off.
  document.getElementById(urgent ? "announce-urgent" : "announce")?.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}
