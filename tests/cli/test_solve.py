# SPDX-License-Identifier: GPL-3.0-or-later
"""The options and keys of predecessor and stabilise. tests/analysis checks their answers."""

from pathlib import Path

from harness import GLIDER, cli, main, refusal, report

GARDEN = ('bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$'
          '2bob3obo!')


def test_a_past_runs_into_the_pattern():
    found = report('predecessor', '-', '-g', '2', '-o', 'past.rle', text=GLIDER)
    assert (found['result'], found['margin']) == ('found', 5)
    assert report('info', '-', text=found['rle'])['population'] == found['population']
    cli('run', 'past.rle', '-g', '2', '-o', 'now.rle')
    now, glider = report('info', 'now.rle'), report('info', '-', text=GLIDER)
    assert now['bounding_box'] == glider['bounding_box']
    assert report('identify', 'now.rle')['apgcode'] == 'xq4_153'


def test_each_kind_of_no_writes_nothing():
    for result, text, option in [('garden-of-eden', GARDEN, '--margin=2'),
                                 ('impossible', 'o!', '--margin=0'),
                                 ('unknown', GARDEN, '--time=1e-6')]:
        answer = report('predecessor', '-', option, '-o', 'none.rle', text=text)
        assert answer['result'] == result and 'rle' not in answer
        assert not Path('none.rle').exists()


def test_stabilise_gives_the_period():
    for options, apgcode in [([], 'xs4_33'), (['--period=2'], 'xp2_7')]:
        found = report('stabilise', '-', '--margin=1', *options, text='2o!')
        assert report('identify', '-', text=found['rle'])['apgcode'] == apgcode


def test_the_rule_can_be_given():
    assert report('stabilise', '-', '-r', 'B3/S0', text='o!')['population'] == '1'
    assert 'two states' in refusal('stabilise', '-', '-r', '23/3/3', text='o!')


def test_wrong_calls_and_limits():
    for command, option in [('predecessor', '--generations=0'), ('stabilise', '--period=x'),
                            ('stabilise', '--margin=-1'), ('predecessor', '--time=0'),
                            ('predecessor', '--time=soon')]:
        assert option.split('=')[0] in refusal(command, '-', option, text=GLIDER, status=2)
    assert '64' in refusal('predecessor', '-', '-g', '1e30', text=GLIDER)
    assert 'too large' in refusal('predecessor', '-', '-g', '60', text=GLIDER)


main(globals())
