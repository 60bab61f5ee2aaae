"""Compares a spec with some toolkits: the entries that it lacks, and what a person must look at."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from . import forms
from .declarations import Declarations
from .model import (
    NEWEST,
    Api,
    Callback,
    Constant,
    Constants,
    Function,
    Opaque,
    Releases,
    Struct,
    Type,
    Typedef,
    Variable,
    Verdict,
    release_text,
)

QUICK = re.compile(r"[Gg]et[A-Z]|Set[A-Z]|buffer[Ss]ize|Create\w+(Info|Descr|Params)|Destroy\w")
SENTINEL = re.compile(r"_(COUNT|MAX)$")  # it grows with its enum, and no call takes it

Form = TypeVar("Form")


@dataclass(frozen=True)
class Toolkit:
    release: int
    windows: Declarations
    linux: Declarations
    exports: frozenset[str] | None  # of its Windows DLL, if that is at hand

    def has(self, name: str) -> bool:
        return name in (self.windows.functions if self.exports is None else self.exports)

    def form_of(self, name: str) -> tuple[str, ...] | None:
        """Empty for an export that no header declares."""
        function = self.windows.functions.get(name)
        return None if not self.has(name) else forms.function_form(function, self.windows.types) if function else ()


@dataclass
class Draft:
    api: Api
    toolkits: list[Toolkit]  # oldest first
    functions: list[Function] = field(default_factory=list)
    types: dict[str, Type] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def spans(self, form_in: Callable[[Toolkit], Form]) -> Iterator[tuple[Form, Releases, Toolkit]]:
        """Each run of toolkits that agree: their form, their releases, and the newest of them."""
        first_served = min(dll.releases.first or self.toolkits[0].release for dll in self.api.dlls)
        for form, group in itertools.groupby(self.toolkits, form_in):
            run = list(group)
            first = 0 if run[0].release <= first_served else run[0].release
            yield form, Releases(first, NEWEST if run[-1] is self.toolkits[-1] else run[-1].release), run[-1]

    def note(self, subject: str, text: str) -> None:
        if (line := f"{subject}: {text}") not in self.notes:
            self.notes.append(line)

    def need_type(self, variable: Variable, toolkit: Toolkit, by_address: bool = False) -> None:
        name, by_address = variable.base, by_address or bool(variable.depth)
        if name in self.api.types or name in self.types or name not in toolkit.windows.types:
            return
        toolkit = next(newest for newest in reversed(self.toolkits) if name in newest.windows.types)
        type_ = toolkit.windows.types[name]
        if isinstance(type_, Typedef):
            self.need_type(type_.target, toolkit, by_address)
        elif isinstance(type_, Struct) and by_address:
            type_ = Opaque(name)
        elif isinstance(type_, Struct | Callback):
            for part in type_.fields if isinstance(type_, Struct) else (type_.returns, *type_.params):
                self.need_type(part, toolkit)
        elif isinstance(type_, Constants):
            enums = (known for known in self.api.types.values() if isinstance(known, Constants))
            same = next((known for known in enums if type_.members[0].name in known.values), None)
            type_ = Typedef(name, Variable(name, same.name)) if same else Constants(name, "enum", self.constants(name))
        self.types[name] = type_

    def constants(self, name: str) -> tuple[Constant, ...]:
        """Those that a later toolkit has dropped or renumbered are dated."""
        history = [
            (toolkit.release, enum)
            for toolkit in self.toolkits
            if isinstance(enum := forms.base_type(Variable("", name), toolkit.windows.types), Constants)
        ]
        last_seen = {member: release for release, enum in history for member in enum.members}
        newest = history[-1][1].members
        # A name that once stood beside one of today's, for the same value, was only given up for it.
        renamed = {
            member
            for _, enum in history
            for member in enum.members
            if any(other.value == member.value for other in newest if other in enum.members)
        }
        return tuple(
            member if member in renamed else replace(member, releases=Releases(last=release))
            for member, release in sorted(last_seen.items(), key=lambda item: item[0].value)
            if member in newest or not SENTINEL.search(member.name)
        )

    def parameter(self, function: Function, param: Variable, types: forms.Types) -> Variable:
        if forms.is_file_name(param):
            self.note(function.name, f"'{param.name}' is taken for a file's name")
            return replace(param, is_text=True, crosses_as="unix_path")
        return replace(param, is_text=param.ctype == "const char *", direction="out" * forms.is_result(param, types))

    def entry(self, name: str, releases: Releases, toolkit: Toolkit) -> Function:
        """One that needs a person's work is refused until it gets that."""
        refused = Function(name, Variable("", self.api.properties["status"]), (), releases, Verdict.UNSUPPORTED)
        function = toolkit.windows.functions[name]
        types, variables = toolkit.windows.types, (function.returns, *function.params)
        reasons = [reason for part in variables for reason in forms.obstacles(part, types, toolkit.linux.types)]
        if name not in toolkit.linux.functions:
            reasons.append("the Linux library does not have it")
        elif forms.function_form(toolkit.linux.functions[name], toolkit.linux.types) != toolkit.form_of(name):
            reasons.append("it takes other arguments on Linux")
        if reasons:
            self.note(name, f"refused for now, since {reasons[0]}")
            return replace(refused, reason=reasons[0])
        for part in variables:
            self.need_type(part, toolkit)
        params = tuple(self.parameter(function, param, types) for param in function.params)
        return replace(function, params=params, releases=releases, blocks=not QUICK.search(name))

    def compare_function(self, name: str, entries: list[Function]) -> None:
        earlier: tuple[str, ...] | None = None
        for form, releases, toolkit in self.spans(lambda toolkit: toolkit.form_of(name)):
            entry = next((entry for entry in entries if toolkit.release in entry.releases), None)
            where = release_text(max(releases.first, self.toolkits[0].release))
            if entry and form is None:
                self.note(name, f"{where} does not have it")
            elif entry and form and not entry.reason and form != forms.function_form(entry, self.api.types):
                self.note(name, f"{where} gives it another form; end the spec's entry before that")
                self.functions.append(self.entry(name, releases, toolkit))
            elif not entry and form:
                if earlier:
                    self.note(name, f"{where} gives it another form")
                self.functions.append(self.entry(name, releases, toolkit))
            earlier = form or earlier

    def compare_constants(self, name: str) -> None:
        known, found = self.api.types.get(name), self.constants(name)
        for member in found:
            if isinstance(known, Constants) and member.name not in known.values:
                self.note(name, f"add {member.name} = {member.value}")
            elif isinstance(known, Constants) and known.values[member.name] != member.value:
                self.note(name, f"{member.name} is {member.value}, where the spec has {known.values[member.name]}")
            elif not known and member.releases.last != NEWEST:
                self.note(name, f"{member.name} = {member.value} ends with {release_text(member.releases.last)}")
        expected = (
            [member.name for member in known.members if member.releases.last == NEWEST]
            if isinstance(known, Constants)
            else []
        )
        present = {member.name for member in found if member.releases.last == NEWEST}
        if lacking := [name for name in expected if name not in present]:
            self.note(name, f"{release_text(self.toolkits[-1].release)} does not have {', '.join(lacking)}")

    def compare_layouts(self, name: str) -> None:
        def layout_in(toolkit: Toolkit) -> tuple[object, ...] | None:
            type_ = toolkit.windows.types.get(name)
            return forms.layout(type_, toolkit.windows.types) if isinstance(type_, Struct) else None

        for _, releases, _ in [span for span in self.spans(layout_in) if span[0]][1:]:
            self.note(name, f"{release_text(releases.first)} gives it another layout")


def draft(api: Api, toolkits: list[Toolkit]) -> Draft:
    result = Draft(api, sorted(toolkits, key=lambda toolkit: toolkit.release))
    declared = (name for toolkit in reversed(result.toolkits) for name in toolkit.windows.functions)
    names = dict.fromkeys([*declared, *api.named])
    for name in names:
        result.compare_function(name, api.named.get(name, []))
    if undeclared := sorted((result.toolkits[-1].exports or set()) - names.keys() - api.data.keys()):
        result.note(f"{len(undeclared)} exports that no header declares are left out", " ".join(undeclared[:8]))

    # Those too that only travel inside a buffer, and so are in no entry.
    types = {name: type_ for toolkit in result.toolkits for name, type_ in toolkit.windows.types.items()}
    for name, type_ in types.items():
        is_ours = name in result.types or name in api.type_file.types or name.startswith(api.name)
        if is_ours and isinstance(type_, Constants):
            result.compare_constants(name)
        elif is_ours and isinstance(type_, Struct):
            result.compare_layouts(name)
    return result
