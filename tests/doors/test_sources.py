import pytest

from doors.assets import sources


@pytest.fixture
def join(tmp_path, settings):
    settings.STATICFILES_DIRS = [tmp_path]

    def write_and_join(**modules):
        for name, text in modules.items():
            (tmp_path / f"{name}.js").write_text(text)
        return sources.script("main.js")

    return write_and_join


def test_each_module_comes_once_after_its_imports(join):
    script = join(
        main='import { a } from "./a.js";\nimport {\n  b,\n} from "./b.js";\nb(a);\n',
        a='import { b } from "./b.js";\nexport const a = b;\n',
        b="export function b() {}\n",
    )
    code = [line for line in script.splitlines() if line and not line.startswith("//")]
    assert code == ["function b() {}", "const a = b;", "b(a);"]


@pytest.mark.parametrize(
    ("other", "fault"),
    [
        ('import { x } from "./main.js";\n', "cycle"),
        ('import { x as y } from "./z.js";\n', "renames"),
        ("const taken = 2;\n", "both declare taken"),
        ("export default 1;\n", "export default"),
        ('import * as all from "./z.js";\n', r"import \*"),
        ("const { taken } = window;\n", "const {"),
        ('const tag = "</script>";\n', "</script"),
    ],
)
def test_a_module_that_cannot_be_joined_is_named(join, other, fault):
    with pytest.raises(sources.SourceError, match=fault):
        join(main='import { x } from "./other.js";\nconst taken = 1;\n', other=other)


def test_the_download_keeps_comments_and_layout(join):
    main = "/** Says why. */\nexport function quack() {\n  return 1; // one\n}\n"
    assert join(main=main) == f"// ---- main.js ----\n\n{main.replace('export ', '')}"


@pytest.mark.parametrize(
    ("main", "fault"),
    [
        ("var hidden;", "other.js:2: this and main.js:2 both declare hidden"),
        ("const a = 1, hidden = 2;", "both declare hidden"),
        ("const [{ a: hidden = 1 }] = [];", "both declare hidden"),
        ("if (a) { try {} finally { var hidden; } }", "both declare hidden"),
        ("for (var hidden = 0; ; );", "both declare hidden"),
        ("for (var hidden of []);", "both declare hidden"),
        ("  async function* hidden() {}", "both declare hidden"),
        ("history.back();", "main.js:2: history would mean the one at other.js:2"),
        ("typeof hidden;", "main.js:2: hidden would mean"),
        ("`${{ hidden }}`;", "main.js:2: hidden would mean"),
        ("({ hidden } = {});", "main.js:2: hidden would mean"),
        ("{ let hidden; } hidden;", "main.js:2: hidden would mean"),
        ("function f(a = hidden) { var hidden; }", "main.js:2: hidden would mean"),
        ("function f() { () => { var hidden; }; hidden; }", "main.js:2: hidden would mean"),
        ("({ [hidden](hidden) {} });", "main.js:2: hidden would mean"),
        ("const focus = 1;", "other.js:3: focus would mean the one at main.js:2"),
        ('import { hidden } from "./other.js";', "main.js:2: other.js does not export hidden"),
        ("count = 1;", "main.js:2: assigns to count"),
        ("() => (count)++;", "main.js:2: assigns to count"),
        ("count ??= 1;", "main.js:2: assigns to count"),
        ("[{ a: count = 1 }] = [];", "main.js:2: assigns to count"),
        ("for (count of []);", "main.js:2: assigns to count"),
        ("import.meta.url;", "main.js:2: import.meta"),
        ('() => import("./other.js");', "main.js:2: import() would"),
        ('eval("hidden");', "main.js:2: eval"),
        ("using a = null;", "main.js:2: a top-level `using`"),
        ('import a from "./other.js";', "main.js:2: import only by name"),
        ('import {} from "./a.json" with { type: "json" };', "main.js:2: import only by name"),
        ('import { a } from "lodash";', "main.js:2: import from a path"),
        ('import { a } from "./gone.js";', "main.js:2: gone.js is not among"),
        ('import { a } from "../outside.js";', "main.js:2: ../outside.js is not among"),
        ("export { count };", "main.js:2: export only a declaration"),
        ("export default function f() {}", "main.js:2: export only a declaration"),
        ('export { hidden } from "./other.js";', "main.js:2: other.js does not export hidden"),
        ('export { count as n } from "./other.js";', "main.js:2: renames an import"),
        ('export * as all from "./other.js";', "main.js:2: import only by name"),
        ('export * from "./other.js";', "main.js:2: export only a declaration"),
        ('"</SCRIPT >";', "main.js:2: '</SCRIPT ' would break"),
        ("// <!--", "main.js:2: '<!--' would break"),
        ("const a = ;", "main.js:2: syntax error"),
        ("f(1;", "main.js:2: syntax error"),
        ("let a = 1 let b = 2", "main.js:2: syntax error"),
        ("const a = <b />;", "main.js:2: syntax error"),
    ],
)
def test_what_would_change_its_meaning_is_refused_by_file_and_line(join, main, fault):
    other = "export let count = 0;\nconst hidden = 1, history = [];\nfocus();\n"
    with pytest.raises(sources.SourceError) as raised:
        join(main=f'import {{ count }} from "./other.js";\n{main}\n', other=other)
    assert fault in str(raised.value)
    assert "\n" not in str(raised.value)
