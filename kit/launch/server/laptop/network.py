"""This laptop's addresses on the local network, read from its interfaces. No host is asked."""

import socket
from ipaddress import IPv4Address

import psutil

#: How the names of containers', virtual machines' and tunnels' interfaces begin.
VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("tun", "utun", "tap", "wg", "ppp", "tailscale", "zt"),
)


def addresses() -> list[str]:
    """Return the addresses, first the one that tablets are likeliest to reach."""
    states = psutil.net_if_stats()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        if name not in states or not states[name].isup:
            continue
        for address in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET):
            if not (address.is_loopback or address.is_link_local):
                is_virtual = name.lower().startswith(VIRTUAL)
                is_wireless = name.lower().startswith(("wl", "wi-fi"))
                ranked.append((is_virtual, not address.is_private, not is_wireless, name, address))
    return [str(address) for *_, address in sorted(ranked)]
