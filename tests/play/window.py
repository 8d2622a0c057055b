"""Runs `sinew play` on a display of its own, and works it with the keys and the mouse of that display."""

import os
import re
import struct
import subprocess
import time
from contextlib import contextmanager

import numpy as np

PROGRAM = os.environ["SINEW_PROGRAM"]
PATIENCE = 60
# Dear ImGui takes the press and the release of a key in two frames, so this one lets a frame pass between two events.
UNUSED_KEY = "F9"


def wait_for(find, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.03)
    return found


class Display:
    def __init__(self, folder, size):
        self.folder = folder
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder, "-screen", "0"]
        self.server = subprocess.Popen([*command, "{}x{}x24".format(*size)], stdout=subprocess.PIPE, text=True)
        self.environment = {**os.environ, "DISPLAY": f":{self.server.stdout.readline().strip()}"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.environment["XDG_SESSION_TYPE"] = "x11"

    def close(self):
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout.strip()

    def pixels(self):
        """Rows of red, green and blue, from the XWD file that holds the screen."""
        data = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", data[:100])
        width, height = header[4:6]
        return np.frombuffer(data[-4 * width * height :], np.uint8).reshape(height, width, 4)[..., 2::-1].astype(int)

    @contextmanager
    def play(self, folder, *arguments):
        with (folder / "output.txt").open("w") as output:
            command = [PROGRAM, "play", "--threads", "1", *map(str, arguments)]
            process = subprocess.Popen(command, cwd=folder, env=self.environment, stdout=output, stderr=output)
        try:
            yield Sandbox(self, process, folder)
        finally:
            process.kill()
            process.wait()


class Sandbox:
    def __init__(self, display, process, folder):
        self.display, self.process, self.folder = display, process, folder
        self.heard = 0
        self.window = self.wait(lambda: display.xdotool("search", "--name", " - Sinew$"), "the window")
        display.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)

    def output(self):
        return (self.folder / "output.txt").read_text(encoding="utf-8")

    def wait(self, find, what):
        def find_while_it_runs():
            found = find()
            assert found or self.process.poll() is None, f"it ended with {self.process.returncode}: {self.output()}"
            return found

        return wait_for(find_while_it_runs, lambda: f"{what}, after: {self.output()}")

    def says(self, pattern):
        """Waits for a line that it has not been heard to say."""
        found = self.wait(lambda: re.compile(pattern).search(self.output(), self.heard), pattern)
        self.heard = found.end()
        return found

    def title(self, pattern):
        return self.wait(lambda: re.search(pattern, self.display.xdotool("getwindowname", self.window)), pattern)

    def shows(self, test, what):
        self.wait(lambda: test(self.display.pixels()), what)

    def tick(self):
        return int(self.title(r"paused at tick (\d+)")[1])

    def keys(self, *keys):
        self.display.xdotool("key", *keys)

    def type_line(self, text):
        """A field takes letters only some frames after it has been chosen."""
        self.keys(UNUSED_KEY, UNUSED_KEY)
        self.display.xdotool("type", "--", text)
        self.keys("Return")

    def move(self, x, y):
        self.display.xdotool("mousemove", round(x), round(y))

    def click(self, x, y):
        """A tab takes a click only once a frame has seen the cursor on it."""
        self.move(x, y)
        self.keys(UNUSED_KEY)
        self.display.xdotool("click", 1)

    def enter(self, place, text):
        self.click(*place)
        self.type_line(text)

    def drag(self, start, end, button=1):
        self.move(*start)
        self.display.xdotool("mousedown", button)
        self.move(*end)
        self.keys(UNUSED_KEY)
        self.display.xdotool("mouseup", button)

    def run_for(self, ticks):
        """Lets time run until at least that many ticks have passed, and pauses."""
        end = self.tick() + ticks
        while self.tick() < end:
            self.keys("space")
            self.title("running")
            time.sleep(0.3)
            self.keys("space")

    def answer(self, keys, path):
        """Gives a path to the question that those keys bring up, which dims the window."""
        corner = self.display.pixels()[-2, 2].sum()
        self.keys(keys)
        self.shows(lambda pixels: pixels[-2, 2].sum() > corner + 100, "the question")
        self.type_line(path)
        self.shows(lambda pixels: pixels[-2, 2].sum() == corner, "the question to go")
