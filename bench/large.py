"""Large files beside pgn-extract and Scid, in the same run."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

POSITIONS = {
    "opening": "rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3",
    "middlegame": "r1b2rk1/2q1bppp/p2p1n2/npp1p3/3PP3/2P2N1P/PPBN1PP1/R1BQR1K1 b - - 2 12",
}
SCID_SCRIPT = """
set base [sc_base create SCID4 [lindex $argv 0]]
puts "import [expr {[lindex [time {sc_base import $base [lindex $argv 1]}] 0] / 1000.0}]"
foreach number {0 1} {
    sc_game new
    sc_game startBoard [lindex $argv [expr {$number + 2}]]
    set times {}
    for {set round 0} {$round < 11} {incr round} {
        sc_filter reset $base dbfilter full
        lappend times [lindex [time {sc_filter search $base dbfilter board Exact 0 0 -filter AND}] 0]
    }
    puts "search$number [expr {[lindex [lsort -integer $times] 5] / 1000.0}]"
    puts "hits$number [sc_filter count $base dbfilter]"
}
set times {}
for {set round 0} {$round < 5} {incr round} {
    lappend times [lindex [time {
        sc_search material -wq {0 0} -bq {0 0} -wr {1 1} -br {1 1} -wb {0 0} -bb {0 0} -wn {0 0} -bn {0 0} \\
            -wm {0 0} -bm {0 0} -wp {0 8} -bp {0 8} -flip 0 -filter 2 -range {0 999} -length 1
    }] 0]
}
puts "material [expr {[lindex [lsort -integer $times] 2] / 1000.0}]"
puts "materialHits [sc_filter count $base dbfilter]"
exit
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str

    def __getitem__(self, name: str) -> float:
        return next(float(line.split()[1]) for line in self.output.splitlines() if line.startswith(name + " "))


def run(*command: str | Path) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert process.stdout is not None
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return Run(time.perf_counter() - started, usage.ru_maxrss / 1024, output)


def best_seconds(*command: str | Path) -> float:
    return min(run(*command).seconds for _ in range(3))


def measure(count: int, programs: Path, masters: Path, scratch: Path) -> dict[str, str]:
    pgn, cache, cli = scratch / f"{count}.pgn", scratch / "cache", programs / "sightline-cli"
    if not pgn.exists():
        with pgn.open("w") as out:
            subprocess.run([programs / "bench-make-games", masters, str(count)], stdout=out, check=True)
    os.environ["XDG_CACHE_HOME"] = str(cache.resolve())
    shutil.rmtree(cache, ignore_errors=True)
    for old in scratch.glob("scid.s*"):
        old.unlink()
    (scratch / "search.tcl").write_text(SCID_SCRIPT)

    one, two = (best_seconds(cli, "check", pgn, "--threads", threads) for threads in "12")
    extract = run("pgn-extract", "-r", "-s", pgn).seconds
    scid = run("tkscid", scratch / "search.tcl", scratch / "scid", pgn, *POSITIONS.values())
    fresh, again = (run(programs / "bench-window", "browse", pgn, *POSITIONS.values()) for _ in range(2))
    index_bytes = sum(path.stat().st_size for path in cache.rglob("*.index"))
    rows = {
        "Replay, one thread": f"{one:.2f} s",
        "against pgn-extract": f"{extract / one:.1f}× ({extract:.1f} s)",
        "against Scid's import": f"{scid['import'] / 1000 / one:.1f}× ({scid['import'] / 1000:.1f} s)",
        "Two threads against one": f"{one / two:.2f}×",
        "First games on screen": f"{fresh['first']:.0f} ms",
        "Indexing, in the window": f"{fresh['open'] / 1000:.2f} s",
        "Reopening": f"{again['open']:.0f} ms",
    }
    for number, name in enumerate(POSITIONS):
        ours, theirs = again[f"search{number}"], scid[f"search{number}"]
        rows[f"Search, {name}, against Scid"] = f"{theirs / ours:.1f}× ({ours:.2f} ms, {theirs:.1f} ms)"
        rows[f"Games found, {name}: ours, Scid's"] = f"{again[f'hits{number}']:.0f}, {scid[f'hits{number}']:.0f}"
    saved = run(programs / "bench-window", "save", pgn)
    ours, theirs = again["material"], scid["material"]
    return rows | {
        "Search, material, against Scid": f"{theirs / ours:.1f}× ({ours:.1f} ms, {theirs:.1f} ms)",
        "Games found, material: ours, Scid's": f"{again['materialHits']:.0f}, {scid['materialHits']:.0f}",
        "Filter by name; sort by name": f"{again['filter']:.0f}; {again['sort']:.0f} ms",
        "Explorer; the same under a filter": f"{again['explore']:.0f}; {again['exploreFiltered']:.0f} ms",
        "Adding a game; searching again": f"{saved['add']:.0f}; {saved['addSearch']:.0f} ms",
        "Changing the middle game; searching again": f"{saved['change']:.0f}; {saved['changeSearch']:.0f} ms",
        "A plain copy of the file": f"{saved['copy']:.0f} ms",
        "Peak memory, indexing; browsing": f"{fresh.megabytes:.0f}; {again.megabytes:.0f} MB",
        "Index against the PGN": f"{index_bytes / pgn.stat().st_size:.2f}× of {pgn.stat().st_size / 1e6:.0f} MB",
        "Longest stall": f"{max(fresh['stall'], again['stall']):.0f} ms",
    }


def main(programs: Path, masters: Path, scratch: Path, counts: list[int]) -> None:
    scratch.mkdir(parents=True, exist_ok=True)
    columns = [measure(count, programs, masters, scratch) for count in counts]
    print("| Work |", " | ".join(f"{count:,} games" for count in counts), "|\n" + "|---" * (len(counts) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), [int(count) for count in sys.argv[4:]] or [100_000, 1_000_000])
