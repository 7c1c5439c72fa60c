# SPDX-License-Identifier: GPL-3.0-or-later
"""Whatever a command is given, it returns or raises an error that the script can catch.

The commands are read from the modules, and what each takes from its complaints, so a new one is
covered as it is. LIFE_SEED=N tries other combinations.
"""

import functools
import os
import random
import re
from pathlib import Path

from harness import lua, main, python, write

MAX_ARGUMENTS = 8
COMBINATIONS = 8
CHAINS = 60
SEED = int(os.environ.get('LIFE_SEED', 1))
# A large count rightly keeps the first two busy, and test_command.py stops them. The flag of the
# third, which is an integer in Python, makes it much slower. A search may use all its time.
SMALL_NUMBERS = {'g.advance': ['1', '0', '-1', '2'], 'g.sleep': ['1', '0', '-1'],
                 'life.collide': ['0'],
                 'life.predecessor': ['1', '-2', '2147483648'],
                 'life.stabilise': ['1', '-2', '2147483648']}
# These take long too, unless the pattern is a simple one.
RUNNING = ('g.run', 'g.evolve', 'g.step', 'life.identify', 'life.apgcode', 'life.census',
           'life.collide', 'life.predecessor', 'life.stabilise')

EDGE, REACH, MOST = 10 ** 9, 2 ** 60, 2 ** 63 - 1
WHOLE = [-EDGE, -EDGE, 2 * EDGE, 2 * EDGE]
GLIDER = [1, 0, 2, 1, 0, 2, 1, 2, 2, 2]
# The first of each kind is a harmless one. Texts become file names, so none leaves the folder.
VALUES = {
    'integer': [1, 0, -1, 2, 256, EDGE, -EDGE - 1, 2 ** 31, -2 ** 31, 2 ** 32 + 1, REACH - 1, REACH,
                -REACH, -REACH - 1, MOST, -MOST - 1],
    'flag': [False, True],
    'byte': [b',', b'\0', b'\xff'],
    'text': [b'or', b'', b' ', b'.', b'\xff\xfe\xc3', b'a\0b', b'%s%n%999d', b'\n', b'x' * 70000,
             b'9' * 70000, b'-' + b'9' * 30, b'-', b'rle', b'mc.gz', b'xor', b'and', b'copy',
             b'rules', b'drawingstate', b'border', b'JvN', b'C1', b'D8_4', b'key', b'key ',
             b'key  ', b'key \xff none', b'key ] none', b'key up', b'file ', b'file \xff.rle',
             b'huge.mc', b'broken.rle', b'broken.lua', b'\xff.lua', b'missing.py',
             b'4000000000o!', b'9' * 30 + b'$o', b'1152921504606846975b3o', b'yX', b'x = 1, y',
             b'#', b'x = 2000000000, y = 2000000000\no!', b'B3/S23:T2000000000,2000000000',
             b'B3/S23:T1,1', b'B0/S:K0*,', b'R500,C255,M1,S1..9,B9..1,NM', b'xs4_33', b'xq4_\xff',
             b'xs1_' + b'yz' * 30000 + b'1'],
    'array': [GLIDER, [], [0], [1, 2], [0, 0, 1, 1], [0, 0, 1, 1, 1], [0, 0, -1], [0, 0, 256],
              [0, 0, MOST], [0, 0, 0, 0], [0, 0, -1, -1], [-1, 300, -1, MOST], [MOST] * 6,
              [-MOST - 1] * 4, [MOST] * 4, [0, 0, MOST, MOST], [EDGE, EDGE, 1, 1],
              [-EDGE, -EDGE, 2 * EDGE + 1, 2 * EDGE + 1], [-EDGE, 0, 2 * EDGE, 1],
              [-REACH, -REACH, REACH - 1, REACH - 1], [REACH - 1, 0, REACH - 1, 1, REACH - 1, 2]],
}
SCENES = ['start_afresh(); ' + scene for scene in [
    'g.setrule("B3/S23"); g.putcells(g.parse("bo$2bo$3o!")); g.select(g.getrect()); g.copy()',
    'g.setrule("23/3/5:T9,8"); g.putcells(g.parse("2A$2A.D!")); g.select(g.getrect()); g.cut(); '
    'g.paste(1, 1, "or"); g.setbase(2000000000); g.setstep(3)',
    'g.open("huge.mc"); g.select(whole); g.setclipstr(huge); g.setstep(2000000000)',
]]
# A scene, a command and its arguments
REFUSALS = [
    (0, 'g.setcell', 0, 0), (0, 'g.putcells'), (0, 'g.new'), (0, 'life.collide', GLIDER),
    (0, 'g.setcell', MOST, 0, 1), (0, 'g.setcell', 0, 0, -1), (0, 'g.getcell', 0, REACH),
    (0, 'g.putcells', GLIDER, 0, 0, MOST), (0, 'g.transform', GLIDER, MOST, 0),
    (0, 'g.putcells', [0, 0, 256]), (0, 'g.evolve', GLIDER, -1),
    (0, 'g.select', [0, 0, 1]), (0, 'g.select', [0, 0, MOST, 1]),
    (0, 'g.parse', b'4000000000o!'), (0, 'g.setrule', b'\xff'),
    (0, 'g.setgen', b'9' * 70000), (0, 'g.setlayer', 2 ** 32), (0, 'g.open', b'.'),
    (0, 'g.save', b'.', b'rle'), (0, 'life.decode', b'xq4_\xff'),
    (1, 'g.getcell', 5, 0), (1, 'g.paste', 0, 4, b'or'), (1, 'g.getcells', WHOLE),
    (2, 'g.getrect'), (2, 'g.getcells', WHOLE), (2, 'g.hash', WHOLE), (2, 'g.copy'),
    (2, 'g.randfill', 50), (2, 'g.getclip'), (2, 'g.load', b'huge.mc'), (2, 'g.step'),
    (0, 'g.open', b''), (0, 'g.store', GLIDER, b''),
]
# Blocks, 8 cells apart, in a square of side 2^70
HUGE = '[M2]\n#R B3/S23\n**$**$\n' + ''.join(f'{level} {" ".join([str(level - 3)] * 4)}\n'
                                             for level in range(4, 71))


