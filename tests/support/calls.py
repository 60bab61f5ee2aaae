"""Lines for the program "call", and rows of a recording library."""

from specgen.model import POINTER, Scalar, Struct
from support.harness import as_int, text


def size_and_alignment(api, type_, release):
    if not isinstance(type_, Struct):
        size = type_.size if isinstance(type_, Scalar) else 4
        return size, size
    end, widest = 0, 1
    for member in type_.fields_in(release):
        size, alignment = size_and_alignment(api, api.resolve(member), release)
        start = 0 if type_.is_union else end + -end % alignment
        end, widest = max(end, start + size * int(member.length or 1)), max(widest, alignment)
    return end + -end % widest, widest


def is_float(type_):
    return isinstance(type_, Scalar) and type_.kind == "FLOAT"


def call_line(api, dll, function, words):
    returned = POINTER if function.returns.ctype == "void" else api.resolve(function.returns)
    size = size_and_alignment(api, returned, dll.releases.last)[0]
    takes_float = function.params and is_float(api.resolve(function.params[0]))
    mark = "%" if is_float(returned) else "~" if takes_float else ""
    return " ".join([dll.name, function.name + mark, *([f"out:{size}"] if size > 8 else []), *words])


def numbers(row):
    return [as_int(bytes.fromhex(word)) for word in row[2 : row.index("->")]]


def put(name, value):
    return f"kernel32 SetEnvironmentVariableA {text(name)} {0 if value is None else text(value)}"
