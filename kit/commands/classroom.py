"""`kit123 class`: load a roster, or print the class view."""

from argparse import Namespace

from kit.commands import CommandError, Commands, add_language, path_argument


def add(commands: Commands) -> None:
    command = commands.add_parser("class", help="load a roster, or print the class view")
    command.set_defaults(run=_run)
    actions = command.add_subparsers(dest="action", required=True)
    load = actions.add_parser("import", help="load a roster from a CSV, XLSX or text file")
    load.add_argument("file", type=path_argument)
    for action in (load, actions.add_parser("report", help="print the class view")):
        add_language(action)


def _run(options: Namespace) -> None:
    from kit.classroom import commands
    from kit.classroom.records import RecordsError
    from kit.classroom.roster import RosterError

    try:
        if options.action == "import":
            print(commands.import_roster(options.file))
        else:
            print(commands.report())
    except (RecordsError, RosterError) as error:
        raise CommandError(error) from None
