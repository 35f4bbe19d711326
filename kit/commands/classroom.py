"""`kit123 class`: load a roster, print the class view, or export the tries."""

from argparse import Namespace

from kit.commands import CommandError, Commands, add_class, add_language, add_paper, path_argument
from kit.words import say

#: The flags that answer a list's questions, with the form and the meaning of each.
ANSWERS = {
    "column": ("COLUMN=USE", "what a column holds, by its heading or number; others=none for all"),
    "value": ("'COLUMN: VALUE=keep|skip'", "whether the rows with a role or status are children"),
    "line": ("LINE=child|skip|class|skip_below", "what an odd line is; others=child for all"),
    "commas": ("family_first|note|keep", "what a comma in a name means"),
    "notes": ("drop|keep", "whether what is in brackets or after a dash is part of a name"),
}


def add(commands: Commands) -> None:
    command = commands.add_parser(
        "class", help="load a roster, print the class view, or export the tries"
    )
    command.set_defaults(run=_run)
    actions = command.add_subparsers(dest="action", required=True)
    load = actions.add_parser("import", help="load a roster from a CSV, XLSX or text file")
    load.add_argument("file", type=path_argument)
    answers = load.add_mutually_exclusive_group()
    for flag, same, meaning in (
        ("--same-children", True, "are the same children"),
        ("--other-children", False, "are other children, to be added"),
    ):
        about = f"the namesakes who are already in the records {meaning}"
        answers.add_argument(flag, dest="same", action="store_const", const=same, help=about)
    for kind, (form, about) in ANSWERS.items():
        load.add_argument(f"--{kind}", action="append", default=[], metavar=form, help=about)
    add_class(load, "the class to add them to, which is made if it is new")
    undo = actions.add_parser("undo", help="take back the last list, move, join or merge")
    for action in (load, undo):
        action.add_argument("--dry-run", action="store_true", help="only say what it would do")
    report = actions.add_parser("report", help="print the class view, or write families' reports")
    add_class(report, "this class alone (default: all that are not archived)")
    about = "write a page for each child's family to this file, in place of printing the view"
    report.add_argument("--pdf", type=path_argument, metavar="FILE", help=about)
    add_paper(report)
    tries = actions.add_parser("tries", help="write each first try to a CSV file, with no names")
    tries.add_argument("file", type=path_argument)
    add_class(tries, "this class alone (default: every class)")
    who = actions.add_parser("who", help="say which child has a code in that file")
    who.add_argument("codes", nargs="+", metavar="CODE")
    for action in (load, undo, report, tries, who):
        add_language(action)


def _run(options: Namespace) -> None:
    from kit.classroom import commands
    from kit.classroom.records import Records, RecordsError
    from kit.classroom.roster import RosterError

    try:
        if options.action == "import":
            given = ((k, each.rpartition("=")) for k in ANSWERS for each in getattr(options, k))
            answers = {(kind, subject): choice for kind, (subject, _, choice) in given}
            how = options.same, options.class_name, answers, options.dry_run
            print(commands.import_roster(options.file, *how))
        elif options.action == "undo":
            print(commands.undo(options.dry_run))
        elif options.action == "tries":
            print(commands.export_tries(options.file, options.class_name))
        elif options.action == "who":
            for code in options.codes:
                print(f"{code}  {Records().name_for(code)}")
        elif options.pdf:
            _write_reports(options)
        else:
            print(commands.report(options.class_name))
    except (RecordsError, RosterError) as error:
        raise CommandError(error) from None


def _write_reports(options: Namespace) -> None:
    from kit import paper
    from kit.classroom.commands import reports_for_families
    from kit.files import write_whole

    reports = reports_for_families(options.class_name)
    data, warnings = paper.reports(reports, options.paper)
    try:
        write_whole(options.pdf, data)
    except OSError as error:
        raise CommandError(
            say("paper.error.write", path=options.pdf, cause=error.strerror)
        ) from None
    print(say("reports.written", n=len(reports), path=options.pdf), *warnings, sep="\n")
