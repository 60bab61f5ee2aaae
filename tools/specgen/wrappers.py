"""The adapters of functions whose entries say all that they need: file names, callbacks, dropped values, versions."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import release_range, signature, wrapped
from .headers import NATIVE_TABLE
from .model import Api, Callback, Function, Struct, Variable


def version_answer(api: Api, function: Function) -> str:
    """It serves only where the host's version is not the answer."""
    if not api.returns_status(function):
        return "this_dll.number"
    if function.params[0].base == "libraryPropertyType":
        return f"api_tell_version_part({function.params[0].name}, {function.params[1].name})"
    return f"api_tell_version({function.params[-1].name})"


def screening(api: Api, function: Function) -> Iterator[str]:
    for param, constant in api.dropped_values(function):
        releases = f"(struct releases){release_range(constant.releases)}"
        yield f"    if ({param.name} == {constant.name} && !api_host_is_of({releases}))"
        if constant.stand_in:
            yield f"        {param.name} = {constant.stand_in};"
        else:
            yield f'        return api_refuse_value(FN_{function.ident}, "{constant.name}", {releases});'


def copying(api: Api, param: Variable, struct: Struct) -> Iterator[str]:
    """Points the parameter at a copy, which has Linux's longs and stubs for the callbacks."""
    copy = f"native_{param.name}"
    yield from (f"    {'native_' * struct.has_long}{struct.name} {copy};", "", f"    if ({param.name})", "    {")
    yield f"        {copy} = {f'{struct.name}_to_native({param.name})' if struct.has_long else f'*{param.name}'};"
    for member, callback in api.callbacks_in(struct):
        replacement = f"callback_replace(&{copy}.{member.name}, relay_{callback.relay})"
        yield f"        if (!{replacement}) return this_api.exhausted;"
    yield from (f"        {param.name} = (void *)&{copy};", "    }")


def native_value(param: Variable) -> str:
    return f"AS_{param.crosses_as.upper()}({param.name})" if param.crosses_as and not param.is_copied else param.name


def forwarding(api: Api, function: Function) -> Iterator[str]:
    start, end = f"native->{function.ident}(", ")"
    yield from screening(api, function)
    for param in function.params:
        if param.is_copied and isinstance(struct := api.types[param.base], Struct):
            yield from copying(api, param, struct)
        if param.comes_back_as:
            start, end = f"restore_{param.comes_back_as}({param.name}, {start}", f"{end})"
        if not isinstance(type_ := api.types.get(param.base), Callback):
            continue
        if param.depth:
            start, end = f"restore_callback({param.name}, {start}", f"{end})"
        else:
            yield f"    if (!callback_replace(&{param.name}, relay_{type_.relay})) return this_api.exhausted;"
    yield wrapped(f"    return {start}", map(native_value, function.params), f"{end};")


def wrapper(api: Api, function: Function) -> Iterator[str]:
    name = f"{function.verdict.value}_{function.ident}"
    yield from (signature(function.returns, name, (NATIVE_TABLE, *function.params)), "{")
    if "version" in function.does:
        yield f"    return {version_answer(api, function)};"
    elif "name" in function.does:
        yield f"    return api_status_name({function.params[0].name});"
    else:
        yield from forwarding(api, function)
    yield from ("}", "")
