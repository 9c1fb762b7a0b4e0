"""The coach's blunders against Stockfish's, on master games and on games between the low levels."""

import json
import math
import random
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

GAMES = 50
BLUNDER, MISTAKE = 20, 10
SCREENING_NODES, LONG_NODES = 40_000, 600_000


@dataclass
class Ply:
    san: str
    glyph: str = ""
    comment: str = ""


class Judge:
    """Stockfish, with its answers kept in a file so that a second run costs only the review."""

    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.known: dict[str, tuple[float, str]] = json.loads(cache.read_text()) if cache.exists() else {}
        self.engine = subprocess.Popen(["stockfish"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def opinion(self, moves: list[str], nodes: int) -> tuple[float, str]:
        """The winning chances of the side to move, and its best move."""
        command = f"position startpos moves {' '.join(moves)}\ngo nodes {nodes}"
        if command not in self.known:
            assert self.engine.stdin is not None and self.engine.stdout is not None
            print(command, file=self.engine.stdin, flush=True)
            chances = 50.0
            while not (line := self.engine.stdout.readline()).startswith("bestmove"):
                if score := re.search(r"score (cp|mate) (-?\d+) ?(?!\w*bound|\d| )", line):
                    value = int(score[2])
                    chances = 100.0 * (value > 0) if score[1] == "mate" else 100 / (1 + math.exp(-value / 272))
            self.known[command] = chances, line.split()[1]
        return self.known[command]

    def loss(self, moves: list[str], ply: int, nodes: int) -> float:
        before, best = self.opinion(moves[:ply], nodes)
        return 0 if best == moves[ply] else before + self.opinion(moves[: ply + 1], nodes)[0] - 100

    def save(self) -> None:
        self.cache.write_text(json.dumps(self.known))


def main_line(pgn: str) -> list[Ply]:
    plies: list[Ply] = []
    depth = 0
    for token in re.findall(r"\{[^}]*\}|[()]|[^\s(){]+", pgn.split("\n\n", 1)[1]):
        depth += (token == "(") - (token == ")")
        if depth == 0 and token[0].isalpha():
            plies.append(Ply(token))
        elif depth == 0 and token[0] == "$":
            plies[-1].glyph = token
        elif depth == 0 and token[0] == "{" and plies:
            plies[-1].comment = " ".join(token[1:-1].split())
    return plies


def uci_moves(pgn: str) -> list[str]:
    text = subprocess.check_output(["pgn-extract", "-s", "--quiet", "--notags", "-Wuci"], input=pgn, text=True)
    return re.findall(r"[a-h][1-8][a-h][1-8][qrbn]?", text.lower())


def master_games(path: Path) -> list[str]:
    games = ["[Event " + text for text in path.read_text(errors="replace").split("[Event ")[1:]]
    return random.Random(1).sample([game for game in games if "[FEN" not in game and "15." in game], GAMES)


def low_level_games(programs: Path) -> list[str]:
    """Levels 1 to 5, each against the next lower. The games end at move 60."""
    log = subprocess.run([programs / "bench-engine", "ladder", "2", "5", "14"], capture_output=True, text=True).stderr
    lines = [line.split("left)")[1].split()[:120] for line in log.splitlines() if "left)" in line]
    return ['[Event "?"]\n\n' + " ".join(moves) + " *\n" for moves in random.Random(1).sample(lines, GAMES)]


def measure(name: str, games: list[str], programs: Path, judge: Judge, scratch: Path) -> None:
    pairs: list[tuple[Ply, float]] = []
    seconds = 0.0
    with (scratch / f"reviewed-{name}.pgn").open("w") as kept:
        for game in games:
            started = time.perf_counter()
            reviewed = subprocess.check_output([programs / "sightline-cli", "review", "-"], input=game, text=True)
            seconds += time.perf_counter() - started
            kept.write(reviewed)
            moves = uci_moves(game)
            for index, ply in enumerate(main_line(reviewed)):
                doubtful = ply.glyph == "$4" or judge.loss(moves, index, SCREENING_NODES) >= 12
                pairs.append((ply, judge.loss(moves, index, LONG_NODES) if doubtful else 0))
            judge.save()

    def share(flags: list[bool]) -> str:
        return f"{100 * sum(flags) / max(1, len(flags)):.0f}%"

    theirs = [ply for ply, loss in pairs if loss >= BLUNDER]
    ours = [(ply, loss) for ply, loss in pairs if ply.glyph == "$4"]
    print(f"| {name} | {len(theirs)} | {share([ply.glyph == '$4' for ply in theirs])}",
          f"| {share([ply.glyph in ('$2', '$4') for ply in theirs])} | {len(ours)}",
          f"| {share([loss < BLUNDER for _, loss in ours])} | {share([loss < MISTAKE for _, loss in ours])}",
          f"| {share(['motif=none' not in ply.comment for ply, _ in ours])} | {80 * seconds / len(pairs):.1f} |", flush=True)


def main(programs: Path, masters: Path, scratch: Path) -> None:
    scratch.mkdir(parents=True, exist_ok=True)
    judge = Judge(scratch / "judge.json")
    print("| Games | Stockfish's blunders | We say ?? | We say ? or ?? | Our blunders | It says less than ??",
          "| It says less than ? | Named cause | Seconds for 40 moves |\n" + "|---" * 9 + "|")
    measure("masters", master_games(masters), programs, judge, scratch)
    measure("levels", low_level_games(programs), programs, judge, scratch)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
