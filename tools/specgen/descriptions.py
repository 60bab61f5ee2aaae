"""The API as data (src/core/description.h), which drives the loader and the trace."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import deeds, guid_value, release_range, returns_value, source, wrapped
from .headers import described_types
from .model import Api, Constants, Function, Scalar, Struct, Variable


def type_reference(api: Api, variable: Variable, dereference: bool = False) -> str:
    if variable.is_text:
        return "&type_character" if variable.length else "&type_string"
    type_ = api.resolve(variable, dereference)
    if not isinstance(type_, Scalar):
        return f"&type_{type_.name}"
    return "&type_pointer" if type_.kind == "POINTER" else f"&type_{type_.kind.lower()}{type_.size * 8}"


def describe_constants(type_: Constants) -> Iterator[str]:
    kind = "TYPE_FLAGS" if type_.keyword == "flags" else "TYPE_ENUM"
    yield f"static const struct constant constants_{type_.name}[] = {{"
    yield from (f"    CONSTANT({name})," for name in type_.values)
    yield from ("};", f"const struct type type_{type_.name} = NAMED_TYPE({kind}, constants_{type_.name});", "")


def describe_guids(type_: Struct) -> Iterator[str]:
    yield f"static const struct named_guid guids_{type_.name}[] = {{"
    yield from (f'    {{"{name}", {guid_value(value)}}},' for name, value in type_.guids)
    yield from ("};", f"const struct type type_{type_.name} = GUID_TYPE(guids_{type_.name});", "")


def describe_struct(api: Api, type_: Struct) -> Iterator[str]:
    yield f"static const struct field fields_{type_.name}[] = {{"
    for member in type_.fields:
        items = [f'"{member.name}"', type_reference(api, member), member.length or "0", release_range(member.releases)]
        target = [type_reference(api, member, dereference=True)] if member.direction else []
        yield wrapped("    {", [*items, member.attribute or "0", *target], "},")
    traits = ", .is_union = true" * type_.is_union + ", .is_sparse = true" * type_.is_sparse
    yield from ("};", f"const struct type type_{type_.name} = STRUCT_TYPE(fields_{type_.name}{traits});", "")


def describe_params(api: Api, function: Function) -> Iterator[str]:
    names = [param.name for param in function.params]
    yield f"static const struct param params_{function.ident}[] = {{"
    for param in function.params:
        items = [f'"{param.name}"', type_reference(api, param, dereference=bool(param.direction))]
        if param.direction:
            items.append(f"PASS_{param.direction.upper()}")
        if param.length.isdigit():
            items.append(f".length = {param.length}")
        elif param.length:
            items.append(f".length_param = &params_{function.ident}[{names.index(param.length)}]")
        if param.max_length:
            items.append(f".max_length = {param.max_length}")
        if param.name in api.properties.get("arguments", "").split():
            items.append(f".meaning = ARG_{param.name}")
        yield wrapped("    {", items, "},")
    yield from ("};", "")


def describe_function(api: Api, function: Function) -> str:
    items = [f'"{function.name}"', release_range(function.releases), f"VERDICT_{function.verdict.name}"]
    if function.params:
        items.append(f"PARAMS(params_{function.origin.ident})")
    if returns_value(function) and not api.returns_status(function):
        is_text = function.returns.ctype == "const char *"
        items.append(f".returns = {'&type_string' if is_text else type_reference(api, function.returns)}")
    if function.blocks:
        items.append(".blocks = true")
    if function.does:
        items.append(f".does = {deeds(function)}")
    if function.transform_type:
        items.append(f".transform_type = {function.transform_type}")
    if function.loader_id:
        items.append(f".loader_id = {function.loader_id}")
    if function.slot:
        items.append(f".slot = {function.slot}")
    if function.reason:
        items.append(f'.reason = "{function.reason}"')
    synonyms = [synonym.ident for synonym in api.synonyms(function)]
    if len(synonyms) > 1:
        items.append(f".synonym = &functions[FN_{synonyms[synonyms.index(function.ident) - 1]}]")
    if function.twin_of:
        items.append(f".twin_of = &functions[FN_{function.twin_of.ident}]")
    return wrapped("    {", items, "},")


def descriptions(api: Api) -> str:
    lines = [f'#include "{api.name}_functions.h"', ""]
    for name in described_types(api):
        type_ = api.types[name]
        if isinstance(type_, Constants):
            lines += describe_constants(type_)
        elif isinstance(type_, Struct):
            lines += describe_guids(type_) if type_.guids else describe_struct(api, type_)
    for function in api.functions:
        if function.params and function.origin is function:
            lines += describe_params(api, function)
    lines.append("static const struct function functions[FUNCTION_COUNT] = {")
    lines += [*(describe_function(api, function) for function in api.functions), "};", ""]
    lines.append("static const struct generation generations[] = {")
    lines += [*(f'    {{"{lib.soname}", {release_range(lib.releases)}}},' for lib in api.libraries), "};", ""]
    lines += ["static atomic_bool refused[FUNCTION_COUNT];", ""]
    lines += ["const struct api this_api = {", f'    .channel = "{api.name}",']
    lines += [f'    .remedy = "{api.remedy}",', f"    .role = ROLE_{api.role.upper()},"]
    lines += ["    .is_on_cpu = true,"] * any(function.on_cpu for function in api.functions)
    for key, value in api.properties.items():
        if key in ("title", "probe", "versions"):
            lines.append(f'    .{key} = "{value}",')
        elif key in ("pending", "unsupported", "unavailable", "exiting", "invalid", "exhausted"):
            lines.append(f"    .{key} = {value},")
        elif key == "explain":
            lines.append(wrapped("    .explained = (const int[]){", [*value.split(), "0"], "},"))
        elif key == "status":
            lines.append(f"    .status = {type_reference(api, Variable('', value))},")
    lines += ["    .functions = functions,", "    .function_count = FUNCTION_COUNT,", "    .refused = refused,"]
    lines += ["    .generations = generations,", "    .generation_count = ARRAY_SIZE(generations),", "};"]
    return source(f"spec/{api.name}.spec", lines)
