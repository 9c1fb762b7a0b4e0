"""Export beside pgn-extract in the same run, on the games from standard input."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

LEAST_BYTES = 20_000_000


def seconds(command: list[str | Path]) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def compare(name: str, games: list[bytes], cli: Path) -> None:
    text = b"".join(games)
    with tempfile.NamedTemporaryFile(suffix=".pgn") as pgn:
        size = pgn.write(text * (1 + LEAST_BYTES // len(text)))
        pgn.flush()
        ours: list[str | Path] = [cli, "export", pgn.name]
        rounds = [[seconds(["pgn-extract", "-s", pgn.name]), seconds(ours), seconds([*ours, "--threads", "1"])] for _ in range(3)]
    peer, every, one = (min(times) for times in zip(*rounds))
    print(f"| {name} | {size / 1e6:.0f} | {peer:.2f} | {every:.2f} | {peer / every:.1f}× | {one:.2f} | {peer / one:.1f}× |")


def main(cli: Path) -> None:
    games = [b"[Event " + game for game in sys.stdin.buffer.read().split(b"[Event ")[1:]]
    print("| Export | MB | pgn-extract, s | Sightline, s | Ratio | One thread, s | Ratio |\n" + "|---" * 7 + "|")
    compare("plain games", [game for game in games if b"{" not in game], cli)
    compare("games with evaluations", [game for game in games if b"[%eval" in game], cli)


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "sightline-cli")
