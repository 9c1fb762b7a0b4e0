"""Perft, start-up, memory and repaint, each beside its peer in the same run."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from screen import Screen, private_screen

DARK_SQUARE = "b39272"
PERFTS = {
    "start": ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    "middlegame": ("r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQK2R w KQ - 0 8", 6),
    "endgame": ("8/5pk1/r5p1/7p/R6P/5PP1/5K2/8 w - - 0 40", 7),
}


@dataclass(frozen=True)
class Program:
    name: str
    command: list[str]
    colour: str  # on screen once its board, or its empty window, is painted


def stockfish_perft(fen: str, depth: int) -> tuple[int, float]:
    """Timed from `go`, so its start-up is not held against it. Ours is timed as a whole process."""
    with subprocess.Popen(["stockfish"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin is not None and engine.stdout is not None
        print(f"position fen {fen}\nisready", file=engine.stdin, flush=True)
        next(line for line in engine.stdout if line.startswith("readyok"))
        started = time.perf_counter()
        print(f"go perft {depth}", file=engine.stdin, flush=True)
        total = next(line for line in engine.stdout if line.startswith("Nodes searched"))
        return int(total.split()[-1]), time.perf_counter() - started


def perft(programs: Path) -> None:
    print("| Perft | Nodes | Sightline, Mnodes/s | Stockfish, Mnodes/s | Ratio |\n|---|---|---|---|---|")
    for name, (fen, depth) in PERFTS.items():
        ours, theirs = [], []
        for _ in range(3):
            started = time.perf_counter()
            nodes = int(subprocess.check_output([programs / "sightline-cli", "perft", fen, str(depth)]))
            ours.append(time.perf_counter() - started)
            expected, seconds = stockfish_perft(fen, depth)
            theirs.append(seconds)
            if nodes != expected:
                sys.exit(f"perft of {fen}: {nodes}, but Stockfish counts {expected}")
        speeds = [nodes / min(times) / 1e6 for times in (ours, theirs)]
        print(f"| {name}, depth {depth} | {nodes:,} | {speeds[0]:.0f} | {speeds[1]:.0f} | {speeds[0] / speeds[1]:.1f}× |")


def launch(program: Program, screen: Screen, environment: dict[str, str]) -> tuple[float, float]:
    """Milliseconds until it has painted, and megabytes resident a moment later."""
    screen.wait_until(program.colour, shown=False)
    started = time.perf_counter()
    with subprocess.Popen(program.command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        try:
            screen.wait_until(program.colour, shown=True)
            milliseconds = 1000 * (time.perf_counter() - started)
            time.sleep(0.3)
            return milliseconds, resident_megabytes(child.pid)
        finally:
            child.kill()


def with_ten_tabs(programs: Path, screen: Screen, environment: dict[str, str]) -> list[str]:
    """The command for an account whose last window had ten annotated games open."""
    home = Path(environment["HOME"]) / "ten-tabs"
    home.mkdir(exist_ok=True)
    titles = subprocess.check_output([programs / "sightline-cli", "famous"], text=True).splitlines()[:10]
    files = [home / f"{number}.pgn" for number in range(len(titles))]
    for title, file in zip(titles, files):
        file.write_bytes(subprocess.check_output([programs / "sightline-cli", "famous", title]))
    command = ["env", f"HOME={home}", str(programs / "sightline")]
    with subprocess.Popen([*command, *files], env=environment) as child:
        screen.wait_until(DARK_SQUARE, shown=True)
        time.sleep(2)
        child.kill()
    return command


def resident_megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def tab_memory(programs: Path, screen: Screen, environment: dict[str, str]) -> None:
    """A tab's page is made when it is first looked at, so each is visited."""
    def after_visiting(command: list[str]) -> float:
        with subprocess.Popen(command, env=environment) as child:
            subprocess.run("xdotool search --sync --onlyvisible --name Sightline$ windowfocus --sync".split(), env=environment, check=True)
            subprocess.run(["xdotool", "key", "--delay", "200", *["ctrl+Tab"] * 10], env=environment, check=True)
            megabytes = resident_megabytes(child.pid)
            child.kill()
            return megabytes

    one = after_visiting([str(programs / "sightline")])
    ten = after_visiting(with_ten_tabs(programs, screen, environment))
    print(f"One tab: {one:.0f} MB. Ten, each visited: {ten:.0f} MB, or {(ten - one) / 9:.1f} MB more for each")


