# SPDX-License-Identifier: GPL-3.0-or-later
"""run, info and convert, and what all subcommands share."""

import os
import resource
import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import COMMAND, GLIDER, R_PENTOMINO, cli, main, refusal, report


def test_run_prints_lines():
    output, message = cli('run', '-', '-g', '4', text=GLIDER)
    assert output == ('generation: 4\npopulation: 5\nrule: B3/S23\n'
                      'bounding_box: x=1 y=1 width=3 height=3\n')
    assert message == ''


def test_info_prints_json():
    Path('é.txt').write_text('#CXRLE Pos=-7,2 Gen=1e30\n#N "Zoë"\n#O Me\n' + GLIDER, 'utf-8')
    assert report('info', 'é.txt') == {
        'generation': str(10**30), 'population': '5', 'rule': 'B3/S23', 'format': 'rle',
        'name': '"Zoë"', 'author': 'Me',
        'bounding_box': {'x': '-7', 'y': '2', 'width': '3', 'height': '3'}}


def test_results_are_the_same_in_german():
    if not os.path.exists('/usr/share/i18n/locales/de_DE'):
        raise unittest.SkipTest('the sources of the locales are not installed')
    subprocess.run(['localedef', '-i', 'de_DE', '-f', 'ISO-8859-1', './de_DE'], check=True)
    german = {'LOCPATH': os.getcwd(), 'LC_ALL': 'de_DE'}
    Path('a.rle').write_text('#CXRLE Pos=-12345,6789 Gen=1234567\n#N Zoë\n10o!', 'utf-8')
    assert report('run', 'a.rle', '-g', '1.000', env=german)['generation'] == '1235567'
    for call in ('info a.rle', 'run a.rle -g 1,000 --json', 'run a.rle -g 2.5e3 -o -'):
        assert cli(*call.split(), env=german) == cli(*call.split()), call
    assert 'heat: 22.4\n' in cli('identify', '-', text='xp15_4r4z4r4', env=german)[0]
    assert report('identify', '-', text='xp15_4r4z4r4', env=german)['heat'] == 22.4
    refusal('info', '-', text='#CXRLE Gen=1.000\no!', env=german)


def test_one_of_several_patterns():
    text = '#N Row\nx = 3, y = 1\n3o!\n#N Square\nx = 2, y = 2\n2o$2o!\n'
    assert 'holds 2 patterns' in cli('run', '-', text=text)[1]
    assert len(report('info', '-', text=text)['entries']) == 2
    for entry in 'Square', '2':
        assert report('run', '-', '--entry', entry, text=text)['population'] == '4'
    refusal('run', '-', '--entry', '3', text=text)


def test_a_rule_from_a_folder_travels_with_the_result():
    Path('rules').mkdir()
    Path('rules/Spread.rule').write_text(
        '@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n')
    refusal('run', '-', '-r', 'Spread', text='o!', status=2)
    cli('run', '-', '-r', 'Spread', '--rules', 'rules', '-o', 'a.rle', text='o!')
    assert report('run', 'a.rle', '-g', '9')['population'] == '5'


def test_a_worksheet():
    assert report('render', '-', '-o', 'a.pdf', '--worksheet', text='3o!')['frames'] == 5
    assert Path('a.pdf').read_bytes().startswith(b'%PDF')
    refusal('render', '-', '-o', 'a.png', '--worksheet', text='3o!', status=2)


def test_analysis_under_other_families():
    bug = ('x = 10, y = 9, rule = R5,C0,M1,S34..58,B34..45,NM\n'
           '3b4o$2b7o$b2ob6o$2o3b5o$2o4b4o$2o3b5o$b2ob6o$2b7o$3b4o!')
    assert report('identify', '-', text=bug)['speed'] == '4c/5 orthogonal'
    refusal('census', '-', text=bug)
    clock = 'x = 4, y = 3, rule = WireWorld\n.CB$C2.A$.2C!'
    assert report('identify', '-', text=clock)['period'] == 6
    assert report('identify', '-', text='x = 3, y = 3, rule = LifeSuper\n.M$2.M$3M!')['dx'] == 1


