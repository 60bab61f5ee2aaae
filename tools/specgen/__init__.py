"""Turns the descriptions in spec/ into the sources of the DLLs and of their tests."""
