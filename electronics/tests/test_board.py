"""Checks the board that KiCad loads. Each check must pass, and must then find a planted fault."""

import math
import re
import zipfile
from itertools import pairwise
from pathlib import Path

import pcbnew
import pytest
from PIL import Image, ImageChops, ImageColor
from survey import at

from electronics import carrier, gerbers, pcb, symbols
from electronics.catalogue import KINDS, LIBRARIES, reference
from electronics.circuit import CARRIER

DOCS = Path(__file__).parents[2] / "docs"


def pad(board, name, number):
    return board.FindFootprintByReference(name).FindPadByNumber(str(number))


def move(item, x, y):
    item.Move(pcbnew.wxPointMM(x, -y))


def lay_track(board, start, end, net):
    track = pcbnew.PCB_TRACK(board)
    track.SetStart(pcb.to_kicad(start))
    track.SetEnd(pcb.to_kicad(end))
    track.SetNet(board.FindNet(net))
    board.Add(track)


# --- KiCad's design rules ---


def cut_a_track(board):
    track = next(track for track in board.GetTracks() if track.GetNetname() == "GP16")
    track.SetLayer(pcbnew.B_Cu if track.GetLayer() == pcbnew.F_Cu else pcbnew.F_Cu)


def print_on_a_pad(board):
    text = next(text for text in board.GetDrawings() if isinstance(text, pcbnew.PCB_TEXT))
    text.SetPosition(pad(board, "D1", 1).GetPosition())


PLANTED = {
    "unconnected_items": cut_a_track,
    "clearance": lambda b: lay_track(b, at(pad(b, "CELLS1", 1)), at(pad(b, "CELLS1", 2)), "CELLS"),
    "copper_edge_clearance": lambda b: lay_track(b, (24.9, 0), (24.9, 5), "GND"),
    "courtyards_overlap": lambda b: move(b.FindFootprintByReference("R5"), 0, -1.5),
    "silk_over_copper": print_on_a_pad,
}


def test_the_design_rules_pass(board, tmp_path):
    assert pcb.broken_rules(board, tmp_path / "report") == []
    assert "Found 0 unconnected pads" in (tmp_path / "report").read_text()


@pytest.mark.parametrize("rule", PLANTED)
def test_a_broken_rule_is_found(board, tmp_path, rule):
    PLANTED[rule](board)
    assert rule in pcb.broken_rules(board, tmp_path / "report")


# --- Nets ---


def nets_of(board):
    return {
        (footprint.GetReference(), int(pad.GetNumber())): pad.GetNetname()
        for footprint in board.GetFootprints()
        for pad in footprint.Pads()
        if pad.GetNumber()
    }


def test_the_nets_are_the_circuits(board):
    circuits = {
        (reference(part), number): net
        for part in CARRIER
        for number, net in enumerate(part.nets.values(), 1)
    }
    assert nets_of(board) == circuits
    anode, cathode = pad(board, "D1", 2), pad(board, "D1", 1)
    cathodes_net = cathode.GetNet()
    cathode.SetNet(anode.GetNet())
    anode.SetNet(cathodes_net)
    assert nets_of(board) != circuits


# --- Bolts ---


def copper_under_bolts(board):
    found, reach = set(), pcbnew.FromMM(4.2)
    pads = [pad for pad in board.GetPads() if pad.GetAttribute() != pcbnew.PAD_ATTRIB_NPTH]
    holes = [pad for pad in board.GetPads() if pad.GetAttribute() == pcbnew.PAD_ATTRIB_NPTH]
    assert sorted(map(at, holes)) == pytest.approx(sorted(carrier.HOLES)) and carrier.BARE <= 8.4
    for centre in (hole.GetPosition() for hole in holes):
        found |= {"track" for track in board.GetTracks() if track.HitTest(centre, reach)}
        found |= {"pad" for pad in pads if pad.HitTest(centre, reach)}
        found |= {
            "ground" for z in board.Zones() if z.HitTestFilledArea(z.GetLayer(), centre, reach)
        }
    return found


