"""The app's entry point. With a command, such as `backup FILE`, the app is `tiletell` itself."""

import os
import sys
import traceback

from tiletell.cli import main as run_command
from tiletell.cli.desktop.browser import restore_environment
from tiletell.cli.desktop.launcher import launch
from tiletell.curation.importing import workbook_process

NEED_SOURCE_FILES = ("bundle", "site")


def main() -> None:
    # A Windows program without a console has no standard streams.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    restore_environment()

    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--host", "--port")):
        sys.exit(launch(arguments))
    if arguments[0] == workbook_process.FROZEN_COMMAND:
        sys.exit(workbook_process.main())
    if arguments[0] in NEED_SOURCE_FILES:
        sys.exit(f"The app cannot run {arguments[0]}. Install the game with Python for that.")
    try:
        run_command()
    except Exception:
        # On Windows, PyInstaller would show a dialog, and the launcher would wait for it to close.
        traceback.print_exc()
        sys.exit(1)


if __name__ == "__main__":
    main()
