"""The tests that need a GPU. "tests/run --gpu" runs this folder."""
