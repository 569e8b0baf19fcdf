"""Stands for a machine in another chat, and tells it when its messages there have arrived."""

from bot.core.addresses import Address
from bot.core.effects import Effect, Tell
from bot.core.events import Delivered, Event, ShownTo

KIND = "relay"


def address_in(chat: int, home: Address) -> Address:
    return Address(chat, KIND, f"{home.chat}:{home.kind}:{home.key}")


def step(address: Address, state: None, event: Event, now: float) -> tuple[None, list[Effect]]:
    if not isinstance(event, Delivered):
        return None, []
    chat, kind, key = address.key.split(":", 2)
    return None, [Tell(Address(int(chat), kind, key), ShownTo(address.chat, event.message))]
