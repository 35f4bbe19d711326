"""`kit123 play`: serve the picture menu, to this computer or to a class."""

from argparse import ArgumentTypeError, Namespace
from ipaddress import IPv4Address

from kit.commands import CommandError, Commands, add_class, add_language, add_serving
from kit.words import say

USUAL_BOARDS = 40
#: With this many, the server's sockets stay within the 512 that it can watch on Windows.
MOST_BOARDS = 100


def add(commands: Commands) -> None:
    command = commands.add_parser("play", help="open the picture menu, with no code in sight")
    command.add_argument(
        "--classroom",
        action="store_true",
        help="also serve tablets on the local network, and show a QR code to join",
    )
    command.add_argument(
        "--address",
        type=_address,
        help="with --classroom: serve tablets on this address of the laptop's alone",
    )
    command.add_argument(
        "--boards",
        type=_boards,
        default=USUAL_BOARDS,
        metavar="N",
        help="the most boards that may be open at once (default: %(default)s)",
    )
    command.add_argument(
        "--new-links",
        action="store_true",
        help="make new links, so that all earlier links and codes stop working",
    )
    add_class(command, "the class that boards show (default: the one that was used last)")
    add_serving(command, 8866)
    add_language(command, "each browser's own")
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    if options.address and not options.classroom:
        raise CommandError(say("serve.address_alone"))

    from kit.classroom.records import Records, RecordsError
    from kit.launch.server.laptop import play
    from kit.launch.server.laptop.server import PortError

    chosen = play.Flags(
        port=options.port,
        boards=options.boards,
        classroom=options.classroom,
        address=None if options.address == play.EVERY_ADDRESS else options.address,
        language=options.language,
        open_browser=options.browser,
        new_links=options.new_links,
    )
    try:
        if options.class_name:
            classes = Records().classes
            classes.use(classes.named(options.class_name).id)
        play.serve(chosen)
    except (PortError, RecordsError) as error:
        raise CommandError(str(error)) from None


def _boards(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_BOARDS:
        raise ArgumentTypeError(f"give a number from 1 to {MOST_BOARDS}, not {text!r}")
    return int(text)


def _address(text: str) -> str:
    try:
        address = IPv4Address(text)
    except ValueError:
        raise ArgumentTypeError(f"an address is like 192.168.1.20, not {text!r}") from None
    return str(address)
