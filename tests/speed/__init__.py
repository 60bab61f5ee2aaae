"""What --fast turns on: the plan cache and staged copies."""
