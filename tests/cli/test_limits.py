# SPDX-License-Identifier: GPL-3.0-or-later
"""Each limit gives an answer or a clear refusal, in an address space of 400 MB."""

import functools
import gzip
import random
import resource
from pathlib import Path

import harness
from harness import GLIDER, R_PENTOMINO

LIMITS = {resource.RLIMIT_AS: 400 << 20, resource.RLIMIT_CPU: 20}
report = functools.partial(harness.report, limits=LIMITS)
refusal = functools.partial(harness.refusal, limits=LIMITS)


def macrocell(leaf, level, rule='B3/S23'):
    """A square of side 2^level, tiled with one leaf."""
    nodes = (f'{k} {k - 3} {k - 3} {k - 3} {k - 3}\n' for k in range(4, level + 1))
    return f'[M2]\n#R {rule}\n{leaf}\n' + ''.join(nodes)


def write_bomb(start, filling, megabytes):
    member = gzip.compress(filling * ((1 << 20) // len(filling)))
    Path('bomb.gz').write_bytes(gzip.compress(start) + member * megabytes)


def test_giant_runs():
    assert 'memory' in refusal('info', '-', text='999999999999999o!')
    assert 'memory' in refusal('info', '-', text='1000000o64$' * 100000)
    assert '2^60' in refusal('info', '-', text='9' * 100000 + 'o!')
    assert report('info', '-', text='o999999999999999999bo!')['population'] == '2'


def test_pictures_of_a_long_line():
    """The engine's pictures of earlier generations count too."""
    series = harness.cli('run', '-', '-g', '12', '--every', '1', '--csv', text='2500000o!',
                         limits=LIMITS)[0]
    assert series.split()[2].startswith('1,7499994,') and series.split()[-1].startswith('12,')


def test_census_of_one_row():
    """Life is Wolfram's rule 22 there, so 3 cells double for each 1 bit of the generation."""
    census = report('census', '-', '-g', '20000',
                    text='x = 3, y = 1, rule = B3/S23:T2000000000,1\n3o!')
    assert census['population'] == str(3 * 2**bin(20000).count('1'))


def test_census_refuses_a_range_before_running():
    growing = 'x = 2, y = 1, rule = R5,C0,M0,S1..60,B1..2,NM\n2o!'
    assert 'range of more than 1' in refusal('census', '-', text=growing)


def test_chosen_budget_is_capped():
    assert '300.0' in refusal('info', '-', '--memory', '100000', text='999999999999999o!')


def test_file_size():
    with open('large.rle', 'wb') as file:
        file.truncate((1 << 30) + 1)
    assert '1 GiB' in refusal('info', 'large.rle')
    assert 'no pattern found in the first 16 MiB' in refusal('info', '/dev/zero')


def test_gzip_of_blanks():
    # zlib is slowest at repeating a single byte.
    write_bomb(b'', bytes(random.Random(1).choices(b' \t\r\n', k=1024)), 2048)
    assert '1 GiB' in refusal('info', 'bomb.gz')


def test_endless_line():
    write_bomb(b'[M2]\n#C', b'-', 2048)
    assert 'memory' in refusal('info', 'bomb.gz')


def test_endless_comments():
    write_bomb(b'x = 1, y = 1\n', b'#C ' + b'-' * 1000 + b'\n', 2048)
    assert '16 MiB' in refusal('info', 'bomb.gz')


def test_endless_rules():
    write_bomb(b'#Life 1.05\n', b'#R B2-a/S12\n', 2048)
    assert 'over and over' in refusal('info', 'bomb.gz')


def test_deep_and_full_macrocell():
    full = macrocell('********$' * 8, 4000)
    assert report('info', '-', text=full)['population'] == str(4**4000)
    assert report('run', '-', '-g', '1', '-o', 'out.mc', text=full)['population'] == str(
        4 * (2**4000 - 2) + 4)
    assert '4,000' in refusal('info', '-', text=macrocell('*$', 4001))


def test_too_large_to_write():
    for level in 24, 4000:
        for name in 'out.rle', 'out.cells', 'out.lif':
            assert 'macrocell' in refusal('convert', '-', name, text=macrocell('**$**$', level))


def test_largest_grid():
    torus = 'x = 3, y = 3, rule = B3/S23:T2000000000,2000000000\nb2o$2o$bo!'
    assert report('run', '-', '-g', '1103', text=torus)['population'] == '116'
    assert '2,000,000,000' in refusal('info', '-', text=torus.replace('0\n', '1\n'))
    cropped = report('info', '-', text=macrocell('********$' * 8, 4000, 'Life:P2000000000'))
    assert cropped['population'] == str(4 * 10**18)


def test_generation_digits():
    assert report('run', '-', '-g', '1e999', text=GLIDER)['generation'] == str(10**999)
    assert '1,000 digits' in refusal('run', '-', '-g', '1e1000', text=GLIDER, status=2)
    assert '1,000 digits' in refusal('run', '-', '-g', '9^999999999', text=GLIDER, status=2)
    assert '1,000 digits' in refusal('run', '-', '-g', '9e999', text='#CXRLE Gen=9e999\n' + GLIDER)


def test_extreme_coordinates():
    edge = 2**60 - 3
    result = report('run', '-', '-g', '400', text=f'#CXRLE Pos={edge},{edge}\n{GLIDER}')
    assert result['bounding_box']['x'] == str(edge + 100)
    assert '2^60' in refusal('info', '-', text=f'#CXRLE Pos={2**63},0\n{GLIDER}')
    assert 'macrocell' in refusal('run', '-', '-g', '1e30', '-o', '-', text=R_PENTOMINO)


harness.main(globals())
