"""Under "run", a program's first thread looks out for the replies of Wine's server, as long as that is of use."""

from support import harness
from support.harness import for_each
from support.own_prefix import OwnPrefix

REQUESTS = 3000
REQUEST = "kernel32 CreateEventA 0 0 0 0\n"


class Replies(OwnPrefix):
    def replies(self, found_at, calls, *arguments):
        log = self.folder / "replies"
        settings = {"LD_PRELOAD": harness.build / "native/replies.so", "REPLY_LOG": log, "REPLY_AT": found_at}
        self.command("run", self.program("call"), *arguments, stdin=calls, **settings)
        return log.read_text()

    def test_it_goes_on_while_they_come_soon(self):
        self.assertGreater(self.replies(2, REQUEST * REQUESTS).count("F"), REQUESTS // 2)

    @for_each([("are_there_already", 1), ("are_late", 10**9)])
    def test_it_seldom_looks_if_they(self, _, found_at):
        replies = self.replies(found_at, REQUEST * REQUESTS)
        self.assertIn(replies.count("F"), range(len(replies) // 500, len(replies) // 50))

    def test_other_threads_sleep(self):
        replies = self.replies(2, f"0 {REQUEST}1 {REQUEST}" * 20, "threads")
        self.assertGreaterEqual(replies.count("o"), 40)
        self.assertNotIn("O", replies)
