"""Opening the port that the settings ask for."""

import errno
import socket
from collections.abc import Container

from bot.runtime.errors import SetupError

USUAL_PORT = 8080
_OF_A_PROXY = "Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"


def listener(host: str, port: int | None, *, or_any: bool = True) -> socket.socket:
    """With no `port`, take the usual one, or any if that is in use."""
    wanted = USUAL_PORT if port is None else port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, wanted), family=family)
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise SetupError("PUZZLEBOT_HOST is not an address of this machine.") from None
        if port is None and or_any:
            return listener(host, 0)
        problem = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise SetupError(f"Port {wanted} {problem}. Set PUZZLEBOT_PORT to another, or 0.") from None


def is_forwarded(headers: Container[str]) -> bool:
    """Whether a request says that it came through a proxy or a tunnel."""
    return any(name in headers for name in _OF_A_PROXY)