class Lua:
    run = staticmethod(lua)
    names = '''
        for module, commands in pairs{g = g, life = require "life"} do
          for name in pairs(commands) do print(module .. "." .. name) end
        end'''
    driver = f'''
        _G.g, life, whole = g, require "life", {{{str(WHOLE)[1:-1]}}}
        huge = io.open("huge.mc"):read("a")
        function start_afresh()
          while g.numlayers() > 1 do g.dellayer() end
          g.new("")
        end
        local outcomes = io.open("outcomes.txt", "w")
        outcomes:setvbuf("line")
        for line in io.lines("calls.txt") do
          local ok, message = pcall(assert(load(line)))
          g.continue("")
          outcomes:write(ok and "ok" or "error " .. message:gsub("[^ -~]", "?"), "\\n")
        end'''
    complaints = {'integer': 'number expected', 'flag': 'boolean expected',
                  'text': 'string expected', 'array': 'table expected'}
    wrong = {'integer': ['nil', '0.5', '0/0', '1/0', '2^63', '"x"', 'true', '{}'],
             'flag': ['nil', '1', '"true"'], 'text': ['nil', 'true', '{}'],
             'array': ['nil', '1', '"1,2"', 'io.stdout']}

    @staticmethod
    def spell(value):
        if isinstance(value, bytes):
            escaped = re.sub(rb'[^\w ]', lambda byte: b'\\%03d' % byte[0][0], value)
            return f'"{escaped.decode()}"'
        if isinstance(value, list):
            return '{' + ','.join(map(Lua.spell, value)) + '}'
        return 'math.mininteger' if value == -MOST - 1 else str(value).lower()


class Python:
    run = staticmethod(python)
    names = '''
        import life
        for prefix, module in ("g", g), ("life", life):
            for name, value in vars(module).items():
                if callable(value) and not name.startswith("_"):
                    print(f"{prefix}.{name}")'''
    driver = f'''
        import life
        whole, huge = {WHOLE}, open("huge.mc").read()
        def start_afresh():
            while g.numlayers() > 1:
                g.dellayer()
            g.new("")
        outcomes = open("outcomes.txt", "w", buffering=1)
        for line in open("calls.txt"):
            try:
                exec(line)
                print("ok", file=outcomes)
            except (RuntimeError, TypeError, ValueError, OverflowError, KeyboardInterrupt) as error:
                print("error", ascii(error), file=outcomes)'''
    complaints = {'integer': 'as an integer', 'text': 'must be a str', 'array': 'must be a list',
                  'byte': 'must be one byte'}
    wrong = {'integer': ['None', '1.0', '2 ** 63', '-2 ** 99', '"1"', '[]'],
             'byte': ['None', '","', 'b""', 'b",,"', '44'],
             'text': ['None', '1', 'b"or"', r'"a\0b"', r'"\ud800"'],
             'array': ['None', '(0, 0, 1, 1)', '"12"', '[0.5, 0]', '[None, 0]', '[2 ** 64, 0]']}

    @staticmethod
    def spell(value):
        return ascii(value.decode(errors='surrogateescape') if isinstance(value, bytes) else value)


def make_calls(language, calls):
    """Returns "ok" or the error for each. The script itself must end well."""
    write('huge.mc', HUGE)
    write('broken.rle', 'x = 3, y = 3, rule = Nothing\n3o!')
    write('broken.lua', 'error(setmetatable({}, {__tostring = error}))')
    write('calls.txt', '\n'.join(calls) + '\n')
    try:
        with open('output.txt', 'w') as output:
            language.run(language.driver, '--memory', '64', stdout=output, errors='replace')
    finally:
        outcomes = Path('outcomes.txt').read_text().splitlines()
        if len(outcomes) < len(calls):
            print('# It ended at', calls[len(outcomes)][:300])
    assert len(outcomes) == len(calls)
    return outcomes


