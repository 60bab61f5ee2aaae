"""The command's help, and its completions in real shells."""

import os
import re
import shutil

from support import harness
from support.folders import write
from support.harness import Case, for_each

# Each prints what its shell offers for the line in $1.
BASH = """source <(wine-cufft completion bash); read -ra COMP_WORDS <<<"$1."; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_wine_cufft wine-cufft "${COMP_WORDS[-1]%.}" "${COMP_WORDS[-2]}"; printf '%s\\n' "${COMPREPLY[@]}"
"""
FISH = "wine-cufft completion fish | source; complete -C $argv[1] | cut -f1"
ZSH = """zmodload zsh/zpty; zpty shell zsh -f
zpty -w shell 'autoload compinit; compinit -uD; source <(wine-cufft completion zsh)'
zpty -w shell 'show() { print -r -- "<${BUFFER}>"; exit }; zle -N show; bindkey ^G show; echo REA""DY'
zpty -r shell seen '*READY*'; zpty -wn shell "$1"$'\\t\\C-g'; zpty -r shell seen '*<wine-cufft*>*'
seen=${${${seen##*<}%%>*}% }; print -r -- ${seen##* }
"""
SHELLS = {"bash": ["-c", BASH, "bash"], "fish": ["--no-config", "-c", FISH], "zsh": ["-fc", ZSH, "zsh"]}


class Manners(Case):
    def command(self, *arguments, status=0):
        output = harness.execute([harness.build / "bin/wine-cufft", *arguments], {"WINEPREFIX": self.folder / "none"})
        self.assertEqual(output.status, status, output)
        return output.stdout + output.stderr

    def test_the_usual_words(self):
        self.assertRegex(self.command("version"), r"^wine-cufft \d")
        self.assertEqual(self.command("version"), self.command("--version"))
        self.assertEqual({self.command(status=2), self.command("-h"), self.command("--help")}, {self.command("help")})
        self.assertIn("no command 'rnu'", self.command("help", "rnu", status=2))
        self.assertIn("put 'run' before it", self.command("solver.exe", status=2))
        self.assertIn("bash, zsh and fish", self.command("completion", "csh", status=2))

    def test_each_option_of_the_help_is_taken_and_in_the_manual(self):
        manual = (harness.SOURCE / "docs/wine-cufft.1").read_text().replace("\\-", "-")
        names = re.findall(r"(?m)^  (\w+) ", self.command("help"))
        self.assertLess({"demo", "install", "repro"}, set(names))
        for name in names:
            self.assertIn(f"wine-cufft {name}", manual)
            self.assertEqual(self.command(name, "--help"), usage := self.command("help", name))
            for option, value in re.findall(r"(?m)^  (--\S+) (\S*) +\w", usage):
                self.assertIn(option, manual)
                line = [harness.build / "bin/wine-cufft", name, option + ("=1" if value else ""), "--help"]
                self.assertNotIn("has no option", harness.execute(line, {}, cwd=self.folder).stderr)

    def test_each_option_in_the_source_is_in_the_help(self):
        names = re.findall(r"(?m)^  (\w+) ", self.command("help"))
        explained = set(re.findall(r"(?m)^  --(\S+)", "".join(self.command("help", name) for name in names)))
        source = "".join(path.read_text() for path in harness.SOURCE.glob("src/command/**/*.c"))
        # That one is for mpiexec.exe alone.
        self.assertEqual(set(re.findall(r'"([\w-]+)", \w+_argument', source)) - explained, {"lines"})

    @for_each(SHELLS)
    def test_completion_in(self, shell):
        if not shutil.which(shell):
            self.skipTest(f"it needs {shell}")
        write(self.folder / "solver.exe")
        write(self.folder / "solvers/inside")
        write(self.folder / "game.exe")
        settings = {"PATH": f"{harness.build}/bin:{os.environ['PATH']}", "HOME": self.folder, "TERM": "xterm"}
        for typed, expected in {
            "doc": "doctor",
            "run --check-d": "--check-data",
            "run --backend cp": "cpu",
            "run --trace gam": "game.exe",
            "install --app sol": "solvers",
            "fetch cusp": "cusparse",
        }.items():
            output = harness.execute([shell, *SHELLS[shell], f"wine-cufft {typed}"], settings, cwd=self.folder)
            self.assertEqual([word.rstrip("/") for word in output.stdout.split()], [expected], output)
