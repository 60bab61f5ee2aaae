"""The packages, and the scripts that build and test the project."""
