"""A message as each service takes it. No name in it can ping anyone, or be read as markup."""

import re
from html import escape
from importlib.metadata import version
from typing import Any, NamedTuple

import regex
from httpx2 import URL

from .addresses import WebhookAddress

# Discord takes 2,000 characters, which it may count in UTF-16, and ntfy 4,096 bytes.
_MAX_BYTES = 1900
# A line that begins "2. " would be an item of a list, which Discord numbers itself, ties and all.
_DISCORD_MARKUP = regex.compile(r"(?m)[\\*_~`|<>\[\]#-]|:(?=/)|(?<=^ *\d+)\.")
_SUPPRESS_EMBEDS = 1 << 2
_BREAK = "\u200b"  # A zero-width space is invisible, and ends a mention.


class ChatMessage(NamedTuple):
    """Plain text, with the name of its club as `title`."""

    event: str
    title: str
    text: str
    link: str


def request_for(address: WebhookAddress, message: ChatMessage) -> tuple[str, dict[str, Any]]:
    """Where to post, and the JSON to post there."""
    url, link = URL(address.url), message.link
    whole = _without_mentions(f"{message.title}\n{message.text}")
    match address.service:
        case "discord":
            # Discord's API defaults to version 6, which gives `Retry-After` in milliseconds.
            url = url.copy_with(path=url.path.replace("/api/", "/api/v10/", 1))
            # Without `wait`, Discord does not say when it has failed to keep a message.
            return str(url.copy_set_param("wait", "true")), {
                "content": _fitted(_DISCORD_MARKUP.sub(r"\\\g<0>", whole), link),
                "allowed_mentions": {"parse": []},
                "flags": _SUPPRESS_EMBEDS,
            }
        case "slack" if url.path.startswith("/services/"):
            return address.url, {
                "text": _fitted(escape(whole, quote=False), link),
                "mrkdwn": False,
                "unfurl_links": False,
                "unfurl_media": False,
            }
        case "ntfy":
            return str(url.copy_with(path="/")), {
                "topic": url.path.removeprefix("/"),
                "title": _cut(message.title, 250),
                "message": _cut(message.text, _MAX_BYTES),
                "click": link,
            }
    # Mattermost, Rocket.Chat and others read `text` much as Slack does. A Slack workflow takes each
    # field as a variable of that name, so all must be plain strings.
    text = re.sub(r"<|\](?=\()", rf"\g<0>{_BREAK}", whole)
    return address.url, {"text": _fitted(text, link), "event": message.event, "url": link}


def headers_for(address: WebhookAddress, message: ChatMessage) -> dict[str, str]:
    link = URL(message.link)
    if address.service == "discord":
        site = link.copy_with(path="/", query=None)
        return {"user-agent": f"DiscordBot ({site}, {version('yukon-race')})"}
    headers = {"user-agent": "yukon-race"}
    if address.service == "other":
        # A self-hosted ntfy cannot be told by its address. These headers make it show the body's
        # `text`, and other services ignore them.
        headers |= {"x-template": "yes", "x-message": "{{.text}}", "x-click": str(link)}
    return headers


def _without_mentions(text: str) -> str:
    return text.replace("@", f"@{_BREAK}")


def _fitted(text: str, link: str) -> str:
    return f"{_cut(text, _MAX_BYTES - len(link))}\n{link}"


def _cut(text: str, most_bytes: int) -> str:
    kept = text.encode()[: max(most_bytes, 0)].decode(errors="ignore")
    return text if kept == text else kept.rstrip("\\") + "…"
