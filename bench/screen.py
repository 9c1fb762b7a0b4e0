"""A private X server, and a way to see when a colour first appears on it."""

import contextlib
import ctypes
import subprocess
import time
from collections.abc import Iterator

WIDTH, HEIGHT = 1920, 1080


class XImage(ctypes.Structure):
    """The leading fields of Xlib's XImage."""

    _fields_ = [("header", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Screen:
    def __init__(self, display: str) -> None:
        self.display = display
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XDefaultRootWindow.restype = ctypes.c_ulong
        self.xlib.XGetImage.restype = ctypes.POINTER(XImage)
        self.connection = ctypes.c_void_p(self.xlib.XOpenDisplay(display.encode()))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.connection))

    def shows(self, colour: str) -> bool:
        """Whether this colour is on a line that crosses every program's board."""
        z_pixmap = 2
        image = self.xlib.XGetImage(self.connection, self.root, 0, 300, WIDTH, 1, ctypes.c_ulong(0xFFFFFF), z_pixmap)
        row = ctypes.string_at(image.contents.data, 4 * WIDTH)
        self.xlib.XDestroyImage(image)
        return (bytes.fromhex(colour)[::-1] + b"\0") in row

    def wait_until(self, colour: str, shown: bool) -> None:
        deadline = time.monotonic() + 20
        while self.shows(colour) != shown:
            if time.monotonic() > deadline:
                raise TimeoutError(f"colour {colour} did not {'appear' if shown else 'go'}")
            time.sleep(0.0005)


@contextlib.contextmanager
def private_screen(width: int = WIDTH, height: int = HEIGHT) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-br", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            yield Screen(":" + server.stdout.readline().strip())
        finally:
            server.terminate()
