"""The choice of an address, from made-up adapters, and of a port on loopback."""

import errno
import socket
import sys

import ifaddr
import pytest
from ifaddr import IP, Adapter

from cartes18.errors import InputError
from cartes18_webapp.server.network import EVERYWHERE, LOOPBACK, USUAL_PORT, addresses_for, listen


def adapter(name, address, prefix=24):
    return Adapter(name, name, [IP(("fe80::1", 0, 2), 64, name), IP(address, prefix, name)])


@pytest.mark.parametrize(
    ("home", "others"),
    [
        (("wlp2s0", "192.168.1.20"), [("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")]),
        (("enp3s0", "10.0.0.7"), [("virbr0", "192.168.122.1"), ("br-1f2e", "192.168.49.1")]),
        (("en0", "172.20.10.3"), [("utun4", "192.168.200.5"), ("bridge100", "192.168.64.1")]),
        (("eth0", "192.168.0.4"), [("tailscale0", "100.90.1.2"), ("office", "192.168.7.2", 32)]),
        (
            ("Intel(R) Wi-Fi 6 AX201", "10.1.1.9"),
            [
                ("Hyper-V Virtual Ethernet Adapter", "172.28.16.1"),
                ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                ("TAP-Windows Adapter V9", "192.168.30.2"),
            ],
        ),
        (
            ("Realtek PCIe GbE Family Controller", "10.0.0.7"),
            [("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1")],
        ),
    ],
)
def test_the_home_network_comes_first_and_the_others_follow(monkeypatch, home, others):
    useless = [("lo", "127.0.0.1"), ("eth9", "169.254.3.3")]
    adapters = [adapter(*each) for each in (*useless, *others, home)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    first, *rest = addresses_for(EVERYWHERE)
    assert (first, sorted(rest)) == (home[1], sorted(each[1] for each in others))
    assert addresses_for("192.168.9.9") == ["192.168.9.9"]


def test_with_no_network_the_computer_itself_can_still_play(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("lo", LOOPBACK)])
    assert addresses_for(EVERYWHERE) == [LOOPBACK]


def test_a_busy_port_gives_way_to_another_unless_it_was_asked_for():
    with listen(LOOPBACK, 0, None) as first:
        busy = first.getsockname()[1]
        with listen(LOOPBACK, None, busy) as second:
            assert second.getsockname()[1] != busy
        with pytest.raises(InputError, match=f"Port {busy} is in use"):
            listen(LOOPBACK, busy, None)
    with listen(LOOPBACK, None, busy) as again:
        assert again.getsockname()[1] == busy


def test_a_new_table_leaves_the_port_of_a_stopped_one_alone():
    with listen(LOOPBACK, None, None, taken=range(USUAL_PORT, USUAL_PORT + 9)) as listener:
        assert listener.getsockname()[1] not in range(USUAL_PORT, USUAL_PORT + 9)


class WindowsSocket:
    """Binds as Microsoft documents it, while a connection of the last run lingers on the port."""

    def __init__(self, *_):
        self.options, self.port = [], None

    def setsockopt(self, _level, option, _value):
        self.options.append(option)

    def bind(self, address):
        if socket.SO_EXCLUSIVEADDRUSE in self.options:
            raise OSError(errno.EADDRINUSE, "in use")
        self.port = address[1]

    def listen(self):
        pass

    close = listen


def test_windows_takes_its_port_back_at_a_restart_and_never_shares_it(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(socket, "SO_EXCLUSIVEADDRUSE", -5, raising=False)
        patch.setattr(socket, "socket", WindowsSocket)
        listener = listen(LOOPBACK, None, 1820)
    assert (listener.port, socket.SO_REUSEADDR in listener.options) == (1820, False)
