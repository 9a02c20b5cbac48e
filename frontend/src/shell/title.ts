import { useEffect } from "preact/hooks";

/** Names the browser's tab. Without a `title`, it is just the site's name. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Yukon Race` : "Yukon Race";
  }, [title]);
}
