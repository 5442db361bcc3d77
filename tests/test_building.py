"""The build guide's lists and figures, the shipped angles, and the picture's proportions."""

import re
import runpy
import sys
import tomllib
from collections import Counter
from itertools import accumulate

import pytest
from PIL import Image, ImageChops

from helpers.kit import ROOT, Device, pentimer
from pentimer_desktop import picture

sys.path.append(str(ROOT))
from electronics import breadboard, circuit, guide
from enclosure import catalogue
from enclosure import dimensions as size


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def rows(name, heading):
    """The cells of every table that starts with this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page(name), re.M)
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in "".join(tables).splitlines()]


def test_the_guides_tables_and_picture_are_those_of_the_circuit():
    """If not, run `make pictures`."""
    for name, text in guide.files().items():
        assert page(name) == text, name


def test_the_list_of_parts_has_the_breadboards_small_parts():
    listed = {part: count for count, part, *_ in rows("building.md", "Count")}
    needed = Counter(link.part for link in breadboard.links() if link.part != "wire")
    assert {part: int(listed[part]) for part in needed} == needed


def test_the_prices_add_up():
    prices = re.findall(r"^\| Count \|.*\n.*\n((?:\|.*\n)+)", page("building.md"), re.M)
    sums = [sum(float(row.split("|")[4]) for row in table.splitlines()) for table in prices]
    totals = re.findall(r"about US\$ (\d+)", page("building.md"))
    assert [int(total) for total in totals] == pytest.approx(list(accumulate(sums)), abs=2.5)


def test_the_joints_are_counted():
    joints = sum(len(part.nets) for part in circuit.CARRIER)
    assert joints < 100 and f"There are {joints} joints" in page("board.md")


def test_the_booster_covers_all_but_a_swings_start_until_alkaline_cells_are_nearly_flat():
    given, sagged = {}, {}
    for cells, volts, ohms, vsys, milliamps in rows("building.md", "State of the cells"):
        given[cells], sagged[cells] = int(milliamps), float(volts) - 1.3 * float(ohms) - 0.45
        assert float(vsys) == pytest.approx(sagged[cells], abs=0.006)
        assert given[cells] == round(1200 * sagged[cells] * 0.8 / 5, -1)
    creep, swing, start, held = ([*map(int, r[1:-1])] for r in rows("building.md", "Asked of it"))
    assert all(sum(asked[:-1]) == asked[-1] for asked in (creep, swing, start, held))
    short = [c for c in given if given[c] < max(creep[-1], swing[-1]) or sagged[c] < 1.8]
    assert short == ["Alkaline, nearly flat"] and start[-1] > max(given.values())


def test_the_usb_supply_covers_the_worst_draw_and_the_picos_diode_the_steady_one():
    drawn = []
    for *_, at_5_v, from_usb in rows("building.md", "Asked of it"):
        drawn.append(round(min(int(at_5_v) * 5 / 0.8 / 4.5, 1200) + 100, -1) / 1000)
        assert int(from_usb) / 1000 == drawn[-1]
    assert max(drawn[:2]) < 1 < max(drawn[2:])  # the diode's rating
    assert f"draws {min(drawn)} to {max(drawn)} A" in page("board.md")
    for name in ("building.md", "wiring.md", "board.md"):
        supplies = re.findall(r"supply of ([\d.]+) A", page(name))
        assert supplies and min(map(float, supplies)) > max(drawn), name


def test_the_sleeping_current_adds_up_to_under_5_ma():
    for _, *loads, milliamps, days in rows("building.md", "Left on"):
        assert sum(map(float, loads)) == pytest.approx(float(milliamps))
        assert round(2400 / float(milliamps) / 24) == int(days)
    assert float(milliamps) < 5


def test_the_hours_follow_from_the_loads_and_the_rings_from_the_firmware(device):
    loads = {load: int(mw) for load, mw, _ in rows("building.md", "Load")}
    for _, mah, volts, hours, without in rows("building.md", "Cells"):
        energy, power = int(mah) * float(volts), sum(loads.values())
        assert round(energy / power) == int(hours)
        assert round(energy / (power - loads["Screen"])) == int(without)
    assert int(rows("building.md", "Cells")[0][3]) >= 15
    device.do("turn +3; press")
    milliamps = []
    for _ in range(120):
        device.seconds(0.5)
        milliamps.append(size.PIXELS + sum(device.pico.ring) / 255 * 20)
    assert sum(milliamps) / 120 * 5 / 0.8 == pytest.approx(loads["Ring"], rel=0.1)


@pytest.mark.parametrize(("name", "count"), [("wiring.md", 3), ("board.md", 5)])
def test_the_settings_that_the_guides_give_are_understood(tmp_path, name, count):
    lines = re.findall(r'\b[A-Z_]{4,} = (?:"[^"]+"|\d+)', page(name))
    (tmp_path / "settings.toml").write_text("\n".join(lines))
    status, out, _ = pentimer("check", tmp_path / "settings.toml")
    assert len(lines) == count and status == 0
    assert {line.replace('"yes"', "true") for line in lines} <= set(out.splitlines())


def test_with_the_carriers_settings_the_booster_is_on_and_the_ring_within_its_share(with_settings):
    lines = re.search(r"```toml(.*?)```", page("board.md"), re.S)[1]
    creep, swing, *_ = (int(row[2]) for row in rows("building.md", "Asked of it"))
    device = with_settings(lines + "BRIGHTNESS = 1").do("wait 1; hold button; wait 0.1")
    swinging = size.PIXELS + sum(device.pico.ring) / 255 * 20
    creeping = size.PIXELS + sum(device.do("release button; wait 0.5").pico.ring) / 255 * 20
    assert [on for _, on in device.events("booster")] == [True]
    assert size.PIXELS < swinging <= swing < creeping <= creep


def test_the_first_stage_works_with_no_dial_or_screen():
    device = Device(screen=False)
    device.press()
    lit = []
    for _ in range(3):
        lit.append(sum(map(any, device.ring_colours())))
        device.seconds(3)
    assert size.PIXELS == lit[0] > lit[1] > lit[2]


def test_the_shipped_settings_suit_the_printed_pen():
    shipped = tomllib.loads((ROOT / "settings.toml").read_text("utf-8"))
    keys = ("SERVO_IN", "SERVO_LAST", "SERVO_OUT", "PIXELS")
    assert {key: shipped[key] for key in keys} == {key: getattr(size, key) for key in keys}
    tips = [size.tip_at(shipped[key]) for key in keys[:3]]
    assert tips == pytest.approx([size.TIP_IN, size.TIP_LAST, size.TIP_OUT], abs=0.1)


def test_the_dimensions_need_no_cad_library(monkeypatch):
    for library in ("build123d", "numpy", "trimesh"):
        monkeypatch.setitem(sys.modules, library, None)
    assert runpy.run_path(size.__file__)["BASE"] == size.BASE


def test_the_picture_has_the_enclosures_dimensions():
    alike = "BASE_CORNER SCREEN_AT RING_AT DIFFUSER DIAL_AT KNOB KNOB_FLUTES PIEZO_AT WELL_AT"
    alike += " GRIP NOSE NOSE_LENGTH HOOD"
    screen, (_, half_width, low, high, _) = size.SCREENS[size.SCREEN], size.HEAD_OUTLINES[-1]
    cap_top = size.TACT_Z + size.TACT_HEIGHT + size.CAP_HEIGHT
    true = {name: getattr(size, name) for name in alike.split()} | {
        "BASE": size.BASE[:2],
        "BEVEL": size.BASE_BEVEL[0],
        "SCREEN": catalogue.OLEDS[size.SCREEN].picture,
        "WINDOW": screen.window,
        "REFILL_TIP": catalogue.REFILL_TIP,
        "RING": (size.RING_INSIDE, size.RING_OUTSIDE),
        "BUTTON": (catalogue.BUTTON_CAP, size.BUTTON_FLANGE),
        "CLICKS": catalogue.ENCODER_CLICKS,
        "TIP_TRAVEL": (size.TIP_IN, size.TIP_OUT),
        "HEAD_ENDS": (size.SHAFT_Z + low, size.SHAFT_Z + high),
        "HEAD_WIDTH": 2 * half_width,
        "PEN_LENGTH": size.SHAFT_Z + cap_top,
    }
    for name, value in true.items():
        assert getattr(picture, name) == pytest.approx(value, abs=0.15), name


def test_the_screen_is_drawn_at_the_scale_of_the_base(device, monkeypatch):
    def width(image, colour):
        different = ImageChops.difference(image, Image.new("RGB", image.size, colour))
        left, _, right, _ = different.convert("L").point([255] + [0] * 255).getbbox()
        return right - left

    monkeypatch.setattr(picture, "screen_image", lambda _: Image.new("1", (128, 64), 1))
    image = picture.draw(device)
    true = catalogue.OLEDS[size.SCREEN].picture[0] / size.BASE[0]
    assert width(image, picture.PIXEL) / width(image, picture.EDGE) == pytest.approx(true, rel=0.01)
