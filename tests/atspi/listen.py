"""Plays by the keyboard and by accessible actions, and checks what comes over the bus."""

import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(what, found):
    deadline = time.monotonic() + 20
    while not (result := found()):
        if time.monotonic() > deadline:
            sys.exit(f"never got {what}; heard {heard}")
        GLib.MainContext.default().iteration(False) or time.sleep(0.02)
    print("ok:", what)
    return result


def hear(text):
    wait_for(text, lambda: any(text in each for each in heard))


def board():
    for application in pyatspi.Registry.getDesktop(0):
        return application and pyatspi.findDescendant(application, lambda node: node.name == "Chess board")


def controls():
    roles = ("push button", "toggle button", "check box", "radio button", "combo box", "text", "list", "table", "tree")
    application = next(iter(pyatspi.Registry.getDesktop(0)))
    return pyatspi.findAllDescendants(
        application, lambda node: node is not None and node.getRoleName() in roles and node.getState().contains(pyatspi.STATE_SHOWING))


def press(name):
    wait_for(f"a button {name}", lambda: [node for node in controls() if node.name == name])[0].queryAction().doAction(0)


def visit(button, then):
    """The page that the button opens has a control of this name, and none without one."""
    press(button)
    wait_for(f"{then} after {button}", lambda: any(node.name.startswith(then) for node in controls()))
    nameless = [f"{node.getRoleName()} in {node.parent.name}" for node in controls() if not node.name and node.parent.getRoleName() != "text"]
    assert not nameless, nameless


pyatspi.Registry.registerEventListener(lambda event: event.detail1 and heard.append(event.source.name), "object:state-changed:focused")
pyatspi.Registry.registerEventListener(
    lambda event: event.detail1 and event.source.getRoleName() == "notification" and heard.append(event.source.name),
    "object:state-changed:showing",
)
pyatspi.Registry.registerEventListener(lambda event: heard.append(str(event.any_data)), "object:announcement")
with subprocess.Popen([sys.argv[1]]) as window:
    try:
        squares = wait_for("the board", board)
        assert squares.childCount == 64 and squares[0].name == "a8, black rook"
        subprocess.run("xdotool search --sync --onlyvisible --name Sightline$ windowfocus --sync".split(), check=True)
        subprocess.run("xdotool key --delay 100 F6".split(), check=True)
        hear("e2, white pawn")
        subprocess.run("xdotool key --delay 100 space Up Up".split(), check=True)
        hear("e4, empty. Legal. Safe")
        subprocess.run("xdotool key space".split(), check=True)
        hear("White's pawn moves to e4")
        for place in (6, 21):  # g8, f6
            squares[place].queryAction().doAction(0)
        hear("Black's knight moves to f6")
        subprocess.run("xdotool key --delay 100 Up Down".split(), check=True)
        hear("e4, white pawn, threatened by the knight on f6")
        for button, then in (("Learn", "My progress"), ("My progress", "Start"), ("Start", "Next"), ("Puzzles", "Solve Puzzles"), ("Famous", "Famous"),
                             ("Games", "My progress"), ("My progress", "Add games"), ("Play", "Analysis"), ("Explorer", "Moves played")):
            visit(button, then)
    finally:
        window.kill()
