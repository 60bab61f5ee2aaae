"""The plan cache."""

from support.harness import CPU, Case, Sanitized, as_int, for_each
from support.plans import CONTEXT, HIT, assert_invisible


class Cache(Case):
    def hits(self, *lines, size=64):
        """Plans are the outputs from $0 on."""
        self.output = self.call(CONTEXT, *lines, WINECUFFT_PLAN_CACHE=size, WINECUFFT_TRACE=1, **CPU)
        return self.output.log("trace").count(HIT)

    def cycles(self, sizes):
        for index, points in enumerate(sizes):
            yield from (f"cufft64 cufftPlan1d out:4 {points} 0x29 1", f"cufft64 cufftDestroy ${index}")

    @for_each([(1, 64), (2, 16), (3, 64)])
    def test_random_calls_do_not_see_it_with_seed(self, seed, size):
        assert_invisible(self, seed, size, WINECUFFT_CHECK=int(seed == 3), **CPU)

    def test_a_destroyed_handle_stays_invalid(self):
        stale = ["cufft64 cufftSetStream $0 0", "cufft64 cufftDestroy $0", "cufft64 cufftSetStream $1 0"]
        self.assertEqual(self.hits(*self.cycles([64]), "cufft64 cufftPlan1d out:4 64 0x29 1", *stale), 1)
        self.assertEqual(self.output.results[-3:], [1, 1, 0])
        self.assertNotEqual(*map(as_int, self.output.outputs))

    def test_a_live_plan_is_not_given_out(self):
        self.assertEqual(self.hits(*self.cycles([64]), *["cufft64 cufftPlan1d out:4 64 0x29 1"] * 2), 1)

    @for_each([("bytes", 32, 16), ("plans", 1024, 256)])
    def test_limit_of(self, _, size, plans):
        for count, hits in ((plans, plans), (plans + 1, 0)):
            self.assertEqual(self.hits(*self.cycles([*range(1, count + 1)] * 2), size=size), hits)

    @for_each(
        [
            ("a reset", "nvcuda cuDevicePrimaryCtxReset_v2 0", "nvcuda cuDevicePrimaryCtxRetain out:8 0"),
            ("another context", "nvcuda cuInit 0", "nvcuda cuCtxCreate_v2 out:8 0 0"),
        ]
    )
    def test_no_plan_crosses(self, _, *change):
        self.assertEqual(self.hits(*self.cycles([64]), *change, "cufft64 cufftPlan1d out:4 64 0x29 1"), 0)
        self.assertEqual(set(self.output.results), {0})

    @for_each(["cufftXtSetCallback $0 0 0 0", "cufftSetWorkArea $0 256", "cufftXtSetWorkAreaPolicy $0 0 0"])
    def test_no_plan_is_kept_after(self, change):
        first, second, third, _ = self.cycles([64, 64])
        self.assertEqual(self.hits(first, f"cufft64 {change}", second, third), 0)

    @for_each([("kept", "cufftSetStream $4 0"), ("not kept", "cufftSetWorkArea $4 256")])
    def test_no_memory_is_lost_when_a_reused_plan_is(self, _, change):
        ask = "nvcuda cuMemGetInfo_v2 out:8 out:8"
        use = ["cufftPlan1d out:4 64 0x29 1", "cufftExecC2C $4 $1 $1 -1", change, "cufftDestroy $4"]
        start = [*self.cycles([64]), "cudart64_13 cudaMalloc out:8 512", ask]
        self.assertEqual(self.hits(*start, *(f"cufft64 {line}" for line in use), ask), 1)
        self.assertEqual((set(self.output.results), self.output.outputs[5]), ({0}, self.output.outputs[2]))

    def test_properties_are_part_of_a_plan(self):
        lines = []
        for index, value in enumerate((1, 0, 1)):
            plan = f"${3 * index}"
            lines += ["cufftCreate out:4", *[f"cufftSetPlanPropertyInt64 {plan} 1 1"] * value]
            lines += [f"cufftMakePlan1d {plan} 64 0x29 1 out:8", f"cufftGetPlanPropertyInt64 {plan} 1 out:8"]
            lines.append(f"cufftDestroy {plan}")
        self.assertEqual(self.hits(*(f"cufft64 {line}" for line in lines)), 1)
        self.assertEqual([as_int(value) for value in self.output.outputs[2::3]], [1, 0, 1])

    @for_each(["1.5", "-1", "64M", "99999999999999999999"])
    def test_it_stays_off_at_a_size_of(self, size):
        self.assertEqual(self.hits(*self.cycles([64, 64]), size=size), 0)
        self.assertRegex(self.output.stderr, "err:cufft:WINECUFFT_PLAN_CACHE is .* whole number of MiB")

    def test_a_wild_array_is_left_to_cufft_which_may_refuse_the_call_unread(self):
        settings = self.fake_machine("libcufft.so.12", "libcuda.so.1") | {"WINECUFFT_PLAN_CACHE": 64}
        lines = [f"cufft64_12 cufftPlanMany {plan} 1 0x1a0000000000 0 1 0 0 1 0 0x29 1" for plan in ("0", "out:4")]
        self.assertEqual(self.call(*lines, RECORDER_RESULT=4, **settings).results, [4, 4])

    def test_it_stays_off_on_an_old_driver(self):
        settings = self.fake_machine("libcufft.so.12", "libcuda.so.1")
        driver = self.folder / "root/system/libcuda.so.1"
        driver.write_bytes(driver.read_bytes().replace(b"cuCtxGetId\0", b"cuCtxGetIx\0"))
        output = self.call("cufft64_12 cufftDestroy 7", WINECUFFT_PLAN_CACHE=64, RECORDER_RESULT=0, **settings)
        self.assert_one_error(output, "stays off", "cuCtxGetId")
        self.assertEqual(self.recorded()[0][1:3], ["cufftDestroy", "07000000"])


class SanitizedCache(Sanitized, Cache):
    pass
