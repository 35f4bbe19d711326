"""Runs ipykernel without what a board never uses, which would cost it time and memory."""

import os
import sys

if __name__ == "__main__":
    # numpy would start a thread for each core, and a board multiplies no matrices.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # An entry of None makes the import fail, and ipykernel then goes without its debugger.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance([*sys.argv[1:], "--HistoryManager.enabled=False"])
