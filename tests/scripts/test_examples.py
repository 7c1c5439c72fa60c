# SPDX-License-Identifier: GPL-3.0-or-later
"""The example scripts. Their results are checked with a plain Life of this file's own."""

import collections
import csv
import itertools
import random
import re
from pathlib import Path

from harness import GLIDER, SCRIPTS, TESTS, lua, main, script, without_golly, write

AROUND = set(itertools.product((-1, 0, 1), repeat=2)) - {(0, 0)}
GLIDER_CELLS = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
LWSS_CELLS = {(1, 0), (4, 0), (0, 1), (0, 2), (4, 2), (0, 3), (1, 3), (2, 3), (3, 3)}
BLOCK_CELLS = {(0, 0), (1, 0), (0, 1), (1, 1)}


def advance(cells, generations):
    for _ in range(generations):
        counts = collections.Counter((x + dx, y + dy) for x, y in cells for dx, dy in AROUND)
        cells = {cell for cell, n in counts.items() if n == 3 or n == 2 and cell in cells}
    return cells


def place(cells, left, top, x_sign=1, y_sign=1):
    return {(left + x * x_sign, top + y * y_sign) for x, y in cells}


def to_corner(cells):
    return place(cells, -min(x for x, _ in cells), -min(y for _, y in cells))


def save(cells):
    return write('start.lif', '#Life 1.06\n' + ''.join(f'{x} {y}\n' for x, y in sorted(cells)))


def read_rle(text):
    position = re.search(r'Pos=(-?\d+),(-?\d+)', text)
    left, y = map(int, position.groups()) if position else (0, 0)
    cells, x = set(), left
    for count, letter in re.findall(r'(\d*)([bo$])', re.sub(r'(?m)^[#x].*|\n', '', text)):
        count = int(count or 1)
        cells |= {(x + i, y) for i in range(count) if letter == 'o'}
        x, y = (left, y + count) if letter == '$' else (x + count, y)
    return cells


def example(name, *arguments):
    """Returns the resulting RLE, and the status lines."""
    return script(SCRIPTS / 'examples' / name, *arguments, '-o', '-', env=without_golly())


