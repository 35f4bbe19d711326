"""Which addresses are listened on and offered. The network here is a fake."""

import errno
import re
import socket
from types import SimpleNamespace

import pytest

from kit.cli import main
from kit.launch.server.laptop import network, play, server

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "10.0.0.5",
    "eth1": "169.254.3.3",
    "eth2": "10.9.9.9",
    "wlan0": "192.168.1.20",
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in INTERFACES.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth2") for name in INTERFACES}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    return entries


@pytest.fixture
def run(monkeypatch, capsys):
    """Starts and stops the command. Gives the addresses that it asked for, and what it printed."""
    asked, bind = [], server.bind_sockets

    def bind_on_loopback(port, address, family):
        asked.append(address)
        return bind(0, "127.0.0.1", family)

    monkeypatch.setattr(server, "bind_sockets", bind_on_loopback)
    monkeypatch.setattr(play, "_stop_on_signals", lambda: SimpleNamespace(is_set=lambda: True))
    monkeypatch.setattr("gc.freeze", lambda: None)

    def command(*arguments):
        main(["play", "--no-browser", *arguments])
        return asked, capsys.readouterr().out

    return command


def test_the_wifi_is_offered_first_and_no_address_that_a_tablet_cannot_reach():
    assert network.addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_without_a_classroom_only_loopback_is_served(run):
    asked, printed = run()
    assert asked == ["127.0.0.1"]
    assert "192.168" not in printed


def test_in_a_classroom_only_the_pupils_server_is_on_the_network(run):
    asked, printed = run("--classroom")
    assert asked == ["127.0.0.1", "0.0.0.0"]
    links = [word for word in printed.split() if word.startswith("http")]
    teachers = {link.partition("=")[2] for link in links if "127.0.0.1" in link}
    pupils = {link.partition("=")[2] for link in links if "192.168.1.20" in link}
    assert len(teachers) == len(pupils) == 1
    assert teachers != pupils


def test_a_laptop_on_no_network_is_told_so(run, interfaces):
    interfaces.clear()
    assert "on no network" in run("--classroom")[1]


@pytest.mark.parametrize(
    ("number", "complaint"),
    [(errno.EADDRINUSE, "No port is free from 8866"), (errno.EADDRNOTAVAIL, "Cannot listen on")],
)
def test_having_nowhere_to_listen_is_one_sentence(run, monkeypatch, capsys, number, complaint):
    def refuse(*_):
        raise OSError(number, "refused")

    monkeypatch.setattr(server, "bind_sockets", refuse)
    with pytest.raises(SystemExit, match="1"):
        run()
    assert complaint in capsys.readouterr().err


def test_the_links_outlast_a_restart_until_new_ones_are_asked_for(run):
    def tokens(*arguments):
        return set(re.findall(r"token=(\w+)", run("--classroom", *arguments)[1]))

    first = tokens()
    assert len(first) == 2 and tokens() == first
    assert not tokens("--new-links") & first
