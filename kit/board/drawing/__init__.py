"""From a scene to drawing calls: frame by frame on a host's canvases, or for a page to replay."""

from typing import Protocol

from kit.scene.scene import Scene, Size


class Drawing(Protocol):
    def resize(self, size: Size, width: int, height: int, pixel_ratio: float) -> None:
        """Fit scenes of `size` to so many pixels. The page may be new, and have seen nothing."""

    def show(self, scene: Scene, *, still: bool) -> None:
        """Move the picture on to `scene`; with `still`, at once. Before `resize`, draw nothing."""
