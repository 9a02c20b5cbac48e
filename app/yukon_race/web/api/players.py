"""Becoming a player, and being that player on another device."""

from msgspec import Struct

from yukon_race.features.players.options import Chosen
from yukon_race.features.players.players import PlayerName, SignedIn, SignInCode, named
from yukon_race.race.room import Person

from .access import Access
from .call import Call
from .endpoints import Section

api = Section("Players")


class NewPlayer(Struct):
    name: str
    invitation: str | None = None


class NewName(Struct):
    name: str


class Code(Struct):
    code: str


class ShownInvitation(Struct):
    invitation: str = ""


class PlayerOptions(Struct):
    options: Chosen


@api.post("/api/door", Access.ANYONE)
async def check_invitation(call: Call, body: ShownInvitation) -> None:
    """Whether a newcomer with this invitation would be let in. It takes none of a link's places."""
    await call.services.door.check(body.invitation, call.address)


# `viewer` looks unused in the next two. Asking for it finds which cookie is this site's own, so
# that `set_cookie` replaces that one and not the cookie of another site on the same host.
@api.post("/api/players", Access.ANYONE, status=201)
async def create_player(call: Call, viewer: Person | None, body: NewPlayer) -> SignedIn:
    """Become a player. Sets the cookie. A private server needs an `invitation` or its link."""
    signed_in = await call.services.players.create(
        body.name, invitation=body.invitation, device=call.device, address=call.address
    )
    call.set_cookie(signed_in.token)
    return signed_in


@api.post("/api/sign-in", Access.ANYONE)
async def sign_in(call: Call, viewer: Person | None, body: Code) -> SignedIn:
    """Sign this device in with a sign-in code, its link, or a recovery code. Sets the cookie."""
    players = call.services.players
    signed_in = await players.sign_in(body.code, device=call.device, address=call.address)
    call.set_cookie(signed_in.token)
    return signed_in


@api.get("/api/me", Access.PLAYER)
async def get_me(call: Call, player: Person) -> PlayerName:
    """Who you are. Renews the cookie, and works while the database is down."""
    if call.by_cookie:
        call.set_cookie(call.token)
    call.afterwards.add_task(call.services.players.note_visit, player.id, call.token)
    return named(player.id, player.name)


@api.patch("/api/me", Access.PLAYER)
async def rename_me(call: Call, player: Person, body: NewName) -> PlayerName:
    """Change your name, in past races and on boards too."""
    return await call.services.players.rename(player.id, body.name)


@api.get("/api/me/options", Access.PLAYER)
async def get_options(call: Call, player: Person) -> PlayerOptions:
    """The language and the options that you have chosen on the page, by name."""
    return PlayerOptions(await call.services.options.chosen(player.id))


@api.patch("/api/me/options", Access.PLAYER)
async def change_options(call: Call, player: Person, body: PlayerOptions) -> None:
    """Set some of them, and keep the rest."""
    await call.services.options.change(player.id, body.options)


@api.post("/api/me/sign-in-code", Access.PLAYER, status=201)
async def create_sign_in_code(call: Call, player: Person) -> SignInCode:
    """A code that signs in one other device within ten minutes. It replaces the last."""
    return await call.services.players.new_sign_in_code(player.id, call.token)


@api.post("/api/me/recovery-code", Access.PLAYER, status=201)
async def create_recovery_code(call: Call, player: Person) -> Code:
    """A code to keep, which signs in until it is replaced. It cannot be shown again."""
    return Code(await call.services.players.new_recovery_code(player.id, call.token))


@api.delete("/api/me/devices/{device_id}", Access.PLAYER)
async def sign_out(call: Call, player: Person, device_id: str) -> None:
    """Sign out a device, `current` or `others`. Another's codes and passkeys end with it."""
    if await call.services.players.sign_out(player.id, call.token, device_id) and call.by_cookie:
        call.set_cookie(None)
