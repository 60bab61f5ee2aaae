"""msmpi.dll."""
