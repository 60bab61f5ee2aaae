"""Reads a toolkit's headers through clang, into the terms of the spec."""

from __future__ import annotations

import json
import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .model import SCALARS, Callback, Constant, Constants, Function, Opaque, Releases, Struct, Type, Typedef, Variable

WINDOWS, LINUX = "x86_64-w64-mingw32", "x86_64-linux-gnu"

# C++, since the headers keep the half-precision functions from C. Their types' names will do, so the guards of the
# headers that need C++'s library are set.
PRELUDE = """
#define __CUDA_FP16_H__
#define CUDA_FP16_H_JNESTUG4
#define __CUDA_BF16_H__
#define __CUDA_RUNTIME_H__
#define CUBLASAPI
struct __half;
struct __nv_bfloat16;
#include <stddef.h>
#include <stdint.h>
"""

Node = dict[str, Any]


class HeaderError(Exception):
    pass


@dataclass
class Declarations:
    functions: dict[str, Function] = field(default_factory=dict)
    types: dict[str, Type] = field(default_factory=dict)


def syntax_tree(include: Path, header: str, options: list[str]) -> list[Node]:
    command = ["clang", *options, "-x", "c++", "-w", "-nostdinc++", f"-I{include}", "-fsyntax-only"]
    source = f'{PRELUDE}#include "{include / header}"\n'
    done = subprocess.run([*command, "-Xclang", "-ast-dump=json", "-"], input=source, capture_output=True, text=True)
    if done.returncode:
        raise HeaderError(f"clang cannot read {include / header}:\n{done.stderr}")
    latest_file = ""

    def with_file(node: Node) -> Node:
        """clang names a place's file only where it differs from that of the place before."""
        nonlocal latest_file
        if "offset" in node:
            latest_file = node.setdefault("file", latest_file)
        return node

    return list(json.loads(done.stdout, object_hook=with_file)["inner"])


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def descendants(node: Node) -> Iterator[Node]:
    for child in node.get("inner", []):
        yield child
        yield from descendants(child)


def top_level(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield from top_level(node.get("inner", [])) if node["kind"] == "LinkageSpecDecl" else [node]


def variable(name: str, spelling: str) -> Variable:
    ctype, _, length = re.sub(r"\b(struct|enum|union) |__restrict| __attribute__.*", "", spelling).partition("[")
    # What the function may do to its own copy is not the caller's business.
    ctype = re.sub(r"\*const$", "*", ctype.strip()) if "*" in ctype else ctype.strip().removeprefix("const ")
    return Variable(name, ctype, length=length.rstrip("]"))


def constants_of(enum: Node) -> tuple[Constant, ...]:
    constants: list[Constant] = []
    for node in children(enum, "EnumConstantDecl"):
        given = (int(child["value"]) for child in descendants(node) if child.get("kind") == "ConstantExpr")
        constants.append(Constant(node["name"], next(given, constants[-1].value + 1 if constants else 0)))
    return tuple(constants)


def struct_of(name: str, record: Node) -> Struct | Opaque:
    fields = (
        variable(node.get("name", "") + ":bits" * ("isBitfield" in node), node["type"]["qualType"])
        for node in children(record, "FieldDecl")
    )
    is_union = record.get("tagUsed") == "union"
    return Struct(name, tuple(fields), is_union) if record.get("completeDefinition") else Opaque(name)


def type_of(name: str, node: Node, by_id: dict[str, Node]) -> Type:
    if node["kind"] == "EnumDecl":
        return Constants(name, "enum", constants_of(node))
    if node["kind"] == "CXXRecordDecl":
        return struct_of(name, node)
    spelling = node["type"]["qualType"]
    if found := re.fullmatch(r"(.*?) ?\(\*\) ?\((.*?)\)( __attribute__.*)?", spelling):
        params = (variable(f"arg{index}", text) for index, text in enumerate(found[2].split(", ")) if text)
        return Callback(name, variable("returned", found[1]), tuple(params))
    # Of "typedef struct {...} name" and "typedef struct name {...} name", there is only one type.
    owned = next((child["ownedTagDecl"] for child in node.get("inner", []) if "ownedTagDecl" in child), None)
    if owned and owned.get("name", "") in ("", name):
        return type_of(name, by_id[owned["id"]], by_id)
    return Typedef(name, variable(name, spelling))


def function_of(node: Node) -> Function:
    params = [
        variable(param.get("name", f"arg{index}"), param["type"]["qualType"])
        for index, param in enumerate(children(node, "ParmVarDecl"))
    ]
    params += [Variable("", "...")] * ("variadic" in node)
    return Function(
        node["name"], variable("returned", node["type"]["qualType"].split("(")[0]), tuple(params), Releases()
    )


def is_exported_by(header: str, node: Node) -> bool:
    place = node["loc"].get("expansionLoc", node["loc"])
    is_of_c = node.get("mangledName") == node["name"] and "inline" not in node and node.get("storageClass") != "static"
    return is_of_c and Path(place["file"]).name == header


def read_headers(include: Path, headers: Iterable[str], options: list[str]) -> Declarations:
    """The functions of those headers that the toolkit has, and every type that they can see."""
    found = Declarations()
    # One at a time, since some forbid each other.
    for header in (name for name in headers if (include / name).exists()):
        nodes = list(top_level(syntax_tree(include, header, options)))
        by_id = {node["id"]: node for node in nodes}
        for node in nodes:
            name = node.get("name", "")
            if node["kind"] == "FunctionDecl" and is_exported_by(header, node):
                found.functions[name] = function_of(node)
            elif node["kind"] in ("TypedefDecl", "EnumDecl", "CXXRecordDecl") and name not in ("", *SCALARS):
                type_ = type_of(name, node, by_id)
                only_names_it = isinstance(type_, Opaque) or (isinstance(type_, Typedef) and type_.target.ctype == name)
                if not only_names_it:
                    found.types[name] = type_
                found.types.setdefault(name, Opaque(name))
    return found
