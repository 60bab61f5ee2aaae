"""Staged copies on a GPU."""

from support import staging
from support.harness import NeedsGpu


class Staging(NeedsGpu, staging.RandomCopies, staging.Transforms, staging.Hazards, staging.Staging):
    rounds = 90

    def test_kept_memory_gives_way_to_a_pool(self):
        self.passes("kept_memory", "cudaMallocAsync", WINECUFFT_FAST=1)

    def test_the_drivers_own_large_upload_waits_for_its_stream(self):
        """Staging does the same from this size on."""
        self.passes("copy_hazards", "large_upload_behind_work")
