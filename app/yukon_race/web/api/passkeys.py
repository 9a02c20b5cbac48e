"""Making a passkey, and signing in with one."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from yukon_race.features.players.players import SignedIn
from yukon_race.race.room import Person

from .access import Access
from .call import Call
from .endpoints import Section

api = Section("Players")

_AnyObject = Annotated[dict[str, Any], Meta(extra_json_schema={"additionalProperties": True})]


class PasskeyOptions(Struct, frozen=True):
    """WebAuthn's options, as JSON. They hold a challenge, which is good once, for ten minutes."""

    options: _AnyObject


class PasskeyAnswer(Struct):
    """The browser's `PublicKeyCredential`, as JSON."""

    credential: _AnyObject


def _caller(call: Call) -> dict[str, str]:
    # Only the browser knows the address that it is at, behind a proxy that rewrites `Host`.
    return {"origin": call.request.headers.get("origin", ""), "address": call.address}


@api.post("/api/me/passkey-options", Access.PLAYER)
async def start_making_passkey(call: Call, player: Person) -> PasskeyOptions:
    """What `navigator.credentials.create` needs."""
    passkeys, name = call.services.passkeys, call.services.site.name
    return PasskeyOptions(await passkeys.start_making(player, call.token, name, **_caller(call)))


@api.post("/api/me/passkeys", Access.PLAYER)
async def make_passkey(call: Call, player: Person, body: PasskeyAnswer) -> None:
    """Keep the passkey that this device has made."""
    await call.services.passkeys.make(player.id, call.token, body.credential, **_caller(call))


@api.delete("/api/me/passkeys/{passkey_id}", Access.PLAYER)
async def remove_passkey(call: Call, player: Person, passkey_id: str) -> None:
    """End a passkey. The devices that it signed in stay."""
    await call.services.passkeys.remove(player.id, passkey_id)


@api.post("/api/sign-in/passkey-options", Access.ANYONE)
async def start_signing_in(call: Call) -> PasskeyOptions:
    """What `navigator.credentials.get` needs."""
    return PasskeyOptions(await call.services.passkeys.start_signing_in(**_caller(call)))


# Asking for `viewer` tells `set_cookie` which cookie is this site's own, as in `players.sign_in`.
@api.post("/api/sign-in/passkey", Access.ANYONE)
async def sign_in_with_passkey(call: Call, viewer: Person | None, body: PasskeyAnswer) -> SignedIn:
    """Sign this device in with a passkey. Sets the cookie."""
    signed_in = await call.services.passkeys.sign_in(body.credential, call.device, **_caller(call))
    call.set_cookie(signed_in.token)
    return signed_in