@functools.cache
def spell_values(language, kind):
    return [repr(value) if kind == 'byte' else language.spell(value) for value in VALUES[kind]]


def spell_call(name, arguments):
    return f'{name}({", ".join(arguments)})'


@functools.cache
def find_signatures(language):
    """The kinds of each command's arguments. A function is of no kind, and so draws a complaint."""
    signatures = {name: [] for name in sorted(language.run(language.names)[0].split())}
    assert {'g.putcells', 'life.census'} <= signatures.keys()
    for length in range(MAX_ARGUMENTS):
        names = [name for name, kinds in signatures.items() if len(kinds) == length]
        outcomes = make_calls(language, [
            'start_afresh(); ' + spell_call(name, fill(language, signatures[name]) + ['print'])
            for name in names])
        for name, outcome in zip(names, outcomes):
            signatures[name] += [kind for kind, words in language.complaints.items()
                                 if words in outcome]
    assert signatures['g.putcells'] == ['array'] + ['integer'] * 6 + ['text']
    return signatures


def fill(language, kinds):
    return [spell_values(language, kind)[0] for kind in kinds]


def vary(language, name, kinds, choices):
    """Calls with each of choices[kind] in each place, and harmless values in the others."""
    usual = [list_choices(language, name)[kind][0] for kind in kinds]
    return [spell_call(name, usual[:i] + [value] + usual[i + 1:])
            for i, kind in enumerate(kinds) for value in choices[kind]]


def assert_refused(language, calls):
    outcomes = make_calls(language, calls)
    accepted = [call for call, outcome in zip(calls, outcomes) if outcome == 'ok']
    assert not accepted, accepted


def check_wrong_types(language):
    calls = [call for name, kinds in find_signatures(language).items()
             for call in vary(language, name, kinds, language.wrong)]
    assert_refused(language, calls)


def list_choices(language, name):
    choices = {kind: spell_values(language, kind) for kind in VALUES}
    return {**choices, 'integer': SMALL_NUMBERS.get(name, choices['integer'])}


def check_extreme_values(language):
    chance = random.Random(SEED)
    calls = []
    for name, kinds in find_signatures(language).items():
        choices = list_choices(language, name)
        own = vary(language, name, kinds, choices)
        own += [spell_call(name, fill(language, kinds[:count])) for count in range(len(kinds) + 1)]
        own += [spell_call(name, [chance.choice(choices[kind]) for kind in kinds])
                for _ in range(COMBINATIONS * (len(kinds) > 1) * len(kinds))]
        calls += dict.fromkeys(own)
    for scene in SCENES:
        # The pattern must still be fit to look at.
        outcomes = make_calls(language, [f'{scene}; {call}; g.getpop(); g.fit()' for call in calls])
        assert len(calls) / 5 < outcomes.count('ok') < len(calls) * 4 / 5


def check_chains(language):
    """Each call meets whatever those before it have left."""
    chance = random.Random(SEED)
    commands = [item for item in find_signatures(language).items() if item[0] not in RUNNING]
    calls = []
    for _ in range(CHAINS):
        calls.append(chance.choice(SCENES))
        for name, kinds in chance.choices(chance.sample(commands, 25), k=60):
            choices = list_choices(language, name)
            calls.append(spell_call(name, [
                chance.choice(choices[kind][:chance.choice([1, None])]) for kind in kinds]))
        calls.append('g.run(2); g.reset(); g.getpop(); g.fit()')
    assert make_calls(language, calls).count('ok') > len(calls) / 3


def check_refusals(language):
    calls = [f'{SCENES[scene]}; ' + spell_call(name, map(language.spell, values))
             for scene, name, *values in REFUSALS]
    assert set(make_calls(language, SCENES)) == {'ok'}
    assert_refused(language, calls)


def test_lua_finalizers_may_use_commands():
    assert lua('''
        g.select{0, 0, 30, 30} g.randfill(100)
        local function litter()
          setmetatable({}, {__gc = function() g.transform(g.parse("20000o!"), 7, 7) end})
        end
        collectgarbage("generational")
        for i = 1, 300 do
          litter()
          local cells = g.getcells{0, 0, 30, 30}
          assert(#cells == 1800 and cells[1] == 0 and cells[1800] == 29)
        end
        print("whole")''')[0] == 'whole\n'


def test_python_values_that_act_while_they_are_read():
    assert python('''
        class Acts:
            def __init__(self, action):
                self.action = action
            def __index__(self):
                self.action()
                return 1
        for action in lambda: cells.clear(), lambda: g.parse("9999o!"), lambda: 1 / 0:
            cells = [Acts(action), 0, 1, 1]
            try:
                g.putcells(cells)
            except Exception as error:
                print(type(error).__name__, g.getpop())
        ''')[0] == 'IndexError 0\nRuntimeError 0\nZeroDivisionError 0\n'


main(globals() | {
    check.__name__.replace('check', f'test_{language.__name__.lower()}'):
        functools.partial(check, language)
    for check in (check_wrong_types, check_refusals, check_extreme_values, check_chains)
    for language in (Lua, Python)})
