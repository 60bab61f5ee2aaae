"""The quick part of mpi4py's own tests."""

from collections import Counter

from support.mpi4py_suite import Mpi4pySuite

QUICK = "attributes cco_obj comm_topo environ errhandler errorcode exceptions file grequest info p2p_obj_matched status"
# So many of them pass with Microsoft's DLL.
PASSES = 277


class Quick(Mpi4pySuite):
    def test_on_two_ranks(self):
        verdicts = self.verdicts(self.on_ranks(2), [f"test_{name}" for name in QUICK.split()])
        self.assertEqual({name: each for name, each in verdicts.items() if each[0] not in ("passed", "skipped")}, {})
        self.assertGreaterEqual(Counter(verdict for verdict, _ in verdicts.values())["passed"], PASSES)
