"""Listening for browsers."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn

from gen.errors import UserError
from gen.web.app import app_for
from gen.web.asking import Served

LOOPBACK = "127.0.0.1"


def own_addresses() -> tuple[str, ...]:
    """As the machine's adapters give them. Those of a home network come first, ahead of a container's or a tunnel's."""
    given = (ip_address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if isinstance(one.ip, str))
    usable = [str(address) for address in given if not address.is_loopback and not address.is_link_local]
    if not usable:
        raise UserError("This machine is on no network, so --lan has nothing to offer.", fix="Join one.")
    return tuple(sorted(usable, key=lambda one: (not one.startswith("192.168."), not one.startswith("10."))))


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise UserError(f"Port {port} {cause}.", fix="Give another with --port, or 0 for any that is free.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(served: Served, listener: socket.socket) -> None:
    """Until Ctrl-C. Requests are not logged, since their addresses hold the tokens."""
    config = uvicorn.Config(app_for(served), log_level="error", access_log=False, proxy_headers=False, ws="none")
    server = uvicorn.Server(config)
    served.is_closing = lambda: server.should_exit
    sys.setswitchinterval(0.001)  # So that a reveal is not kept waiting by a reroll.
    with suppress(KeyboardInterrupt):
        server.run([listener])
