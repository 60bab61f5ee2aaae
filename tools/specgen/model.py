"""What the files in spec/ describe. docs/spec.md gives their syntax."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from uuid import UUID

NEWEST = 99999


def release_number(text: str) -> int:
    """Encode a toolkit release as CUDA does: 12.4 is 12040."""
    major, minor = text.split(".")
    return int(major) * 1000 + int(minor) * 10


def release_text(number: int) -> str:
    return f"{number // 1000}.{number % 1000 // 10}"


@dataclass(frozen=True)
class Releases:
    first: int = 0
    last: int = NEWEST

    def overlaps(self, other: Releases) -> bool:
        return self.first <= other.last and other.first <= self.last

    def __contains__(self, release: int) -> bool:
        return self.first <= release <= self.last


@dataclass(frozen=True)
class Scalar:
    kind: str  # a member of enum type_kind, in src/core/description.h
    size: int  # on Win64
    wine: str  # the word in winebuild's spec files


SCALARS = {
    "bool": Scalar("UNSIGNED", 1, "long"),
    "char": Scalar("SIGNED", 1, "long"),
    "signed char": Scalar("SIGNED", 1, "long"),
    "unsigned char": Scalar("UNSIGNED", 1, "long"),
    "short": Scalar("SIGNED", 2, "long"),
    "unsigned short": Scalar("UNSIGNED", 2, "long"),
    "int": Scalar("SIGNED", 4, "long"),
    "unsigned int": Scalar("UNSIGNED", 4, "long"),
    "long": Scalar("SIGNED", 4, "long"),
    "unsigned long": Scalar("UNSIGNED", 4, "long"),
    "long long": Scalar("SIGNED", 8, "int64"),
    "unsigned long long": Scalar("UNSIGNED", 8, "int64"),
    "int32_t": Scalar("SIGNED", 4, "long"),
    "int64_t": Scalar("SIGNED", 8, "int64"),
    "uint32_t": Scalar("UNSIGNED", 4, "long"),
    "uint64_t": Scalar("UNSIGNED", 8, "int64"),
    "size_t": Scalar("UNSIGNED", 8, "int64"),
    "float": Scalar("FLOAT", 4, "float"),
    "double": Scalar("FLOAT", 8, "double"),
}
POINTER = Scalar("POINTER", 8, "ptr")
# What these are on Windows. On Linux they have 8 bytes.
LONGS = {"long": "int32_t", "unsigned long": "uint32_t"}


@dataclass(frozen=True)
class Variable:
    """A parameter, a struct's field, a result or the target of a typedef."""

    name: str
    ctype: str
    direction: str = ""  # "in", "out" or "inout": the trace follows the pointer
    is_text: bool = False
    length: str = ""  # of an array: a number, or the parameter that holds it
    max_length: int = 0
    shown_as: str = ""  # a group of constants, or "hex"
    releases: Releases = Releases()
    attribute: str = ""  # the device attribute that supplies a field
    crosses_as: str = ""  # native code gets what the macro of this name makes of it
    comes_back_as: str = ""  # what native code has stored in it goes through restore_NAME
    uses: str = ""  # before the call, use_NAME sees it
    is_checked: bool = False  # a kind of handle that a bridge must check itself
    raises: bool = False  # a kind of handle whose objects have error handlers

    @property
    def base(self) -> str:
        return " ".join(word for word in self.ctype.replace("*", " ").split() if word != "const")

    @property
    def depth(self) -> int:
        return self.ctype.count("*")

    @property
    def is_long(self) -> bool:
        return self.ctype in LONGS

    @property
    def is_copied(self) -> bool:
        """Does native code get a copy of the struct that it points to, in the form that Linux has?"""
        return self.crosses_as == "native"

    def declare(self, name: str | None = None) -> str:
        space = "" if self.ctype.endswith("*") else " "
        return f"{self.ctype}{space}{self.name if name is None else name}"


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    releases: Releases = Releases()
    stand_in: str = ""  # the constant that serves for it, where the host lacks it


@dataclass(frozen=True)
class Constants:
    name: str
    keyword: str  # "enum" declares a type; "constants" and "flags" name values of an integer; "addresses", pointers
    members: tuple[Constant, ...]

    @property
    def values(self) -> dict[str, int]:
        return {member.name: member.value for member in self.members}


@dataclass(frozen=True)
class Typedef:
    name: str
    target: Variable