def test_r_pentomino_on_each_engine():
    for engine in 'auto', 'sparse', 'hashlife':
        result = report('run', '--engine', engine, '-', '--to=1,103', '--isa', 'portable',
                        '--threads', '1', '--memory', '64', text=R_PENTOMINO)
        assert (result['generation'], result['population']) == ('1103', '116')


def test_generations_are_relative_and_to_is_absolute():
    aged = '#CXRLE Gen=1000\n' + GLIDER
    assert report('run', '-', '-g', '2^10', text=aged)['generation'] == '2024'
    assert report('run', '-', '--to', '2^10', text=aged)['generation'] == '1024'
    assert report('run', '-', text=aged)['generation'] == '1000'
    assert 'backwards' in refusal('run', '-', '--to', '999', text=aged)


def test_rule_keeps_the_grid_unless_it_names_one():
    torus = 'x = 3, y = 3, rule = B3/S23:T9,8\n' + GLIDER
    assert report('run', '-', '-r', 'HighLife', text=torus)['rule'] == 'B36/S23:T9,8'
    assert report('run', '-', '-r', '23/36:P5', text=torus)['rule'] == 'B36/S23:P5,5'
    assert report('run', '-', '-r', 'Life:', text=torus)['rule'] == 'B3/S23'


def test_new_grid_centres_the_pattern():
    assert report('run', '-', '-r', 'Life:T3,3', text=GLIDER)['population'] == '5'
    placed = report('run', '-', '-r', 'Life:T20', text='#CXRLE Pos=2,3\n' + GLIDER)
    assert placed['bounding_box']['x'] == '2'
    assert '2 cells outside the grid' in cli('run', '-', '-r', 'Life:T3,3', text='5o!')[1]


def test_output_to_standard_output_is_only_rle():
    assert cli('run', '-', '-o', '-', text=R_PENTOMINO) == (R_PENTOMINO, '')
    assert cli('convert', '-', '-', text=R_PENTOMINO) == (R_PENTOMINO, '')


def test_convert_through_every_format():
    source = '-'
    for name, kind in (('-a.mc.gz', 'macrocell'), ('b.lif', 'life-1.06'), ('c.cells', 'plaintext')):
        assert cli('convert', '--', source, name, text=R_PENTOMINO) == ('', '')
        assert report('info', './' + name)['format'] == kind
        source = name
    assert cli('convert', source, '-')[0] == R_PENTOMINO


def test_losses_are_named():
    _, message = cli('run', '-', '-r', 'HighLife', '-g', '4', '-o', 'a.cells', text=GLIDER)
    assert message == 'a.cells: Plaintext cannot hold: rule, position, generation\n'


def test_bad_input_names_file_and_line():
    os.mkdir('in')
    Path('in/bad.rle').write_text('#C\nx = 1, y = 1\no%!')
    assert refusal('convert', 'in/bad.rle', 'out.rle').startswith('in/bad.rle:3: ')
    assert refusal('info', 'none.rle') == 'none.rle: No such file or directory\n'
    assert refusal('info', 'in') == 'in: Is a directory\n'
    assert os.listdir() == ['in']


def test_bad_output_is_refused_before_the_input_is_read():
    assert refusal('run', 'none.rle', '-o', 'no/a.rle') == 'no/a.rle: No such file or directory\n'


def test_parent_of_a_link_is_the_real_one():
    os.makedirs('real/deep')
    os.symlink('real/deep', 'link')
    Path('a.rle').write_text('o!')
    cli('convert', '-', 'link/../a.rle', text=GLIDER)
    assert Path('a.rle').read_text() == 'o!' and Path('real/a.rle').exists()
    assert report('info', 'link/../a.rle')['population'] == '5'


