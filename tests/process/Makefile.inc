identities_SOURCES = tests/programs/identities.c

tests: windows/identities.exe
