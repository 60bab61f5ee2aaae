"""Headers: the types, the API as programs see it, and its function tables as the DLLs see them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from .ctext import guarded, guid_value, prototype, signature, source
from .model import LONGS, NEWEST, Api, Callback, Constants, Opaque, Struct, Type, TypeFile, Variable, Verdict

NATIVE_TABLE = Variable("native", "const union functions *")


def field_line(member: Variable) -> str:
    return f"    {member.declare()}{f'[{member.length}]' if member.length else ''};"


def declare_struct(struct: Struct, name: str, spellings: dict[str, str]) -> Iterator[str]:
    yield from ("", f"typedef {struct.keyword} {name}", "{")
    for member in struct.fields:
        spelled = replace(member, ctype=spellings.get(member.ctype, member.ctype))
        yield from guarded(member.releases, field_line(spelled))
    yield from (f"}} {name};", "")


def conversion(struct: Struct, name: str, target: str, origin: str) -> Iterator[str]:
    yield from (f"static inline {target} {name}(const {origin} *from)", "{", f"    return ({target}){{")
    for member in struct.fields:
        for suffix in [f"[{index}]" for index in range(int(member.length))] if member.length else [""]:
            yield from guarded(member.releases, f"        .{member.name}{suffix} = from->{member.name}{suffix},")
    yield from ("    };", "}", "")


def declare_linux_form(struct: Struct) -> Iterator[str]:
    linux = f"native_{struct.name}"
    yield from declare_struct(struct, linux, {})
    yield from conversion(struct, f"{struct.name}_to_native", linux, struct.name)
    yield from conversion(struct, f"{struct.name}_from_native", struct.name, linux)


def declare_type(type_: Type) -> Iterator[str]:
    if isinstance(type_, Constants) and type_.keyword == "enum":
        yield from ("", f"typedef enum {type_.name}", "{")
        yield from (f"    {name} = {value}," for name, value in type_.values.items())
        yield from (f"}} {type_.name};", "")
    elif isinstance(type_, Constants):
        cast = "(void *)" if type_.keyword == "addresses" else ""
        yield from (f"#define {name} ({cast}{value})" for name, value in type_.values.items())
    elif isinstance(type_, Struct):
        yield from declare_struct(type_, type_.name, LONGS)
        yield from declare_linux_form(type_) if type_.has_long else ()
        yield from (f"#define {name} (({type_.name}){guid_value(value)})" for name, value in type_.guids)
    elif isinstance(type_, Opaque):
        yield f"typedef struct {type_.name} {type_.name};"
    elif isinstance(type_, Callback):
        yield signature(type_.returns, f"(*{type_.name})", type_.params, "typedef ", ";")
    else:
        yield f"typedef {type_.target.declare()};"


def types_header(type_file: TypeFile) -> str:
    lines = ["#pragma once", "", *(f"#include <{name}.h>" for name in ("stdbool", "stddef", "stdint"))]
    lines += [f'#include "{other.name}_types.h"' for other in type_file.imports]
    lines += ["", "#ifndef CUDA_RELEASE", f"#define CUDA_RELEASE {NEWEST}", "#endif", ""]
    for type_ in type_file.types.values():
        lines += declare_type(type_)
    return source(f"spec/types/{type_file.name}.spec", lines).replace("\n\n\n", "\n\n")


def public_header(api: Api) -> str:
    lines = ["#pragma once", "", f'#include "{api.name}_types.h"', ""]
    for function in api.functions:
        lines += guarded(function.releases, prototype(function, function.name, suffix=";"))
    lines += [f"#define SLOT_{function.name} {function.slot}" for function in api.listed]
    return source(f"spec/{api.name}.spec", lines)


def arguments_header(api: Api) -> str:
    """The parameters that code may know by their meaning."""
    names = [f"    ARG_{name}," for name in api.properties.get("arguments", "").split()]
    lines = ["#pragma once", "", "enum argument", "{", "    ARG_OTHER,", *names, "    ARG_COUNT", "};"]
    return source(f"spec/{api.name}.spec", lines)


def interceptor_declarations(api: Api) -> list[str]:
    lines = ["/* Those of an intercepted call. One that its function lacks is zero. */", "struct arguments", "{"]
    lines += [*map(field_line, dict.fromkeys(api.members.values())), "};", ""]
    lines += ["/* What dispatch would hold without the interceptor. */"]
    lines += ['extern __attribute__((visibility("hidden"))) union functions behind;', ""]
    return [*lines, f"{api.properties['status']} intercept(const struct call *call, struct arguments *arguments);", ""]


def functions_header(api: Api) -> str:
    lines = [
        "#pragma once",
        "",
        '#include "api/api.h"',
        *(f'#include "{api.name}_{part}.h"' for part in ("arguments", "types")),
    ]
    lines += ["", "enum function_id", "{"]
    lines += [f"    FN_{function.ident}," for function in api.functions]
    lines += ["    FUNCTION_COUNT", "};", "", "union functions", "{", "    entry_point entries[FUNCTION_COUNT];"]
    lines += ["    struct", "    {"]
    lines += [prototype(function, f"(*{function.ident})", " " * 8, ";") for function in api.functions]
    lines += ["    };", "};", "", "/* What the exports call: the backend, behind the wrappers and the interceptor. */"]
    lines += ['extern __attribute__((visibility("hidden"))) union functions dispatch;', ""]
    lines += interceptor_declarations(api) if api.members else []
    if api.listed:
        lines += [f"/* The native functions that have a slot. wrap_{api.properties['table']} stores them. */"]
        lines += ['extern __attribute__((visibility("hidden"))) union functions listed;', ""]
    lines += [f"extern const struct type type_{name};" for name in described_types(api)]

    written = [function for function in api.functions if function.origin is function and not api.is_bridged]
    lines += ["", f"/* In dlls/{api.name}, unless the spec says all that they do. */"]
    for function in written:
        if function.verdict in (Verdict.WRAP, Verdict.EMULATE):
            name = f"{function.verdict.value}_{function.ident}"
            lines.append(signature(function.returns, name, (NATIVE_TABLE, *function.params), suffix=";"))
        if "stage" in function.does:
            params = (NATIVE_TABLE, *function.params)
            lines.append(signature(function.returns, f"stage_{function.ident}", params, suffix=";"))
    uses = sorted({param.uses for function in api.functions for param in function.params if param.uses})
    lines += [*(f"void use_{name}(const void *argument);" for name in uses), ""]
    lines += [
        prototype(function, f"cpu_{function.ident}", suffix=";") for function in written if api.has_cpu_entry(function)
    ]
    return source(f"spec/{api.name}.spec", lines)


def described_types(api: Api) -> list[str]:
    types = (type_ for type_ in api.types.values() if isinstance(type_, Constants | Struct))
    return [type_.name for type_ in types if isinstance(type_, Struct) or type_.keyword != "addresses"]
