"""The ranks in a report."""

import json

from support.harness import Case
from support.timelines import VERSION_1, command


def event(phase, name, time, thread=1, **rest):
    return {
        "ph": phase,
        "name": name,
        "cat": "msmpi.dll",
        "pid": 7,
        "tid": thread,
        "ts": 1000 * time,
        "args": {},
    } | rest


def call(start, end, thread=1):
    return event("X", "MPI_Test", start, thread, dur=1000 * (end - start))


class Ranks(Case):
    def timeline(self, rank, *events):
        """Times are in milliseconds, and the rank starts at 100."""
        start = [
            event("M", "wine-cufft", 1, args={"version": 1}),
            event("B", "MPI_Init", 2),
            event("i", "rank", 100, args={"rank": rank, "host": f"node<{rank}>"}),
            event("E", "MPI_Init", 100),
        ]
        path = self.folder / f"{rank}.json"
        path.write_text("[\n" + "".join(f"{json.dumps(line)},\n" for line in (*start, *events)))
        return path

    def ranks(self, *paths):
        rows = json.loads(command("report", "--json", *paths).stdout)["ranks"]
        return [(row["rank"], row["total_ms"], row["mpi_ms"], row["mpi_percent"], row["end"]) for row in rows]

    def test_each_rank_has_its_share(self):
        end = [event("B", "MPI_Finalize", 300), event("i", "rank_end", 300), event("E", "MPI_Finalize", 900)]
        whole, crashed = self.timeline(0, call(110, 160), *end), self.timeline(1, call(130, 140))
        self.assertEqual(self.ranks(crashed, whole), [(0, 200, 50, 25, "finalized"), (1, 40, 10, 25, "not finalized")])

    def test_calls_at_the_same_time_count_once(self):
        inner = [call(500 + 2 * i, 501 + 2 * i) for i in range(100)]
        outer = [event("B", "MPI_Allreduce", 490), *inner, event("E", "MPI_Allreduce", 700)]
        path = self.timeline(0, call(100, 200), call(150, 250, thread=2), *outer)
        self.assertEqual(self.ranks(path), [(0, 600, 360, 60, "not finalized")])

    def test_no_rank_is_left_out(self):
        paths = [self.timeline(rank, call(100, 101)) for rank in range(60)]
        self.assertRegex(command("report", *paths).stdout, r"(?m)^ +59 +node\?59\? +1.000 +1.000 +100.0 ")
        self.assertIn("node?59?", command("report", "--html", *paths).stdout)

    def test_a_timeline_without_mpi_has_none(self):
        self.assertEqual(self.ranks(VERSION_1), [])
