"""The wine-cufft command: install, run, wrap, doctor and fetch."""
