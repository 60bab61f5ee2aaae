"""NVIDIA's cuda.core: streams, events, pooled memory and a captured graph. It needs no kernel."""

import ctypes

from cuda.core import Device, LegacyPinnedMemoryResource

device = Device()
device.set_current()
stream = device.create_stream()
assert stream.device.device_id == 0 and stream.context is not None

pinned = LegacyPinnedMemoryResource()
source, target = pinned.allocate(64), pinned.allocate(64)
between = device.allocate(64, stream=stream)
stream.sync()

builder = stream.create_graph_builder().begin_building()
between.copy_from(source, stream=builder)
between.copy_to(target, stream=builder)
graph = builder.end_building().complete()

for seed in 1, 2:
    data = bytes(range(seed, seed + 64))
    ctypes.memmove(int(source.handle), data, 64)
    graph.launch(stream)
    stream.record().sync()
    assert ctypes.string_at(int(target.handle), 64) == data
between.close(stream)
print("right")
