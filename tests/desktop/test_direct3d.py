"""Direct3D on the cpu backend, drawn by Mesa on a display of our own."""

from support.display import Direct3dTests
from support.harness import Case


class OnCpu(Direct3dTests, Case):
    def test_the_luid_is_there_before_any_window(self):
        result, of_driver, of_runtime = self.launch("adapters", "luid").stdout.split()
        self.assertEqual((result, of_driver), ("0", of_runtime))
        self.assertNotEqual(of_driver, "0")
