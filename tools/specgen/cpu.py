"""The functions of the cpu backend that only call another."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import prototype, wrapped
from .model import Api, Function, Scalar, Struct, Variable
from .parser import SpecError

STREAM_TYPES = ("CUstream", "cudaStream_t")
PER_THREAD_STREAM = 2


def is_per_thread(function: Function) -> bool:
    return function.twin_of is not None and any(param.ctype in STREAM_TYPES for param in function.params)


def entry_name(function: Function) -> str:
    return f"per_thread_{function.ident}" if is_per_thread(function) else f"cpu_{function.origin.ident}"


def pointed_size(api: Api, param: Variable) -> int:
    """Of the number that it points to; otherwise 0."""
    try:
        target = api.resolve(param, dereference=True) if param.depth else None
    except KeyError:
        return 0
    return target.size if isinstance(target, Scalar) else 0


def converted(api: Api, param: Variable, owner: Api, wanted: Variable) -> str:
    sizes = {pointed_size(api, param), pointed_size(owner, wanted)} - {0}
    if len(sizes) > 1:
        raise SpecError(f"spec/{api.name}.spec: '{param.declare()}' cannot stand for '{wanted.declare()}'")
    if param.ctype == wanted.ctype:
        return param.name
    return (
        f"*({wanted.ctype} *)&{param.name}"
        if isinstance(api.resolve(param), Struct)
        else f"({wanted.ctype}){param.name}"
    )


def delegation(api: Api, function: Function) -> str:
    """The arguments go in their order. Any further ones are zero."""
    owner = api if function.served_by in api.named or not api.driver else api.driver
    target = max(owner.named.get(function.served_by, []), key=lambda entry: entry.releases.last, default=None)
    if not target or not target.on_cpu or len(target.params) < len(function.params):
        raise SpecError(
            f"spec/{api.name}.spec: '{function.served_by}' cannot serve '{function.name}' on the cpu backend"
        )
    values = [
        converted(api, param, owner, wanted) for param, wanted in zip(function.params, target.params, strict=False)
    ]
    values += ["0"] * (len(target.params) - len(values))
    if owner is api:
        return wrapped(f"    return cpu_{target.origin.ident}(", values, ");")
    way = "ON_DEVICE" if any(param.ctype == "CUdevice" for param in target.params) else "IN_CONTEXT"
    return wrapped(f"    return {way}(", [target.name, *values], ");")


def definition(api: Api, function: Function) -> Iterator[str]:
    if is_per_thread(function):
        values = (
            f"{param.name} ?: ({param.ctype}){PER_THREAD_STREAM}" if param.ctype in STREAM_TYPES else param.name
            for param in function.params
        )
        yield from (prototype(function, entry_name(function), "static "), "{")
        yield from (wrapped(f"    return cpu_{function.origin.ident}(", values, ");"), "}", "")
    elif function.served_by and function.origin is function:
        yield from (prototype(function, entry_name(function)), "{", delegation(api, function), "}", "")
