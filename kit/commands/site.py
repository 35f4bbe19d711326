"""`kit123 site`: build the static site."""

from argparse import Namespace

from kit.commands import CommandError, Commands, add_language, path_argument


def add(commands: Commands) -> None:
    command = commands.add_parser("site", help="build a site that needs no server but a static one")
    command.add_argument(
        "folder", type=path_argument, help="a new or empty folder, or an earlier site"
    )
    add_language(command, "English; this is for messages, and the site has every language")
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from kit.launch.site.building import build
    from kit.launch.site.programs import SiteError

    try:
        build(options.folder.resolve())
    except SiteError as error:
        raise CommandError(error) from None
