"""Listen on a port, find the address that friends should use, and run until stopped."""

import errno
import gc
import ipaddress
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn
from starlette.types import ASGIApp

EVERYWHERE = frozenset({"0.0.0.0", "::"})
LOOPBACK = "127.0.0.1,::1"
LONGEST_SOCKET_MESSAGE = 4096


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as failure:
        if getattr(failure, "errno", None) == errno.EADDRINUSE:
            raise ValueError(f"port {port} is in use: choose another with --port") from None
        raise ValueError(f"cannot listen on {host}, port {port}: {failure}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without this, a connection whose peer never reads again would keep its buffers for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 120_000)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_address(listener: socket.socket) -> str | None:
    """Where the local network reaches this listener, if it can."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if host in EVERYWHERE:
        hosts = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4]
    addresses = [ipaddress.ip_address(each) for each in hosts]
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    # Homes mostly use 192.168, and containers 172.
    usable.sort(key=lambda each: (not each.startswith("192.168."), each.startswith("172.")))
    return url_of(usable[0], port) if usable else None


def trusted_proxies(setting: str) -> list[str]:
    """On a socket of both families, an IPv4 proxy arrives as `::ffff:ADDRESS`: trust that too."""
    trusted = [each.strip() for each in setting.split(",")]
    for each in list(trusted):
        with suppress(ValueError):
            network = ipaddress.IPv4Network(each)
            trusted.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return trusted


class _Server(uvicorn.Server):
    ready: Callable[[], object]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # A garbage collection stops every table. Young ones come often, so that each is short,
        # and a full one is rare, and skips what was imported.
        gc.freeze()
        gc.set_threshold(1000, 3, 3000)
        # The loop needs the GIL back after each system call: make busy threads yield it sooner.
        sys.setswitchinterval(0.0005)
        if self.started:
            self.ready()


def run(app: ASGIApp, listener: socket.socket, ready: Callable[[], object]) -> None:
    allow_many_files()
    config = uvicorn.Config(
        app,
        log_level="warning",
        # A logged path would hold a table's id, which lets anyone watch it.
        access_log=False,
        server_header=False,
        ws_per_message_deflate=False,
        ws_max_size=LONGEST_SOCKET_MESSAGE,
        forwarded_allow_ips=trusted_proxies(os.environ.get("FORWARDED_ALLOW_IPS", LOOPBACK)),
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    server = _Server(config)
    server.ready = ready
    with suppress(KeyboardInterrupt):
        server.run([listener])


def allow_many_files() -> None:
    """Many systems start a process with room for 256 or 1,024 sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
