"""Making a passkey, signing in with it, and removing it.

Each exchange has two calls: the first gives the browser a challenge, and the second checks its
answer. `origin` is that of the page. The checks run in a thread, away from the moves.
"""

from asyncio import to_thread
from dataclasses import dataclass

from yukon_race.codes import new_id
from yukon_race.features.limits import Limit, Limiter
from yukon_race.features.players.players import SignedIn, add_device, lock_device, lock_player
from yukon_race.race.room import Person
from yukon_race.reasons import Reason
from yukon_race.store.archive import Archive, Connection
from yukon_race.store.live import LiveStore

from . import ceremonies, queries as passkeys
from .ceremonies import Answer, Json
from .queries import Passkey

# Saving a passkey or signing in takes two requests, and a whole office may share one address.
PASSKEY_REQUESTS = Limit("passkeys", 600, 600, "requests about passkeys")
MAX_PASSKEYS = 10
_MAX_ID_LENGTH = 1364  # WebAuthn allows a credential's id 1,023 bytes.


@dataclass
class Passkeys:
    _archive: Archive
    _live: LiveStore
    _limiter: Limiter

    async def start_making(
        self, person: Person, token: str, site_name: str, *, origin: str, address: str
    ) -> Json:
        domain = ceremonies.domain_of(origin)
        await self._limiter.spend(PASSKEY_REQUESTS, address)
        async with self._archive.read() as db:
            held = [each.credential_id for each in await _with_room_for_one(db, person.id)]
        options = await to_thread(ceremonies.options_to_make, domain, site_name, person, held)
        async with self._archive.write() as db:
            _, here = await lock_device(db, person.id, token)
            await self._await_answer(db, options, here.id)
        return options

    async def make(
        self, player_id: str, token: str, credential: Json, *, origin: str, address: str
    ) -> None:
        domain = ceremonies.domain_of(origin)
        await self._limiter.spend(PASSKEY_REQUESTS, address)
        answer = await to_thread(ceremonies.read_answer, credential, origin)
        key, now_ms = await to_thread(ceremonies.check_new, answer), self._live.now_ms()
        async with self._archive.write() as db:
            _, here = await lock_device(db, player_id, token)
            await self._use_challenge(db, answer, here.id)
            await _with_room_for_one(db, player_id)
            made = Passkey(new_id(), player_id, domain, here.label, now_ms, here.id, *key)
            if len(key.credential_id) > _MAX_ID_LENGTH or not await passkeys.add(db, made):
                raise Reason.WRONG_PASSKEY.refusal()

    async def remove(self, player_id: str, passkey_id: str) -> None:
        """Safe to repeat. The devices that it signed in stay."""
        async with self._archive.write() as db:
            await lock_player(db, player_id)
            await passkeys.remove(db, player_id, [passkey_id])

    async def start_signing_in(self, *, origin: str, address: str) -> Json:
        domain = ceremonies.domain_of(origin)
        await self._limiter.spend(PASSKEY_REQUESTS, address)
        options = await to_thread(ceremonies.options_to_sign_in, domain)
        async with self._archive.write() as db:
            await self._await_answer(db, options, None)
        return options

    async def sign_in(
        self, credential: Json, device: str, *, origin: str, address: str
    ) -> SignedIn:
        """Give this device a token for a passkey's player. A private site needs no invitation."""
        await self._limiter.spend(PASSKEY_REQUESTS, address)
        answer = await to_thread(ceremonies.read_answer, credential, origin)
        async with self._archive.read() as db:
            key = await _answering(db, answer)
        count = await to_thread(ceremonies.check_signature, answer, key.public_key, key.sign_count)
        async with self._archive.write() as db:
            person, now_ms = await lock_player(db, key.player_id), self._live.now_ms()
            await _answering(db, answer)  # It may have been ended during the wait for the lock.
            await self._use_challenge(db, answer, None)
            await passkeys.note_use(db, key.id, count, now_ms)
            return await add_device(db, person, device, now_ms, key.made_on)

    async def _await_answer(self, db: Connection, options: Json, device_id: str | None) -> None:
        now_ms = self._live.now_ms()
        until_ms = now_ms + ceremonies.TIME_ALLOWED_MS
        await passkeys.add_challenge(db, options["challenge"], device_id, now_ms, until_ms)

    async def _use_challenge(self, db: Connection, answer: Answer, device_id: str | None) -> None:
        if not await passkeys.take_challenge(db, answer.challenge, device_id, self._live.now_ms()):
            raise Reason.PASSKEY_TOO_LATE.refusal()


async def _answering(db: Connection, answer: Answer) -> Passkey:
    domain = ceremonies.domain_of(answer.origin)
    if found := await passkeys.with_credential(db, domain, answer.credential["id"]):
        return found
    raise Reason.UNKNOWN_PASSKEY.refusal()


async def _with_room_for_one(db: Connection, player_id: str) -> list[Passkey]:
    """Return a player's passkeys. Raises Refused if they may have no more."""
    held = await passkeys.of_player(db, player_id)
    if len(held) >= MAX_PASSKEYS:
        raise Reason.TOO_MANY_PASSKEYS.refusal(most=MAX_PASSKEYS)
    return held
