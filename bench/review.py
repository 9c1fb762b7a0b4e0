"""The coach against lichess's evaluations and puzzle themes, with each engine.

usage: review.py PROGRAMS GAMES PUZZLES [ENGINE...]
GAMES is lichess's PGN, some of it with [%eval], and PUZZLES its puzzle CSV. Either may be packed with xz.
"""

import csv
import io
import lzma
import math
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

GAMES, PUZZLES_PER_THEME, SLIPS = 24, 15, 50
MOTIFS = {"mate": "mate", "hangingPiece": "hanging", "fork": "fork", "pin": "pin", "skewer": "skewer",
          "discoveredAttack": "discovery", "trappedPiece": "trap", "capturingDefender": "defender",
          "promotion": "promotion", "deflection": "deflection", "attraction": "attraction", "intermezzo": "in-between"}


@dataclass
class Ply:
    san: str
    glyph: str = ""
    comment: str = ""

    @property
    def score(self) -> str:
        """For White: pawns, or # and the moves to mate. Empty if there is none."""
        return "".join(re.findall(r"%eval (\S+?)[],]", self.comment)[:1])

    @property
    def motif(self) -> str:
        return "".join(re.findall(r"motif=([\w-]+)", self.comment)) or "none"

    @property
    def is_bad(self) -> bool:
        return self.glyph in ("$2", "$4")


@dataclass
class Case:
    fen: str
    move: str
    motifs: set[str]


def text_of(path: Path) -> str:
    data = path.read_bytes()
    return (lzma.decompress(data) if path.suffix == ".xz" else data).decode(errors="replace")


def games_in(pgn: str) -> list[str]:
    return ["[Event " + text for text in pgn.split("[Event ")[1:]]


def main_line(game: str) -> list[Ply]:
    plies: list[Ply] = []
    depth = 0
    for token in re.findall(r"\{[^}]*\}|[()]|[^\s(){]+", game.split("\n\n", 1)[1]):
        depth += (token == "(") - (token == ")")
        if depth == 0 and token[0].isalpha():
            plies.append(Ply(token.rstrip("?!")))
        elif depth == 0 and token[0] == "$":
            plies[-1].glyph = token
        elif depth == 0 and token[0] == "{" and plies:
            plies[-1].comment += " ".join(token.split())
    return plies


def pgn_of(plies: list[Ply], fen: str = "") -> str:
    return '[Event "?"]\n' + (f'[FEN "{fen}"]\n' if fen else "") + "\n" + " ".join(ply.san for ply in plies) + " *\n\n"


def chances(score: str, scale: float = 1) -> float:
    if score.startswith("#"):
        return 0 if "-" in score else 100
    return 100 / (1 + math.exp(-0.368208 * scale * float(score)))


def puzzle_cases(path: Path, shuffler: random.Random) -> list[Case]:
    """As many for each theme. Puzzles that end in mate stand only for the theme of mate."""
    rows = list(csv.DictReader(io.StringIO(text_of(path))))
    shuffler.shuffle(rows)
    cases = [Case(row["FEN"], row["Moves"].split()[0], {MOTIFS[theme] for theme in row["Themes"].split() if theme in MOTIFS})
             for row in rows]
    return [case for motif in MOTIFS.values()
            for case in [case for case in cases if motif in case.motifs and (motif == "mate" or "mate" not in case.motifs)][-PUZZLES_PER_THEME:]]


def slip_cases(games: list[list[Ply]], cli: Path) -> list[Case]:
    """Seven pawns up or down, a player allows mate in one, or moves a rook or a queen to where it is taken for nothing."""
    found: list[tuple[list[Ply], str, set[str]]] = []
    for game in games:
        for index in range(1, len(game) - 2):
            before, ply, reply, sequel = game[index - 1 : index + 3]
            if not before.score or before.score.startswith("#") or abs(float(before.score)) < 7 or not ply.score:
                continue
            square = ply.san.rstrip("+")[-2:]
            sign = 1 if index % 2 == 0 else -1
            falls = not ply.score.startswith("#") and sign * (float(before.score) - float(ply.score)) >= 3
            if ply.score == f"#{-sign}":
                found.append((game[:index], ply.san, {"mate"}))
            elif falls and re.match("[RQ][^x]*$", ply.san) and f"x{square}" in reply.san and "x" not in sequel.san:
                found.append((game[:index], ply.san, {"hanging", "cheaper-attacker", "miscount"}))
    found = random.Random(2).sample(found, min(SLIPS, len(found)))
    fens = subprocess.check_output([cli, "fen", "-"], input="".join(pgn_of(plies) for plies, _, _ in found), text=True)
    return [Case(fen, move, motifs) for fen, (_, move, motifs) in zip(fens.splitlines(), found)]


def share(flags: list[bool]) -> str:
    return f"{100 * sum(flags) / max(1, len(flags)):.0f}% of {len(flags)}"


def measure(cli: Path, engine: str, games: list[list[Ply]], puzzles: list[Case], slips: list[Case]) -> dict[str, str]:
    def review(pgn: str) -> list[list[Ply]]:
        return [main_line(game) for game in games_in(subprocess.check_output([cli, "review", "-", "--engine", engine], input=pgn, text=True))]

    def agreement(cases: list[Case]) -> str:
        said = review("".join(pgn_of([Ply(case.move)], case.fen) for case in cases))
        return share([ply.is_bad and ply.motif in case.motifs and "missed" not in ply.comment for case, (ply,) in zip(cases, said)])

    reviews = review("".join(map(pgn_of, games)))
    moves = [((chances(theirs[index - 1].score) - chances(theirs[index].score)) * (-1) ** index, ours[index], theirs[index])
             for theirs, ours in zip(games, reviews) for index in range(1, len(theirs))
             if theirs[index - 1].score and theirs[index].score and ours[index].score]
    scale = min((step / 20 for step in range(10, 50)),
                key=lambda scale: sum((chances(ours.score, scale) - chances(theirs.score)) ** 2 for _, ours, theirs in moves))
    return {
        "moves that lose 20 points for lichess, and that we call blunders": share([ours.glyph == "$4" for loss, ours, _ in moves if loss >= 20]),
        "our blunders that lose 10 points for lichess": share([loss >= 10 for loss, ours, _ in moves if ours.glyph == "$4"]),
        "the cause agrees with a theme of lichess's": agreement(puzzles),
        "`?` and `??` given a cause": share([ours.motif != "none" for _, ours, _ in moves if ours.is_bad]),
        "a mate allowed or a rook given away, named in a decided game": agreement(slips),
        "the factor that would fit our scores best to lichess's": f"{scale:.2f}",
    }


def main(programs: Path, games_file: Path, puzzles_file: Path, engines: list[str]) -> None:
    cli = programs / "sightline-cli"
    shuffler = random.Random(11)
    puzzles = puzzle_cases(puzzles_file, shuffler)
    analysed = [game for game in games_in(text_of(games_file)) if "%eval" in game]
    shuffler.shuffle(analysed)
    games = [main_line(game) for game in analysed if "[FEN" not in game]
    slips = slip_cases(games, cli)
    columns = [measure(cli, engine, games[:GAMES], puzzles, slips) for engine in engines]
    print("| Measure |", " | ".join(engines), "|\n" + "|---" * (len(engines) + 1) + "|")
    for row in columns[0]:
        print(f"| {row} |", " | ".join(column[row] for column in columns), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:] or ["Stockfish", "Sightline"])
