"""The trace, the checker, saved data, the timeline and its reports."""
