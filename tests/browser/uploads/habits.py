"""Pages written with no thought of a frame, by the slugs of their doors."""

CENTRED = (
    '<body style="display:flex;justify-content:center;align-items:center;height:100vh;margin:0">'
)
PAGES = {
    "desktop": f'{CENTRED}<canvas width=800 height=600 style="flex:none"></canvas>',
    "centred": f"{CENTRED}<canvas width=300 height=1000></canvas>",
    "fixed": '<body style="margin:0;overflow:hidden"><canvas width=300 height=1000></canvas>',
    "start-button": """<body style="margin:0"><div style="width:500px;height:9px"></div>
        <button onclick="c.hidden = false">Start</button><canvas id=c hidden width=800></canvas>""",
    "always-wider": """<body><div style="width:130vw;height:9px"></div>
        <script>onresize = () => document.body.append('+')</script>""",
    "place": """<a href="#cellar">Down</a>
        <h1><script>document.write(location.search, location.hash)</script></h1>""",
    "session": """<h1><script>
        document.write(sessionStorage.n = Number(sessionStorage.n ?? 0) + 1)</script></h1>""",
    "unload": """<h1>Saved: </h1><script>
        function Event() {}
        var name = "Ada";
        onunload = () => { localStorage.player = name; };
        document.querySelector("h1").append(localStorage.player ?? "nobody");
    </script>""",
    "autofocus": "<body><input autofocus>",
    "links": """<body><input> <a id=maker>Maker</a>
        <script>maker.href = new URLSearchParams(location.search).get("other")</script>""",
}
# The text of the <h1>, the page's declaration and its encoding.
ENCODED = {
    "sjis": ("ゲーム", '<meta charset="Shift_JIS">', "shift_jis"),
    "latin": ("Größe €", '<meta http-equiv=content-type content="a/b;charset=cp1252">', "cp1252"),
    "undeclared": ("Größe €", "<svg></svg>", "utf-8"),
    "wide": ("ゲーム", "", "utf-16"),
}


def as_doors(folder):
    pages = {slug: f"<!doctype html>{html}".encode() for slug, html in PAGES.items()}
    for slug, (words, opening, encoding) in ENCODED.items():
        html = f"{opening}<h1>{words}</h1><script>localStorage.a = 1</script>"
        pages[slug] = html.encode(encoding)
    for slug, page in pages.items():
        (folder / f"{slug}.html").write_bytes(page)
    return [[folder / f"{slug}.html", f"--slug={slug}", "--allow-outside"] for slug in pages]
