# SPDX-License-Identifier: GPL-3.0-or-later
"""The command line just within and just past each limit, in a small address space."""

import functools
import gzip
import itertools
import json
import resource
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'cli'))

import harness  # noqa: E402
from edges import EDGES, MIB, ROW, RULED_ROW, TABLE, WITH_SLOW, fill, pack  # noqa: E402

TIGHT = {resource.RLIMIT_AS: 1024 * MIB, resource.RLIMIT_STACK: 256 << 10}
ROOMY = {resource.RLIMIT_AS: 4096 * MIB}
cli = functools.partial(harness.cli, limits=TIGHT)
report = functools.partial(harness.report, limits=TIGHT)
refusal = functools.partial(harness.refusal, limits=TIGHT)


def check_no_crash(*arguments):
    """Too little memory may change the answer to a refusal, but to nothing worse."""
    done = subprocess.run(['prlimit', f'--as={512 * MIB}', *harness.COMMAND, *arguments],
                          capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode in (0, 1), (done.returncode, done.stderr)


def check_edge(edge):
    for over in 0, 1:
        path = edge.write(Path(), over)
        refused = over and not edge.only_warns
        output, message = cli('info', path, '--json', status=int(refused),
                              limits=ROOMY if edge.is_slow else TIGHT)
        assert (edge.words in message) == over, message
        if not refused:
            found = json.loads(output)
            assert found['population'] == '3'
            assert not any('error' in entry for entry in found.get('entries', []))
        if WITH_SLOW:
            check_no_crash('info', path)


def test_grid_after_the_option():
    row = ROW.decode()
    assert report('info', '-', '-r', 'Life:T1,1', text=row)['population'] == '1'
    assert report('info', '-', '-r', 'Life:P2000000000', text=row)['population'] == '3'
    assert '2,000,000,000' in refusal('info', '-', '-r', 'Life:P2000000001', text=row, status=2)


def test_running_to_the_last_generation():
    text = f'#CXRLE Gen={10**1000 - 2}\n{harness.GLIDER}'
    assert report('run', '-', '-g', '1', text=text)['generation'] == '9' * 1000
    assert '1,000 digits' in refusal('run', '-', '-g', '2', text=text)


def test_running_to_the_end_of_a_tube():
    text = f'#CXRLE Pos={2**60 - 103},0\nx = 5, y = 4, rule = Life:T0,100\no2bo$4bo$o3bo$b4o!'
    assert report('run', '-', '-g', '196', text=text)['population'] == '9'
    for generations in '200', '4000':
        assert '2^60' in refusal('run', '-', '-g', generations, text=text)


def test_comments_that_are_saved():
    """A long line is saved as several, whose ends count."""
    text = f'#C {"-" * (16 * MIB - 4000)}\n{ROW.decode()}'
    cli('convert', '-', 'notes.rle', text=text)
    assert report('info', 'notes.rle')['population'] == '3'
    assert '16 MiB' in refusal('convert', '-', 'notes.rle', text='#C ' + '-' * 3000 + '\n' + text)


def test_deep_trees_on_a_small_stack():
    cli('run', '-', '-g', '1e700', '-o', 'far.mc', text=harness.R_PENTOMINO)
    assert report('run', 'far.mc', '-g', '1e999')['population'] == '116'
    assert report('render', 'far.mc', '-o', 'far.png')['width'] > 0


def test_width_that_is_saved():
    for name, over in itertools.product(('wide.rle', 'wide.lif'), (0, 1)):
        text = f'#Life 1.06\n-1 0\n{2**60 - 2 + over} 0\n'
        if over:
            assert '2^60' in refusal('convert', '-', name, text=text)
        else:
            cli('convert', '-', name, text=text)
            assert report('info', name)['bounding_box']['width'] == str(2**60)


def test_picture_side():
    def render(length, **options):
        return cli('render', '-', '-o', 'row.png', '--cell-size', '1', '--json',
                   text=f'{length}o!', **options)

    margins = json.loads(render(16000)[0])['width'] - 16000
    assert json.loads(render(16384 - margins)[0])['width'] == 16384
    assert '16,384' in render(16385 - margins, status=1)[1]


def test_options_of_pictures():
    for option, within, past in (('--cell-size', 1, 0), ('--cell-size', 128, 129),
                                 ('--frames', 10000, 10001)):
        arguments = 'render', '-', '-o', 'block.gif', '--cell-size', '1', '--frames', '1', option
        assert report(*arguments, str(within), text='2o$2o!')['frames'] in (1, 10000)
        assert option in refusal(*arguments, str(past), text='2o$2o!', status=2)


def test_period_of_a_gif():
    """One cell goes round a ring."""
    Path('Slide.rule').write_text('@TABLE\nn_states:2\nneighborhood:oneDimensional\n'
                                  'symmetries:none\n0101\n1000\n')
    for period, frames in (10000, 10000), (10001, 100):
        assert report('render', '-', '-o', 'ring.gif', '--cell-size', '1', '--rules', '.',
                      text=f'x = 1, y = 1, rule = Slide:T{period},1\no!')['frames'] == frames


def test_cells_of_an_svg():
    arguments = 'render', '-', '-o', 'cells.svg', '--cell-size', '4'
    cli(*arguments, text='400o$' * 250 + '!')
    assert '100,000' in refusal(*arguments, text='400o$' * 250 + 'o!')


def test_different_rules_in_one_file():
    """Each has a table of its own, and those that do not fit are refused one by one."""
    counts = (''.join(digits) for n in range(5) for digits in itertools.combinations('1245678', n))
    text = ''.join(f'x = 3, y = 1, rule = B3{digits}/S23Super\n3A!\n' for digits in counts)
    entries = report('info', '-', '--memory', '8', text=text)['entries']
    assert 'error' not in entries[1] and 'memory budget' in entries[-1]['error']


def test_comments_of_a_zip_count():
    member = gzip.compress((b'#C ' + b'-' * 1000 + b'\n') * 1000 + ROW)
    Path('notes.zip').write_bytes(pack((f'{number}.rle.gz', member) for number in range(40)))
    entries = report('info', 'notes.zip', '--memory', '8')['entries']
    assert 'error' not in entries[1] and 'memory budget' in entries[-1]['error']


def slow_size_that_is_saved():
    """Plaintext takes a byte for each cell and line end, and two for its first line."""
    for over in 0, 1:
        text = f'o{2**29 - 4 + over}bo$o!'
        message = cli('convert', '-', 'large.cells', text=text, status=over)[1]
        assert '1 GiB' in message if over else Path('large.cells').stat().st_size == 1024 * MIB


def slow_largest_picture():
    Path('corners.rle').write_text('o16000$16000bo!')
    for output in ['large.png'], ['large.svg'], ['large.gif', '--frames', '1']:
        check_no_crash('render', 'corners.rle', '--cell-size', '1', '-o', *output)
    assert report('render', 'corners.rle', '-o', 'large.png', '--cell-size', '1',
                  '--memory', '3000', limits=ROOMY)['width'] > 16000


def slow_greedy_rule_files():
    """Each is within the limits, and takes far more memory than its size."""
    def variables():
        return (b'var v%d={%d,%d,%d}\n' % (n, n % 256, n >> 8 & 255, n >> 16) for n in range(10**6))

    def cases():
        yield b'var a={%s}\nvar b={a}\n' % b','.join(b'%d' % state for state in range(256))
        yield from (b'a,a,%d,b,b,%d\n' % (n, n) for n in range(31))

    Path('edge.rle').write_bytes(RULED_ROW)
    for lines in (fill(b'\n', 63 * MIB), fill(b'0,', 63 * MIB), fill(b'\xff', 63 * MIB),
                  fill(b'1,1,1,1,1,1\n', 20 * MIB), variables(), cases()):
        Path('Edge.rule').write_bytes(TABLE + b''.join(lines))
        check_no_crash('info', 'edge.rle')


harness.main({f'test_{edge.name}': functools.partial(check_edge, edge) for edge in EDGES}
             | {name.replace('slow_', 'test_') if WITH_SLOW else name: value
                for name, value in globals().items()})