def test_no_copper_lies_under_a_bolts_head_or_washer(board):
    assert copper_under_bolts(board) == set()
    pad(board, "H1", "").SetLocalClearance(pcbnew.FromMM(2.4))
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    assert copper_under_bolts(board) == {"ground"}
    lay_track(board, (17, 30), (17, 39), "CELLS")
    move(board.FindFootprintByReference("SWITCH1"), 0, 3)
    assert copper_under_bolts(board) == {"ground", "track", "pad"}


# --- The shape that the base is checked against ---


def extent(shapes):
    box = shapes[0].GetBoundingBox()
    for shape in shapes:
        box.Merge(shape.GetBoundingBox())
    box.Inflate(-pcbnew.FromMM(0.06))  # half a line's width
    (left, back), (right, front) = map(pcb.from_kicad, (box.GetOrigin(), box.GetEnd()))
    return left, front, right, back


def body_of(footprint):
    drawn = footprint.GraphicalItems()
    return extent([s for s in drawn if s.GetLayer() == pcbnew.F_Fab and s.GetClass() == "MGRAPHIC"])


def out_of_place(board):
    """The parts that leave their boxes. The low ones need only be on the board."""
    bodies = (
        carrier.CONNECTORS | carrier.TALL | dict.fromkeys(("J1", "J2", "J3", "J4"), carrier.PICO)
    )
    whole = carrier.Body((0, 0), (carrier.WIDTH, carrier.LENGTH), carrier.LOW_PARTS_HEIGHT)
    found = []
    for part in CARRIER:
        left, front, right, back = body_of(board.FindFootprintByReference(reference(part)))
        body = bodies.get(part.name, whole)
        (x, y), (width, length) = body.at, body.size
        if (
            max(x - left, right - x) > width / 2 + 0.05
            or max(y - front, back - y) > length / 2 + 0.05
        ):
            found.append(part.name)
    return found


def test_the_board_has_the_shape_that_the_base_is_checked_against(board):
    edge = extent([line for line in board.GetDrawings() if line.GetLayer() == pcbnew.Edge_Cuts])
    x, y = carrier.WIDTH / 2, carrier.LENGTH / 2
    assert edge == pytest.approx((-x, -y, x, y), abs=0.02)
    assert pcbnew.ToMM(board.GetDesignSettings().GetBoardThickness()) == carrier.THICKNESS
    assert board.GetCopperLayerCount() == 2
    assert out_of_place(board) == []
    move(board.FindFootprintByReference("PEN1"), 0, 0.5)
    assert out_of_place(board) == ["Pen"]


# --- Footprints ---

# From pin to pin, and across a leg (its diagonal, if it is square), in mm, by the part's value.
LEGS = {
    "330 Ω": (10.16, 0.6),
    "4.7 kΩ": (10.16, 0.6),
    "1N5822": (15.24, 1.32),
    "74AHCT04": (2.54, 0.6),
    "1 µF": (2.54, 0.51),
    "220 µF": (2.5, 0.5),
    "1.6 A fuse": (5.1, 0.81),  # the thicker of the two legs that such fuses come with
    "Socket": (2.54, 0.76),
    "U1V11F5": (2.54, 0.9),
    "XH": (2.5, 0.9),
    "PH": (2.0, 0.7),
}


def takes(footprint, part):
    pitch, leg = next(sizes for value, sizes in LEGS.items() if part.value.startswith(value))
    pads = sorted(footprint.Pads(), key=lambda pad: int(pad.GetNumber()))
    row = pads[:7] if part.value == "74AHCT04" else pads
    steps = [max(abs(a - b) for a, b in zip(at(p), at(q), strict=True)) for p, q in pairwise(row)]
    units = range(1, 8) if part.value == "74AHCT04" else [1]
    pins = sorted(
        pin.number for unit in units for pin in symbols.pins(KINDS[part.value].symbol, unit)
    )
    return (
        [int(pad.GetNumber()) for pad in pads] == pins == list(range(1, len(part.nets) + 1))
        and all(abs(step - pitch) < 0.05 for step in steps)
        and all(pad.GetAttribute() == pcbnew.PAD_ATTRIB_PTH for pad in pads)
        and all(pcbnew.ToMM(pad.GetDrillSize().x) > leg + 0.04 for pad in pads)
    )