def test_wrong_calls():
    for words, call in (('Commands:', ''), ('no command', 'fly'), ('FILE is missing', 'run'),
                        ('OUT is missing', 'convert -'), ('too many', 'convert a b c'),
                        ('--fast', 'run - --fast'), ('-g: ', 'run - -g soon'),
                        ('-g: ', 'run - -g -5'), ('not both', 'run - -g 1 --to 2'),
                        ('8 neighbours', 'run - -r B9/S'), ('--engine: ', 'run - --engine steam'),
                        ('--isa: ', 'run - --isa z80'), ('--memory: ', 'run - --memory 0'),
                        ('must end in', 'run - -o a.doc')):
        assert words in refusal(*call.split(), status=2), call


def test_help():
    assert 'convert' in cli('--help')[0]
    assert '--engine' in cli('run', '--help')[0]
    assert cli('--version')[0].startswith('game-of-life-cli ')


def test_full_disk_keeps_the_old_file():
    for name in 'old.cells', 'old.cells.gz':
        Path(name).write_text(GLIDER)
        message = refusal('convert', '-', name, text='2000o2000$o!',
                          limits={resource.RLIMIT_FSIZE: 1000})
        assert message.startswith(name + ': ') and 'too large' in message
        assert Path(name).read_text() == GLIDER and os.listdir() == [name]
        os.remove(name)
    with open('/dev/full', 'w') as full:
        assert 'No space' in refusal('info', '-', text=GLIDER, stdout=full)
        assert 'standard output: No space' in refusal('convert', '-', '-', text=GLIDER, stdout=full)


def test_interrupted_save_leaves_nothing():
    Path('in.rle').write_text('30000o30000$o!')
    with subprocess.Popen(COMMAND + ['convert', 'in.rle', 'out.cells.gz'],
                          stderr=subprocess.DEVNULL) as process:
        while len(os.listdir()) < 2 and process.poll() is None:
            time.sleep(0.002)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 1 and os.listdir() == ['in.rle']


def test_a_save_to_a_pipe_can_be_interrupted():
    Path('in.rle').write_text('3000o3000$o!')
    os.mkfifo('out.cells')
    with subprocess.Popen(COMMAND + ['convert', 'in.rle', 'out.cells']) as process:
        try:
            with open('out.cells', 'rb', buffering=0) as pipe:
                assert pipe.read(1) == b'!'
                process.send_signal(signal.SIGTERM)
                assert process.wait(20) == -signal.SIGTERM
        finally:
            process.kill()


def test_joined_files_keep_their_own_tables():
    cell = 'x = 1, y = 1, rule = Fade\no!\n'
    keeps = '@RULE Fade\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n'
    tables = [keeps, keeps + '100000\n', keeps]
    for parts in ([cell + table for table in tables], [table + cell for table in tables]):
        Path('joined.rle').write_text(''.join(parts))
        assert [report('run', 'joined.rle', '--entry', entry, '-g', '1')['population']
                for entry in '123'] == ['1', '0', '1']


def test_rival_tables():
    keeps = '@RULE Fade\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n'
    Path('cell.rle').write_text('x = 1, y = 1, rule = Fade\no!\n' + keeps)

    def run(table, *options):
        Path('Fade.rule').write_text(table)
        output, warnings = cli('run', 'cell.rle', '-g', '1', *options)
        return 'population: 1' in output, warnings

    assert run(keeps + '# The same\n') == (True, '')
    assert run(keeps + '100000\n') == (True, 'cell.rle: The pattern’s own table for “Fade” is '
                                       'used, not the different one in ./Fade.rule\n')
    lives, warnings = run(keeps + '100000\n', '-r', 'Fade')
    assert not lives and 'in ./Fade.rule is used' in warnings
    lives, warnings = run(keeps + '100007\n')
    assert lives and 'not the faulty file ./Fade.rule:6: ' in warnings


main(globals())
