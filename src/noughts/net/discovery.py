"""Finding games by multicast DNS. A room's code is never part of what is announced."""

import asyncio
import os
from dataclasses import dataclass

from zeroconf import Error as ZeroconfError
from zeroconf import ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from noughts.match import cleaned_name
from noughts.net.links import Link

_TYPE = "_noughts._tcp.local."
_NO_MULTICAST = OSError, RuntimeError, ZeroconfError


@dataclass(frozen=True, slots=True)
class Sighting:
    title: str
    link: Link


async def announce(title: str, addresses: list[str], port: int) -> None:
    """Until cancelled. Where multicast does not work it does nothing, and links still do."""
    name = f"noughts-{os.urandom(4).hex()}"
    info = AsyncServiceInfo(
        _TYPE,
        f"{name}.{_TYPE}",
        port,
        properties={"title": title[:60]},
        server=f"{name}.local.",
        parsed_addresses=addresses,
    )
    try:
        async with AsyncZeroconf(interfaces=addresses) as zeroconf:
            await zeroconf.async_register_service(info)
            await asyncio.Future()
    except _NO_MULTICAST:
        return


async def look_around(seconds: float = 2) -> list[Sighting]:
    names: set[str] = set()

    def notice(name: str, state_change: ServiceStateChange, **others: object) -> None:
        (names.discard if state_change is ServiceStateChange.Removed else names.add)(name)

    try:
        async with AsyncZeroconf() as zeroconf:
            async with AsyncServiceBrowser(zeroconf.zeroconf, _TYPE, handlers=[notice]):
                await asyncio.sleep(seconds)
            infos = [AsyncServiceInfo(_TYPE, name) for name in sorted(names)[:50]]
            await asyncio.gather(*(info.async_request(zeroconf.zeroconf, 1000) for info in infos))
    except _NO_MULTICAST:
        return []
    return [_sighting(info) for info in infos if info.port and info.parsed_addresses()]


def _sighting(info: AsyncServiceInfo) -> Sighting:
    title = cleaned_name(info.decoded_properties.get("title") or "") or "A game"
    return Sighting(title, Link(info.parsed_addresses()[0], info.port or 0))
