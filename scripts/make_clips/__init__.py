"""Records the speech in kit/web/clips.

It needs the `clips` extra, and npm for the voices. Whisper (small) transcribes each clip, and a
phrase that comes back wrong at four speeds is named, to be reworded. That cannot tell two readings
of one word apart, so `wanted.RESPELLINGS` settles those. No person has listened to the clips.
"""

import sys

# OpenVINO reports each import to its maker, unless this module is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
