"""Which address the phones can reach, and a socket to listen on. Nobody is contacted."""

import errno
import re
import socket
import sys
from collections.abc import Collection, Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "server")

USUAL_PORT = 1818
EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_NEXT_PORTS = 10
# Tunnels, containers and virtual machines, as Linux, macOS and Windows name their adapters.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|flannel|bridge|u?tun|tap|wg|zt|ppp"
    r"|ipsec|ham\d|awdl|llw|nordlynx|proton)|vpn|wsl|hyper-v|vethernet|virtualbox|vmware|parallels"
    r"|tailscale|zerotier|wireguard|wintun|anyconnect|fortinet|pangp|hamachi|tunnel",
    re.IGNORECASE,
)
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# What Windows shares its own connection on. Its adapter passes for Wi-Fi.
_HOTSPOT = IPv4Address("192.168.137.1")
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan", re.IGNORECASE)


def reachable_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranks: dict[str, tuple[bool, ...]] = {}
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address, names = IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            ranks[ip.ip] = (
                any(map(_VIRTUAL.search, names)) or ip.network_prefix >= 31,
                address == _HOTSPOT,
                not any(address in network for network in _HOME_NETWORKS),
                not any(map(_WIRELESS.search, names)),
                *(address not in network for network in _HOME_NETWORKS),
            )
    return sorted(ranks, key=ranks.__getitem__)


def addresses_for(host: str) -> list[str]:
    """What to tell the phones of a server that listens on `host`."""
    if host not in (EVERYWHERE, "::"):
        return [host]
    return reachable_addresses(ifaddr.get_adapters()) or [LOOPBACK]


def listen(
    host: str, asked: int | None, remembered: int | None = None, taken: Collection[int | None] = ()
) -> socket.socket:
    """On the port asked for; else on the last one, or on any that no other table has `taken`."""
    usual = [port for port in range(USUAL_PORT, USUAL_PORT + _NEXT_PORTS) if port not in taken]
    ports = [*filter(None, [remembered]), *usual, 0] if asked is None else [asked]
    for port in ports:
        try:
            return _listen_on(host, port)
        except (socket.gaierror, UnicodeError):
            break
        except OSError as error:
            if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                break
    else:
        raise InputError(say("port-taken", port=str(ports[-1])))
    raise InputError(say("no-such-host", host=host))


def _listen_on(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With the protocol named, asyncio turns off Nagle's algorithm, which would delay each event.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart takes its port back at once. Windows allows that by default: there, "reuse"
        # would share the port with another server, and "exclusive" would wait for old connections.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
