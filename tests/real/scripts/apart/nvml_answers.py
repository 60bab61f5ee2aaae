"""Asks nvidia-ml-py every question that takes only a device, or nothing, and prints the answers as JSON."""

import ctypes
import inspect
import json

import pynvml


def plain(value):
    if isinstance(value, ctypes.Structure | ctypes.Union):
        return {name: plain(getattr(value, name)) for name, *_ in value._fields_}
    if isinstance(value, list | tuple | ctypes.Array):
        return [plain(item) for item in value]
    return value if isinstance(value, int | float | str) else type(value).__name__


def answer(function, *arguments):
    try:
        return plain(function(*arguments))
    except pynvml.NVMLError as error:
        return f"error {error.value}"


pynvml.nvmlInit()
device, answers = pynvml.nvmlDeviceGetHandleByIndex(0), {}
for name, function in inspect.getmembers(pynvml, inspect.isfunction):
    needed = [it.name for it in inspect.signature(function).parameters.values() if it.default is it.empty]
    if name.startswith(("nvmlDeviceGet", "nvmlSystemGet")) and needed in ([], ["handle"], ["device"]):
        answers[name] = answer(function, *[device] * len(needed))
answers["nvmlDeviceGetMemoryInfo_v2"] = answer(pynvml.nvmlDeviceGetMemoryInfo, device, pynvml.nvmlMemory_v2)
print(json.dumps(answers))
