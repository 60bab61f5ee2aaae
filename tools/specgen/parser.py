"""Reads spec/."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from uuid import UUID

from .model import (
    LONGS,
    NEWEST,
    SCALARS,
    Api,
    Callback,
    Constant,
    Constants,
    Dll,
    Function,
    Library,
    Opaque,
    Other,
    Releases,
    Shared,
    Struct,
    Type,
    Typedef,
    TypeFile,
    Variable,
    Verdict,
    Wheel,
    release_number,
)

OPTIONS = r"(?P<options>(?:-\S+\s+)*)"
VARIABLE = re.compile(
    OPTIONS + r"(?:(?P<direction>in|out|inout) )?(?P<text>text )?(?P<ctype>[\w *]+?[ *])(?P<name>\w+)"
    r"(?:\[(?P<length>\w+)(?:<=(?P<max>\d+))?\])?(?::(?P<shown>\w+))?(?: = (?P<attribute>\w+))?"
)
FUNCTION = re.compile(
    OPTIONS + r"(?P<returns>[\w *]+?[ *])??(?P<name>\w+)\((?P<params>[^()]*)\)"
    r'(?: (?P<verdict>wrap|emulate)| unsupported "(?P<reason>[^"\\]+)")?'
)
ALIAS = re.compile(OPTIONS + r"(?P<name>\w+) = (?P<target>\w+)")
NAME = re.compile(OPTIONS + r"(?P<name>\w+)")
LIBRARY = re.compile(OPTIONS + r'(?P<name>[^\s/"\\-][^\s/"\\]*)')
WHEEL = re.compile(
    OPTIONS + r"(?P<release>\d+\.\d) (?P<package>[\w.-]+)==(?P<version>\S+) (?P<size>\d+) (?P<disk>\d+) (?P<files>.+)"
)
CALLBACK = re.compile(OPTIONS + r"(?P<returns>[\w *]+?[ *])(?P<name>\w+)\((?P<params>[^()]*)\)")
CONSTANT = re.compile(OPTIONS + r"(?P<name>\w+) = (?P<value>-?\w+)")
GUID = re.compile(r"(?P<name>\w+) = (?P<value>[\da-f-]{36})")
DLL = re.compile(OPTIONS + r"(?P<name>\w+) (?P<version>\d+\.\d+\.\d+)")
OTHER = re.compile(r"(works|compiles|supplied|fails|untried) ([^\s\"\\]+)(?: ([\w./=-]+))?")
PACKAGE = re.compile(r"([\w.*-]+) (\w+\.dll)")
PROPERTIES = {
    "title",
    "header",
    "toolkit",
    "status",
    "pending",
    "unsupported",
    "unavailable",
    "exiting",
    "probe",
    "handle",
    "arguments",
    "exhausted",
    "bridge",
    "profiling",
    "table",
    "remedy",
    "invalid",
    "explain",
    "driver",
    "role",
    "optional",
    "yields",
    "copy",
    "versions",
    "release",
}
ROLES = ("central", "toolkit", "driver", "host")
DEEDS = {"create", "plan", "estimate", "execute", "destroy", "query", "set", "callback", "opaque", "version"}
DEEDS |= {"register", "copy", "upload", "download", "local", "name", "stage", "allocate"}
DEEDS |= {"launch", "fill", "find", "unload", "hold", "free", "wait"}
FUNCTION_OPTIONS = ("blocks", "caller", "cpu", "does", "id", "slot", "type", "undeclared")
GENERATED_NAMES = {"call", "call_arguments", "caller", "native", "typed", "recorded", "returned"}
FLOATS = (SCALARS["float"], SCALARS["double"])
TWIN_SUFFIXES = ("ptsz", "ptds")
GUID_FIELDS = ("uint32_t Data1", "unsigned short Data2", "unsigned short Data3", "unsigned char Data4[8]")


class SpecError(Exception):
    """A mistake in a spec file, with its place."""


@contextmanager
def located(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise SpecError(f"{place}: {error}") from error


def statements(path: Path) -> Iterator[tuple[str, str, str, list[str]]]:
    """Yield place, keyword, the rest of the line, and the indented lines below it."""
    blocks: list[tuple[str, list[str]]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.partition("#")[0].split()
        if words and line[0].isspace() and blocks:
            blocks[-1][1].append(" ".join(words))
        elif words:
            blocks.append((f"{path}:{number}", [" ".join(words)]))
    for place, lines in blocks:
        keyword, _, rest = lines[0].partition(" ")
        yield place, keyword, rest, lines[1:]


def match(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    found = pattern.fullmatch(text)
    if not found:
        raise ValueError(f"cannot read '{text}'")
    return found


def parse_options(found: re.Match[str], *allowed: str) -> tuple[Releases, dict[str, str]]:
    options = {name: value for name, _, value in (word[1:].partition("=") for word in found["options"].split())}
    if unknown := options.keys() - {"since", "until", *allowed}:
        raise ValueError(f"unknown option -{min(unknown)}")
    first = release_number(options["since"]) if "since" in options else 0
    last = release_number(options["until"]) if "until" in options else NEWEST
    return Releases(first, last), options


def parse_variable(text: str, types: dict[str, Type]) -> Variable:
    found = match(VARIABLE, text.strip())
    releases, options = parse_options(found, "as", "back", "uses", "checked", "raises")
    variable = Variable(
        name=found["name"],
        ctype=found["ctype"].strip(),
        direction=found["direction"] or "",
        is_text=bool(found["text"]),
        length=found["length"] or "",
        max_length=int(found["max"] or 0),
        shown_as=found["shown"] or "",
        releases=releases,
        attribute=found["attribute"] or "",
        crosses_as=options.get("as", ""),
        comes_back_as=options.get("back", ""),
        uses=options.get("uses", ""),
        is_checked="checked" in options,
        raises="raises" in options,
    )
    if variable.base not in (*SCALARS, "void") and variable.base not in types:
        raise ValueError(f"unknown type '{variable.base}'")
    if variable.shown_as not in ("", "hex") and not isinstance(types.get(variable.shown_as), Constants):
        raise ValueError(f"unknown constants '{variable.shown_as}'")
    return variable


def parse_params(text: str, types: dict[str, Type]) -> tuple[Variable, ...]:
    params = [parse_variable(part, types) for part in text.split(",") if part.strip()]
    for index, param in enumerate(params):
        if param.length and not param.length.isdigit() and param.length not in (other.name for other in params):
            raise ValueError(f"no parameter '{param.length}' holds the length of '{param.name}'")
        if param.name in GENERATED_NAMES:
            raise ValueError(f"the generated code has a '{param.name}' of its own; give the parameter another name")
        if param.base in LONGS:
            raise ValueError(f"'{param.name}' is a long, whose size differs between Windows and Linux")
        if param.length:
            ctype = param.declare("*")
            params[index] = replace(param, ctype=ctype, direction=param.direction or "in")
        elif param.direction and not param.depth:
            raise ValueError(f"'{param.name}' is no pointer, so it cannot be '{param.direction}'")
    return tuple(params)


def parse_constant(line: str) -> Constant:
    found = match(CONSTANT, line)
    releases, options = parse_options(found, "then")
    return Constant(found["name"], int(found["value"], 0), releases, options.get("then", ""))


def holds_long(variable: Variable, types: dict[str, Type]) -> bool:
    """Is it a struct with a long, or the address of one?"""
    return isinstance(type_ := types.get(variable.base), Struct) and type_.has_long


def parse_struct(keyword: str, found: re.Match[str], body: list[str], types: dict[str, Type]) -> Struct:
    fields = tuple(parse_variable(line, types) for line in body)
    for member in fields:
        is_converted = member.is_long and keyword == "struct"
        if (member.base in LONGS and not is_converted) or holds_long(member, types):
            raise ValueError(f"the long in '{member.name}' cannot be converted, since it is not a struct's own field")
        if member.direction and (member.direction, member.depth) != ("in", 1):
            raise ValueError(f"'{member.name}' is a field, so it can only be an 'in' pointer to one value")
    return Struct(found["name"], fields, keyword == "union", "sparse" in parse_options(found, "sparse")[1])


def parse_guid(name: str, body: list[str]) -> Struct:
    guids = tuple((found["name"], UUID(found["value"])) for found in (match(GUID, line) for line in body))
    return Struct(name, tuple(parse_variable(line, {}) for line in GUID_FIELDS), guids=guids)


def parse_type(keyword: str, rest: str, body: list[str], types: dict[str, Type]) -> Type:
    if keyword in ("enum", "constants", "flags", "addresses"):
        constants = Constants(rest, keyword, tuple(map(parse_constant, body)))
        if len(constants.values) < len(body):
            raise ValueError(f"a constant of '{rest}' is declared twice")
        return constants
    if keyword in ("struct", "union"):
        return parse_struct(keyword, match(NAME, rest), body, types)
    if keyword == "guid":
        return parse_guid(rest, body)
    if keyword == "opaque":
        return Opaque(rest)
    if keyword == "typedef":
        target = parse_variable(rest, types)
        if target.base in LONGS or holds_long(target, types):
            raise ValueError(f"'{target.name}' would hide a long, whose size differs between Windows and Linux")
        return Typedef(target.name, target)
    if keyword == "callback":
        found = match(CALLBACK, " ".join([rest, *body]))
        returns = parse_variable(found["returns"] + "returned", types)
        relay = parse_options(found, "relay")[1].get("relay", "call")
        return Callback(found["name"], returns, parse_params(found["params"], types), relay)
    raise ValueError(f"unknown keyword '{keyword}'")


def read_types(folder: Path, name: str) -> TypeFile:
    type_file = TypeFile(name)
    visible: dict[str, Type] = {}
    for place, keyword, rest, body in statements(folder / f"{name}.spec"):
        with located(place):
            if keyword == "import":
                type_file.imports.append(read_types(folder, rest))
                visible = type_file.visible()
                continue
            type_ = parse_type(keyword, rest, body, visible)
            if type_.name in visible:
                raise ValueError(f"'{type_.name}' is declared twice")
            visible[type_.name] = type_file.types[type_.name] = type_
    return type_file


def add_function(api: Api, function: Function) -> None:
    rivals = api.functions if function.loader_id or function.slot else api.named.get(function.name, [])
    for other in rivals:
        if function.slot and other.slot == function.slot:
            raise ValueError(f"'{function.name}' has the slot of '{other.name}'")
        if function.loader_id and other.loader_id == function.loader_id:
            raise ValueError(f"'{function.name}' has the id of '{other.name}'")
        if other.name == function.name:
            if other.releases.overlaps(function.releases):
                raise ValueError(f"'{function.name}' is declared twice for one release")
            min(other, function, key=lambda entry: entry.releases.last).is_superseded = True
    api.functions.append(function)
    api.named.setdefault(function.name, []).append(function)


def twin_of(api: Api, function: Function) -> Function | None:
    return next((other for other in api.functions if other.twin_of is function), None)


def parse_alias(api: Api, found: re.Match[str]) -> None:
    releases, options = parse_options(found, "undeclared")
    target = next((entry for entry in reversed(api.functions) if entry.name == found["target"]), None)
    if not target or target.alias_of:
        raise ValueError(f"no function '{found['target']}' stands above")
    alias = replace(
        target,
        name=found["name"],
        releases=releases,
        is_declared="undeclared" not in options,
        is_superseded=False,
        loader_id=0,
        alias_of=target,
    )
    add_function(api, alias)
    if twin := twin_of(api, target):
        suffix = twin.name.removeprefix(target.name)
        add_function(api, replace(alias, name=alias.name + suffix, is_superseded=False, alias_of=twin, twin_of=alias))


def can_relay(api: Api, callback: Callback) -> bool:
    """A relay passes on the first five integer registers."""
    resolved = [api.resolve(param) for param in callback.params]
    return len(resolved) <= 5 and not any(isinstance(it, Struct) or it in FLOATS for it in resolved)


def check_copies(api: Api, function: Function) -> None:
    for param in function.params:
        type_ = api.types.get(param.base)
        if not param.is_copied:
            if holds_long(param, api.types) and function.verdict in (Verdict.FORWARD, Verdict.EMULATE):
                raise ValueError(f"'{param.name}' holds a long, so it needs -as=native or a wrapper")
        elif not isinstance(type_, Struct) or (param.direction, param.depth, param.length) != ("in", 1, ""):
            raise ValueError(f"'{param.name}' is copied, so it must be an 'in' pointer to one struct")
        elif not all(can_relay(api, callback) for _, callback in api.callbacks_in(type_)):
            raise ValueError(f"'{function.name}' would hand a Windows function to native code")


def parse_function(api: Api, found: re.Match[str]) -> None:
    releases, options = parse_options(found, *FUNCTION_OPTIONS, *TWIN_SUFFIXES)
    own_id, _, twin_id = options.get("id", "").partition(",")
    function = Function(
        name=found["name"],
        returns=parse_variable((found["returns"] or api.properties["status"] + " ") + "returned", api.types),
        params=parse_params(found["params"], api.types),
        releases=releases,
        verdict=Verdict.UNSUPPORTED if found["reason"] else Verdict(found["verdict"] or "forward"),
        reason=found["reason"] or "",
        blocks="blocks" in options,
        on_cpu="cpu" in options,
        served_by=options.get("cpu", ""),
        does=tuple(filter(None, options.get("does", "").split(","))),
        transform_type=options.get("type", ""),
        needs_caller="caller" in options,
        loader_id=int(own_id or 0),
        slot=int(options.get("slot", 0)),
        is_declared="undeclared" not in options,
    )
    if unknown := set(function.does) - DEEDS:
        raise ValueError(f"no function does '{min(unknown)}'")
    if function.slot and "table" not in api.properties:
        raise ValueError(f"'{function.name}' has a slot, but no 'table' line stands above")
    check_copies(api, function)
    callbacks = [type_ for param in function.params if isinstance(type_ := api.types.get(param.base), Callback)]
    if callbacks and function.verdict in (Verdict.FORWARD, Verdict.EMULATE):
        if function.verdict is Verdict.EMULATE or api.is_bridged or not all(can_relay(api, it) for it in callbacks):
            raise ValueError(f"'{function.name}' would hand a Windows function to native code")
        function.verdict, function.has_generated_wrapper = Verdict.WRAP, True
    elif any(param.crosses_as or param.comes_back_as for param in function.params):
        if function.verdict is not Verdict.FORWARD:
            raise ValueError(f"the wrapper of '{function.name}' comes from its parameters, so it takes no verdict")
        function.verdict, function.has_generated_wrapper = Verdict.WRAP, True
    elif function.verdict is Verdict.FORWARD and ("version" in function.does or api.dropped_values(function)):
        function.verdict, function.has_generated_wrapper = Verdict.WRAP, True
    elif function.verdict is Verdict.FORWARD and "name" in function.does:
        function.verdict, function.has_generated_wrapper = Verdict.EMULATE, True
    add_function(api, function)
    for suffix in options.keys() & TWIN_SUFFIXES:
        # Per-thread default streams came with 7.0.
        since = Releases(max(releases.first, release_number("7.0")), releases.last)
        twin = replace(function, name=f"{function.name}_{suffix}", releases=since, loader_id=int(twin_id or 0))
        add_function(api, replace(twin, is_superseded=False, twin_of=function))


def parse_export(api: Api, text: str) -> None:
    kind, _, entry = text.partition(" ")
    if kind == "extern":
        found = match(NAME, entry)
        api.data[found["name"]] = parse_options(found)[0]
    elif kind != "stdcall":
        raise ValueError(f"unknown kind of export '{kind}'")
    elif alias := ALIAS.fullmatch(entry):
        parse_alias(api, alias)
    else:
        parse_function(api, match(FUNCTION, entry))


def parse_dll(found: re.Match[str]) -> Dll:
    releases, options = parse_options(found, "number")
    major, minor, patch = version = tuple(int(part) for part in found["version"].split("."))
    # Up to 10.0, the libraries had the toolkit's number.
    usual = releases.last if releases.last <= release_number("10.0") else major * 1000 + minor * 100 + patch
    return Dll(found["name"], releases, version, releases == Releases(), int(options.get("number", usual)))


def parse_member(api: Api, line: str) -> Iterator[tuple[tuple[str, int], Variable]]:
    declaration, _, names = line.partition(" = ")
    member = parse_variable(declaration, api.types)
    return (((name, member.depth), member) for name in names.split() or [member.name])


def parse_wheel(text: str) -> Wheel:
    found = match(WHEEL, text)
    needs = tuple(filter(None, parse_options(found, "needs")[1].get("needs", "").split(",")))
    sizes, files = (int(found["size"]), int(found["disk"])), tuple(found["files"].split())
    return Wheel(release_number(found["release"]), found["package"], found["version"], *sizes, files, needs)


def read_shared(folder: Path) -> Shared:
    shared = Shared()
    for place, keyword, rest, body in (line for path in folder.glob("shared/*.spec") for line in statements(path)):
        with located(place):
            if keyword == "wheel":
                shared.wheels.append(parse_wheel(" ".join([rest, *body])))
            elif keyword == "other":
                shared.others.append(Other(*match(OTHER, rest).groups("")))
            elif keyword == "package":
                shared.packages.append(match(PACKAGE, rest).groups(""))
            else:
                raise ValueError(f"unknown keyword '{keyword}'")
    return shared


def read_api(path: Path) -> Api:
    api = Api(path.stem, read_types(path.parent / "types", path.stem))
    for place, keyword, first_line, body in statements(path):
        rest = " ".join([first_line, *body])
        with located(place):
            if keyword == "@":
                parse_export(api, rest)
            elif keyword == "library":
                found = match(LIBRARY, rest)
                api.libraries.append(Library(found["name"], parse_options(found)[0]))
            elif keyword == "dll":
                api.dlls.append(parse_dll(match(DLL, rest)))
            elif keyword == "intercept":
                api.members |= dict(member for line in body for member in parse_member(api, line))
            elif keyword == "wheel":
                api.wheels.append(parse_wheel(rest))
            elif keyword == "role" and rest not in ROLES:
                raise ValueError(f"unknown role '{rest}'")
            elif keyword in PROPERTIES:
                api.properties[keyword] = rest
            else:
                raise ValueError(f"unknown keyword '{keyword}'")
    api.libraries.sort(key=lambda library: -library.releases.first)
    return api


def read_apis(folder: Path) -> list[Api]:
    apis = {path.stem: read_api(path) for path in sorted(folder.glob("*.spec"))}
    for api in apis.values():
        api.driver = apis.get(api.properties.get("driver", ""))
    return sorted(apis.values(), key=lambda api: api.role != "central")
