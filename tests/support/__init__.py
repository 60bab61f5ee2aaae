"""All that the tests and the benchmarks share. No test imports another."""