def test_each_footprint_takes_its_part(board):
    placed = {part.name: board.FindFootprintByReference(reference(part)) for part in CARRIER}
    assert [part.name for part in CARRIER if not takes(placed[part.name], part)] == []
    cells = next(part for part in CARRIER if part.name == "Cells")
    assert not takes(placed["Switch"], cells)


def holds_an_mf_r160(footprint):
    left, front, right, back = body_of(footprint)
    return right - left > 10.2 - 0.05 and back - front > 3.0 - 0.05


def test_the_fuses_footprint_has_room_for_its_body(board):
    assert holds_an_mf_r160(board.FindFootprintByReference("F1"))
    library = str(LIBRARIES / "footprints/Fuse.pretty")
    assert not holds_an_mf_r160(pcbnew.FootprintLoad(library, "Fuse_Bourns_MF-RHT200"))


def along_the_booster(board):
    """Each of its holes in turn: the nearest lettering, and the net."""
    texts = [text for text in board.GetDrawings() if isinstance(text, pcbnew.PCB_TEXT)]
    return [
        (min(texts, key=lambda text: math.dist(at(text), at(hole))).GetText(), hole.GetNetname())
        for hole in sorted(board.FindFootprintByReference("BOOSTER1").Pads(), key=at, reverse=True)
    ]


def test_the_boosters_holes_and_their_labels_are_in_the_modules_order(board):
    modules = [("SHDN", "GP22"), ("VIN", "VSYS"), ("GND", "GND"), ("VOUT", "5V")]
    assert along_the_booster(board) == modules
    move(pad(board, "BOOSTER1", 1), 0, -10.16)
    assert along_the_booster(board) != modules


def test_the_diodes_and_the_chips_pins_are_the_librarys():
    for name, unit in (("D1", 1), ("U1", 7)):
        part = next(part for part in CARRIER if part.name == name)
        library = {pin.number: pin.name for pin in symbols.pins(KINDS[part.value].symbol, unit)}
        assert len(library) == 2 and library.items() <= dict(enumerate(part.nets, 1)).items()


# --- What a board maker gets ---


def test_the_zip_has_every_layer_and_every_hole(built, board):
    with zipfile.ZipFile(built / "pen-timer-gerbers.zip") as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    kinds = sorted(name.rpartition(".")[2] for name in files)
    assert kinds == ["drl", "drl", "gbl", "gbs", "gm1", "gtl", "gto", "gts"]
    assert all(
        "G36*" in files[f"pen-timer-{face}"] for face in ("F_Cu.gtl", "B_Cu.gbl")
    )  # the pours
    drills = files["pen-timer-PTH.drl"] + files["pen-timer-NPTH.drl"]
    holes = [(float(x), -float(y)) for x, y in re.findall(r"^X(.+)Y(.+)", drills, re.M)]

    def undrilled(holes):
        places = [pcbnew.ToMM(pad.GetPosition()) for pad in board.GetPads()]
        return [place for place in places if min(math.dist(place, hole) for hole in holes) > 0.01]

    assert undrilled(holes) == [] and len(undrilled(holes[1:])) == 1


def pixels_unlike_the_guides(picture):
    """The shading of edges may vary a little: by less than half of what copper adds."""
    made, kept = (
        Image.open(path).convert("RGB") for path in (picture, DOCS / "pictures/board.png")
    )
    copper, bare = (ImageColor.getrgb(c)[1] for c in (gerbers.COPPER, gerbers.BOARD_COLOUR))
    greens = ImageChops.difference(made, kept).getchannel("G")
    return sum(greens.histogram()[(copper - bare) // 2 :])


def test_the_guides_picture_is_of_this_board(built):
    """If not, run `make pcb` and copy its picture."""
    assert pixels_unlike_the_guides(built / "pen-timer-front.png") < 20


def test_a_change_of_copper_alone_shows_in_the_picture(board, tmp_path):
    tracks = [track for track in board.GetTracks() if track.GetNetname() == "GP16"]
    max(tracks, key=lambda track: track.GetLength()).SetWidth(pcbnew.FromMM(0.2))
    gerbers.write(board, tmp_path / "plots")
    gerbers.render(tmp_path / "plots", "F", tmp_path / "front.png")
    assert 20 <= pixels_unlike_the_guides(tmp_path / "front.png") < 200
