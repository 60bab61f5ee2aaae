"""The runtime on a host whose driver stops at CUDA 11, as 470 does."""

from support.harness import Case, as_int, for_each


class OnRuntime11(Case):
    def on_host(self, *lines, **settings):
        machine = self.fake_machine("libcudart.so.11.0", "libcudart.so.13", "libcuda.so.1")
        output = self.call(*lines, RECORDER_DRIVER=11040, RECORDER_GPU=35, RECORDER_RESULT=0, **machine, **settings)
        self.assertEqual(output.log("err"), [])
        return output

    @for_each(["65", "102", "110", "13"])
    def test_it_serves(self, suffix):
        output = self.on_host(f"cudart64_{suffix} cudaGetDeviceProperties out:1100 0", WINECUFFT_TRACE=1)
        self.assertEqual(output.results, [0])
        self.assertIn("/libcudart.so.11.0", output.stderr)

    def test_calls_of_its_own_time_keep_their_form(self):
        self.on_host("cudart64_110 cudaGraphInstantiate 0 2 0 0 5", "cudart64_110 cudaGetTextureObjectTextureDesc 0 3")
        names = [row[1] for row in self.recorded() if row[1].startswith("cuda")]
        self.assertEqual(names, ["cudaGraphInstantiate", "cudaGetTextureObjectTextureDesc_v2"])

    def test_graph_memory_attributes(self):
        self.assertEqual(self.on_host("cudart64_110 cudaDeviceGetGraphMemAttribute 0 2 0").results, [0])
        self.assertIn("cudaDeviceGetGraphMemAttribute", [row[1] for row in self.recorded()])

    def test_texture_references_stay_ours(self):
        lines = ["__cudaRegisterTexture 1 2 0 0 1 0 0", "cudaGetTextureReference out:8 2"]
        output = self.on_host(*(f"cudart64_80 {line}" for line in lines))
        self.assertEqual((as_int(output.outputs[0]), self.recorded()), (2, []))