@dataclass(frozen=True)
class Opaque:
    """A struct that only travels by address."""

    name: str


@dataclass(frozen=True)
class Callback:
    name: str
    returns: Variable
    params: tuple[Variable, ...]
    relay: str = "call"  # native code reaches it through relay_NAME


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Variable, ...]
    is_union: bool = False
    is_sparse: bool = False  # most of it is usually zero, and the trace shows the rest
    guids: tuple[tuple[str, UUID], ...] = ()  # it is a GUID, and these values have names

    @property
    def keyword(self) -> str:
        return "union" if self.is_union else "struct"

    @property
    def has_long(self) -> bool:
        return any(member.is_long for member in self.fields)

    def fields_in(self, release: int) -> list[Variable]:
        return [member for member in self.fields if release in member.releases]


Type = Constants | Typedef | Opaque | Callback | Struct


@dataclass
class TypeFile:
    name: str
    imports: list[TypeFile] = field(default_factory=list)
    types: dict[str, Type] = field(default_factory=dict)

    def visible(self) -> dict[str, Type]:
        return {name: type_ for other in self.imports for name, type_ in other.visible().items()} | self.types


class Verdict(Enum):
    FORWARD = "forward"
    WRAP = "wrap"  # always through hand-written code
    EMULATE = "emulate"  # through hand-written code where the backend lacks the function
    UNSUPPORTED = "unsupported"


@dataclass
class Function:
    name: str
    returns: Variable
    params: tuple[Variable, ...]
    releases: Releases
    verdict: Verdict = Verdict.FORWARD
    reason: str = ""
    blocks: bool = False
    on_cpu: bool = False
    served_by: str = ""  # the function that does the same on the cpu backend, given the same arguments
    does: tuple[str, ...] = ()  # members of enum deed, in src/core/description.h
    transform_type: str = ""
    has_generated_wrapper: bool = False
    needs_caller: bool = False
    loader_id: int = 0  # by which CUDA 13's loader asks for it
    slot: int = 0  # it is not exported, and has this place in the API's table of functions
    is_declared: bool = True  # by the toolkit's headers
    is_superseded: bool = False  # a later release gives the name another meaning
    alias_of: Function | None = None
    twin_of: Function | None = None  # the form that uses the legacy default stream

    @property
    def ident(self) -> str:
        """A name that no other entry of the API has."""
        if not self.is_superseded:
            return self.name
        return f"{self.name}_until_{release_text(self.releases.last).replace('.', '_')}"

    @property
    def origin(self) -> Function:
        """The entry whose hand-written code serves this one."""
        source = self.twin_of or self.alias_of
        return source.origin if source else self


@dataclass(frozen=True)
class Library:
    soname: str
    releases: Releases


@dataclass(frozen=True)
class Wheel:
    release: int  # of the set of wheels that belong together
    package: str
    version: str
    megabytes: int
    megabytes_on_disk: int
    files: tuple[str, ...]  # each needs only those before it
    needs: tuple[str, ...]  # other packages of its set


@dataclass(frozen=True)
class Other:
    """Windows DLLs of NVIDIA's that we do not serve."""

    standing: str  # a member of enum standing, in src/command/catalog/catalog.h
    pattern: str
    source: str  # a wheel, or the project that supplies it; may be empty


@dataclass
class Shared:
    wheels: list[Wheel] = field(default_factory=list)
    others: list[Other] = field(default_factory=list)
    packages: list[tuple[str, ...]] = field(default_factory=list)  # a pattern for its name, and a DLL that it loads


@dataclass(frozen=True)
class Dll:
    name: str
    releases: Releases
    version: tuple[int, ...]  # the last of its generation
    is_generic: bool  # of no one generation
    number: int  # the version, as its library tells it in one number

    @property
    def builtin(self) -> str:
        """The file that Wine looks for on WINEDLLPATH."""
        return f"{self.name.lower()}.dll.so"


