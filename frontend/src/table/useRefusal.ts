import { useCallback, useEffect, useState } from "preact/hooks";
import { announce } from "../ui/announce";

const SHOWN_MS = 3000;

/** Why the latest try was refused, for a few seconds; and the function that says so, or clears it. */
export function useRefusal(): [string | null, (why: string | null) => void] {
  const [refusal, setRefusal] = useState<{ why: string } | null>(null);
  useEffect(() => {
    if (!refusal) return;
    announce(refusal.why, true);
    const timer = setTimeout(() => setRefusal(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const refuse = useCallback((why: string | null) => setRefusal(why ? { why } : null), []);
  return [refusal?.why ?? null, refuse];
}
