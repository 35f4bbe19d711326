"""Reports an error in a callback, which Jupyter and asyncio would otherwise swallow."""

import logging
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kit.words import say

log = logging.getLogger("kit")
# A kernel's sys.stderr goes to the page, where nobody may see it. This one reaches the terminal.
log.addHandler(logging.StreamHandler(sys.__stderr__))


@contextmanager
def guard(
    tell: Callable[[str, str], None], key: str, expected: tuple[type[Exception], ...] = ()
) -> Iterator[None]:
    """Catch any error, and call `tell` with a sentence for the adult and with the details.

    An `expected` error is its own sentence. Any other is logged, and `key` words it.
    """
    try:
        yield
    except expected as error:
        tell(str(error), "\n".join(getattr(error, "__notes__", ())))
    except Exception as error:
        log.exception("The kit could not answer.")
        tell(say(key, error=repr(error)), traceback.format_exc())