def start_up(programs: Path, screen: Screen, environment: dict[str, str]) -> None:
    contenders = [
        Program("Empty Qt window", [str(programs / "bench-empty-window")], "efefef"),
        Program("The same with one menu", [str(programs / "bench-empty-window"), "--menu"], "efefef"),
        Program("Sightline", [str(programs / "sightline")], DARK_SQUARE),
        Program("Sightline with ten tabs", with_ten_tabs(programs, screen, environment), DARK_SQUARE),
        Program("XBoard", ["xboard", "-ncp", "-useBoardTexture", "false", "-darkSquareColor", "#" + DARK_SQUARE], DARK_SQUARE),
        Program("Scid", ["scid"], "eccea4"),
    ]
    rounds = [[launch(program, screen, environment) for program in contenders] for _ in range(16)][1:]
    medians = [[statistics.median(figures) for figures in zip(*runs)] for runs in zip(*rounds)]
    print("| Start-up | To first paint, ms | Ratio | Resident, MB |\n|---|---|---|---|")
    for program, (milliseconds, megabytes) in zip(contenders, medians):
        print(f"| {program.name} | {milliseconds:.0f} | {milliseconds / medians[0][0]:.2f}× | {megabytes:.0f} |")


def idle(programs: Path, environment: dict[str, str]) -> None:
    """With the keyboard in the window, as a user leaves it."""
    with subprocess.Popen([programs / "sightline"], env=environment) as child:
        def nanoseconds() -> int:
            return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{child.pid}/task").glob("*/schedstat"))

        subprocess.run("xdotool search --sync --onlyvisible --name Sightline$ windowfocus".split(), env=environment, check=True)
        time.sleep(3)
        before = nanoseconds()
        time.sleep(10)
        print(f"Idle for 10 s: {(nanoseconds() - before) / 1e6:.1f} ms of processor time")
        child.kill()


def repaint(programs: Path, environment: dict[str, str]) -> None:
    for width, height in ((1320, 780), (3840, 2160)):
        print(f"| Repaint at {width}×{height} after | At ply | Median, ms | 95th percentile, ms |\n|---|---|---|---|")
        with private_screen(width, height) as screen:
            command = [str(programs / "bench-window"), "repaint", str(width), str(height)]
            for line in subprocess.check_output(command, env=environment | {"DISPLAY": screen.display}, text=True).splitlines():
                print("| " + line.replace("\t", " | ") + " |")


def worksheet(programs: Path, environment: dict[str, str]) -> None:
    """The first 600 bundled puzzles, with their answers."""
    table, sheet = (Path(environment["HOME"]) / name for name in ("tasks.csv", "tasks.pdf"))
    table.write_text("\n".join(subprocess.check_output([programs / "sightline-cli", "puzzles"], text=True).splitlines()[:601]))
    started = time.perf_counter()
    with subprocess.Popen([programs / "sightline-cli", "worksheet", table, sheet], env=environment) as child:
        usage = os.wait4(child.pid, 0)[2]
    print(f"A worksheet of 600 tasks: {time.perf_counter() - started:.2f} s, {usage.ru_utime + usage.ru_stime:.2f} s of processor time, "
          f"{usage.ru_maxrss / 1024:.0f} MB of memory, and a file of {sheet.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    programs, parts = Path(sys.argv[1]).resolve(), sys.argv[2:] or ["perft", "start-up", "tabs", "idle", "repaint", "worksheet"]
    with private_screen() as screen, tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8", "DISPLAY": screen.display}
        benchmarks: dict[str, Callable[[], None]] = {
            "perft": lambda: perft(programs),
            "start-up": lambda: start_up(programs, screen, environment),
            "tabs": lambda: tab_memory(programs, screen, environment),
            "idle": lambda: idle(programs, environment),
            "repaint": lambda: repaint(programs, environment),
            "worksheet": lambda: worksheet(programs, environment),
        }
        for part in parts:
            benchmarks[part]()
            print(flush=True)


if __name__ == "__main__":
    main()
