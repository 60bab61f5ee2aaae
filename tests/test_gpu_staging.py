"""Staged copies on a GPU."""

import test_staging
from harness import NeedsGpu


class Staging(NeedsGpu, test_staging.RandomCopies, test_staging.Transforms, test_staging.Hazards, test_staging.Staging):
    rounds = 90
