"""Records the speech in kit/web/clips. docs/access.md tells how to run it."""

import sys

# OpenVINO reports each import to its maker, unless this module is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
