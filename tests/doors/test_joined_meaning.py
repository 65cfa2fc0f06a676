"""The joined and the published script mean what their modules mean, to esbuild and to Node."""

import subprocess
from pathlib import Path

import pytest

from doors.assets import sources
from doors.assets.joiner.minifier import minify
from doors.registry import DOORS

ESBUILD = Path(__file__).parents[2] / "node_modules/.bin/esbuild"
FROM_A = 'import { a } from "./a.js";\n'
SAMPLES = {
    "var and several declarators": {
        "a": "export const a = 1, b = 2;\nvar c = 3;\n"
        "export var e = c + 1;\nexport const { f, g: [h = 5] } = { f: 4, g: [] };",
        "main": 'import { a, b, e, f, h } from "./a.js";\n'
        "for (var i = 0; i < 2; i++) { var d = i; }\nlog(a, b, d, e, f, h, i);",
    },
    "locals named like another module's names": {
        "a": "export const a = 1;\nconst x = 2, name = 3;",
        "main": FROM_A
        + """
        log((x => x)(a), (({ x }) => ({ x }))({ x: 5 }), (([, ...x]) => x)([1, 2]), { x: 1 }.x);
        log((function x() { return typeof x; })(), new (class x { x = typeof x; name() {} })());
        function hoists() { x = 4; { var x; } return x; }
        function inLoop() { for (var x in { k: 1 }); return x; }
        for (let x = 0; x < 1; x++) log(x, hoists(), inLoop());
        for (const { y: x = 7 } of [{}]) log(x);
        try { throw 8; } catch (x) { log(x); }
        switch (a) { case 1: log(x()); default: function x() { return 9; } }
        { class x { static { var name = 6; log(name); } } log(typeof x); }
        x: for (;;) break x;
        ((a) => { a += 1; log(a); })(1);
        """,
    },
    "a live binding": {
        "a": "export let a = 1;\nexport function* bump() { a++; }\nexport const box = {};",
        "main": 'import { a, box, bump } from "./a.js";\n[...bump()];\n'
        "box.a = a; box[a]++; [box.b = a] = [];\nlog(a, box);",
    },
    "code inside strings": {
        "a": 'export const a = `\n// kept\n  /** kept */\nimport { b } from "./b.js";\n'
        'export const c = 1;\nconst { log } = 2;\n\n`;\nlog("x\\\n// kept\\\n");',
        "main": FROM_A + '/*\nimport { z } from "./z.js";\n*/\nlog(a, "import.meta import(a)");',
    },
    "no semicolons": {
        "a": "export const a = () => 'a' // the end",
        "b": "(() => log('b'))()\nif (console) log('c')\n/* the end */",
        "main": "[1].forEach(n => log(n))\nimport { a } from './a.js';\n[a()].map(n => log(n))\n"
        "import './b.js';\n`t`.length\nlet n = 1, m = 2\nn\n++m\nlog(n, m)",
    },
    "CRLF, a BOM and a hashbang": {
        "a": "\ufeffexport const a = `é🐐\r\n// two\r\n`;\r\n",
        "main": "#!/usr/bin/env node\r\nimport {\r\n a, // as is\r\n} from './a.js';log(a);\r\n",
    },
    "nested templates": {
        "main": 'log(`x ${[1, 2].map((n) => `a  b // c ${n}`).join(" , ")}  y`);\n'
        "log(`${`a  /* b */  c`}`);\nlog(String.raw`\\n  ${1}`);",
    },
    "regular expressions": {
        "main": 'if (console) /a  b/.test("a  b") && log(1);\nfunction* g() { yield /a  b/; }\n'
        'log(/[/]  \\/\\/ x/, 4 / 2 / 1, /`/, "a  b", /`/);\nlog([...g()], await /c  d/);',
    },
    "space that matters": {
        "main": "let n = 1;\nlog(n + +n, n - -n, n++ + n);\nlog(n < !--n);\nlog(1 .toString());\n"
        "class Duck { a = 1\n #b = 2\n static c\n d() {} }\nlog(new Duck());\n"
        "function f() { return /*\n*/ 1; }\nfunction g() { return // none\n 1; }\nlog(f(), g());",
    },
    "what a cleverer minifier changes": {
        "main": 'function quack() {}\nlog(quack.name, Math.trunc(2 ** 40 + 0.5), "\\0" + "1");\n'
        'try { early; let early; } catch { log("too early"); }',
    },
    "a module that has moved": {
        "a": 'export { a } from "./b.js";',
        "b": "export const a = 1;",
        "main": FROM_A + "log(a);",
    },
    "an await that holds up no one else": {
        "a": "log(1);\nexport const a = await Promise.resolve(2);\nlog(3);",
        "b": "const sizes = new Map([[1, Math.PI]]);\nexport const b = () => log(sizes);\n"
        "export class Later { run() { log(4); } }",
        "c": FROM_A + "log(a);",
        "main": FROM_A + 'import { b } from "./b.js";\nimport "./c.js";\nawait a;\nb();',
    },
}


def output_of(*command, script=None):
    result = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def esbuild_reading(*entry, script=None):
    """In pieces, for a short diff, and with none of the source's space or comments."""
    flags = ["--bundle", "--format=esm", "--tree-shaking=false", "--minify-whitespace"]
    bundle = output_of(ESBUILD, *entry, *flags, script=script)
    return bundle.removeprefix("#!/usr/bin/env node\n").rstrip(";\n").split(";")


def assert_esbuild_agrees(entry, folder):
    """`folder` gets a copy of the modules, since they may come from several static folders."""
    for name in sources.modules(entry):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(sources.path_of(name).read_bytes())
    expected, joined = esbuild_reading(folder / entry), sources.script(entry)
    assert esbuild_reading(script=joined) == expected
    assert esbuild_reading(script=minify(joined)) == expected


@pytest.mark.parametrize("folder", [*DOORS, "comments"])
def test_esbuild_reads_our_scripts_as_it_reads_their_modules(folder, tmp_path):
    assert_esbuild_agrees(f"{folder}/main.js", tmp_path)


@pytest.fixture(params=SAMPLES)
def sample(request, tmp_path, settings):
    folder = tmp_path / "static"
    folder.mkdir()
    settings.STATICFILES_DIRS = [folder]
    (folder / "package.json").write_text('{"type": "module"}')
    for name, text in SAMPLES[request.param].items():
        (folder / f"{name}.js").write_bytes(text.replace("log(", "console.log(").encode())
    return folder


def test_esbuild_reads_an_awkward_script_as_it_reads_its_modules(sample, tmp_path):
    assert_esbuild_agrees("main.js", tmp_path / "copy")


def test_an_awkward_script_prints_what_its_modules_print(sample):
    expected, joined = output_of("node", sample / "main.js"), sources.script("main.js")
    assert expected
    for script in (joined, minify(joined)):
        assert output_of("node", "--input-type=module", script=script) == expected


def test_the_published_script_has_no_comments_or_indentation():
    script = "// a\n/** b */\nfunction f(x) {\n  // c\n  return x + 1; /* d */\n}\nf( 1 );\n"
    assert minify(script) == "function f(x){return x+1;}\nf(1);"