@dataclass
class Api:
    name: str
    type_file: TypeFile
    properties: dict[str, str] = field(default_factory=dict)
    libraries: list[Library] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    named: dict[str, list[Function]] = field(default_factory=dict)
    data: dict[str, Releases] = field(default_factory=dict)
    dlls: list[Dll] = field(default_factory=list)
    wheels: list[Wheel] = field(default_factory=list)
    members: dict[tuple[str, int], Variable] = field(default_factory=dict)  # by a parameter's name and depth
    driver: Api | None = None  # the API on which its cpu backend stands

    @cached_property
    def types(self) -> dict[str, Type]:
        return self.type_file.visible()

    def returns_status(self, function: Function) -> bool:
        return function.returns.ctype == self.properties.get("status")

    def exports(self, releases: Releases) -> list[Function]:
        """The functions of these releases; where a name changed its meaning, the newest."""
        chosen = sorted(
            (entry for entry in self.functions if not entry.slot), key=lambda function: function.releases.first
        )
        by_name = {function.name: function for function in chosen if function.releases.overlaps(releases)}
        return [function for function in self.functions if by_name.get(function.name) is function]

    @property
    def listed(self) -> list[Function]:
        """The functions that a program gets in a table."""
        return [function for function in self.functions if function.slot]

    @property
    def role(self) -> str:
        """A member of enum role, in src/core/description.h."""
        return self.properties.get("role", "toolkit")

    @property
    def remedy(self) -> str:
        """What a user does to get its Linux library."""
        usual = "install NVIDIA's Linux driver" if self.role == "driver" else f"run 'wine-cufft fetch {self.name}'"
        return self.properties.get("remedy", usual)

    @property
    def folder(self) -> str:
        """In which "run" serves it. A folder costs each search some time, so those that are always served share one."""
        return self.name if self.properties.keys() & {"optional", "yields"} else "cuda"

    @property
    def headers(self) -> list[str]:
        return [word for word in self.properties["toolkit"].split() if not word.startswith("-D")]

    @property
    def defines(self) -> list[str]:
        """The compiler's options for reading those."""
        return [word for word in self.properties["toolkit"].split() if word.startswith("-D")]

    @property
    def is_bridged(self) -> bool:
        """Are its calls translated for another library, and not forwarded to its own?"""
        return "bridge" in self.properties

    def member_for(self, param: Variable) -> Variable | None:
        """Of the interceptor's struct arguments."""
        return self.members.get((param.name, param.depth))

    def is_intercepted(self, function: Function) -> bool:
        """May the API's interceptor take it over? That serves it on the cpu backend too."""
        handle = self.properties.get("handle")
        takes_handle = bool(function.params) and function.params[0].base == handle
        return bool(handle) and (takes_handle or "estimate" in function.does)

    def dropped_values(self, function: Function) -> list[tuple[Variable, Constant]]:
        """Those that its parameters could hold, and that some release has dropped."""
        enums = ((param, self.resolve(param)) for param in function.params)
        members = ((param, member) for param, enum in enums if isinstance(enum, Constants) for member in enum.members)
        return [(param, member) for param, member in members if member.releases.last != NEWEST]

    def callbacks_in(self, struct: Struct) -> list[tuple[Variable, Callback]]:
        types = ((member, self.types.get(member.ctype)) for member in struct.fields)
        return [(member, type_) for member, type_ in types if isinstance(type_, Callback)]

    def has_cpu_entry(self, function: Function) -> bool:
        return function.on_cpu and not self.is_intercepted(function)

    def names_of(self, function: Function) -> list[str]:
        """Those under which one entry is exported."""
        if function.slot:
            return []
        prefix = self.properties.get("profiling")
        return [function.name, *([prefix + function.name] if prefix and "MPI_" in function.name else [])]

    @cached_property
    def aliases(self) -> list[Function]:
        return [function for function in self.functions if function.alias_of]

    def synonyms(self, function: Function) -> list[Function]:
        """Every name of one function, the given one included."""
        root = function.alias_of or function
        return [root, *(alias for alias in self.aliases if alias.alias_of is root)]

    def resolve(self, variable: Variable, dereference: bool = False) -> Scalar | Constants | Struct:
        """What a variable holds, or points to, once typedefs are followed."""
        if variable.depth > int(dereference):
            return POINTER
        if variable.shown_as == "hex":
            return Scalar("HEX", self.size_of(Variable("", variable.base)), "int64")
        type_ = self.types.get(variable.shown_as or variable.base)
        if isinstance(type_, Typedef):
            return self.resolve(type_.target)
        if isinstance(type_, Constants | Struct):
            return type_
        return POINTER if isinstance(type_, Callback) else SCALARS[variable.base]

    def size_of(self, variable: Variable) -> int:
        """Of a variable that is no struct."""
        type_ = self.resolve(variable)
        return type_.size if isinstance(type_, Scalar) else 4
