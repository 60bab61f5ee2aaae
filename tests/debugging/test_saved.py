"""What the commands make of saved data: the page of "report --html", and reproducers."""

import base64
import json
import re
import shutil
import struct
import zlib
from html.parser import HTMLParser

from support.downloads import import_numpy
from support.harness import CPU, for_each
from support.timelines import VERSION_1, Reproducing, command, load

AWKWARD = '<img src=x> "?? \\ é%s'
DAMAGE = [
    ("cut", lambda data: data[:-1]),
    ("empty", lambda data: b""),
    ("longer", lambda data: data + bytes(8)),
    ("endless header", lambda data: data[:8] + b"\xff\xff" + data[10:]),
]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]

    def images(self):
        return [decode_png(base64.b64decode(url.removeprefix("data:image/png;base64,"))) for url in self.values("src")]


def decode_png(file):
    """Its rows of red, green and blue."""
    width, height = struct.unpack_from(">II", file, 16)
    packed, place = b"", 8
    while place < len(file):
        size, kind = struct.unpack_from(">I4s", file, place)
        packed += file[place + 8 : place + 8 + size] if kind == b"IDAT" else b""
        place += size + 12
    data, length = zlib.decompress(packed), 3 * width
    rows = [[0] * (length + 3)]
    for y in range(height):
        (kind, *differences), row = data[y * (length + 1) : (y + 1) * (length + 1)], [0] * 3
        for difference, corner, above in zip(differences, rows[-1], rows[-1][3:], strict=False):
            left = row[-3]
            nearest = min((left, above, corner), key=lambda value, guess=left + above - corner: abs(guess - value))
            row.append((difference + (0, left, above, (left + above) // 2, nearest)[kind]) % 256)
        rows.append(row)
    return [list(zip(row[3::3], row[4::3], row[5::3], strict=True)) for row in rows[1:]]


class Saving(Reproducing):
    def save(self, *program, which="1-", parent="saved"):
        self.record(*program, WINECUFFT_SAVE=which, WINECUFFT_SAVE_FOLDER=self.folder / parent, WINECUFFT_CHECK_DATA=1)

    def file(self, name):
        (path,) = self.folder.glob(f"*/cufft-data-*/transform-{name}.npy")
        return path

    def move_all(self):
        """As when a user sends both to someone else."""
        (self.folder / "elsewhere").mkdir()
        shutil.move(self.file("1-input").parent, self.folder / "elsewhere")
        self.path = self.path.rename(self.folder / "elsewhere/run.json")


class Html(Saving):
    def page(self, *paths):
        output = command("report", "--html", *(paths or [self.path]))
        self.assertEqual((output.status, output.stderr), (0, ""))
        return Page(output.stdout)

    def test_holds_all_of_a_first_format_timeline(self):
        page, report = self.page(VERSION_1), json.loads(command("report", "--json", VERSION_1).stdout)
        for rows, key in (("plans", "plan"), ("functions", "function"), ("advice", "text"), ("failed_calls", "result")):
            self.assertTrue(report[rows])
            self.assertEqual([row[key] for row in report[rows] if row[key] not in page.text], [])

    def test_draws_a_bad_pixel_where_it_is(self):
        self.save("bad_data", "received_non_finite")
        page = self.page()
        signal, spectrum = page.images()
        red = [(y, x) for y, row in enumerate(signal) for x, colour in enumerate(row) if colour[0] > 4 * colour[1]]
        self.assertEqual((red, len(signal), len(signal[0]), len(spectrum[0])), ([(3, 17)], 48, 64, 33))
        self.assertIn("idata[3, 17] is NaN before the transform", page.text)
        self.assertIn("1 of the array's elements, the first at [3, 17]", page.text)

    def test_puts_frequency_0_in_the_middle_row(self):
        self.save("bad_data", "not_hermitian", "corrected")
        spectrum = self.page().images()[0]
        lit = [(y - 24, x) for y, row in enumerate(spectrum) for x, colour in enumerate(row) if colour != row[-1]]
        self.assertEqual(lit, [(-5, 0), (2, 7), (5, 0)])

    def test_draws_the_row_of_a_batch_that_overflowed(self):
        self.save("bad_data", "made_non_finite")
        page = self.page()
        self.assertEqual(page.text.count("number 2 of the batch"), 2)
        marks = [attributes["d"] for _, attributes in page.tags if attributes.get("class") == "bad"]
        self.assertEqual((marks[0], re.findall(r"M(\d+) ", marks[1])), ("", ["32"]))

    def test_needs_no_other_file_and_draws_any_layout(self):
        self.save("bad_data", "random_layouts", which="1-40")
        page = self.page()
        self.assertEqual({url[:5] for url in page.values("src")}, {"data:"})
        self.assertLessEqual(set(page.values("href")), {f"#{name}" for name in page.values("id")})
        self.assertNotRegex(page.text, r"url\(|@import|no file|not hold")
        self.assertEqual(sum(tag in ("img", "svg") for tag, _ in page.tags), 2 * 32)
        self.assertIn("Only the first 32 are drawn", page.text)

    def test_text_never_becomes_markup(self):
        self.save("bad_data", "made_non_finite", parent=AWKWARD)
        events, plain = load(self.path), [tag for tag, _ in self.page().tags]
        for event in events:
            if event["name"] == "finding":
                event["args"] |= {"rule": AWKWARD, "text": AWKWARD}
            elif event["name"] == "cudaMalloc":
                event["name"] = AWKWARD
        (path := self.folder / f"{AWKWARD}.json").write_text("[\n" + "".join(json.dumps(e) + ",\n" for e in events))
        page = self.page(path)
        self.assertEqual([tag for tag, _ in page.tags], plain)
        self.assertIn(f"{AWKWARD} See its data", page.text)

    def test_finds_data_that_moved_with_the_timeline(self):
        self.save("bad_data", "received_non_finite")
        before = self.page().images()
        self.move_all()
        self.assertEqual(self.page().images(), before)
        self.file("1-output").unlink()
        self.assertIn("Output: there is no file of it", self.page().text)

    @for_each(DAMAGE)
    def test_names_a_file_that_is(self, _, damage):
        self.save("bad_data", "received_non_finite")
        self.file("1-input").write_bytes(damage(self.file("1-input").read_bytes()))
        page = self.page()
        self.assertIn("Input: its file does not hold this plan's array", page.text)
        self.assertEqual(len(page.images()), 1)

    def test_counts_the_findings_that_were_not_shown(self):
        self.record("misuse", *["overlap"] * 30, WINECUFFT_CHECK=1)
        self.assertRegex(self.page().text, r"overlap\s*30")
        self.assertRegex(command("report", self.path).stdout, r"overlap +30")

    def test_excludes_json(self):
        self.assertEqual(command("report", "--html", "--json", VERSION_1).status, 2)


class Repro(Saving):
    def reproduce(self):
        written = command("repro", self.path)
        self.assertEqual(written.status, 0, written)
        return self.compile_and_run(written.stdout)

    def assert_same(self, count):
        output = self.reproduce()
        self.assertEqual((output.status, output.stdout.count("Linux gives the same output")), (0, count), output)
        self.assertIn(f"{count} saved outputs, 0 of them different on Linux", output.stdout)

    def test_any_layout_and_what_is_not_finite(self):
        self.save("bad_data", "random_layouts", which="1-60", parent=AWKWARD)
        self.assert_same(60)

    def test_another_output_is_named_with_its_place(self):
        numpy = import_numpy()
        self.save("bad_data", "received_non_finite", "corrected")
        spectrum = numpy.load(self.file("1-output"))
        numpy.save(self.file("1-output"), spectrum * numpy.float32(1 + 2e-7))
        self.assertIn("the same output but for rounding", self.reproduce().stdout)
        spectrum[2, 3] = 1234
        numpy.save(self.file("1-output"), spectrum)
        output = self.reproduce()
        self.assertRegex(output.stdout, r"ANOTHER output: element 69, counted flat, has \S+ here and 1234 under Wine")
        self.assertEqual(output.status, 1)

    def test_a_transform_long_after_the_first_calls(self):
        rounds = [
            ("cufft64 cufftPlan1d out:4 8 0x29 1", f"cufft64 cufftExecC2C ${i} $0 $0 1", f"cufft64 cufftDestroy ${i}")
            for i in range(1, 701)
        ]
        settings = {"WINECUFFT_SAVE": 700, "WINECUFFT_SAVE_FOLDER": self.folder, "WINECUFFT_TIMELINE": self.path}
        lines = ["cudart64_13 cudaMalloc out:8 64", *(line for three in rounds for line in three)]
        self.call(*lines, **settings, **CPU)
        self.assert_same(1)

    def test_data_that_is_gone_is_asked_for(self):
        self.save("bad_data", "not_hermitian", "corrected")
        data = self.file("1-input").parent.rename(self.folder / "away")
        written = command("repro", self.path)
        self.assertIn(f"put their cufft-data folder beside {self.path}", written.stderr)
        self.assertEqual(self.compile_and_run(written.stdout).status, 0)
        (name,) = (event["args"]["folder"] for event in load(self.path) if event["name"] == "saved")
        data.rename(self.folder / name)
        self.assert_same(1)

    @for_each(DAMAGE)
    def test_names_a_file_that_is(self, _, damage):
        self.save("bad_data", "received_non_finite")
        self.file("1-input").write_bytes(damage(self.file("1-input").read_bytes()))
        output = self.reproduce()
        self.assertEqual(output.status, 2, output)
        self.assertIn("transform-1-input.npy cannot be read, or does not hold this plan's array", output.stdout)
