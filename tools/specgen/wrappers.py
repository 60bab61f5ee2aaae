"""The wrappers of functions whose parameters say how they cross: file names, callbacks and graph nodes."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import signature, wrapped
from .headers import NATIVE_TABLE
from .model import Api, Callback, Function, Variable


def relayed_callback(api: Api, function: Function, callback: Variable) -> str:
    if callback.fires != "in_stream":
        return f"callback_{callback.fires}({callback.name}, {callback.data})"
    is_capturing = f"native->{api.properties['capturing']}"
    return f"callback_in_stream((void *){is_capturing}, {function.params[0].name}, {callback.name}, {callback.data})"


def wrapper(api: Api, function: Function) -> Iterator[str]:
    values = {
        param.name: f"AS_{param.crosses_as.upper()}({param.name})" if param.crosses_as else param.name
        for param in function.params
    }
    start, end = f"native->{function.ident}(", ")"
    yield from (signature(function.returns, f"wrap_{function.ident}", (NATIVE_TABLE, *function.params)), "{")
    for param in function.params:
        if param.comes_back_as:
            start, end = f"restore_{param.comes_back_as}({param.name}, {start}", f"{end})"
        if isinstance(type_ := api.types.get(param.base), Callback):
            yield from (f"    struct callback *relayed = {relayed_callback(api, function, param)};", "")
            yield f"    if (!relayed) return callback_error({param.name});"
            values |= {param.name: f"({param.ctype})relay_{type_.relay}", param.data: "relayed"}
            start, end = f"callback_queued(relayed, {start}", f"{end})"
    yield from (wrapped(f"    return {start}", values.values(), f"{end};"), "}", "")
