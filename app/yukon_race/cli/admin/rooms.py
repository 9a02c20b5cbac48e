"""The open rooms."""

from typing import TYPE_CHECKING

from .running import label, print_table, run

if TYPE_CHECKING:
    from yukon_race.race.room import Room
    from yukon_race.services import Services


def rooms() -> None:
    """List the open rooms."""

    async def load(services: "Services") -> "list[Room]":
        found = [await services.live.load(code) for code in await services.live.room_codes()]
        return sorted(filter(None, found), key=lambda room: room.code)

    rows = [
        (
            room.code,
            room.kind,
            room.settings.variant,
            room.phase,
            f"{sum(person.online for person in room.people)}/{len(room.people)}",
            ", ".join(map(label, room.people)),
        )
        for room in run(load)
    ]
    print_table(("code", "kind", "variant", "phase", "online", "players"), rows)