def test_torus_keeps_the_selected_cells_in_their_places():
    start = save(place(GLIDER_CELLS, 101, -49) | BLOCK_CELLS | place(BLOCK_CELLS, 111, -50))
    for width, height in (10, 8), (7, 9):
        rle = example('torus-from-selection.lua', start, '--select', f'100,-50,{width},{height}')[0]
        assert f'rule = B3/S23:T{width},{height}\n' in rle
        assert read_rle(rle) == place(GLIDER_CELLS, 1 - width // 2, 1 - height // 2)


def test_torus_replaces_a_grid_and_keeps_states():
    start = write('a.rle', 'x = 3, y = 1, rule = /2/3:K20*,20\nA.B!')
    rle = example('torus-from-selection.lua', start, '--select', '-3,-3,6,6')[0]
    assert ':T6,6\nA.B!' in rle, rle


def test_torus_needs_a_selection():
    rle, status = example('torus-from-selection.lua', write('a.rle', GLIDER))
    assert 'Select' in status and ':T' not in rle


def test_population_csv():
    for cells in {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}, {(0, 0), (1, 1), (2, 2)}:
        example('population-csv.py', save(cells), '--answer', '40', '--answer', 'out.csv')
        assert list(csv.reader(Path('out.csv').read_text().splitlines())) == [
            ['generation', 'population'],
            *([str(n), str(len(advance(cells, n)))] for n in range(41))]


def test_population_csv_needs_a_number_and_a_file():
    assert 'whole number' in example('population-csv.py', '--answer', 'many')[1]
    assert 'No file' in example('population-csv.py')[1]


def test_rewound_ships_come_back():
    """They fly inwards, so they cannot meet when they are moved back."""
    chance = random.Random(24)
    still = place(BLOCK_CELLS, 0, 0) | {(8, 8), (9, 8), (10, 8), (8, 9), (9, 10), (9, 9)}
    for generations in 0, 1, 2, 3, 4, 57, 100:
        ships = place(advance(LWSS_CELLS, chance.randrange(4)), 60, 0)
        for x_sign, y_sign, lane in itertools.product((1, -1), (1, -1), (0, 12)):
            ships |= place(advance(GLIDER_CELLS, chance.randrange(4)), -x_sign * (30 + lane),
                           -y_sign * 30, x_sign, y_sign)
        rle, status = example('rewind-gliders.lua', save(ships | still), f'--answer={generations}')
        assert status == 'Spaceships rewound: 9\n', status
        assert still <= read_rle(rle)
        assert advance(read_rle(rle) - still, generations) == ships


def test_rewind_works_in_the_selection():
    # The selection also cuts through an object, and holds a part of it that looks like a glider.
    others = place(GLIDER_CELLS, 50, 0) | place(GLIDER_CELLS, 10, 0) | {(13, 2)}
    rle = example('rewind-gliders.lua', save(GLIDER_CELLS | others), '--select', '0,0,13,3',
                  '--answer', '8')[0]
    assert read_rle(rle) == place(GLIDER_CELLS, -2, -2) | others


def test_rewind_refuses_what_it_cannot_do():
    parting = place(GLIDER_CELLS, 3, 0) | place(GLIDER_CELLS, -3, 0, -1)
    blocked = GLIDER_CELLS | place(BLOCK_CELLS, -10, -9)
    for cells, arguments, words in [(parting, ['--answer', '40'], 'collided'),
                                    (blocked, ['--answer', '40'], 'on top of'),
                                    (parting, ['--answer', '-1'], 'not a number'),
                                    (parting, ['--answer', 'x'], 'not a number'),
                                    (parting, ['-r', 'B3/S23:T40,40'], 'endless')]:
        rle, status = example('rewind-gliders.lua', save(cells), *arguments)
        assert words in status, status
        assert read_rle(rle) == cells


def test_three_gliders_make_a_pulsar():
    found = read_rle(example('find-pulsar.py')[0])
    assert len(found) == 15

    # They can come from afar: 400 generations before, the same gliders were 100 cells further out.
    far = set()
    for phase, x_sign, y_sign in itertools.product(range(4), (1, -1), (1, -1)):
        shape = place(advance(GLIDER_CELLS, phase), 0, 0, x_sign, y_sign)
        for x, y in found:
            glider = place(shape, x - min(shape)[0], y - min(shape)[1])
            if glider <= found:
                far |= place(glider, -100 * x_sign, -100 * y_sign)
    assert len(far) == 15 and advance(far, 400) == found

    arms = {(a, b) for a in (0, 5, 7, 12) for b in (2, 3, 4, 8, 9, 10)}
    end = advance(found, 300)
    assert arms | {(y, x) for x, y in arms} in [to_corner(advance(end, n)) for n in range(3)]


def test_collide_gives_the_piece_in_its_place():
    block = place(BLOCK_CELLS, 40, -7)
    lines = lua('''
        local life = require "life"
        for _, outcome in ipairs(life.collide(g.getcells(g.getrect()), life.decode "xq4_153")) do
          print(table.concat(outcome.piece, " ") .. ";" .. outcome.rle:gsub("\\n", ";"))
        end''', save(block))[0].splitlines()
    assert len(lines) > 3
    for line in lines:
        numbers, *rle = line.split(';')
        numbers = list(map(int, numbers.split()))
        assert set(zip(numbers[::2], numbers[1::2])) == read_rle('\n'.join(rle)) - block


def test_a_past_and_a_stabilisation_keep_their_place():
    block = place(BLOCK_CELLS, 40, -7)
    lines = lua('''
        local life = require "life"
        print(table.concat(life.predecessor(g.getcells(g.getrect()), 2).cells, " "))
        print(table.concat(life.stabilise{40, -7, 41, -7, 40, -6}.cells, " "))
        print(life.stabilise({0, 0}, 1, 0).result)''', save(block))[0].splitlines()
    past, still = ([int(number) for number in line.split()] for line in lines[:2])
    assert advance(set(zip(past[::2], past[1::2])), 2) == block
    assert set(zip(still[::2], still[1::2])) == block
    assert lines[2] == 'impossible'


def test_the_manual_lists_every_example():
    sources = {path.name for path in (TESTS.parents[1] / 'scripts/examples').iterdir()
               if path.suffix in ('.lua', '.py')}
    manual = (TESTS.parents[1] / 'docs/scripts.md').read_text()
    assert set(re.findall(r'^\| `([\w-]+\.(?:lua|py))`', manual, re.MULTILINE)) == sources


main(globals())
