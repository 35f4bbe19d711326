"""The 1,2,3 kit's replacement for `ipycanvas.utils`, which needs no NumPy or Pillow."""

import json
from typing import Any, NoReturn


def _refuse(*_: object, **__: object) -> NoReturn:
    raise ModuleNotFoundError(
        "This site leaves out NumPy and Pillow, so its ipycanvas cannot draw arrays or images."
    )


class _NoNumPy:
    __getattr__ = _refuse


np = _NoNumPy()
binary_image = image_bytes_to_array = _refuse


def populate_args(arg: object, args: list[object], buffers: list[memoryview]) -> None:
    if isinstance(arg, list):
        _refuse()
    args.append(arg)


def commands_to_buffer(commands: object) -> tuple[dict[str, Any], memoryview]:
    data = json.dumps(commands, separators=(",", ":")).encode()
    return {"shape": (len(data),), "dtype": "uint8"}, memoryview(data)
